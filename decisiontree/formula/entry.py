"""Between what a user types in a field and what the model stores."""

import re
import sys
from typing import Annotated, TypeAlias

from msgspec import Meta

from ..common.errors import AmbiguousEntryError, FormulaError
from ..common.text import tr
from .numerals import CURRENCY_SIGNS, GROUP_MARKS, MULTIPLIERS
from .parser import parse
from .tokens import plain, tokenize

# NaN is within no bounds, so these refuse it too.
FiniteFloat: TypeAlias = Annotated[float, Meta(ge=-sys.float_info.max, le=sys.float_info.max)]
Entry: TypeAlias = int | FiniteFloat | str  # a number, or a formula
REMAINDER = "#"  # as a probability, whatever the others leave
_CURRENCY = rf"[{CURRENCY_SIGNS}]?\s*"
_BRACKETED = re.compile(rf"{_CURRENCY}\(\s*{_CURRENCY}([0-9][0-9.,{GROUP_MARKS}]*+)\s*\)")


def is_remainder(entry: Entry | None) -> bool:
    return isinstance(entry, str) and plain(entry).strip() == REMAINDER


def as_text(entry: Entry | None) -> str:
    """The entry as a field shows it for editing."""
    if isinstance(entry, float):
        return repr(entry).removesuffix(".0")
    return "" if entry is None else str(entry)


def as_operand(entry: Entry) -> str:
    """The entry as a part of a longer formula."""
    text = as_text(entry).strip().lstrip("=＝")
    return text if text.isidentifier() or re.fullmatch(r"[0-9.]+%?", text) else f"({text})"


def as_literal(entry: Entry) -> float | None:
    """The number, if the entry is only a number in some spelling."""
    if not isinstance(entry, str):
        return entry
    try:
        tokens = tokenize(entry)
    except FormulaError:
        return None
    if [token.kind for token in tokens] in (["number", "end"], ["-", "number", "end"]):
        return float("".join(token.text for token in tokens))
    return None


def from_text(text: str, unit: str = "") -> Entry:
    """What to store for typed text: a number if it is one, or else the text.

    Text that is no valid formula is stored too, and shows up as a problem. Text that would
    be read without complaint, but perhaps wrongly, raises AmbiguousEntryError.

    >>> from_text("$1,200"), from_text("1.2万"), from_text(" 35% ")
    (1200, 12000, '35%')
    """
    typed = plain(text).strip()
    if match := _BRACKETED.fullmatch(typed):
        message = tr("Brackets can mean a loss. Type {n} or -{n}.", n=match[1].strip())
        raise AmbiguousEntryError(message, (0, len(text)))
    words = {word: word for word in MULTIPLIERS if word in unit}
    words |= {word: rf"{word}\b" for word in re.findall("[A-Za-z]+", unit)}  # the m of $m
    for word, pattern in words.items():
        if match := re.search(rf"(?<!\w)[0-9.]+\s*{pattern}", plain(text)):
            message = tr("Amounts are already in {unit}. Leave out “{word}”.", unit=unit, word=word)
            raise AmbiguousEntryError(message, match.span())
    if is_remainder(typed):
        return REMAINDER
    number = as_literal(typed)
    if number is None or abs(number) == float("inf"):
        return text.strip()
    return int(number) if number.is_integer() and abs(number) < 1e15 else number


def check(text: str, unit: str = "", *, remainder: bool = False) -> FormulaError | None:
    """What is wrong with the way that typed text is written, if anything."""
    try:
        from_text(text, unit)
        if text.strip() and not (remainder and is_remainder(text)):
            parse(text)
    except FormulaError as error:
        return error
    return None


def added(first: Entry, second: Entry) -> Entry:
    """
    >>> added(-10, "a - b"), added(0, 5)
    ('(-10) + (a - b)', 5)
    """
    return f"{as_operand(first)} + {as_operand(second)}" if first and second else first or second


def negated(entry: Entry) -> Entry:
    return f"-{as_operand(entry)}" if isinstance(entry, str) else -entry or 0
