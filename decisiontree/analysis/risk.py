"""Risk profiles: the distribution of the total under a plan."""

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Floats
from ..solver.solution import Solution
from ..solver.totals import totals_from

_NOISE = 1e-12
_DRAWS_NOISE = 0.02


@dataclass(frozen=True)
class Profile:
    totals: Floats  # ascending
    chances: Floats
    sign: float  # -1 where totals are costs
    drawn: bool = False  # the totals stand for a distribution, whose true extremes they miss
    exact_mean: float | None = None  # where it is known more closely than the draws give it

    @staticmethod
    def of(totals: Floats, chances: Floats, sign: float, sizes: Floats) -> "Profile":
        """Merge totals that differ only by the rounding of amounts of these `sizes`."""
        order = np.argsort(totals, kind="stable")
        totals, noise = totals[order], _NOISE * sizes[order]
        starts = np.flatnonzero(np.r_[True, np.diff(totals) > np.maximum(noise[1:], noise[:-1])])
        return Profile(totals[starts], np.add.reduceat(chances[order], starts), sign)

    @property
    def mean(self) -> float:
        mean = float(self.totals @ self.chances) if self.exact_mean is None else self.exact_mean
        return mean if abs(mean) > _NOISE * float(abs(self.totals) @ self.chances) else 0.0

    @property
    def sd(self) -> float:
        spread = float(np.ptp(self.totals))  # scaled, so that squares cannot overflow
        return spread and spread * float(
            np.sqrt(((self.totals - self.mean) / spread) ** 2 @ self.chances)
        )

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
        """The total that is passed, for the worse, one time in twenty."""
        return self.percentile(0.05 if self.sign > 0 else 0.95)

    @property
    def good_case(self) -> float:
        return self.percentile(0.95 if self.sign > 0 else 0.05)

    def percentile(self, share: float) -> float:
        """The least total with at least this share at or below it."""
        at = int(np.searchsorted(np.cumsum(self.chances), share - _NOISE))
        return float(self.totals[min(at, len(self.totals) - 1)])


def risk_profile(solution: Solution, top: int = 0) -> Profile:
    """Of whole-path totals, given that `top` is reached and the best strategy followed from it."""
    found = totals_from(solution, top)
    profile = Profile.of(found.totals, found.chances, solution.tree.header.sign, found.sizes)
    return replace(profile, drawn=found.drawn, exact_mean=found.exact_mean)


def dominance(one: Profile, other: Profile) -> int:
    """1 if `one` dominates in the first order, 2 if only in the second, and otherwise 0."""
    gains = np.r_[one.sign * one.totals, other.sign * other.totals]
    # Where the other's chance of getting no more than x is ahead of one's.
    merged = Profile.of(gains, np.r_[-one.chances, other.chances], 1, abs(gains))
    lead = np.cumsum(merged.chances)[:-1]
    if (one.drawn or other.drawn) and lead.max(initial=0) < _DRAWS_NOISE:
        return 0  # so small a lead may be only that of these draws
    if lead.min(initial=0) >= -_NOISE:
        return int(lead.max(initial=0) > _NOISE)
    area = np.cumsum(lead * np.diff(merged.totals)) / np.ptp(merged.totals)
    return 2 if area.min() >= -_NOISE and area.max() > _NOISE else 0
