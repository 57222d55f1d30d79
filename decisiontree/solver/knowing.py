"""One decision, once several events are known together."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.progress import still_working
from ..common.text import tr
from .attitudes import Extreme
from .situations.setting import Query
from .solution import Solution


def require_possible(solution: Solution, place: int) -> None:
    """Raise DecisionTreeError if the path to the place cannot occur."""
    if solution.tree.is_stub(place):
        raise DecisionTreeError(
            tr("Open {node} first, to see its branches.", node=solution.tree.describe(place))
        )
    events = solution.tree.header.events
    undefined = (np.isnan(solution.at(place).chances(name)).any() for name in events)
    if np.isnan(solution.at(place).value) or any(undefined) or not solution.at(place).is_reached:
        raise DecisionTreeError(
            tr("{node} is on a path that cannot occur.", node=solution.tree.describe(place))
        )


class Knowing:
    """Each combination of the events' outcomes is one scenario of the rollback."""

    def __init__(self, solution: Solution, decision: int, names: Sequence[str]) -> None:
        require_possible(solution, decision)
        self._arrays, self._decision = solution.arrays, decision
        self._informed = solution.arrays.informed(names, decision)
        self.chances: Floats = self._informed.beliefs[decision]

    def ahead(self) -> Floats:
        """The gain ahead of the decision, for each combination."""
        gains: Floats = self._informed.ahead()[self._decision]
        return gains

    def on_present_plan(self, options: list[int]) -> Floats:
        """Options × combinations: the gain from each, if later decisions do not change."""
        return (self._informed.ahead(choose=False) + self._informed.payoffs())[options]

    def value(self) -> float:
        """The most that it is worth paying, just before the decision, to know them all."""
        if isinstance(self._arrays.strategy.attitude, Extreme):
            raise DecisionTreeError(tr("By the worst or best case, information has no price."))
        return self._arrays.worth_of(self._informed, self._decision)


def values_if_known(
    solution: Solution, names: Sequence[str], options: Sequence[int] = ()
) -> dict[str, tuple[Floats, Floats]]:
    """By event: each outcome's chance, and the gains were it known from the start.

    The first row of gains is the tree's, and the others are those of the root's `options`.
    An event whose table a later branch changes cannot be known then, and is left out.
    """
    arrays, sizes, found = solution.arrays, solution.event_graph.sizes, {}
    if below := arrays.strategy.continuation:  # asked together, they share their payoffs
        below.beyond(
            [Query(), *(Query(((name, n),)) for name in names for n in range(sizes[name]))]
        )
    for name in names:
        still_working()
        with suppress(DecisionTreeError):
            informed = arrays.informed([name], 0)
            gains = informed.ahead()[[0, *options]]
            gains[1:] += informed.payoffs()[[*options]]
            found[name] = informed.beliefs[0], gains
    return found
