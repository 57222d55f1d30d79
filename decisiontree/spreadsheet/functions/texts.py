"""Functions of texts. Each is worked out once for each distinct scenario."""

import math
import re
from collections.abc import Callable

from ..number_formats import formatted
from ..values import (
    LONGEST_TEXT,
    UNUSUAL,
    VALUE,
    CellRange,
    Plain,
    Value,
    error,
    for_each_distinct,
    to_number,
    to_text,
)
from .criteria import wildcards
from .operators import join
from .signature import Builtin

_PLAIN_NUMBER = re.compile(r"(#,##)?0+(\.0+)?%?")
_NUMERIC_DATE = re.compile(r"(?:(?:(?:yyyy|yy)(?!y)|mm?(?!m)|dd?(?!d))[- ]?){1,3}")


def _on_texts(function: Callable[..., Plain], types: str, fewest: int) -> Builtin:
    """In `types`, t is a text and n is a count, which cannot be below 0."""

    def of_plain(*plains: Plain) -> Plain:
        arguments = [
            to_text(plain) if kind == "t" else math.floor(plain)  # type: ignore[arg-type]
            for kind, plain in zip(types, plains, strict=False)
        ]
        if any(isinstance(each, int) and each < 0 for each in arguments):
            return float(VALUE)
        return function(*arguments)

    def call(*values: Value) -> Value:
        read = [v if kind == "t" else to_number(v) for kind, v in zip(types, values, strict=False)]
        return for_each_distinct(of_plain, read)

    return Builtin(call, "v" * len(types), fewest)


def _position(pattern: re.Pattern[str], text: str, start: int) -> float:
    found = pattern.search(text, start - 1) if 1 <= start <= len(text) + 1 else None
    return float(found.start() + 1 if found else VALUE)


def _substitute(text: str, old: str, new: str, nth: int | None = None) -> Plain:
    pieces = text.split(old) if old else [text]
    if nth is None:
        return new.join(pieces)
    if nth >= len(pieces):
        return text
    return old.join(pieces[:nth]) + new + old.join(pieces[nth:]) if nth else float(VALUE)


def _replace(text: str, start: int, count: int, new: str) -> Plain:
    return text[: start - 1] + new + text[start - 1 + count :] if start else float(VALUE)


def _as_text(value: Value, code: Value) -> Value:
    """Only in the plainest formats, as others depend on regional settings."""

    def written(number: Plain, code: Plain) -> Plain:
        if isinstance(number, str | bool):
            return to_text(number)
        is_date = _NUMERIC_DATE.fullmatch(text := to_text(code)) and (number or 0) > 60
        is_plain = is_date or _PLAIN_NUMBER.fullmatch(text)
        return formatted(number or 0.0, text).text if is_plain else float(error(UNUSUAL))

    return for_each_distinct(written, [value, code])


def _repeated(text: str, count: int) -> Plain:
    return text * count if len(text) * count <= LONGEST_TEXT else float(VALUE)


def _join_ranges(*ranges: CellRange) -> Value:
    return join(*(cell for each in ranges for cell in each.cells))


TEXTS = {
    "CONCATENATE": Builtin(join, "v", 1, 1),
    "CONCAT": Builtin(_join_ranges, "r", 1, 1),
    "VALUE": Builtin(to_number, "v", 1),
    "TEXT": Builtin(_as_text, "vv", 2),
    "REPT": _on_texts(_repeated, "tn", 2),
    "CHAR": _on_texts(lambda n: chr(n) if 0 < n < 128 else error(UNUSUAL), "n", 1),
    "LEN": _on_texts(lambda text: float(len(text)), "t", 1),
    "LOWER": _on_texts(str.lower, "t", 1),
    "UPPER": _on_texts(str.upper, "t", 1),
    "TRIM": _on_texts(lambda text: re.sub(" +", " ", text).strip(" "), "t", 1),
    "EXACT": _on_texts(lambda a, b: a == b, "tt", 2),
    "LEFT": _on_texts(lambda text, n=1: text[:n], "tn", 1),
    "RIGHT": _on_texts(lambda text, n=1: text[-n:] if n else "", "tn", 1),
    "MID": _on_texts(lambda text, at, n: text[at - 1 : at - 1 + n] if at else VALUE, "tnn", 3),
    "FIND": _on_texts(lambda a, b, at=1: _position(re.compile(re.escape(a)), b, at), "ttn", 2),
    "SEARCH": _on_texts(lambda a, b, at=1: _position(wildcards(a), b, at), "ttn", 2),
    "SUBSTITUTE": _on_texts(_substitute, "tttn", 3),
    "REPLACE": _on_texts(_replace, "tnnt", 4),
}
