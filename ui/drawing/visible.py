"""Which places a drawing shows, which are solved, and which branches are heavy or struck."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from decisiontree import Solution
from decisiontree.common.arrays import Flags
from decisiontree.model.records import Display


class Part(NamedTuple):
    """A piece of the tree. Its figures remain those of the whole solution."""

    top: int = 0
    left_out: Sequence[int] = ()  # branches that another part draws
    continued: Mapping[int, str] = {}  # nodes whose branches are drawn elsewhere, and where


WHOLE = Part()


class Showing:
    """Flags are by place. With `solved_upto`, the rollback has reached only those places."""

    def __init__(
        self,
        solution: Solution,
        display: Display,
        solved_upto: set[int] | None,
        part: Part,
        grouped_away: Flags,
    ) -> None:
        self.part, self.top, self.grouped_away = part, part.top, grouped_away
        tree, strategy, schedule = solution.tree, solution.strategy, solution.strategy.schedule
        # With no decision and no payoff it is a probability tree, and has no values to show.
        self.valued = bool(schedule.is_decision.any() or solution.inputs.entries.payoffs)
        self.done: Flags = np.full(len(tree), not display.unsolved and solved_upto is None)
        self.done[list(solved_upto or ())] = not display.unsolved
        self.parent_done: Flags = self.done[schedule.parents]

        decided = (schedule.is_decision & ~np.isnan(strategy.ahead))[schedule.parents]
        self.struck: Flags = decided & self.parent_done & ~strategy.best
        self.struck[: self.top + 1] = False
        light = ~((strategy.best | (solution.probabilities > 0)) & self.parent_done)
        light[:1] = solution.value is None or not (self.done[0] and self.valued)
        self.heavy: Flags = ~schedule.within(light)

        self.closed: Flags = np.array([node.folded for node in tree.nodes], dtype=bool)
        self.closed[list(part.continued)] = True
        hidden = self.closed[schedule.parents] | (self.struck & display.best_only)
        hidden |= grouped_away & ~grouped_away[schedule.parents]
        hidden[list(part.left_out)] = True
        hidden[: self.top + 1] = False
        inside = schedule.within(np.arange(len(tree)) == self.top)
        self.visible: Flags = inside & ~schedule.within(hidden)
        self.closed &= self.visible
        self.shown: list[int] = np.flatnonzero(self.visible).tolist()
        self.children: Sequence[list[int]] | Mapping[int, list[int]] = tree.children
        if len(self.shown) < len(tree):
            visible = self.visible.tolist()
            self.children = {p: [c for c in tree.children[p] if visible[c]] for p in self.shown}
