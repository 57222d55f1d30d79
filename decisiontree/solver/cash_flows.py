"""When a branch's yearly amounts fall, and what they are worth at its start."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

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
    nearest = ((number := float(years)) * 1e6 + 0.5) // 1 / 1e6  # far quicker than round()
    return np.float64(nearest) if abs(number - nearest) < 1e-11 else years


def is_within(time: Value, horizon: Value) -> Value:
    return time <= horizon + _INSTANT


def payment_dates(
    years: Value, years_left: Value | None, shape: tuple[int, ...]
) -> Iterator[tuple[Floats, Value, Value]]:
    """Some years at a time: their numbers, when each is due, and the share of it that is paid.

    A payment is due at the end of its year. That of a last part year has the year's share, and is
    due when the branch ends. None is paid after `years_left`. `shape` is that of the values, before
    which the years take an axis.
    """
    count, step = math.ceil(np.max(years)), max(1, WORKING_CELLS // math.prod(shape))
    for first in range(1, count + 1, step):
        year = np.arange(first, min(count + 1, first + step), dtype=float)
        year = year.reshape(-1, *[1] * len(shape))
        due = np.minimum(year, years)
        share = np.maximum(due - year + 1, 0)
        yield year, due, share if years_left is None else share * is_within(due, years_left)


def worth_of_yearly(
    amounts: Value | Callable[[Floats], Value],
    years: Value,
    rate: Value,
    years_left: Value | None,
    shape: tuple[int, ...],
) -> Value:
    """Σ amount × share × (1 + rate)^−due. `amounts` is one for all years, or gives some years'."""
    terms: Iterable[tuple[Floats, Value]]
    if years.ndim or rate.ndim or (years_left is not None and years_left.ndim):
        terms = _discounted(years, rate, years_left, shape)
    else:
        left = None if years_left is None else float(years_left)
        terms = _kept(float(years), float(rate), left, shape)
    total = np.float64(0)
    for year, factors in terms:
        if callable(amounts):
            factors = np.where(factors > 0, factors * amounts(year), 0)
        total = total + factors.sum(axis=0)
    return total if callable(amounts) else total * amounts


def _discounted(
    years: Value, rate: Value, years_left: Value | None, shape: tuple[int, ...]
) -> Iterator[tuple[Floats, Value]]:
    for year, due, share in payment_dates(years, years_left, shape):
        yield year, share * (1 + rate) ** -due


@lru_cache(maxsize=256)
def _kept(
    years: float, rate: float, years_left: float | None, shape: tuple[int, ...]
) -> list[tuple[Floats, Value]]:
    """Most branches of a tree share their years and their rate."""
    left = None if years_left is None else np.float64(years_left)
    return list(_discounted(np.float64(years), np.float64(rate), left, shape))
