"""The price of information, where a utility curve makes it depend on what has been paid."""

from collections.abc import Callable

import numpy as np

from ..arrays import Floats, Ints
from .rollback import roll_back
from .strategy import Strategy

_ROUNDS = 44  # halvings of the interval
_BUDGET = 300_000_000  # numbers rolled back; past this a price is left out


def indifference(surplus: Callable[[Floats], Floats], highest: Floats) -> Floats:
    """The prices, from 0 to `highest`, at which a surplus that falls with the price reaches 0."""
    low, high = np.zeros_like(highest), highest
    for _ in range(_ROUNDS):
        middle = (low + high) / 2
        worth_it = surplus(middle) > 0
        low, high = np.where(worth_it, middle, low), np.where(worth_it, high, middle)
    return np.where(np.isnan(surplus(np.zeros_like(highest))), np.nan, low)


class Pricer:
    def __init__(self, strategy: Strategy) -> None:
        self._strategy, self._spent = strategy, 0
        # Decisions with equally many decisions above them are never on one path.
        choosing = strategy.schedule.choosing
        self.stages: Ints = strategy.schedule.along_paths(np.add, choosing.astype(float)).astype(
            np.intp
        )

    def price(self, decisions: Ints, payoffs: Floats, weights: Floats, chances: Floats) -> Floats:
        """What to pay at each decision to learn which scenario holds.

        `weights` is places × scenarios, and `chances` is scenarios × decisions.
        """
        result = np.full(len(decisions), np.nan)
        for stage in np.unique(self.stages[decisions]):
            if self._affords(weights.size):
                some = self.stages[decisions] == stage
                result[some] = self._together(decisions[some], payoffs, weights, chances[:, some])
        return result

    def break_even(self, branch: int, rival: int) -> float:
        """The cost at which a branch is as good as its rival. NaN if it is worse even free."""
        strategy = self._strategy
        if not self._affords(len(strategy.payoffs)):
            return np.nan
        before = strategy.behind[strategy.schedule.parents[branch]]

        def surplus(price: Floats) -> Floats:
            paid = strategy.payoffs[:, None].copy()
            paid[branch] = -price
            ahead = roll_back(
                strategy.schedule, paid, strategy.probabilities[:, None], strategy.attitude
            )
            found: Floats = before - price + ahead[branch] - strategy.value[rival]
            return found

        best = (
            np.nanmax(strategy.behind[branch : strategy.schedule.ends[branch]])
            - strategy.payoffs[branch]
        )
        if surplus(np.zeros(1))[0] < -1e-12 * abs(strategy.value[rival]):
            return np.nan
        return float(indifference(surplus, np.array([max(0, best - strategy.value[rival])]))[0])

    def _affords(self, cells: int) -> bool:
        self._spent += _ROUNDS * (cells + 2000 * len(self._strategy.schedule.steps))
        return self._spent < _BUDGET

    def _together(
        self, decisions: Ints, payoffs: Floats, weights: Floats, chances: Floats
    ) -> Floats:
        strategy = self._strategy

        def surplus(prices: Floats) -> Floats:
            paid = payoffs.copy()
            paid[decisions] -= prices[:, None]
            ahead = roll_back(strategy.schedule, paid, weights, strategy.attitude)[decisions]
            totals = ahead.T + strategy.behind[decisions] - prices
            informed: Floats = (
                strategy.attitude.worth(totals, chances)[0] - strategy.value[decisions]
            )
            return informed

        best = np.nanmax(strategy.behind[strategy.schedule.leaves], initial=-np.inf)
        return indifference(surplus, np.maximum(best - strategy.value[decisions], 0))
