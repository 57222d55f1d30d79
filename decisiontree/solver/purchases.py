"""What each branch that buys a test gains by it."""

from dataclasses import dataclass

import numpy as np

from ..common.rounding import denoised
from .prices import Pricer
from .solution import Solution


@dataclass(frozen=True)
class Purchase:
    """A branch that buys a test, weighed against the best branch that buys none.

    `evsi` is the cost at which the two would tie, and `net_gain` is `evsi` less `cost`.
    """

    place: int
    event: str
    baseline: int
    evsi: float
    cost: float
    net_gain: float


def purchases(solution: Solution) -> dict[int, Purchase]:
    """The branches that buy a test whose result is not yet observed, by place."""
    pricer = None if solution.attitude.shiftable else Pricer(solution.arrays.strategy)
    return {
        place: purchase
        for place, name in solution.offers.candidates.items()
        if not solution.is_observed(name) and solution.at(place).is_reached
        if (purchase := _purchase(solution, pricer, place, name))
    }


def _purchase(solution: Solution, pricer: Pricer | None, place: int, name: str) -> Purchase | None:
    strategy = solution.arrays.strategy
    if np.isnan(strategy.ahead[solution.tree.parent(place)]):
        return None
    if (fee := solution.offers.fee_at_ends(place)) is None:
        return None
    rivals = solution.offers.rivals(place)
    baseline = max(rivals, key=lambda rival: strategy.payoffs[rival] + strategy.ahead[rival])
    without = strategy.payoffs[baseline] + strategy.ahead[baseline]
    cost = float(fee - strategy.payoffs[place]) + 0.0
    worth = (
        pricer.break_even(solution.arrays.mixture, place, baseline, fee)
        if pricer
        else fee + strategy.ahead[place] - without
    )
    gains = worth - np.array([0, cost])
    evsi, net_gain = denoised(gains, strategy.scale[[place, baseline]].sum() + abs(without))
    if not evsi >= 0 or cost < 0:  # the branch does more than buy a test
        return None
    return Purchase(place, name, baseline, float(evsi), cost, float(net_gain))
