"""Functions of whole ranges. They skip the cells that hold no number."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from ...formula.functions import add
from ..values import (
    DIV0,
    EMPTY,
    NA,
    NUMBER,
    VALUE,
    ZERO,
    CellRange,
    Mixed,
    Value,
    by_word,
    numbers_in,
    to_number,
    unstacked,
    with_errors,
    with_errors_of_cells,
    with_unknowns,
)
from .operators import divide
from .signature import Builtin, only


def joined(ranges: Sequence[CellRange]) -> CellRange:
    return ranges[0] if len(ranges) == 1 else CellRange(c for each in ranges for c in each.cells)


def counted_numbers(cells: CellRange) -> tuple[Value, Value]:
    """Cells × scenarios: the numbers, with 0 in the other cells, and which cells count."""
    table = cells.stacked
    if not table.kinds.any():
        return table.numbers, np.broadcast_to(True, table.numbers.shape)
    counts = (table.kinds == NUMBER) | np.isnan(table.numbers)
    return np.where(counts, table.numbers, 0), counts


def over_numbers(function: Callable[..., Value], cells: CellRange, *others: Value) -> Value:
    """`function` takes the pair from `counted_numbers`, and then the others as numbers."""
    numbers, counts = counted_numbers(cells)
    others = tuple(map(to_number, others))
    result = unstacked(np.asarray(function(numbers, counts, *others), dtype=float))
    return with_errors_of_cells(with_errors(result, others), numbers)


def _of_ranges(function: Callable[[Value, Value], Value]) -> Builtin:
    return Builtin(lambda *ranges: over_numbers(function, joined(ranges)), "s", 1, 1)


def _total(*ranges: CellRange) -> Value:
    """A cell at a time, which is quicker than stacking them. Only the last step drops noise."""
    before, last = ZERO, ZERO
    for cell in (cell for each in ranges for cell in each.cells):
        if type(cell) is Mixed:
            cell = only(cell.kinds == NUMBER, cell.numbers, 0 * cell.numbers)
        before, last = before + last, cell
    return add(before, last)


def _extreme(best: np.ufunc) -> Builtin:
    """Stacking costs more than comparing, and most calls are of two plain numbers."""
    of_any = _of_ranges(partial(extreme, best)).call

    def call(*ranges: CellRange) -> Value:
        cells = joined(ranges).cells
        if len(cells) != 2 or Mixed in map(type, cells):
            return of_any(*ranges)
        return with_errors(best(*cells), cells)

    return Builtin(call, "s", 1, 1)


def extreme(best: np.ufunc, numbers: Value, counts: Value) -> Value:
    worst = -best(np.inf, -np.inf)
    return np.where(counts.any(0), best.reduce(np.where(counts, numbers, worst)), 0)


def mean(numbers: Value, counts: Value) -> Value:
    return divide(numbers.sum(0), counts.sum(0))


def _variance(lost: int, numbers: Value, counts: Value) -> Value:
    squares = (((numbers - mean(numbers, counts)) * counts) ** 2).sum(0)
    return only(counts.sum(0) > lost, squares / (counts.sum(0) - lost), DIV0)


def _deviation(lost: int, numbers: Value, counts: Value) -> Value:
    variance = _variance(lost, numbers, counts)
    return with_errors(np.sqrt(variance), [variance])


def _geometric_mean(numbers: Value, counts: Value) -> Value:
    logs = np.log(np.where(counts, numbers, 1))
    return only(np.isfinite(logs).all(0) & counts.any(0), np.exp(logs.sum(0) / counts.sum(0)))


def _ranked(numbers: Value, counts: Value, rank: Value) -> Value:
    """The number that has `rank` smaller ones. Between two ranks, it is on the line between."""
    rising, last = np.sort(np.where(counts, numbers, np.inf), axis=0), counts.sum(0) - 1
    rank = rank + 0 * last
    valid = (rank >= 0) & (rank <= last)
    rank = np.where(valid, rank, 0)
    below, above = (
        np.take_along_axis(rising, whole(rank).astype(np.intp)[None], 0)[0]
        for whole in (np.floor, np.ceil)
    )
    return only(valid, below + rank % 1 * (above - below))


def _percentile(numbers: Value, counts: Value, share: Value = 0.5) -> Value:
    found = _ranked(numbers, counts, share * (counts.sum(0) - 1))
    return only((share >= 0) & (share <= 1), found)


def _with_rank(function: Callable[[Value, Value, Value], Value]) -> Builtin:
    return Builtin(partial(over_numbers, function), "rv", 2)


def _count(counts: Callable[[Mixed], Value], *ranges: CellRange) -> Value:
    found = sum(unstacked(counts(each.stacked).sum(0)) for each in ranges)
    return with_unknowns(ZERO + found, ranges)


def _is_number(table: Mixed) -> Value:
    return (table.kinds == NUMBER) & ~np.isnan(table.numbers)


def _count_blanks(cells: CellRange) -> Value:
    def is_blank(table: Mixed) -> Value:
        return by_word(table, lambda word: not word, table.kinds == EMPTY)

    return _count(is_blank, cells) + cells.blanks


def _sum_of_products(*ranges: CellRange) -> Value:
    if len({(len(each.cells), each.blanks) for each in ranges}) > 1:
        return VALUE
    products = np.ones((1, 1))
    for each in ranges:
        products = products * counted_numbers(each)[0]
    result = unstacked(products.sum(0))
    for each in reversed(ranges):
        result = with_errors_of_cells(result, numbers_in(each.stacked))
    return result


def _of_pairs(function: Callable[..., Value], ys: CellRange, xs: CellRange, *at: Value) -> Value:
    """`function` takes both means, and then the sums of xx, xy and yy about them."""
    if len(xs.cells) != len(ys.cells):
        return NA
    (x, x_counts), (y, y_counts) = counted_numbers(xs), counted_numbers(ys)
    both = x_counts & y_counts
    x_mean, y_mean = mean(x * both, both), mean(y * both, both)
    dx, dy = (x - x_mean) * both, (y - y_mean) * both
    sums = (dx * dx).sum(0), (dx * dy).sum(0), (dy * dy).sum(0)
    result = unstacked(function(x_mean, y_mean, *sums, *map(to_number, at)))
    return with_errors_of_cells(with_errors_of_cells(result, x), y)


def _on_line(x: Value, y: Value, xx: Value, xy: Value, _: Value, at: Value = ZERO) -> Value:
    return y + divide(xy, xx) * (at - x)


AGGREGATES = {
    "SUM": Builtin(_total, "s", 1, 1),
    "MIN": _extreme(np.minimum),
    "MAX": _extreme(np.maximum),
    "AVERAGE": _of_ranges(mean),
    "MEDIAN": _of_ranges(_percentile),
    "GEOMEAN": _of_ranges(_geometric_mean),
    "SUMSQ": _of_ranges(lambda x, _: (x * x).sum(0)),
    "PRODUCT": _of_ranges(lambda x, counts: np.where(counts, x, 1).prod(0) * counts.any(0)),
    **dict.fromkeys(("VAR", "VAR.S"), _of_ranges(partial(_variance, 1))),
    **dict.fromkeys(("VARP", "VAR.P"), _of_ranges(partial(_variance, 0))),
    **dict.fromkeys(("STDEV", "STDEV.S"), _of_ranges(partial(_deviation, 1))),
    **dict.fromkeys(("STDEVP", "STDEV.P"), _of_ranges(partial(_deviation, 0))),
    "SMALL": _with_rank(lambda x, counts, k: _ranked(x, counts, np.floor(k) - 1)),
    "LARGE": _with_rank(lambda x, counts, k: _ranked(x, counts, counts.sum(0) - np.ceil(k))),
    **dict.fromkeys(("PERCENTILE", "PERCENTILE.INC"), _with_rank(_percentile)),
    **dict.fromkeys(
        ("QUARTILE", "QUARTILE.INC"),
        _with_rank(lambda x, counts, quarter: _percentile(x, counts, np.floor(quarter) / 4)),
    ),
    "COUNT": Builtin(partial(_count, _is_number), "s", 1, 1),
    "COUNTA": Builtin(partial(_count, lambda table: table.kinds != EMPTY), "s", 1, 1),
    "COUNTBLANK": Builtin(_count_blanks, "r", 1),
    "SUMPRODUCT": Builtin(_sum_of_products, "a", 1, 1),
    "SLOPE": Builtin(partial(_of_pairs, lambda x, y, xx, xy, yy: divide(xy, xx)), "aa", 2),
    "INTERCEPT": Builtin(partial(_of_pairs, _on_line), "aa", 2),
    "CORREL": Builtin(
        partial(_of_pairs, lambda x, y, xx, xy, yy: divide(xy, np.sqrt(xx * yy))), "aa", 2
    ),
    **dict.fromkeys(
        ("FORECAST", "FORECAST.LINEAR"),
        Builtin(lambda at, ys, xs: _of_pairs(_on_line, ys, xs, at), "vaa", 3),
    ),
}
