"""The one rollback (反序分析), over a trailing axis of scenarios.

Amounts here are gains: a model that minimizes has its signs turned before and after.
"""

import itertools
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..model.tree import Tree
from .arrays import Flags, Floats, Ints
from .attitudes import NEUTRAL, Attitude, by_group

_CACHED = 60_000  # numbers


@dataclass(frozen=True)
class Step:
    """Nodes of one kind, depth and number of branches, which are solved together."""

    parents: Ints
    children: Ints  # grouped by parent
    starts: Ints  # where each parent's group begins
    choosing: bool

    def pieces(self, width: int) -> "list[Step]":
        """Cut so that each piece's rows, this wide, stay in the processor's cache."""
        each = len(self.children) // len(self.parents)
        count = max(1, _CACHED // (width * each))
        if count >= len(self.parents):
            return [self]
        return [
            Step(
                some := self.parents[first : first + count],
                self.children[first * each : (first + count) * each],
                self.starts[: len(some)],
                self.choosing,
            )
            for first in range(0, len(self.parents), count)
        ]


class Schedule:
    """The steps of a rollback, right to left."""

    def __init__(self, tree: Tree, *, forcing: bool = True) -> None:
        self.parents = np.array(tree.parents, dtype=np.intp)
        self.ends = np.array(tree.ends, dtype=np.intp)
        self.depths = np.array(tree.depths, dtype=np.intp)
        self.choosing: Flags = np.array([b.kind == "decision" for b in tree.bodies], dtype=bool)
        self.leaves: Flags = np.bincount(self.parents[1:], minlength=len(tree)) == 0
        forced = np.array([node.forced for node in tree.nodes], dtype=bool)
        self.forced: Flags = forced & self.choosing[self.parents] & forcing
        self.barred: Flags = np.isin(self.parents, self.parents[self.forced]) & ~self.forced

        children = np.flatnonzero(~self.barred[1:]) + 1
        above = self.parents[children]
        kind = self.choosing[above] + 2 * np.bincount(above)[above]
        stage = kind - (2 * len(tree) + 2) * self.depths[above]
        order = np.argsort(stage, kind="stable")
        children, above, stage = children[order], above[order], stage[order]
        starts = np.flatnonzero(np.diff(above, prepend=-1))
        firsts = np.flatnonzero(np.diff(stage[starts], prepend=stage[:1] - 1)).tolist()
        bounds = [*starts.tolist(), len(children)]
        self.steps = [
            Step(
                above[starts[first:last]],
                children[bounds[first] : bounds[last]],
                starts[first:last] - bounds[first],
                bool(self.choosing[above[bounds[first]]]),
            )
            for first, last in itertools.pairwise([*firsts, len(starts)])
        ]

    @cached_property
    def _levels(self) -> list[Ints]:
        order = np.argsort(self.depths, kind="stable")
        return np.split(order, np.flatnonzero(np.diff(self.depths[order])) + 1)[1:]

    def along_paths(self, combine: np.ufunc, branches: Floats) -> Floats:
        """The running sum or product of the branches, from the root to each place."""
        result = branches.copy()
        if result.size > 500 * len(result):  # rows this long are quickest one by one, in place
            for place, parent in enumerate(self.parents[1:].tolist(), 1):
                combine(result[place], result[parent], out=result[place])
            return result
        if len(self._levels) > 60 and result.size < 16 * len(result):
            # In a deep tree, jumps that double in length take far fewer rounds than levels.
            above = self.parents
            while (some := np.flatnonzero(above >= 0)).size:
                result[some] = combine(result[some], result[above[some]])
                above = np.where(above >= 0, above[above], -1)
            return result
        for level in self._levels:
            result[level] = combine(result[level], result[self.parents[level]])
        return result


def roll_back(
    schedule: Schedule,
    payoffs: Floats,
    weights: Floats,
    attitude: Attitude = NEUTRAL,
    *,
    choose: bool = True,
) -> Floats:
    """The value ahead of each place, as places × scenarios.

    `payoffs` and `weights` belong to the branch into each place, and have one column or one
    for each scenario. Unless `choose`, decisions follow `weights` as chance nodes do.
    """
    # Each row is a branch's payoff, plus what lies ahead of it once that is known. Where the
    # worth of a gamble depends on what came before, each row is the whole path's total.
    behind = payoffs if attitude.shiftable else schedule.along_paths(np.add, payoffs)
    worth = np.array(np.broadcast_to(behind, np.broadcast_shapes(payoffs.shape, weights.shape)))
    ahead = np.zeros(worth.shape)
    for step in (piece for whole in schedule.steps for piece in whole.pieces(len(ahead.T))):
        if step.choosing and choose:
            found = by_group(np.maximum, worth[step.children], step.starts)
        else:
            found = attitude.worth(worth[step.children], weights[step.children], step.starts)
        if attitude.shiftable:
            ahead[step.parents] = found
            worth[step.parents] += found
        else:
            ahead[step.parents] = found - behind[step.parents]
            worth[step.parents] = found
    return ahead
