"""Pool many draws of a tree into one tree, whose rollback gives the best plan for them all.

A plan's expected utility is the sum, over draws and over the ends that it allows, of the end's
chance times the utility of its total. So each end needs only its summed chance, and the certainty
equivalent of its totals weighted by those chances.
"""

import numpy as np

from ..common.arrays import Floats, Ints
from .attitudes import NEUTRAL, Attitude
from .batches import Batch
from .rollback import Schedule, first_best, roll_back


class Pool:
    """Ends × groups of draws: the worth of each end's total, and its summed chance."""

    def __init__(self, schedule: Schedule, attitude: Attitude, groups: int) -> None:
        self._schedule, self._attitude = schedule, attitude
        self._deciding = schedule.is_decision[schedule.parents]
        self._deciding[0] = True
        self._ends = np.flatnonzero(schedule.leaves)
        self._worth, self._mass = np.zeros((2, len(self._ends), groups))

    def add(self, batch: Batch, groups: Ints) -> None:
        """Add a batch, whose arrays are overwritten. `groups` has each draw's, ascending."""
        along = self._schedule.along_paths
        totals = along(np.add, batch.payoffs, in_place=True)
        chances = np.fmax(batch.probabilities, 0, out=batch.probabilities)  # NaN becomes 0
        chances[self._deciding] = 1
        reach = np.broadcast_to(along(np.multiply, chances, in_place=True), totals.shape)
        own, starts = np.unique(groups, return_index=True)
        # For a mean, averaging every row and then picking out the ends is as fast as copying the
        # ends first. A utility costs more, so there the ends are picked first.
        first, then = (slice(None), self._ends)[:: 1 if self._attitude is NEUTRAL else -1]
        for group, start, stop in zip(own, starts, [*starts[1:], None], strict=True):
            new = self._merged(totals[first, start:stop], reach[first, start:stop])
            both = (
                np.column_stack([old[:, group], part[then]])
                for old, part in zip((self._worth, self._mass), new, strict=True)
            )
            self._worth[:, group], self._mass[:, group] = self._merged(*both)

    def regrouped(self, groups: list[Ints]) -> "Pool":
        """Each new group holds the draws of several of these."""
        pool = Pool(self._schedule, self._attitude, len(groups))
        for column, some in enumerate(groups):
            merged = self._merged(self._worth[:, some], self._mass[:, some])
            pool._worth[:, column], pool._mass[:, column] = merged
        return pool

    def plan(self) -> Floats:
        """Places × groups: 1 on the option that each decision takes, and 0 on the others."""
        payoffs, chances = self._tree()
        gains = payoffs + roll_back(self._schedule, payoffs, chances, self._attitude)
        return first_best(self._schedule, gains)

    def following(self, plan: Floats) -> Floats:
        """The tree's worth in each group, if the decisions keep to a plan."""
        payoffs, chances = self._tree()
        weights = np.where(self._deciding[:, None], plan, chances)
        worth: Floats = roll_back(self._schedule, payoffs, weights, self._attitude, choose=False)[0]
        return worth

    def _merged(self, worth: Floats, mass: Floats) -> tuple[Floats, Floats]:
        """Pool the columns of each row."""
        total = np.einsum("ij->i", mass)
        divisor = np.where(total > 0, total, 1)
        if self._attitude is NEUTRAL:
            return np.einsum("ij,ij->i", worth, mass) / divisor, total
        return np.where(total > 0, self._attitude.worth(worth.T, mass.T / divisor)[0], 0), total

    def _tree(self) -> tuple[Floats, Floats]:
        """Payoffs and branch probabilities, from those of the ends."""
        schedule = self._schedule
        payoffs, reach = np.zeros((2, len(schedule.parents), len(self._worth.T)))
        payoffs[self._ends], reach[self._ends] = self._worth, self._mass
        # Rolling the ends' chances back with weights of 1 gives each place's: a chance node adds up
        # its branches', and a decision takes the one that its options all have. A branch's
        # probability is then its place's chance over its parent's.
        reach += roll_back(schedule, reach, np.ones((len(reach), 1)))
        return payoffs, reach / np.maximum(reach[schedule.parents], 1e-300)
