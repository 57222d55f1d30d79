"""The best strategy: each node's value, the branches that win, and the chance of each path."""

import numpy as np

from ..common.arrays import Flags, Floats, Ints
from ..common.rounding import NOISE, denoised
from .inputs import Inputs
from .rollback import Schedule, roll_back
from .situations.continuation import Continuation


class Strategy:
    """Arrays by place. Amounts are gains, so more is better also when minimizing.

    `behind` is the total so far, `ahead` the worth of what follows, and `value` their sum. `scale`
    is the expected size of the amounts ahead, by which rounding is judged.
    """

    def __init__(
        self,
        inputs: Inputs,
        schedule: Schedule,
        gains: Floats,
        probabilities: Floats,
        unsound: Flags,
        flags: tuple[Flags, Flags],
        continuation: Continuation | None = None,
    ) -> None:
        """`flags` say which branches are taken, and which nodes reached."""
        tree = self.tree = inputs.tree
        (self.taken, self.reached), self.continuation = flags, continuation
        beyond = continuation.beyond() if continuation else None
        deciding = schedule.is_decision & self.reached
        deciding[schedule.stubs] = False
        self.decisions: Ints = np.flatnonzero(deciding)
        self.schedule, self.payoffs, self.probabilities = schedule, gains, probabilities
        self.sign, self.attitude = tree.header.sign, inputs.attitude
        self.unsound = self.schedule.holding(unsound)

        ahead = roll_back(
            self.schedule,
            self.payoffs[:, None],
            probabilities[:, None],
            self.attitude,
            beyond=beyond,
        )[:, 0]
        ahead[self.unsound] = np.nan
        parents = self.schedule.parents
        options = np.flatnonzero(self.schedule.is_decision[parents[1:]]) + 1
        with np.errstate(invalid="ignore"):  # a total that is out of reach may be ruin
            shortfall = ahead[parents[options]] - (ahead + self.payoffs)[options]

        shortfall[self.schedule.barred[options] & ~np.isnan(shortfall)] = np.inf
        if is_gated := not self.taken.all():
            shortfall[self.reached[parents[options]] & ~self.taken[options]] = np.inf

        # Options tie if they differ by no more than rounding. That is judged by the amounts on the
        # paths that the strategy takes, so a huge penalty that it avoids causes no false tie.
        size = abs(self.payoffs)
        weights = self._weights(options, shortfall == 0)
        sizes_beyond = None if beyond is None else abs(beyond)
        self.scale = roll_back(
            self.schedule, size[:, None], weights[:, None], choose=False, beyond=sizes_beyond
        )[:, 0]
        at_stake = np.maximum(self.scale[parents[options]], (self.scale + size)[options])
        self.best: Flags = np.zeros(len(tree), dtype=bool)
        self.best[options] = (shortfall == 0) | (shortfall <= NOISE * at_stake)
        self.ahead = denoised(ahead, self.scale)

        weights = self._weights(options, self.best[options])
        weights[options[np.isnan(shortfall)]] = np.nan
        # The branch probabilities, with 1 on each decision's first best option and 0 on the rest.
        self.weights = weights
        self.behind, size_behind, self.reach = self._follow_paths(weights)
        self.value = denoised(self.behind + self.ahead, self.scale + size_behind)
        if is_gated:
            self.best &= self.taken
            self.value[~self.taken], self.reach[~self.taken] = np.nan, 0

    def _weights(self, options: np.ndarray, winning: Flags) -> Floats:
        """Branch probabilities, with each decision certain to take its first winner."""
        weights = self.probabilities.copy()
        weights[options] = 0
        winners = options[winning]
        first = np.full(len(weights), len(weights))
        np.minimum.at(first, parents := self.schedule.parents[winners], winners)
        weights[first[parents]] = 1
        return weights

    def _follow_paths(self, weights: Floats) -> tuple[Floats, Floats, Floats]:
        """For each place: the total so far, the sum of its terms' sizes, and its chance."""
        along = self.schedule.along_paths
        totals, sizes = along(np.add, np.column_stack([self.payoffs, abs(self.payoffs)])).T
        chances = np.column_stack([weights, weights != 0])
        chances[:1] = np.nan if self.unsound[:1].any() else 1, 1
        reach, possible = along(np.multiply, chances).T
        return totals, sizes, np.where(possible, reach, 0)
