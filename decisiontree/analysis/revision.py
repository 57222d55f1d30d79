"""Bayes' rule between any two events."""

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..solver.inference import UNKNOWN, posteriors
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
    sizes = {name: len(solution.outcomes(name)) for name in (state, signal)}
    if state == signal:
        raise DecisionTreeError(tr("The state and the test must be two different uncertainties."))
    if solution.mixture and solution.mixture.tells_of([state, signal]):
        return _over_draws(solution, state, signal, place)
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


def _over_draws(solution: Solution, state: str, signal: str, place: int) -> Revision:
    """Each draw has its own tables, so the figures come from the mean of the joint chances."""
    if not solution.observed.keys().isdisjoint((state, signal)):
        others = {k: v for k, v in solution.observed.items() if k not in (state, signal)}
        solution = Solution(solution.tree.with_header(observed=others))
    joint = solution.informed([state, signal], place, below=False).beliefs[place]
    joint = joint.reshape(len(solution.outcomes(state)), -1)
    prior, marginal = joint.sum(axis=1), joint.sum(axis=0)
    with np.errstate(invalid="ignore"):
        return Revision(
            state, signal, prior, joint / prior[:, None], marginal, (joint / marginal).T
        )
