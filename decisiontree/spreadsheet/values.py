"""A cell's value in every scenario: a numpy number, an array with one for each, or a `Mixed`.

An error is a NaN whose spare bits say which error it is and where it arose. The processor carries
those bits through + - * and /, so sound arithmetic pays nothing for errors. Every other operation
passes them on through `with_errors`.
"""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from ..common.arrays import any_of

Value: TypeAlias = Any
Plain: TypeAlias = float | bool | str | None  # one scenario's value; None is a blank

# A NaN that numpy makes has none of these bits set, and so counts as #NUM!.
ERRORS = ("#NUM!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#N/A", "#NULL!")
# These are not Excel's errors, but values that we cannot know. IFERROR must not hide them.
UNSUPPORTED, CIRCULAR, UNSETTLED, REGIONAL, UNSORTED, UNUSUAL = range(8, 14)
_QUIET_NAN, _CODE_BITS, _ORIGINS = 0x7FF8 << 48, 4, (1 << 40) - 1
NUMBER, LOGICAL, EMPTY, TEXT = range(4)
LONGEST_TEXT = 32_767
_NUMERAL = re.compile(r"\s*([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)\s*(%?)\s*")
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE_OR_AMOUNT = re.compile(
    rf"(?=.*\d)(?:[\s\d.,/:$€£¥￥%()+\-年月日]|[ap]m|(?:{_MONTHS})[a-z]*+)++", re.IGNORECASE
)


def error(code: int, origin: int = 0) -> Value:
    return np.int64(_QUIET_NAN | origin << _CODE_BITS | code).view(np.float64)


NUM, DIV0, VALUE, REF, NAME, NA, NULL = map(error, range(len(ERRORS)))
ZERO, ONE = np.float64(0), np.float64(1)


def error_code(numbers: Value) -> Value:
    """Meaningful only where the number is NaN."""
    return numbers.view(np.int64) & (1 << _CODE_BITS) - 1


def error_origin(number: Value) -> int:
    return int(number.view(np.int64)) >> _CODE_BITS & _ORIGINS


def is_unknown(numbers: Value) -> Value:
    return np.isnan(numbers) & (error_code(numbers) >= UNSUPPORTED)


@dataclass(frozen=True, slots=True)
class Mixed:
    """A value that is not a number in every scenario. Where `numbers` is NaN, it is an error."""

    numbers: Value  # 1 or 0 for a logical value, and 0 for a blank or a text
    kinds: Value  # for a text, TEXT plus its position in `words`
    words: tuple[str, ...] = ()


def logical(flags: Value) -> Mixed:
    return Mixed(np.float64(0) + flags, np.int64(LOGICAL))


BLANK, FALSE, TRUE = Mixed(ZERO, np.int64(EMPTY)), logical(False), logical(True)
OMITTED = Mixed(ZERO, np.int64(EMPTY))  # an argument that is left out; told from BLANK by identity


def mixed(value: Value) -> Mixed:
    return value if type(value) is Mixed else Mixed(value, np.int64(NUMBER))


def numbers_in(value: Value) -> Value:
    return value.numbers if type(value) is Mixed else value


def from_plain(plain: Plain) -> Value:
    if isinstance(plain, str):
        return Mixed(ZERO, np.int64(TEXT), (plain,)) if len(plain) <= LONGEST_TEXT else VALUE
    if isinstance(plain, bool):
        return TRUE if plain else FALSE
    return BLANK if plain is None else np.float64(plain)


def to_plain(value: Value) -> Plain:
    """Of a value that has one scenario. An error stays a NaN."""
    if type(value) is not Mixed or math.isnan(value.numbers) or value.kinds == NUMBER:
        return float(numbers_in(value))
    if value.kinds >= TEXT:
        return str(value.words[value.kinds - TEXT])
    return bool(value.numbers) if value.kinds == LOGICAL else None


def stamped(value: Value, origin: int) -> Value:
    """One scenario's value, with an origin given to an error that has none yet."""
    number = numbers_in(value)
    if isinstance(number, np.float64) and math.isnan(number) and not error_origin(number):
        return error(int(error_code(number)), origin)
    return value


def where(flags: Value, then: Value, otherwise: Value) -> Value:
    """As `np.where`, for any values."""
    if not flags.ndim or not flags.any():
        return then if any_of(flags) else otherwise
    if flags.all():
        return then
    if type(then) is not Mixed and type(otherwise) is not Mixed:
        return np.where(flags, then, otherwise)
    words, (first, second) = _with_shared_words([mixed(then), mixed(otherwise)])
    numbers = np.where(flags, numbers_in(then), numbers_in(otherwise))
    return Mixed(numbers, np.where(flags, first, second), words)


def _with_shared_words(values: Sequence[Mixed]) -> tuple[tuple[str, ...], list[Value]]:
    """One list of all their words, and their kinds as counted in that list."""
    places: dict[str, int] = {}
    kinds = []
    for value in values:
        own = [places.setdefault(word, TEXT + len(places)) for word in value.words]
        kinds.append(np.array([*range(TEXT), *own])[value.kinds] if own else value.kinds)
    return tuple(places), kinds


def with_errors(result: Value, operands: Sequence[Value]) -> Value:
    """The result, but with the first of the operands' errors wherever they have one."""
    for operand in reversed(operands):
        numbers = numbers_in(operand)
        if any_of(failed := numbers != numbers):
            result = where(failed, numbers, result)
    return result


def finite(numbers: Value) -> Value:
    return where(np.isinf(numbers), NUM, numbers)


def by_word(value: Mixed, of_word: Callable[[str], Any], otherwise: Value) -> Value:
    """`of_word` where the value is a text."""
    if not value.words:
        return otherwise
    found = np.array(list(map(of_word, value.words)))[np.maximum(value.kinds - TEXT, 0)]
    return np.where((value.kinds >= TEXT) & ~np.isnan(value.numbers), found, otherwise)[()]


def number_in_text(text: str) -> Value:
    if match := _NUMERAL.fullmatch(text):
        return finite(np.float64(match[1]) / (100 if match[2] else 1))
    return error(REGIONAL) if _DATE_OR_AMOUNT.fullmatch(text) else VALUE


def to_number(value: Value) -> Value:
    """As arithmetic reads it."""
    return by_word(value, number_in_text, value.numbers) if type(value) is Mixed else value


def to_truth(value: Value) -> Value:
    """As IF reads it: a number that is 0 for false."""
    if type(value) is not Mixed:
        return value
    truths = {"true": ONE, "false": ZERO}
    return by_word(value, lambda word: truths.get(word.lower(), VALUE), value.numbers)


def to_text(plain: Plain) -> str:
    """As & reads it."""
    if isinstance(plain, bool):
        return "TRUE" if plain else "FALSE"
    if isinstance(plain, float):
        digits = f"{plain + 0.0:.15G}"
        return np.format_float_positional(float(digits), trim="-") if (
            1e-9 <= abs(plain) < 1e20
        ) else digits  # fmt: skip
    return plain or ""


def for_each_distinct(function: Callable[..., Plain], values: Sequence[Value]) -> Value:
    """Call a function of plain values once for each distinct scenario. Errors pass it by."""
    parts = [mixed(value) for value in values]
    columns = np.broadcast_arrays(*(x for part in parts for x in (part.numbers, part.kinds)))
    table = np.nan_to_num(np.array(columns, dtype=float).reshape(len(columns), -1))
    cases, case_of = np.unique(table, axis=1, return_inverse=True)
    results = []
    for case in cases.T:
        pairs = zip(case[::2], case[1::2].astype(np.int64), parts, strict=True)
        plains = (to_plain(Mixed(number, kind, part.words)) for number, kind, part in pairs)
        results.append(from_plain(function(*plains)))
    return with_errors(CellRange(results).at(case_of.reshape(columns[0].shape)[()]), values)


class CellRange:
    """The values of a range, row by row. Of a huge one, so many last `blanks` are not listed."""

    def __init__(self, cells: Iterable[Value], blanks: int = 0) -> None:
        self.cells, self.blanks = tuple(cells), blanks

    @cached_property
    def stacked(self) -> Mixed:
        """Cells × scenarios, or × 1 where nothing varies."""
        parts = [mixed(cell) for cell in self.cells] or [BLANK]
        words, kinds = _with_shared_words(parts)
        return Mixed(stack([part.numbers for part in parts]), stack(kinds), words)

    def at(self, positions: Value) -> Value:
        """In each scenario, the cell at its position. They count from 0."""
        if not positions.ndim:
            return self.cells[positions]
        used = np.flatnonzero(np.bincount(positions))
        if len(used) == 1:
            return self.cells[used[0]]
        some = CellRange(self.cells[n] for n in used).stacked
        rows: Value = used.searchsorted(positions)

        def taken(table: Value) -> Value:
            return table[rows, np.arange(len(rows)) if table.shape[1] > 1 else 0]

        numbers = taken(some.numbers)
        return Mixed(numbers, taken(some.kinds), some.words) if some.kinds.any() else numbers


def stack(rows: Sequence[Value]) -> Value:
    width = max(row.size for row in rows)
    if width == 1:
        return np.array(rows).reshape(-1, 1)
    table = np.empty((len(rows), width), rows[0].dtype)
    for n, row in enumerate(rows):
        table[n] = row
    return table


def unstacked(row: Value) -> Value:
    """One row of a stacked table as a value: a single number if nothing varies."""
    return row[0] if row.shape == (1,) else row


def with_errors_of_cells(result: Value, numbers: Value) -> Value:
    """As `with_errors`, for the cells of a stacked table. A value that is unknown comes first."""
    if not (failed := np.isnan(numbers)).any():
        return result
    first = np.take_along_axis(numbers, (failed * 1 + is_unknown(numbers)).argmax(0)[None], 0)
    return with_errors(result, [unstacked(first[0])])


def with_unknowns(result: Value, ranges: Iterable[CellRange]) -> Value:
    """For a function that skips Excel's errors. It cannot skip a value that we do not know."""
    for cells in ranges:
        if np.isnan(numbers := cells.stacked.numbers).any():
            result = with_errors_of_cells(result, np.where(is_unknown(numbers), numbers, 0))
    return result
