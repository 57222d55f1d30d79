"""The best strategy: each node's value, the branches that win, and the chance of each path."""

import numpy as np

from ..common.arrays import Flags, Floats
from ..common.rounding import NOISE, denoised
from .inputs import Inputs
from .rollback import Schedule, roll_back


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
    ) -> None:
        tree = self.tree = inputs.tree
        self.schedule, self.payoffs, self.probabilities = schedule, gains, probabilities
        self.sign, self.attitude = tree.header.sign, inputs.attitude
        self.unsound = self.schedule.holding(unsound)

        ahead = roll_back(
            self.schedule, self.payoffs[:, None], probabilities[:, None], self.attitude
        )[:, 0]
        ahead[self.unsound] = np.nan
        parents = self.schedule.parents
        options = np.flatnonzero(self.schedule.is_decision[parents[1:]]) + 1
        shortfall = ahead[parents[options]] - (ahead + self.payoffs)[options]

        shortfall[self.schedule.barred[options] & ~np.isnan(shortfall)] = np.inf

        # Options tie if they differ by no more than rounding. That is judged by the amounts on the
        # paths that the strategy takes, so a huge penalty that it avoids causes no false tie.
        size = abs(self.payoffs)
        weights = self._weights(options, shortfall == 0)
        self.scale = roll_back(self.schedule, size[:, None], weights[:, None], choose=False)[:, 0]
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

    def _weights(self, options: np.ndarray, winning: Flags) -> Floats:
        """Branch probabilities, with each decision certain to take its first winner."""
        weights = self.probabilities.copy()
        weights[options] = 0
        winners = options[winning]
        weights[winners[np.unique(self.schedule.parents[winners], return_index=True)[1]]] = 1
        return weights

    def _follow_paths(self, weights: Floats) -> tuple[Floats, Floats, Floats]:
        """For each place: the total so far, the sum of its terms' sizes, and its chance."""
        along = self.schedule.along_paths
        totals, sizes = along(np.add, np.column_stack([self.payoffs, abs(self.payoffs)])).T
        chances = np.column_stack([weights, weights != 0])
        chances[:1] = np.nan if self.unsound[:1].any() else 1, 1
        reach, possible = along(np.multiply, chances).T
        return totals, sizes, np.where(possible, reach, 0)
