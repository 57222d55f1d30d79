"""One decision, once several events are known together."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from ..errors import DecisionTreeError
from ..text import tr
from .attitudes import Extreme
from .information import gain_over, revised
from .prices import Pricer
from .revision import joint_beliefs
from .rollback import roll_back
from .solution import Solution


def require_possible(solution: Solution, place: int) -> None:
    events = solution.tree.header.events
    undefined = (np.isnan(solution.beliefs.of(name, place)).any() for name in events)
    if np.isnan(solution.values[place]) or any(undefined):
        raise DecisionTreeError(
            tr("{node} is on a path that cannot occur.", node=solution.tree.describe(place))
        )


class Knowing:
    """Each combination of the events' outcomes is one scenario of the rollback."""

    def __init__(self, solution: Solution, decision: int, names: Sequence[str]) -> None:
        require_possible(solution, decision)
        self._strategy, self._decision = solution.strategy, decision
        beliefs = joint_beliefs(solution, names, decision)
        self.chances: Floats = beliefs[decision]
        self._weights = revised(solution.strategy, beliefs)

    def ahead(self, *, choose: bool = True) -> Floats:
        """Places × scenarios, as gains. Unless `choose`, decisions keep to the present plan."""
        strategy, weights = self._strategy, self._weights
        if not choose:
            deciding = strategy.schedule.choosing[strategy.schedule.parents, None]
            weights = np.where(deciding, strategy.weights[:, None], weights)
        return roll_back(
            strategy.schedule, strategy.payoffs[:, None], weights, strategy.attitude, choose=choose
        )

    def value(self) -> float:
        """The most that it is worth paying, just before the decision, to know them all."""
        strategy, at = self._strategy, np.array([self._decision])
        chances = self.chances[:, None]
        if isinstance(strategy.attitude, Extreme):
            raise DecisionTreeError(tr("By the worst or best case, information has no price."))
        if strategy.attitude.shiftable:
            informed = strategy.attitude.worth(self.ahead()[at].T, chances)[0]
        else:
            price = Pricer(strategy).price(at, strategy.payoffs[:, None], self._weights, chances)
            informed = strategy.ahead[at] + price
        return float(gain_over(informed, strategy, at)[0])


def posterior_evpi(solution: Solution, decision: int, state: str, signal: str) -> Floats:
    """For each result of the signal, what the state would still be worth after it."""
    attitude = solution.strategy.attitude
    both, after = (
        Knowing(solution, decision, [state, signal]),
        Knowing(solution, decision, [signal]),
    )
    shape = (-1, len(after.chances))
    with np.errstate(invalid="ignore"):
        posterior = both.chances.reshape(shape) / after.chances
    informed = attitude.worth(both.ahead()[decision].reshape(shape), posterior)[0]
    before = after.ahead()[decision]
    return np.where(informed - before <= 1e-12 * abs(before), 0, informed - before)
