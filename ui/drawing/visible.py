"""Which nodes a drawing shows, which are solved, and which branches are heavy or struck."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from decisiontree import Solution
from decisiontree.common.arrays import Flags, Ints
from decisiontree.model.outline import Outline
from decisiontree.model.records import Display


class Part(NamedTuple):
    """A piece of the tree. Its figures remain those of the whole solution."""

    top: int = 0
    left_out: Sequence[int] = ()  # branches that another part draws
    continued: Mapping[int, str] = {}  # nodes whose branches are drawn elsewhere, and where


WHOLE = Part()


class VisibleTree:
    """The `outline` of the nodes that are shown, and arrays with an item for each of its rows.

    `done` marks the nodes whose value is shown: all, none while the solution is hidden, or those
    in `solved_upto` during a stepwise rollback. `heavy` marks the branches of the best strategy,
    and `struck` the rejected options. `grouped_away` are branches that another stands for.
    """

    def __init__(
        self,
        solution: Solution,
        display: Display,
        solved_upto: set[int] | None,
        part: Part,
        grouped_away: Sequence[int],
    ) -> None:
        self._solution, self._display, self._solved_upto = solution, display, solved_upto
        self.part, self.top, tree = part, part.top, solution.tree
        # With no decision and no payoff it is a probability tree, and has no values to show.
        self.has_values = bool(tree.of_kind("decision") or solution.has_payoffs)
        self._use_outline(
            Outline.of(tree, part.top, part.continued, [*part.left_out, *grouped_away])
        )
        if display.best_only:
            self._use_outline(self.outline.without(self.struck))

        light = ~((self.figures.is_best | (self.figures.probability > 0)) & self.parent_done)
        light[:1] = not (len(tree) and self._is_top_on_plan())
        self.heavy: Flags = ~self.outline.shape.within(light)
        self.places: list[int] = self.outline.places.tolist()

    def _use_outline(self, outline: Outline) -> None:
        self.outline, shape = outline, outline.shape
        self.figures = self._solution.at_each(outline.places)
        self.done: Flags = np.full(len(outline), not self._display.unsolved)
        if self._solved_upto is not None:
            self.done &= np.isin(outline.places, list(self._solved_upto))
        self.parent_done: Flags = self.done[shape.parents]
        decided = (shape.is_decision & ~np.isnan(self.figures.value_ahead))[shape.parents]
        self.struck: Flags = decided & self.parent_done & ~self.figures.is_best
        self.struck[:1] = False

    def is_done(self, place: int) -> bool:
        return not self._display.unsolved and (
            self._solved_upto is None or place in self._solved_upto
        )

    def _is_top_on_plan(self) -> bool:
        solution, tree = self._solution, self._solution.tree
        if solution.value is None or not (self.is_done(0) and self.has_values):
            return False
        steps = map(solution.at, tree.path(self.top))
        return all(
            (step.is_best or step.probability > 0) and self.is_done(tree.parent(step.place))
            for step in steps
        )

    def places_at(self, rows: Ints) -> list[int]:
        places: list[int] = self.outline.places[rows].tolist()
        return places

    def children(self, place: int) -> list[int]:
        """The places of those that are shown."""
        row = self.outline.row(place)
        return [] if row is None else [self.places[child] for child in self.outline.children[row]]
