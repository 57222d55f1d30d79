"""Rank the typed figures of a tree by how far they might move its value."""

from collections.abc import Iterator

import numpy as np

from ..common.arrays import Floats, Ints
from .attitudes import NEUTRAL
from .solution import Solution


def by_effect(solution: Solution) -> Iterator[tuple[int, str]]:
    """The place and part ("payoff", "set" or "probability") of each figure, largest effect first.

    The effect is a rough estimate: the chance of reaching the branch times the amount at stake.
    That is its payoff; for a `set`, its payoff and all that follows; and for a probability, the
    distance from the branch's value to its node's.
    """
    strategy, tree = solution.arrays.strategy, solution.tree
    parents = strategy.schedule.parents
    # A rejected option counts for a fifth, as a change may bring it into the plan.
    deciding = strategy.schedule.is_decision[parents]
    weights = np.nan_to_num(np.where(deciding, np.maximum(strategy.weights, 0.2), strategy.weights))
    weights[0] = 1
    reach = strategy.schedule.along_paths(np.multiply, weights)
    size = abs(solution.arrays.payoffs)
    amounts = [size, size + strategy.scale, abs(strategy.value - strategy.value[parents])]
    effects: Floats = np.nan_to_num(np.array(amounts))
    ranks = _ranks(_of_records(solution, effects * reach))
    # To someone who minds risk, a large amount may matter however unlikely it is.
    if strategy.attitude is not NEUTRAL:
        ranks = np.minimum(ranks, _ranks(_of_records(solution, effects)))
    for index in np.argsort(ranks, kind="stable").tolist():
        part, place = divmod(index, len(tree))
        if place and tree.node(place).id == tree.id_of(place):
            yield place, ("payoff", "set", "probability")[part]


def _of_records(solution: Solution, effects: Floats) -> Floats:
    """Add the effects in linked copies to the master's branch, where the figure is typed."""
    tree, totals = solution.tree, np.zeros_like(effects)
    np.add.at(totals.T, [tree.place_of(node.id) for node in tree.flat.nodes], effects.T)
    return totals


def _ranks(effects: Floats) -> Ints:
    return np.argsort(np.argsort(-effects.ravel(), kind="stable"))
