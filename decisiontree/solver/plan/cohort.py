"""Where a cohort is as time passes: the trace of a Markov model, under the best plan."""

from typing import NamedTuple

import numpy as np

from ...common.arrays import Floats
from ...editing.lookalikes import nodes_on_loops
from ...formula.functions import TIME
from ...model.tree import Tree
from ..rollback import Schedule
from ..solution import Solution
from ..visits import Visits, visits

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
    moves = _Moves(tree, states, looping)
    for each in visits(solution):
        moves.follow(each)
    changes = {name: np.hstack(each) for name, each in moves.changes.items() if each}
    named = set(moves.names.values())
    arrivals = [when[size > 0] for name, (when, size) in changes.items() if name in named]
    times = np.unique(np.concatenate([[], *arrivals]).round(9))
    if len(times) < 2:
        return None
    times = times[np.unique(np.linspace(0, len(times) - 1, _MOST_TIMES).round().astype(int))]
    shares = {}
    for name, (when, size) in changes.items():
        first = times.searchsorted(when - _INSTANT)
        share = np.cumsum(np.bincount(first, size, len(times) + 1))[:-1]
        if share.max() > 1e-12:
            shares[name] = np.where(share > 1e-14, share, 0)
    return Trace(times, shares)


class _Moves:
    """`changes` has, for each state and way out, when its share changes and by how much."""

    def __init__(self, tree: Tree, states: set[str], looping: set[str]) -> None:
        self._looping = looping
        self.names = {n: tree.title(tree.place_of(n)) for n in sorted(states, key=tree.place_of)}
        self.changes = {name: list[tuple[Floats, Floats]]() for name in self.names.values()}
        if name := self.names.get(tree.body(0).id):
            self.changes[name].append((np.zeros(1), np.ones(1)))
        is_state = np.array([tree.body(place).id in states for place in tree.subtree()])
        before = np.flatnonzero(tree.of_shape(Schedule).leading_to(is_state)).tolist()
        self._before_a_state = {tree.body(place).id for place in before}

    def follow(self, here: Visits) -> None:
        figures, chances, tree = here.figures, here.chances, here.figures.tree

        def time_at(row: int) -> Floats:
            time = figures.scope_at(row).assigned.get(TIME, np.float64(0))
            return np.broadcast_to(np.asarray(time, float), chances.shape[1:])

        for row in (np.flatnonzero(chances.reshape(len(chances), -1)[1:].any(1)) + 1).tolist():
            node, left = tree.body(row).id, self._state_left(tree, row)
            if node not in self.names and (left is None or node in self._looping):
                continue
            taken = (chances[row] > 0) & figures.reached_at(row)
            size, when, name = chances[row][taken], time_at(row)[taken], self.names.get(node)
            if left is not None:
                if node not in self._before_a_state:
                    when = np.maximum(when, time_at(left)[taken] + 3 * _INSTANT)
                    name = tree.label(row)
                self.changes[self.names[tree.body(left).id]].append((when, -size))
            if name:
                self.changes.setdefault(name, []).append((when, size))

    def _state_left(self, tree: Tree, row: int) -> int | None:
        """The row of the state in which a path is until it takes this branch."""
        for above in tree.above(row):
            if tree.body(above).id in self.names:
                return above
            if tree.body(above).id not in self._looping:
                break
        return None
