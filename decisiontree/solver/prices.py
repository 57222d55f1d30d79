"""The price of information under a utility that is not shiftable.

Paying for information lowers every total, which changes what each gamble is worth and perhaps the
best plan. So the price is found as a root: the amount at which the informed decision, after paying,
is worth the same as the uninformed one.
"""

from collections.abc import Callable

import numpy as np

from ..common.arrays import Floats, Ints
from .informed import Informed
from .mixture import Mixture
from .strategy import Strategy

_ROUNDS = 15  # that a search usually takes
_BUDGET = 300_000_000  # numbers rolled back; past this a price is left out


def indifference(surplus: Callable[[Floats], Floats], highest: Floats) -> Floats:
    """The prices, from 0 to `highest`, at which a surplus that falls with the price reaches 0."""
    prices = np.zeros_like(highest)
    free = surplus(prices)
    if (sought := np.flatnonzero((free > 0) & (highest > 0))).size:
        from scipy.optimize.elementwise import find_root

        def of_some(tried: Floats, which: Ints) -> Floats:
            prices[which] = tried
            return np.maximum(surplus(prices)[which], -1e6 * free[which])  # ruin is −∞

        top = highest[sought] * (1 + 1e-9)
        found = find_root(of_some, (0 * top, top), args=(sought,), tolerances={"xrtol": 1e-12})
        prices[sought] = np.nan_to_num(found.x)
    return np.where(np.isnan(free), np.nan, prices)


class Pricer:
    """Searches for prices within one budget of work. Past that, each price is NaN."""

    def __init__(self, strategy: Strategy, budget: float | None = None) -> None:
        usual = _BUDGET / 10 if strategy.continuation else _BUDGET  # it is spent on every edit
        self._strategy, self._left = strategy, budget or usual

    def price(self, decisions: Ints, informed: Informed) -> Floats:
        """What to pay at each decision to learn which scenario holds."""
        result, stages = np.full(len(decisions), np.nan), self._strategy.schedule.stages[decisions]
        for stage in np.unique(stages):
            if self._affords(informed, int((stages == stage).sum())):
                result[stages == stage] = self._together(decisions[stages == stage], informed)
        return result

    def break_even(self, mixture: Mixture | None, branch: int, rival: int, fee: float) -> float:
        """The cost at which a branch is as good as its rival. NaN if it is worse even free.

        `fee` is the part of its present cost that is typed at its ends.
        """
        strategy = self._strategy
        informed = Informed(strategy, mixture, np.ones((len(strategy.payoffs), 1)))
        if not self._affords(informed):
            return np.nan
        before = strategy.behind[strategy.schedule.parents[branch]]

        def surplus(cost: Floats) -> Floats:
            prices = np.zeros(len(strategy.payoffs))
            prices[branch] = strategy.payoffs[branch] + cost[0] - fee
            ahead = informed.ahead(prices)[branch]
            found: Floats = before + fee - cost + ahead - strategy.value[rival]
            return found

        if surplus(np.zeros(1))[0] < -1e-12 * abs(strategy.value[rival]):
            return np.nan
        most = informed.best_total + fee - strategy.payoffs[branch] - strategy.value[rival]
        return float(indifference(surplus, np.array([max(0, most)]))[0])

    def _affords(self, informed: Informed, prices: int = 1) -> bool:
        """Many prices that each need the stubs' own rollback must leave room for single ones."""
        below = _ROUNDS * informed.cells_below * prices
        cost = below + _ROUNDS * (informed.cells + 2000 * len(self._strategy.schedule.steps))
        if cost > self._left or (prices > 1 and below > self._left / 3):
            return False
        self._left -= cost
        return True

    def _together(self, decisions: Ints, informed: Informed) -> Floats:
        """The prices at decisions of one stage. They share no path, so one search finds all."""
        strategy, chances = self._strategy, informed.beliefs[decisions].T

        def surplus(prices: Floats) -> Floats:
            paid = np.zeros(len(strategy.payoffs))
            paid[decisions] = prices
            totals = informed.ahead(paid)[decisions].T + strategy.behind[decisions] - prices
            found: Floats = strategy.attitude.worth(totals, chances)[0] - strategy.value[decisions]
            return found

        return indifference(surplus, np.maximum(informed.best_total - strategy.value[decisions], 0))
