"""The one rollback (反序分析), over a trailing axis of scenarios.

Amounts here are gains: a model that minimizes has its signs turned before and after.
"""

import copy
import itertools
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..common.arrays import CACHED_CELLS, Flags, Floats, Ints, opens_run
from ..common.rounding import NOISE
from ..model.shape import Shape
from ..model.tree import Tree
from .attitudes import NEUTRAL, Attitude, by_group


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


class Schedule(Shape):
    """The steps of a rollback, right to left."""

    def __init__(self, tree: Tree) -> None:
        shape = tree.flat.shape
        super().__init__(shape.parents, shape.ends, shape.depths, shape.kinds)
        forced = np.array([node.forced for node in tree.flat.nodes], dtype=bool)
        for node_id in tree.header.forced:
            if (place := tree.find(node_id)) and (siblings := tree.children(tree.parent(place))):
                forced[siblings] = list(map(tree.is_forced, siblings))
        self.stubs, self.masters = np.array([*tree.flat.stubs.items()], np.intp).reshape(-1, 2).T
        self.forced: Flags = forced & self.is_decision[self.parents]
        forcing = np.bincount(self.parents[self.forced], minlength=len(tree)) > 0
        self.barred: Flags = forcing[self.parents] & ~self.forced
        self.barred[:1] = False
        self.steps = self._steps()

    def barring(self, branches: Flags) -> "Schedule":
        """A copy in which exactly these branches are closed to their decisions."""
        if (branches == self.barred).all():
            return self
        other = copy.copy(self)
        other.barred = branches
        other.steps = other._steps()
        return other

    def barred_with(self, passed_over: Flags, *, forcing: bool = True) -> Flags:
        """What forcing bars, and these options too. A forced one is taken even so."""
        return self.barred | passed_over & ~self.forced if forcing else passed_over

    def leading_to(self, marked: Flags) -> Flags:
        """`holding`, but also through the stubs."""
        found = self.holding(marked)
        while (more := found[self.masters] & ~found[self.stubs]).any():
            found[self.stubs[more]] = True
            found = self.holding(found)
        return found

    def following(self, tops: Flags) -> Flags:
        """`within`, but also the branches of masters that the stubs in there stand for."""
        found, done = self.within(tops), np.zeros(len(self), dtype=bool)
        while len(masters := self.masters[found[self.stubs] & ~done[self.masters]]):
            done[masters] = True
            branches = done[self.parents]
            branches[0] = False
            found |= self.within(branches)
        return found

    def _steps(self) -> list[Step]:
        children = np.flatnonzero(~self.barred[1:]) + 1
        above = self.parents[children]
        # One sort key for each branch: the deepest nodes first, then by their number of branches,
        # then by their kind. Each run of equal keys is one step.
        kind = self.is_decision[above] + 2 * np.bincount(above)[above]
        stage = kind - (2 * len(self.parents) + 2) * self.depths[above]
        order = np.argsort(stage, kind="stable")
        children, above, stage = children[order], above[order], stage[order]
        (starts,) = opens_run(above).nonzero()
        opens = opens_run(stage[starts])
        parents, within = above[starts], starts - starts[opens][np.cumsum(opens) - 1]
        bounds, choosing = [*starts.tolist(), len(children)], self.is_decision[parents].tolist()
        return [
            Step(parents[a:b], children[bounds[a] : bounds[b]], within[a:b], choosing[a])
            for a, b in itertools.pairwise([*np.flatnonzero(opens).tolist(), len(starts)])
        ]

    def cached_steps(self, width: int) -> Iterator[Step]:
        """The steps, cut so that their rows of `width` scenarios fit in the processor's cache."""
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


def roll_back(
    schedule: Schedule,
    payoffs: Floats,
    weights: Floats,
    attitude: Attitude = NEUTRAL,
    *,
    choose: bool = True,
    beyond: Floats | None = None,
    closed: Flags | None = None,
) -> Floats:
    """The value ahead of each place, as places × scenarios.

    `payoffs` and `weights` belong to the branch into each place, and have one column or one
    for each scenario. Unless `choose`, decisions follow `weights` as chance nodes do.
    `beyond` is what lies ahead of each stub, and 0 elsewhere. An option cannot be chosen in the
    scenarios in which it is `closed`.
    """
    # A row is a branch's payoff plus what lies ahead of it. Where the worth of a gamble
    # depends on what came before, it is the whole path's total.
    ahead = np.zeros((len(payoffs), max(payoffs.shape[1], weights.shape[1])))
    if beyond is not None:
        ahead = ahead + beyond
    if not attitude.shiftable:
        behind = schedule.along_paths(np.add, payoffs)
        payoffs = np.where(schedule.leaves[:, None], behind, 0)
    for parents, children, starts, choosing in schedule.cached_steps(len(ahead.T)):
        rows = ahead.take(children, 0)
        rows += payoffs.take(children, 0)
        if choosing and choose:
            if closed is not None:
                np.copyto(rows, -np.inf, where=closed.take(children, 0))
            ahead[parents] = by_group(np.maximum, rows, starts)
        else:
            ahead[parents] = attitude.worth(rows, weights.take(children, 0), starts)
    if not attitude.shiftable:
        np.subtract(ahead, behind, out=ahead, where=~schedule.leaves[:, None])
    return ahead


def first_best(schedule: Schedule, worth: Floats, closed: Flags | None = None) -> Floats:
    """Places × scenarios: 1 on each decision's first option of the most `worth`, and else 0."""
    worth = np.nan_to_num(worth if closed is None else np.where(closed, np.nan, worth), nan=-np.inf)
    plan = np.zeros(worth.shape)
    for step in schedule.steps:
        if step.choosing:
            options = step.children.reshape(len(step.parents), -1)
            each = worth[options]
            with np.errstate(invalid="ignore", over="ignore"):
                top = each.max(axis=1, keepdims=True)
                first = (each >= top - NOISE * abs(top)).argmax(axis=1)
            plan[np.take_along_axis(options, first, axis=1), np.arange(len(plan.T))] = 1
    return plan
