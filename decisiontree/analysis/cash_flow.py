"""A plan's cash flow: what is expected when, how widely each year varies, and what it returns."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..common.arrays import Floats
from ..common.progress import Progress, unwatched
from ..common.rounding import denoised
from ..solver.plan.flow_paths import flow_paths, period_of
from ..solver.plan.payments import dated, expected_flows
from ..solver.solution import Solution
from .returns import present_values, rates_of_return
from .risk import RiskProfile

LOW, HIGH = 0.1, 0.9  # the percentiles that are given
RARE = 0.01  # where there is no worst path, the chance of more money at risk than is stated
_MOST_PERIODS = 100
_MOST_DATES = 5_000  # for finding the rates of return


@dataclass(frozen=True)
class ExpectedFlows:
    """Not discounted, and in the model's own terms: where it minimizes, they are costs."""

    times: Floats  # ascending; amounts that cancel out leave a 0
    amounts: Floats
    sign: float

    @cached_property
    def rates_of_return(self) -> list[float]:
        times, amounts = self.times, self.amounts
        if len(times) > _MOST_DATES and np.count_nonzero(np.diff(amounts > 0)) > _MOST_PERIODS:
            # Drawn durations scatter gains and costs over countless dates. Each is shared
            # between the two nearest of a grid, which keeps its mean time.
            grid = np.linspace(0, times[-1], _MOST_DATES // 5)
            below, part = np.divmod(times / grid[1], 1)
            cells = np.r_[below, below + 1].astype(np.intp).clip(max=len(grid) - 1)
            shared = np.bincount(cells, np.r_[amounts * (1 - part), amounts * part])
            times, amounts = grid, shared.astype(float)
        return rates_of_return(times, amounts)

    def present_values(self, rates: Floats) -> Floats:
        return present_values(self.times, self.amounts, rates)

    @cached_property
    def _running_gains(self) -> Floats:
        return self.sign * denoised(self.amounts.cumsum(), abs(self.amounts).cumsum())

    @property
    def deepest(self) -> tuple[float, float]:
        """The most by which the running total is behind, or 0, and when it first is."""
        running = np.r_[0, self._running_gains]
        return 0.0 - float(running.min()), float(np.r_[0, self.times][running.argmin()])

    @property
    def payback(self) -> float | None:
        """The date from which the running total is never behind again. None if it ends behind."""
        behind = np.flatnonzero(self._running_gains < 0)
        if not len(behind):
            return 0.0
        return float(self.times[behind[-1] + 1]) if behind[-1] + 1 < len(self.times) else None


@dataclass(frozen=True)
class CashFlow:
    """Arrays are by period. The first is the start itself, and each other runs up to its end."""

    expected: ExpectedFlows
    ends: Floats
    means: Floats
    bands: Floats  # the LOW and the HIGH percentile of each period's flow
    running_bands: Floats  # and of the running total
    paid_back: Floats  # the chance that the running total is not behind
    at_risk: float  # the most that it is behind at any period's end
    exact: bool  # else `at_risk` is passed with the chance RARE
    sampled: bool  # all but the expected flows come from a sample of paths

    @property
    def running(self) -> Floats:
        return denoised(self.means.cumsum(), abs(self.means).cumsum())


def flows_of(solution: Solution, top: int = 0) -> ExpectedFlows:
    """Of whole paths, given that `top` is reached and the best plan followed."""
    return ExpectedFlows(*expected_flows(dated(solution), top), solution.tree.header.sign)


def cash_flows(
    solution: Solution, tops: Sequence[int] = (0,), progress: Progress = unwatched
) -> list[CashFlow]:
    """For each of these places, over the same periods. They are years, up to 100 of them."""
    solution, found = dated(solution), list[CashFlow]()
    expected = [flows_of(solution, top) for top in tops]
    last = max(each.times.max(initial=0) for each in expected)
    length = max(1, math.ceil(last / _MOST_PERIODS))
    ends = np.arange(math.ceil(last / length) + 1.0) * length
    for top, flows in zip(tops, expected, strict=True):
        progress(len(found) / len(tops))
        found.append(_by_period(solution, top, flows, ends))
    return found


def _by_period(solution: Solution, top: int, expected: ExpectedFlows, ends: Floats) -> CashFlow:
    flows, chances, sampled, drawn = flow_paths(solution, top, ends)
    running = denoised(flows.cumsum(axis=1), abs(flows).cumsum(axis=1))

    def percentiles(columns: Floats, *shares: float) -> Floats:
        profiles = [RiskProfile.of(each, chances, 1, abs(each)) for each in columns.T]
        return np.array([[each.percentile(share) for each in profiles] for share in shares])

    behind = np.maximum(0, -expected.sign * running).max(axis=1, keepdims=True) + 0.0
    exact, periods = not (sampled or drawn), period_of(expected.times, ends)
    means, sizes = (
        np.bincount(periods, each, len(ends)) for each in (expected.amounts, abs(expected.amounts))
    )
    return CashFlow(
        expected,
        ends,
        denoised(means, sizes),
        percentiles(flows, LOW, HIGH),
        percentiles(running, LOW, HIGH),
        (chances @ (expected.sign * running >= 0) / chances.sum()).round(12),
        float(behind.max() if exact else percentiles(behind, 1 - RARE)[0, 0]),
        exact,
        sampled,
    )
