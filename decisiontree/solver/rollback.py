"""The one rollback (反序分析), over a trailing axis of scenarios.

Amounts here are gains: a model that minimizes has its signs turned before and after.
"""

import copy
import itertools
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..common.arrays import CACHED_CELLS, Flags, Floats, Ints
from ..model.tree import Tree
from .attitudes import NEUTRAL, Attitude, by_group

_KINDS = {"end": 0, "decision": 1, "chance": 2}
_Item = TypeVar("_Item", bound=np.generic)


class Step(NamedTuple):
    """Nodes of one kind, depth and number of branches, which are solved together."""

    parents: Ints
    children: Ints  # grouped by parent
    starts: Ints  # where each parent's group begins
    choosing: bool

    def pieces(self, rows: int) -> "Iterator[Step]":
        """Cut into steps of about so many branches."""
        each = len(self.children) // len(self.parents)
        count = max(1, rows // each)
        for first in range(0, len(self.parents), count):
            some = self.parents[first : first + count]
            children = self.children[first * each : (first + count) * each]
            yield Step(some, children, self.starts[: len(some)], self.choosing)


class Schedule:
    """The steps of a rollback, right to left."""

    def __init__(self, tree: Tree) -> None:
        self.parents = np.array(tree.parents, dtype=np.intp)
        self.ends = np.array(tree.ends, dtype=np.intp)
        self.depths = np.array(tree.depths, dtype=np.intp)
        kinds = np.array([_KINDS[body.kind] for body in tree.bodies], dtype=np.int8)
        self.is_decision: Flags = kinds == _KINDS["decision"]
        self.is_chance: Flags = kinds == _KINDS["chance"]
        self.is_end: Flags = kinds == _KINDS["end"]
        self.leaves: Flags = np.bincount(self.parents[1:], minlength=len(tree)) == 0
        forced = np.array([node.forced for node in tree.nodes], dtype=bool)
        self.forced: Flags = forced & self.is_decision[self.parents]
        self.barred: Flags = np.isin(self.parents, self.parents[self.forced]) & ~self.forced
        self.steps = self._steps()

    def barring(self, branches: Flags) -> "Schedule":
        """The same tree, with these branches left out in place of those that forcing bars."""
        other = copy.copy(self)
        other.barred = branches
        other.steps = other._steps()
        return other

    def _steps(self) -> list[Step]:
        children = np.flatnonzero(~self.barred[1:]) + 1
        above = self.parents[children]
        kind = self.is_decision[above] + 2 * np.bincount(above)[above]
        stage = kind - (2 * len(self.parents) + 2) * self.depths[above]
        order = np.argsort(stage, kind="stable")
        children, above, stage = children[order], above[order], stage[order]
        starts = np.flatnonzero(np.diff(above, prepend=-1))
        opens = np.diff(stage[starts], prepend=stage[:1] - 1) != 0
        parents, within = above[starts], starts - starts[opens][np.cumsum(opens) - 1]
        bounds, choosing = [*starts.tolist(), len(children)], self.is_decision[parents].tolist()
        return [
            Step(parents[a:b], children[bounds[a] : bounds[b]], within[a:b], choosing[a])
            for a, b in itertools.pairwise([*np.flatnonzero(opens).tolist(), len(starts)])
        ]

    def cached_steps(self, width: int) -> Iterator[Step]:
        """Cut so that each step's rows, this wide, stay in the processor's cache."""
        rows = CACHED_CELLS // width
        for step in self.steps:
            if len(step.children) > rows:
                yield from step.pieces(rows)
            else:
                yield step

    @cached_property
    def stages(self) -> Ints:
        """How many decisions lie at or above each place. Two of one stage are never on one path."""
        return self.along_paths(np.add, self.is_decision.astype(np.intp))

    @cached_property
    def levels(self) -> list[Ints]:
        """The places at each depth below the root."""
        order = np.argsort(self.depths, kind="stable")
        return np.split(order, np.flatnonzero(np.diff(self.depths[order])) + 1)[1:]

    def along_paths(
        self, combine: np.ufunc, branches: NDArray[_Item], *, in_place: bool = False
    ) -> NDArray[_Item]:
        """The running sum or product of the branches, from the root to each place."""
        result = branches if in_place else branches.copy()
        if result.size > 500 * len(result):  # rows this long are quickest one by one
            rows = list(result)
            for row, parent in zip(rows[1:], self.parents[1:].tolist(), strict=True):
                combine(row, rows[parent], row)
        elif self.depths.max(initial=0) > 60 and result.size < 16 * len(result):
            # In a deep tree, jumps that double in length take far fewer rounds than levels.
            above = self.parents
            while (some := np.flatnonzero(above >= 0)).size:
                result[some] = combine(result.take(some, 0), result.take(above[some], 0))
                above = np.where(above >= 0, above[above], -1)
        else:
            for level in self.levels:
                result[level] = combine(result.take(level, 0), result.take(self.parents[level], 0))
        return result

    def holding(self, marked: Flags) -> Flags:
        """The places that have one of these in their subtree."""
        before = np.r_[0, np.cumsum(marked)]
        result: Flags = before[self.ends] > before[:-1]
        return result

    def within(self, tops: Flags) -> Flags:
        """The places in the subtrees of these."""
        reached = np.maximum.accumulate(np.where(tops, self.ends, 0))
        return reached > np.arange(len(reached))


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
    # A row is a branch's payoff plus what lies ahead of it. Where the worth of a gamble
    # depends on what came before, it is the whole path's total.
    ahead = np.zeros(np.broadcast_shapes(payoffs.shape, weights.shape))
    if not attitude.shiftable:
        behind = schedule.along_paths(np.add, payoffs)
        payoffs = np.where(schedule.leaves[:, None], behind, 0)
    for parents, children, starts, choosing in schedule.cached_steps(len(ahead.T)):
        rows = ahead.take(children, 0)
        rows += payoffs.take(children, 0)
        if choosing and choose:
            ahead[parents] = by_group(np.maximum, rows, starts)
        else:
            ahead[parents] = attitude.worth(rows, weights.take(children, 0), starts)
    if not attitude.shiftable:
        np.subtract(ahead, behind, out=ahead, where=~schedule.leaves[:, None])
    return ahead
