"""When the branches' money falls, before any discounting."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...common.arrays import Flags, Floats
from ...common.progress import still_working
from ...common.rounding import denoised
from ...formula.functions import TIME, YEAR, Value
from ..branch_figures import BranchFigures
from ..cash_flows import payment_dates
from ..solution import Solution
from ..visits import counted, visits

DATE_DECIMALS = 9  # of a year; times that agree so far are one date
_NEVER = 1e15  # years


class Payments(NamedTuple):
    """Some of one branch's. Both arrays have an axis of payments, and then the figures' axes."""

    place: int
    times: Value
    amounts: Value


def dated(solution: Solution) -> Solution:
    """The same figures, with the time as a part of every situation, which a horizon makes it."""
    tree = solution.tree
    if tree.is_whole or not tree.has_time or tree.header.horizon is not None:
        return solution
    (found := solution.with_header(horizon=_NEVER)).require_sound()
    return found


def payments(figures: BranchFigures, wanted: Flags) -> Iterator[Payments]:
    """Of the wanted places. Where a branch is not taken, its amounts mean nothing."""
    shape = figures.shape or (1,)
    for place in np.flatnonzero(wanted).tolist():
        node, start = figures.tree.node(place), figures.starts.get(place)
        scope = start.scope if start else figures.scope_at(place)
        now: Value = scope.assigned.get(TIME, np.float64(0))
        if node.payoff:
            axes = np.zeros([1] * (1 + len(shape)))
            yield Payments(place, now + axes, scope.value_or_nan(node.payoff) + axes)
        if not start or node.yearly is None:
            continue
        still_working()
        left = None if figures.horizon is None else figures.horizon - now
        for year, due, share in payment_dates(start.years, left, shape):
            if isinstance(node.yearly, list):
                amounts = np.zeros((len(year), *shape))
                for row, n in enumerate(year.ravel()[: len(node.yearly) - int(year.min()) + 1]):
                    amounts[row] = scope.with_value(YEAR, n).value_or_nan(node.yearly[int(n) - 1])
            else:
                amounts = scope.with_value(YEAR, year).value_or_nan(node.yearly)
            yield Payments(place, now + due, np.where(share > 0, share * amounts, 0))


def expected_flows(solution: Solution, top: int = 0) -> tuple[Floats, Floats]:
    """Each date on which anything can fall once `top` is reached, and the amount expected then.

    The solution must be `dated`.
    """
    found = [np.zeros((3, 0))]
    for figures, chances, block in visits(solution, top):
        wanted = counted(solution, block) & chances.reshape(len(chances), -1).any(axis=1)
        for place, times, amounts in payments(figures, wanted):
            terms = np.where(chances[place] > 0, chances[place] * amounts, 0)
            same_date = tuple(n for n in range(1, terms.ndim) if times.shape[n] == 1)
            sums = (each.sum(axis=same_date, keepdims=True) for each in (terms, abs(terms)))
            found.append(np.reshape(np.broadcast_arrays(times, *sums), (3, -1)))
        found = [_by_date(np.hstack(found))]
    dates, totals, sizes = found[0]
    return dates, denoised(totals, sizes)


def _by_date(rows: Floats) -> Floats:
    """Rows of times, amounts and their sizes, with each date once."""
    times, *figures = rows[:, rows[2] > 0]
    dates, which = np.unique(times.round(DATE_DECIMALS), return_inverse=True)
    return np.array([dates, *(np.bincount(which, each, len(dates)) for each in figures)])
