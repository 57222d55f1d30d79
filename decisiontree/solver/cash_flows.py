"""When a branch's yearly amounts fall, and what they are worth at its start."""

import math
from collections.abc import Callable

import numpy as np

from ..common.arrays import WORKING_CELLS, Floats
from ..formula.functions import Value

_INSTANT = 1e-9  # years; a sum of part years misses its whole by less


def discount_name(measure: str) -> str:
    """Under which a scope keeps what one unit, paid now, is worth at time 0. Money's is ""."""
    return f"discount({measure})"


def tidy_years(years: Value) -> Value:
    """Ten tenths of a year are one year, so that `time() < 1` is false after them."""
    if years.ndim:
        nearest = years.round(6)
        gap = years - nearest
        np.copyto(nearest, years, where=~(np.abs(gap, out=gap) < 1e-11))
        return nearest
    nearest = round(number := float(years), 6)
    return np.float64(nearest) if abs(number - nearest) < 1e-11 else years


def is_within(time: Value, horizon: Value) -> Value:
    return time <= horizon + _INSTANT


def worth_of_yearly(
    amounts: Value | Callable[[Floats], Value],
    years: Value,
    rate: Value,
    years_left: Value | None,
    shape: tuple[int, ...],
) -> Value:
    """Σ amount × share × (1 + rate)^−due, over the payments that fall within `years_left`.

    A payment is due at the end of its year. That of a last part year has the year's share, and is
    due when the branch ends. `amounts` is one for all years, or gives those of some years.
    `shape` is that of the values, before which the years take an axis.
    """
    count, total = math.ceil(np.max(years)), np.float64(0)
    step = max(1, WORKING_CELLS // math.prod(shape))
    for first in range(1, count + 1, step):
        year = np.arange(first, min(count + 1, first + step), dtype=float)
        year = year.reshape(-1, *[1] * len(shape))
        due = np.minimum(year, years)
        factors = np.maximum(due - year + 1, 0) * (1 + rate) ** -due
        if years_left is not None:
            factors = factors * is_within(due, years_left)
        if callable(amounts):
            factors = np.where(factors > 0, factors * amounts(year), 0)
        total = total + factors.sum(axis=0)
    return total if callable(amounts) else total * amounts
