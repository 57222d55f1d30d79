"""Which nodes a drawing shows, which are solved, and which branches are heavy or struck."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from decisiontree import Solution
from decisiontree.analysis.annotation import Annotations
from decisiontree.analysis.as_given import AsGiven, as_given
from decisiontree.common.arrays import Flags, Ints
from decisiontree.explain.working import rollback_order
from decisiontree.model.outline import Outline, closed_copies, leads_to_copies
from decisiontree.model.records import Display, Kind
from decisiontree.model.tree import Tree

from .ruler import PeriodRuler, Ruler


class Part(NamedTuple):
    """A piece of the tree. Its figures remain those of the whole solution."""

    top: int = 0
    left_out: Sequence[int] = ()  # branches that another part draws
    continued: Mapping[int, str] = {}  # nodes whose branches are drawn elsewhere, and where
    of_stages: bool = False  # it was cut from a drawing of stages


WHOLE = Part()


def steps_in_view(annotations: Annotations, opened: Collection[str]) -> list[int]:
    """The order of the rollback, without what is closed or never reached."""
    solution, tree = annotations.solution, annotations.solution.tree
    order, closed = rollback_order(tree, annotations.grouping), closed_copies(tree, opened)
    skipped = {place for top in closed for place in tree.subtree(top)}
    reached = solution.at_each(order).is_reached.tolist()
    return [
        place for place, met in zip(order, reached, strict=True) if met and place not in skipped
    ]


class VisibleTree:
    """The `outline` of the nodes that are shown, and arrays with an item for each of its rows.

    `done` marks the nodes whose value is shown: all, none while the solution is hidden, or those
    in `solved_upto` during a stepwise rollback. `heavy` marks the branches of the best strategy,
    and `struck` the rejected options. `grouped_away` are branches that another stands for.

    `closed` marks the copies that can be opened. `taken` is false for a branch that is not on
    offer and for all that follows it or the horizon, and `cut_off` marks the nodes past the
    horizon. Below those, only the model's own nodes are shown, so that they can be edited.
    """

    def __init__(
        self,
        solution: Solution,
        display: Display,
        solved_upto: set[int] | None,
        part: Part,
        grouped_away: Sequence[int],
        typed: Tree,
        opened: Collection[str],
    ) -> None:
        """`typed` is the solution's tree or, for a draft, the tree that it stands for."""
        self.typed, self._closed = typed, closed_copies(typed, opened)
        self._solution, self._display, self._solved_upto = solution, display, solved_upto
        self.part, self.top, tree = part, part.top, solution.tree
        # With no decision and no payoff it is a probability tree, and has no values to show.
        self.has_values = bool(tree.of_kind("decision") or solution.has_payoffs)
        unreached = np.flatnonzero(~solution.at_each(np.arange(len(tree))).is_reached).tolist()
        shut = [
            *part.continued,
            *self._closed,
            *(p for p in unreached if leads_to_copies(typed, p)),
        ]
        self._use_outline(Outline.of(tree, part.top, shut, [*part.left_out, *grouped_away]))
        if display.best_only:
            self._use_outline(self.outline.without(self.struck | ~self.taken))

        light = ~((self.figures.is_best | (self.figures.probability > 0)) & self.parent_done)
        light |= ~self.taken
        light[:1] = not (len(tree) and self._is_top_on_plan())
        self.heavy: Flags = ~self.outline.shape.within(light)
        self.places: list[int] = self.outline.places.tolist()

    def _use_outline(self, outline: Outline) -> None:
        self.figures = self._solution.at_each(outline.places)
        self.taken: Flags = self.figures.is_taken
        self.cut_off: Flags = self.taken & ~self.figures.is_reached & ~outline.shape.is_end
        self.closed: Flags = np.isin(outline.places, self._closed) & self.figures.is_reached
        self.outline = outline.ending(self.cut_off & outline.shape.leaves)
        shape = self.outline.shape
        self.done: Flags = np.full(len(outline), self.is_stepping or not self._display.unsolved)
        if self._solved_upto is not None:
            given = self.closed | self.cut_off  # their values are where the rollback starts
            self.done &= given | np.isin(outline.places, list(self._solved_upto))
        self.done &= self.taken
        self.parent_done: Flags = self.done[shape.parents]
        decided = (shape.is_decision & ~np.isnan(self.figures.value_ahead))[shape.parents]
        self.struck: Flags = decided & self.parent_done & self.taken & ~self.figures.is_best
        self.struck[:1] = False

    @property
    def is_stepping(self) -> bool:
        """Each step of a rollback shows its value, even while the solution is hidden."""
        return self._solved_upto is not None

    @cached_property
    def given(self) -> AsGiven:
        """In textbook style, amounts are shown as an exam would state them."""
        return as_given(self._solution) if self._display.textbook else AsGiven({})

    @cached_property
    def yearly_ends(self) -> list[int]:
        """The rows of the ends whose yearly amounts stand in place of the column of totals."""
        branches = {} if self._display.formulas else self.given.branches
        paying = self.outline.rows([place for place, each in branches.items() if each.years])
        rows: list[int] = paying[self.outline.shape.is_end[paying]].tolist()
        return rows

    @cached_property
    def ruler(self) -> Ruler:
        given = self.given.times
        times = self.figures.time if given is None else given[self.outline.places]
        has_periods = self._display.textbook and (times != times[:1]).any()
        return (PeriodRuler if has_periods else Ruler)(self.outline, times, self._display)

    @cached_property
    def is_dated(self) -> bool:
        """Whether values are in the money of their own dates. An uncertain rate allows none."""
        if not (self._display.dated and self.typed.header.discount_rate):
            return False
        return bool((self.figures.discount[self.taken & ~self.outline.shape.is_end] > 0).all())

    def is_done(self, place: int) -> bool:
        if self._solved_upto is None:
            return not self._display.unsolved
        return place in self._solved_upto

    def _is_top_on_plan(self) -> bool:
        solution, tree = self._solution, self._solution.tree
        if solution.value is None or not (self.is_done(0) and self.has_values):
            return False
        steps = map(solution.at, tree.path(self.top))
        return all(
            (step.is_best or step.probability > 0) and self.is_done(tree.parent(step.place))
            for step in steps
        )

    def kind(self, place: int) -> Kind:
        """As it is drawn: a node past the horizon is an end."""
        row = self.outline.row(place)
        return (
            "end" if row is not None and self.outline.shape.is_end[row] else self.typed.kind(place)
        )

    def is_closed(self, place: int) -> bool:
        row = self.outline.row(place)
        return row is not None and bool(self.closed[row])

    def stand_in(self, place: int) -> int:
        """The place whose row draws the branch to this one."""
        return place

    def node_place(self, place: int) -> int:
        """The place whose row draws this one's node."""
        return place

    def revealing(self, events: Collection[str]) -> list[int]:
        """The rows of the chance nodes that reveal one of these."""
        bodies = self.outline.bodies if events else ()
        return [row for row, body in enumerate(bodies) if body.event in events]

    def places_at(self, rows: Ints) -> list[int]:
        places: list[int] = self.outline.places[rows].tolist()
        return places

    def children(self, place: int) -> list[int]:
        """The places of those that are shown."""
        row = self.outline.row(place)
        return [] if row is None else [self.places[child] for child in self.outline.children[row]]
