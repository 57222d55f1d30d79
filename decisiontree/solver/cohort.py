"""Where a cohort is as time passes: the trace of a Markov model, under the best plan."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from ..common.arrays import Floats
from ..editing.lookalikes import nodes_on_loops
from ..formula.functions import TIME
from ..model.tree import Tree
from .solution import Solution
from .visits import Visits, visits

_MOST_TIMES = 400
_INSTANT = 1e-9  # years


class Trace(NamedTuple):
    """`shares` has the chance of being in each state at each time, and then of each way out."""

    times: Floats
    shares: dict[str, Floats]


def trace(solution: Solution) -> Trace | None:
    """A state is a node that a loop comes back to. None unless the model has states and a horizon.

    A path is in a state from when it gets there. One that leaves by a branch with no years is out
    from the next time on, as the year's deaths are counted at its end.
    """
    tree, looping = solution.tree, nodes_on_loops(solution.tree)
    states = {node.link for node in tree.records() if node.link in looping}
    deciding = any(tree.kind(tree.place_of(node)) == "decision" for node in looping)
    if tree.header.horizon is None or len(states) < 1 + deciding:
        return None
    names = {node: tree.title(tree.place_of(node)) for node in sorted(states, key=tree.place_of)}
    changes: dict[str, list[tuple[Floats, Floats]]] = defaultdict(list)
    for name in names.values():
        changes[name] = []
    for each in visits(solution):
        if each.block is None or TIME in each.block.segment.live:
            _follow(each, names, looping, changes)
    moves = {name: np.hstack(each) for name, each in changes.items() if each}
    arrivals = [when[size > 0] for name, (when, size) in moves.items() if name in names.values()]
    times = np.unique(np.concatenate([[], *arrivals]).round(9))
    if len(times) < 2:
        return None
    times = times[np.unique(np.linspace(0, len(times) - 1, _MOST_TIMES).round().astype(int))]
    shares = {}
    for name, (when, size) in moves.items():
        first = times.searchsorted(when - _INSTANT)
        share = np.cumsum(np.bincount(first, size, len(times) + 1))[:-1]
        if share.max() > 1e-12:
            shares[name] = np.where(share > 1e-14, share, 0)
    return Trace(times, shares)


def _follow(
    here: Visits,
    names: dict[str, str],
    looping: set[str],
    changes: dict[str, list[tuple[Floats, Floats]]],
) -> None:
    """Add, for each name, the times at which its share changes, and by how much."""
    figures, chances, tree = here.figures, here.chances, here.figures.tree

    def time_at(row: int) -> Floats:
        time = figures.scope_at(row).assigned.get(TIME, np.float64(0))
        return np.broadcast_to(np.asarray(time, float), chances.shape[1:])

    if here.block is None and tree.body(0).id in names:
        changes[names[tree.body(0).id]].append((np.zeros(1), np.ones(1)))
    for row in (np.flatnonzero(chances.reshape(len(chances), -1)[1:].any(axis=1)) + 1).tolist():
        node, left = tree.body(row).id, _state_left(tree, row, names, looping)
        if node not in names and (left is None or node in looping):
            continue
        taken = (chances[row] > 0) & figures.reached_at(row)
        size, when = chances[row][taken], time_at(row)[taken]
        if left is not None:
            if node not in names:
                when = np.maximum(when, time_at(left)[taken] + 3 * _INSTANT)
            changes[names[tree.body(left).id]].append((when, -size))
        changes[names.get(node) or tree.label(row)].append((when, size))


def _state_left(tree: Tree, row: int, names: dict[str, str], looping: set[str]) -> int | None:
    """The row of the state in which a path is until it takes this branch."""
    for above in tree.above(row):
        if tree.body(above).id in names:
            return above
        if tree.body(above).id not in looping:
            break
    return None
