"""Bayes' rule between any two events."""

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..solver.bayes import conditionals
from ..solver.solution import Solution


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


def revise(solution: Solution, state: str, signal: str, place: int = 0) -> Revision:
    """Given all else that is known at the place, so one posterior is the next signal's prior."""
    for name in (state, signal):
        solution.event_graph.require(name)
    if state == signal:
        raise DecisionTreeError(tr("The state and the test must be two different uncertainties."))
    return Revision(state, signal, *conditionals(solution, state, signal, place))
