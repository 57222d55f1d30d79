"""The best strategy: each node's value, the branches that win, and the chance of each path."""

import numpy as np

from ..common.arrays import Flags, Floats
from ..common.rounding import NOISE, denoised
from .inputs import Inputs
from .rollback import Schedule, roll_back


class Strategy:
    """Arrays by place. Amounts are gains, so more is better also when minimizing."""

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

        # Rounding grows with the amounts that the strategy meets, not with those it avoids.
        size = abs(self.payoffs)
        weights = self._weights(options, shortfall == 0)
        self.scale = roll_back(self.schedule, size[:, None], weights[:, None], choose=False)[:, 0]
        at_stake = np.maximum(self.scale[parents[options]], (self.scale + size)[options])
        self.best: Flags = np.zeros(len(tree), dtype=bool)
        self.best[options] = (shortfall == 0) | (shortfall <= NOISE * at_stake)
        self.ahead = denoised(ahead, self.scale)

        weights = self._weights(options, self.best[options])
        weights[options[np.isnan(shortfall)]] = np.nan
        self.weights = weights  # the probabilities, with each decision sure of its first winner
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
        along = self.schedule.along_paths
        totals, sizes = along(np.add, np.column_stack([self.payoffs, abs(self.payoffs)])).T
        chances = np.column_stack([weights, weights != 0])
        chances[:1] = np.nan if self.unsound[:1].any() else 1, 1
        reach, possible = along(np.multiply, chances).T
        return totals, sizes, np.where(possible, reach, 0)
