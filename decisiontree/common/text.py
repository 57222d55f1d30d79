"""Translatable text. The engine has no Qt, so the program supplies the translator."""

import re
from collections.abc import Callable, Iterable, Mapping

_translate: Callable[[str], str] = str
_HAN = re.compile("[\u4e00-\u9fff]")
_SPACED_FIELD = re.compile(rf"\{{(\w+)\}} (?={_HAN.pattern})")


def use_translator(translate: Callable[[str], str]) -> None:
    """Send every later message through `translate`, from English."""
    global _translate
    _translate = translate


def tr(source: str, /, **values: object) -> str:
    """Translate a literal and fill in its {fields}."""

    def closed_up(field: re.Match[str]) -> str:
        # Chinese has a space after a figure, but none after its unit, such as 万元.
        return field[0].rstrip() if _HAN.match(str(values[field[1]])[-1:]) else field[0]

    return _SPACED_FIELD.sub(closed_up, _translate(source)).format(**values)


def either_formula(formulas: Iterable[str]) -> str:
    """Joined by "or". Between formulas it needs spaces in Chinese too."""
    return f" {tr(' or ').strip()} ".join(formulas)


def listed(names: Iterable[str]) -> str:
    """Quote and join names for use in a sentence."""
    return tr(", ").join(f"“{name}”" for name in names)


def shortened(text: str, limit: int = 80) -> str:
    """Fit users' text into one line of a message."""
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def with_unit(quantity: str, unit: str) -> str:
    """The label of an axis or a column."""
    return tr("{quantity} ({unit})", quantity=quantity, unit=unit) if unit else quantity


def evidence_in_words(observed: Mapping[str, str]) -> str:
    return listed(f"{event} = {outcome}" for event, outcome in observed.items())
