"""The probabilities of two events, each alone and each given the other."""

import numpy as np

from ..common.arrays import Floats
from .inference import UNKNOWN, posteriors
from .solution import Solution


def conditionals(
    solution: Solution, state: str, signal: str, place: int
) -> tuple[Floats, Floats, Floats, Floats]:
    """P(state), P(signal given state), P(signal) and P(state given signal).

    All else that is known at the place counts. A row for an impossible outcome is NaN.
    """
    if solution.tells_of_draws([state, signal]):
        return _over_draws(solution, state, signal, place)
    sizes = solution.event_graph.sizes
    group = solution.event_graph.around([state, signal])
    known = solution.arrays.beliefs.evidence(group, np.array([place]))
    # One case in which neither is known, one for each state, and one for each result.
    split = 1 + sizes[state]
    evidence = np.repeat(known, split + sizes[signal], axis=0)
    evidence[:, [group.index(state), group.index(signal)]] = UNKNOWN
    evidence[1:split, group.index(state)] = np.arange(sizes[state])
    evidence[split:, group.index(signal)] = np.arange(sizes[signal])
    found = posteriors(solution.at(place).network, group, evidence)
    return found[state][0], found[signal][1:split], found[signal][0], found[state][split:]


def _over_draws(
    solution: Solution, state: str, signal: str, place: int
) -> tuple[Floats, Floats, Floats, Floats]:
    """`conditionals`, where the tables depend on variables that have distributions.

    The mean of a ratio is not the ratio of the means. So the joint probabilities are averaged over
    the draws first, and the conditionals are taken from that.
    """
    if not solution.observed.keys().isdisjoint((state, signal)):
        others = {k: v for k, v in solution.observed.items() if k not in (state, signal)}
        solution = Solution(solution.tree.with_header(observed=others))
    joint = solution.arrays.informed([state, signal], place, below=False).beliefs[place]
    joint = joint.reshape(len(solution.outcomes(state)), -1)
    prior, marginal = joint.sum(axis=1), joint.sum(axis=0)
    with np.errstate(invalid="ignore"):
        return prior, joint / prior[:, None], marginal, (joint / marginal).T
