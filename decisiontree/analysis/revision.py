"""Bayes' rule between any two events, and the joint chances of several."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .. import limits
from ..arrays import Floats, Ints
from ..errors import DecisionTreeError
from ..text import tr
from .inference import UNKNOWN, posteriors
from .solution import Solution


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
    sizes = {name: len(solution.outcomes(name)) for name in (state, signal)}
    if state == signal:
        raise DecisionTreeError(tr("The state and the test must be two different uncertainties."))
    group = solution.inputs.structure.around(sizes)
    known = solution.beliefs.evidence(group, np.array([place]))
    evidence = np.repeat(known, 1 + sum(sizes.values()), axis=0)
    evidence[:, [group.index(state), group.index(signal)]] = UNKNOWN
    split = 1 + sizes[state]
    evidence[1:split, group.index(state)] = np.arange(sizes[state])
    evidence[split:, group.index(signal)] = np.arange(sizes[signal])
    found = posteriors(solution.inputs.networks[solution.inputs.network_at[place]], group, evidence)
    return Revision(
        state,
        signal,
        found[state][0],
        found[signal][1:split],
        found[signal][0],
        found[state][split:],
    )


def joint_beliefs(solution: Solution, names: Sequence[str], top: int) -> Floats:
    """Places × combinations of outcomes, the last event varying fastest. Zero outside `top`."""
    inputs, tree = solution.inputs, solution.tree
    sizes = [len(solution.outcomes(name)) for name in names]
    if math.prod(sizes) * len(tree) > 10 * limits.TABLE_CELLS:
        raise DecisionTreeError(tr("These uncertainties have too many combinations of outcomes."))
    for name in names:
        if solution.beliefs.rewritten(name)[top + 1 : tree.ends[top]].any():
            raise DecisionTreeError(
                tr(
                    "A later branch changes the table of “{name}”, so it cannot be known here.",
                    name=name,
                )
            )
    group = inputs.structure.around(names)
    places = np.arange(top, tree.ends[top])
    cases, case_of = np.unique(
        np.column_stack([inputs.network_at[places], solution.beliefs.evidence(group, places)]),
        axis=0,
        return_inverse=True,
    )
    joint = np.empty((len(cases), math.prod(sizes)))
    for index in np.unique(cases[:, 0]):
        some = cases[:, 0] == index
        evidence: Ints = cases[some, 1:]
        chances = np.ones(len(evidence))
        for name, size in zip(names, sizes, strict=True):  # the chain rule
            step = np.nan_to_num(posteriors(inputs.networks[index], group, evidence)[name])
            chances = (chances[:, None] * step).ravel()
            evidence = np.repeat(evidence, size, axis=0)
            evidence[:, group.index(name)] = np.arange(len(evidence)) % size
        joint[some] = chances.reshape(some.sum(), -1)
    result = np.zeros((len(tree), joint.shape[1]))
    result[places] = joint[case_of.ravel()]
    return result
