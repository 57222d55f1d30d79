"""Pool many draws of a tree into one tree, whose rollback gives the best plan for them all.

A plan's expected utility is the sum, over draws and over the ends that it allows, of the end's
chance times the utility of its total. So each end needs only its summed chance, and the certainty
equivalent of its totals weighted by those chances.
"""

import numpy as np

from ..common.arrays import CACHED_CELLS, Flags, Floats, Ints, opens_run
from .attitudes import NEUTRAL, Attitude
from .batches import Batch
from .rollback import Schedule, first_best, roll_back


def _deciding(schedule: Schedule) -> Flags:
    """The root and the options: no chance applies to them."""
    deciding: Flags = schedule.is_decision[schedule.parents]
    deciding[0] = True
    return deciding


def at_ends(schedule: Schedule, batch: Batch) -> tuple[Floats, Floats]:
    """Ends × draws: each end's total, and its chance. The batch's arrays are overwritten."""
    totals = schedule.along_paths(np.add, batch.payoffs, in_place=True)[schedule.leaves]
    chances = np.fmax(batch.probabilities, 0, out=batch.probabilities)  # NaN becomes 0
    chances[_deciding(schedule)] = 1
    reach = schedule.along_paths(np.multiply, chances, in_place=True)[schedule.leaves]
    return totals, np.broadcast_to(reach, totals.shape)


class Pool:
    """Ends × groups of draws: the worth of each end's total, and its summed chance."""

    def __init__(self, schedule: Schedule, attitude: Attitude, groups: int) -> None:
        self._schedule, self._attitude = schedule, attitude
        self._deciding, self._ends = _deciding(schedule), np.flatnonzero(schedule.leaves)
        self._worth, self._mass = np.zeros((2, len(self._ends), groups))

    def add(self, totals: Floats, reach: Floats, groups: Ints) -> None:
        """Add draws, as `at_ends` gives them. `groups` has each draw's, ascending."""
        (starts,) = opens_run(groups).nonzero()
        own, new = groups[starts], self._merged(totals, reach, starts)
        if self._mass[:, own].any():  # a group may lie across two batches
            worth, mass = (
                np.stack([old[:, own], part], axis=-1).reshape(len(old), -1)
                for old, part in zip((self._worth, self._mass), new, strict=True)
            )
            new = self._merged(worth, mass, 2 * np.arange(len(own)))
        self._worth[:, own], self._mass[:, own] = new

    def regrouped(self, groups: Ints) -> "Pool":
        """Each row of `groups` makes a new group, which holds the draws of several of these."""
        pool = Pool(self._schedule, self._attitude, len(groups))
        step = max(1, CACHED_CELLS // (len(self._ends) * len(groups.T)))
        for first in range(0, len(groups), step):
            some = groups[first : first + step]
            new = np.repeat(first + np.arange(len(some)), len(groups.T))
            pool.add(self._worth[:, some.ravel()], self._mass[:, some.ravel()], new)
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

    def _merged(self, worth: Floats, mass: Floats, starts: Ints) -> tuple[Floats, Floats]:
        """Pool each run of columns. `starts` says where the runs begin."""
        total = np.add.reduceat(mass, starts, axis=1)
        divisor = np.where(total > 0, total, 1)
        if self._attitude is NEUTRAL:
            return np.add.reduceat(worth * mass, starts, axis=1) / divisor, total
        weights = mass / np.repeat(divisor, np.diff(starts, append=len(mass.T)), axis=1)
        return np.where(total > 0, self._attitude.worth(worth.T, weights.T, starts).T, 0), total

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
