"""Bayes' rule between any two events."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from ..common.arrays import Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..formula.functions import FUNCTIONS
from ..model.graph import Model
from ..solver.bayes import conditionals
from ..solver.solution import Solution, solve


@dataclass(frozen=True)
class Revision:
    """A row that is conditional on something impossible is NaN."""

    state: str
    signal: str
    prior: Floats
    likelihood: Floats  # states × results
    marginal: Floats
    posterior: Floats  # results × states

    @property
    def joint(self) -> Floats:
        return np.nan_to_num(self.prior[:, None] * self.likelihood)

    @property
    def possible_results(self) -> Ints:
        return np.flatnonzero(~np.isnan(self.posterior[:, 0]))


def revise(solution: Solution, state: str, signal: str, place: int = 0) -> Revision:
    """Bayes' rule for a state and a signal, given everything else that is known at the place.

    So the posterior after one observed signal is the prior for the next.
    """
    for name in (state, signal):
        solution.event_graph.require(name)
    if state == signal:
        raise DecisionTreeError(tr("The state and the test must be two different uncertainties."))
    return Revision(state, signal, *conditionals(solution, state, signal, place))


def after_each_observation(solution: Solution) -> list[Solution]:
    """With nothing observed, then the first observation, the first two, and so on.

    Only their `chances_of` has meaning, as they keep the events but not the tree.
    """
    tree, observed = solution.tree, list(solution.observed.items())
    model = Model.unchecked(tree.records()[:1], replace(tree.header, observed={}))
    return [solve(model, dict(observed[:count])) for count in range(len(observed) + 1)]


def rounded_as_in_books(chances: Floats, places: int) -> Floats:
    """Round probabilities, and adjust the last so that they still add up to 1.

    If the last is 0, or would become negative, the largest is adjusted instead.

    >>> rounded_as_in_books(np.array([57, 54, 25.5]) / 136.5, 3).tolist()
    [0.418, 0.396, 0.186]
    """
    rounded: Floats = FUNCTIONS["round"].call(chances, places)
    left = 1 - rounded.sum()
    adjusted = -1 if rounded[-1] > 0 and rounded[-1] + left >= 0 else int(rounded.argmax())
    rounded[adjusted] = round(rounded[adjusted] + left, places) + 0.0
    return rounded
