"""Find a position in a range, and take the cell at a position that differs by scenario."""

from functools import partial

import numpy as np

from ...common.arrays import any_of
from ..values import (
    BLANK,
    EMPTY,
    NA,
    NUMBER,
    REF,
    TEXT,
    UNSORTED,
    UNUSUAL,
    VALUE,
    ZERO,
    CellRange,
    Mixed,
    Value,
    by_word,
    error,
    mixed,
    numbers_in,
    to_number,
    unstacked,
    where,
    with_errors,
    with_unknowns,
)
from .criteria import fits_pattern
from .operators import order
from .signature import only


def chosen(number: Value, *options: Value) -> Value:
    """As CHOOSE."""
    number = to_number(number)
    inside = (number >= 1) & (number < len(options) + 1)
    found = CellRange(options).at(np.where(inside, number, 1).astype(np.intp)[()] - 1)
    return with_errors(where(inside, found, VALUE), [number])


def cell_at(cells: CellRange, across: Value, row: Value, column: Value) -> Value:
    """Of a range that lists so many cells `across`. Both count from 1."""
    position = (row - 1) * across + column - 1
    listed = (column <= across) & (position < len(cells.cells))
    found = cells.at(np.where(listed, position, 0).astype(np.intp)[()])
    return with_errors(where(listed, found, BLANK), [row, column])


def indexed(start: Value, size: Value, index: Value) -> Value:
    """The row or column that INDEX gives. 0 would mean all of them, in only some scenarios."""
    index = np.trunc(to_number(index))
    found = only(index <= size, only(index > 0, start + index - 1, VALUE), REF)
    return with_errors(only(index != 0, found, error(UNUSUAL)), [size, index])


def offset(start: Value, shift: Value, size: Value, limit: Value) -> Value:
    """The first row or column that OFFSET gives. A size below 0 extends backwards."""
    shift, size = np.trunc(to_number(shift)), np.trunc(to_number(size))
    first = start + shift + np.minimum(size + 1, 0)
    on_sheet = (size != 0) & (first >= 1) & (first + abs(size) - 1 <= limit)
    return with_errors(only(on_sheet, first, REF), [start, shift, size])


def within(cells: CellRange, across: Value, *window: Value) -> CellRange:
    """The range with blanks outside a window: its top, left, height and width."""
    top, left, height, width = window
    kept = [with_errors(BLANK, window)]
    for n, cell in enumerate(cells.cells):
        row, column = n // across + 1, n % across + 1
        if cell is not BLANK and any_of(in_rows := (top <= row) & (row < top + height)):
            kept.append(where(in_rows & (left <= column) & (column < left + width), cell, BLANK))
    return CellRange(cell for cell in kept if cell is not BLANK)


def _comparable(keys: Mixed, sought: Mixed) -> Value:
    """A lookup sees only the cells of its own kind."""
    kinds = np.minimum(np.where(sought.kinds == EMPTY, NUMBER, sought.kinds), TEXT)
    return (np.minimum(keys.kinds, TEXT) == kinds) & ~np.isnan(keys.numbers)


def _differences(keys: Mixed, sought: Mixed) -> Value:
    return order(keys, sought) if keys.words else keys.numbers - sought.numbers


def _first(flags: Value) -> Value:
    return only(flags.any(0), flags.argmax(0) + 1.0, NA)


def _last(flags: Value) -> Value:
    return len(flags) + 1 - _first(flags[::-1])


def _equal(keys: Mixed, sought: Mixed, *, patterns: bool) -> Value:
    equal = _comparable(keys, sought) & (_differences(keys, sought) == 0) & (sought.kinds != EMPTY)
    for n, word in enumerate(sought.words if patterns else ()):
        if not {*"*?~"}.isdisjoint(word):
            fits = by_word(keys, partial(fits_pattern, word), False)
            equal = np.where(sought.kinds == TEXT + n, fits, equal)
    return equal


def _in_sorted(keys: Mixed, sought: Mixed, direction: Value) -> Value:
    """The last key that is not past the one sought.

    Excel halves the list to find it. That gives this answer only if no earlier key is past it.
    """
    comparable, beyond = _comparable(keys, sought), _differences(keys, sought) * direction > 0
    reached, beyond = comparable & ~beyond, comparable & beyond
    if (beyond[:-1] & reached[1:]).any() or not comparable.all():
        mixed_up = (np.logical_or.accumulate(beyond) & reached).any(0)
        return only(~mixed_up, _last(reached), error(UNSORTED))
    count = reached.sum(0)
    return only(count > 0, ZERO + count, NA)


def match(sought: Value, cells: CellRange, how: Value) -> Value:
    """`how` is 0 for an equal key, above 0 in a rising list, and below 0 in a falling one."""
    keys, how, found = cells.stacked, to_number(how), NA
    if any_of(how == 0):
        found = unstacked(np.atleast_1d(_first(_equal(keys, mixed(sought), patterns=True))))
    if any_of(how != 0):
        near = unstacked(np.atleast_1d(_in_sorted(keys, mixed(sought), np.sign(how))))
        found = where(how != 0, near, found)
    return with_errors(with_unknowns(found, [cells]), [sought, how])


def match_in_any_order(sought: Value, cells: CellRange, how: Value, direction: Value) -> Value:
    """As XMATCH. `how` is 0, -1 or 1 for the next smaller or larger, or 2 for patterns."""
    keys, how, direction = cells.stacked, to_number(how), to_number(direction)
    if how.ndim or direction.ndim or any_of(mixed(sought).kinds == EMPTY):
        return error(UNUSUAL)
    if abs(how) == 1:
        gaps = _differences(keys, mixed(sought)) * how
        gaps = np.where(_comparable(keys, mixed(sought)) & (gaps >= 0), gaps, np.inf)
        flags = (gaps == gaps.min(0)) & np.isfinite(gaps)
    else:
        flags = _equal(keys, mixed(sought), patterns=bool(how == 2))
    found = unstacked(np.atleast_1d(_last(flags) if direction == -1 else _first(flags)))
    return with_errors(with_unknowns(found, [cells]), [numbers_in(sought), how, direction])
