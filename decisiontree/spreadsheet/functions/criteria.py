"""SUMIF and its kin, which take only the cells that meet criteria such as ">5" or "north*"."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from ...formula.functions import COMPARISONS, subtract
from ..values import (
    EMPTY,
    ERRORS,
    LOGICAL,
    NUMBER,
    TEXT,
    UNUSUAL,
    ZERO,
    CellRange,
    Mixed,
    Value,
    by_word,
    error,
    is_unknown,
    mixed,
    number_in_text,
    unstacked,
    where,
    with_errors,
    with_errors_of_cells,
    with_unknowns,
)
from .aggregates import counted_numbers, extreme, mean
from .operators import join

_SIGNED = re.compile(r"(<=|>=|<>|[<>=]|)(.*)", re.DOTALL)


class Threshold(NamedTuple):
    """The criterion ">" & x, kept apart so that no scenario's x need be written as a text."""

    sign: str
    numbers: Value


def signed(sign: Mixed, value: Value) -> Value:
    return join(sign, value) if type(value) is Mixed else Threshold(sign.words[0], value)


@lru_cache(maxsize=1 << 10)
def wildcards(pattern: str) -> re.Pattern[str]:
    """? is any character, * any run of them, and ~ takes the next one as it stands."""
    runs = [""]
    for piece in re.findall(r"~[*?~]|.", pattern, re.DOTALL):
        if piece == "*":
            runs.append("")
        else:
            runs[-1] += "." if piece == "?" else re.escape(piece[-1])
    # Each inner run takes its first match and keeps it, so that many stars cannot stall a search.
    inner = "".join(f"(?>.*?{run})" for run in runs[1:-1])
    last = f".*?{runs[-1]}" if len(runs) > 1 else ""
    return re.compile(runs[0] + inner + last, re.IGNORECASE | re.DOTALL)


def fits_pattern(pattern: str, text: str) -> bool:
    return wildcards(pattern).fullmatch(text) is not None


def _meets_number(table: Mixed, sign: str, numbers: Value, kind: Value = NUMBER) -> Value:
    if sign == "<>":
        return ~((table.kinds == kind) & (subtract(table.numbers, numbers) == 0))
    met = (table.kinds == kind) & COMPARISONS[sign](subtract(table.numbers, numbers), 0)
    if sign == "=" and table.words:  # a text such as "2025" counts as its number
        met = met | ((kind == NUMBER) & (by_word(table, number_in_text, np.nan) == numbers))
    return met


def _meets_text(table: Mixed, criterion: str) -> tuple[Value, Value]:
    """Which cells meet it, and a NaN if that cannot be told."""
    sign, text = _SIGNED.findall(criterion)[0]
    if not np.isnan(number := number_in_text(text)):
        return _meets_number(table, sign or "=", number), ZERO
    if text.upper() in ("TRUE", "FALSE"):
        return _meets_number(table, sign or "=", ZERO + (text.upper() == "TRUE"), LOGICAL), ZERO
    if not text and sign:
        met = (table.kinds == EMPTY) & (sign == "=") | (table.kinds != EMPTY) & (sign == "<>")
    elif sign in ("", "=", "<>"):
        blank = (table.kinds == EMPTY) & (not text)
        met = by_word(table, partial(fits_pattern, text), blank)
        met = ~met if sign == "<>" else met
    else:
        nothing = np.zeros(table.kinds.shape, bool)
        met = by_word(table, lambda word: COMPARISONS[sign](word.lower(), text.lower()), nothing)
    doubt = error(UNUSUAL) if text.upper() in ERRORS else number if is_unknown(number) else ZERO
    return met, doubt


def meeting(cells: CellRange, criterion: Value) -> tuple[Value, Value]:
    """Cells × scenarios: which meet the criterion. Then a NaN in scenarios where none can say."""
    table = cells.stacked
    if type(criterion) is Threshold:
        met, doubt = _meets_number(table, *criterion), criterion.numbers
    else:
        kinds, doubt = mixed(criterion).kinds, mixed(criterion).numbers
        met = _meets_number(table, "=", doubt, np.where(kinds == LOGICAL, LOGICAL, NUMBER))
        for n, word in enumerate(mixed(criterion).words):
            if (chosen := (kinds == TEXT + n) & ~np.isnan(mixed(criterion).numbers)).any():
                own, own_doubt = _meets_text(table, word)
                met, doubt = np.where(chosen, own, met), where(chosen, own_doubt, doubt)
    # Excel would look for cells that hold the same error, which no model means to do.
    doubt = where(np.isnan(doubt) & ~is_unknown(doubt), error(UNUSUAL), doubt)
    return met, with_unknowns(doubt, [cells])


def _meeting_all(tests: tuple[tuple[Value, Value], ...]) -> Value:
    met = tests[0][0]
    for other, _ in tests[1:]:
        met = met & other
    return met


def _over_met(function: Callable[..., Value], cells: CellRange, *tests: Value) -> Value:
    numbers, counts = counted_numbers(cells)
    counts = counts & _meeting_all(tests)
    numbers = np.where(counts, numbers, 0)
    result = with_errors_of_cells(unstacked(function(numbers, counts)), numbers)
    return with_errors(result, [doubt for _, doubt in tests])


def _count_met(cells: CellRange, *tests: Value) -> Value:
    """The blanks that are not listed are as the last cell that is."""
    met = _meeting_all(tests)
    count = ZERO + met.sum(0) + met[-1] * cells.blanks
    return with_errors(unstacked(count), [doubt for _, doubt in tests])


# Each takes the range of figures, and then results of `meeting`.
OVER_MET: dict[str, Callable[..., Value]] = {
    "COUNT": _count_met,
    "SUM": partial(_over_met, lambda numbers, _: numbers.sum(0)),
    "AVERAGE": partial(_over_met, mean),
    "MIN": partial(_over_met, partial(extreme, np.minimum)),
    "MAX": partial(_over_met, partial(extreme, np.maximum)),
}
