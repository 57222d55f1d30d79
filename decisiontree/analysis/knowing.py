"""One decision, once several events are known together."""

from collections.abc import Sequence

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..solver.attitudes import Extreme
from ..solver.information import worth_of
from ..solver.prices import Pricer
from ..solver.solution import Solution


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
        self._informed = solution.informed(names, decision)
        self.chances: Floats = self._informed.beliefs[decision]

    def ahead(self) -> Floats:
        """Places × scenarios, as gains."""
        return self._informed.ahead()

    def on_present_plan(self) -> Floats:
        """The same with each branch's own payoff, if later decisions do not change."""
        return self._informed.ahead(choose=False) + self._informed.payoffs()

    def value(self) -> float:
        """The most that it is worth paying, just before the decision, to know them all."""
        strategy, at = self._strategy, np.array([self._decision])
        if isinstance(strategy.attitude, Extreme):
            raise DecisionTreeError(tr("By the worst or best case, information has no price."))
        return float(worth_of(self._informed, strategy, at, Pricer(strategy))[0])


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
