"""Risk profiles: the distribution of the total under a plan."""

import math
from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Floats
from ..common.rounding import denoised
from ..model.records import MONEY
from ..solver.solution import Solution
from .measures import direction_of

TAIL = 0.05  # the share of the worst cases whose mean is given
_NOISE = 1e-12
_DRAWS_NOISE = 0.02  # a difference in cumulative chance that the draws alone may cause
_TAIL_LEFT_OUT = 0.001  # of each end of a distribution, in a chart


@dataclass(frozen=True)
class RiskProfile:
    """The distinct totals that a plan can end with, and their chances."""

    totals: Floats  # ascending
    chances: Floats
    sign: float  # -1 where totals are costs
    drawn: bool = False  # the totals stand for a distribution, whose true extremes they miss
    exact_mean: float | None = None  # where it is known more closely than the draws give it
    hidden_variance: float = 0  # within the groups, where the totals were too many to list

    @staticmethod
    def of(totals: Floats, chances: Floats, sign: float, sizes: Floats) -> "RiskProfile":
        """Merge totals that differ only by the rounding of amounts of these `sizes`."""
        order = np.argsort(totals, kind="stable")
        totals, noise = totals[order], _NOISE * sizes[order]
        starts = np.flatnonzero(np.r_[True, np.diff(totals) > np.maximum(noise[1:], noise[:-1])])
        return RiskProfile(totals[starts], np.add.reduceat(chances[order], starts), sign)

    @property
    def mean(self) -> float:
        mean = float(self.totals @ self.chances) if self.exact_mean is None else self.exact_mean
        return mean if abs(mean) > _NOISE * float(abs(self.totals) @ self.chances) else 0.0

    @property
    def sd(self) -> float:
        spread = float(np.ptp(self.totals))  # scaled, so that squares cannot overflow
        between = spread and spread * math.sqrt(
            ((self.totals - self.mean) / spread) ** 2 @ self.chances
        )
        return math.hypot(between, math.sqrt(self.hidden_variance))

    @property
    def worst(self) -> float:
        return float(self.totals[0 if self.sign > 0 else -1])

    @property
    def best(self) -> float:
        return float(self.totals[-1 if self.sign > 0 else 0])

    @property
    def chance_of_loss(self) -> float:
        """Of a total below zero or, where totals are costs, above it."""
        return float(self.chances[self.sign * self.totals < 0].sum())

    @property
    def bad_case(self) -> float:
        """The 5th percentile or, where totals are costs, the 95th."""
        return self.percentile(0.05 if self.sign > 0 else 0.95)

    @property
    def good_case(self) -> float:
        return self.percentile(0.95 if self.sign > 0 else 0.05)

    def tail_mean(self, share: float = TAIL) -> float:
        """Of the worst `share` of cases. The total at its edge counts for the part inside."""
        way = int(self.sign)
        inside = np.diff(np.minimum(np.cumsum(self.chances[::way]), share), prepend=0)
        return float(self.totals[::way] @ inside / inside.sum())

    def miss(self, target: float) -> tuple[float, float]:
        """The chance of doing worse than the target, and the mean gap then, or NaN."""
        gaps = self.sign * denoised(target - self.totals, abs(target), _NOISE)
        chance = float(self.chances[gaps > 0].sum())
        return chance, float(gaps.clip(0) @ self.chances) / chance if chance else math.nan

    def percentile(self, share: float) -> float:
        """The least total with at least this share at or below it."""
        at = int(np.searchsorted(np.cumsum(self.chances), share - _NOISE))
        return float(self.totals[min(at, len(self.totals) - 1)])

    @property
    def extent(self) -> tuple[float, float]:
        """The least and greatest totals to chart. A distribution's far tails are left out."""
        if self.drawn:
            return self.percentile(_TAIL_LEFT_OUT), self.percentile(1 - _TAIL_LEFT_OUT)
        return float(self.totals[0]), float(self.totals[-1])

    def histogram(self, edges: Floats) -> Floats:
        """The chance of a total between each edge and the next."""
        return np.histogram(self.totals, edges, weights=self.chances)[0]

    def cumulative(self, low: float, high: float) -> tuple[Floats, Floats]:
        """Totals from `low` to `high`, and the chance of each or less, for a step chart.

        Of more than 1,000 totals, those are kept at which the chance passes another thousandth.
        A likely total therefore keeps its exact position.
        """
        below = np.cumsum(self.chances)
        kept = np.flatnonzero(np.diff(np.floor(below * 1000), prepend=-1))
        if len(below) <= 1000:
            kept = np.arange(len(below))
        kept = kept[(self.totals[kept] > low) & (self.totals[kept] < high)]
        first, last = (self.chances[self.totals <= x].sum() for x in (low, high))
        return np.r_[low, self.totals[kept], high], np.r_[first, below[kept], last]


def risk_profile(solution: Solution, top: int = 0, measure: str = MONEY) -> RiskProfile:
    """The totals of whole paths, given that `top` is reached and the best plan followed."""
    sign, found = direction_of(solution, measure) or 1, solution.totals_from(top, measure)
    profile = RiskProfile.of(found.totals, found.chances, sign, found.sizes)
    return replace(
        profile,
        drawn=found.drawn,
        exact_mean=found.exact_mean,
        hidden_variance=found.hidden_variance,
    )


def risk_premiums(means: Floats, certainty_equivalents: Floats, sign: float) -> Floats:
    """How much of each mean would be given up for certainty. Positive if averse to risk."""
    return sign * denoised(means - certainty_equivalents, abs(means), _NOISE)


def utility_curve(solution: Solution) -> tuple[Floats, Floats] | None:
    """Totals from the tree's worst to its best, and their utilities on a scale from 0 to 1.

    None if all its paths have the same total.
    """
    ends = solution.range_of_gains()
    if not ends or ends[0] >= ends[1]:
        return None
    gains = np.linspace(*ends, 101)
    levels = solution.attitude.utility(gains)
    return solution.tree.header.sign * gains, (levels - levels[0]) / (np.ptp(levels) or 1)


def dominance(one: RiskProfile, other: RiskProfile) -> int:
    """Stochastic dominance: 1 if `one` has it in the first order, 2 in the second only, else 0.

    Let D(x) be the other's chance of a gain of x or less, minus one's. First-order dominance is D ≥
    0 everywhere. Second-order is that the integral of D up to x is ≥ 0 for every x. Each must also
    be above 0 somewhere.
    """
    gains = np.r_[one.sign * one.totals, other.sign * other.totals]
    merged = RiskProfile.of(gains, np.r_[-one.chances, other.chances], 1, abs(gains))
    lead = np.cumsum(merged.chances)[:-1]  # D
    if (one.drawn or other.drawn) and lead.max(initial=0) < _DRAWS_NOISE:
        return 0
    if lead.min(initial=0) >= -_NOISE:
        return int(lead.max(initial=0) > _NOISE)
    area = np.cumsum(lead * np.diff(merged.totals)) / np.ptp(merged.totals)
    return 2 if area.min() >= -_NOISE and area.max() > _NOISE else 0
