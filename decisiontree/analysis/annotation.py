"""Which values of information to show a person, and what to call them."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from ..common.arrays import Flags, Floats, Ints
from ..editing.lookalikes import open_questions
from ..model.records import Entry
from ..solver.grouping import Grouping
from ..solver.purchases import purchases
from ..solver.solution import Solution
from ..solver.visits import times_taken

_CALCULATED = (None, None)


@dataclass(frozen=True)
class EventValue:
    """The value of knowing one event at a decision."""

    event: str
    is_test: bool
    value: float

    @property
    def term(self) -> str:
        return "EVSI" if self.is_test else "EVPI"


class Annotations:
    """What a drawing or a report shows beside a solution's own figures.

    `questions` are the sets of look-alike chance nodes of which the user has not said whether they
    are one uncertainty. `withheld` are the events whose value is not shown until they do.
    """

    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        tree = solution.tree
        self.questions = tree.of_nodes(open_questions)
        self.question_at = {place: q for q in self.questions for place in q.members}
        self.drawn = solution.offers.drawn
        # Either answer to an open question may change what these events are worth.
        doubted = {tree.body(place).event or "" for place in self.question_at}
        self.withheld = set(solution.event_graph.around(doubted))
        self.purchases = purchases(solution)
        self.tests = solution.offers.tests | {each.event for each in self.purchases.values()}

    @cached_property
    def grouping(self) -> Grouping:
        return Grouping(self.solution)

    @property
    def shown(self) -> "Annotations":
        """The same, with the counts of large samples grouped as they are drawn and worded."""
        return self._grouped if self.grouping.groups else self

    @cached_property
    def _grouped(self) -> "Annotations":
        shown = copy.copy(self)
        shown.solution = self.grouping.solution
        # The value of a further test differs from count to count, so a group shows none.
        shown.purchases = {
            place: each
            for place, each in self.purchases.items()
            if not self.grouping.is_pooled(place)
        }
        return shown

    @cached_property
    def shares(self) -> dict[str, float]:
        """How often the best strategy takes each of the model's own branches, over all paths."""
        return {} if self.solution.value is None else times_taken(self.solution)

    def term(self, name: str) -> str:
        return "EVSI" if name in self.tests else "EVPI"

    @cached_property
    def known_already(self) -> list[int]:
        """The chance nodes whose outcome was revealed further up their path."""
        solution = self.solution
        return sorted(
            place
            for name, places in self.drawn.items()
            if places and not solution.is_observed(name)
            for place in compress(places, solution.at_each(places).knows(name))
        )

    def independent_of(self, name: str) -> list[str]:
        """The events that come before this one on every path, but tell nothing of it."""
        solution, places = self.solution, np.array(self.drawn.get(name, []), dtype=np.intp)
        if not len(places) or solution.tells_of_draws([name]):
            return []
        related = solution.event_graph.around([name])
        before = (solution.tree.body(p).event for p in solution.tree.above(int(places[0])))
        return [
            other
            for other in list(dict.fromkeys(filter(None, before)))[::-1]
            if other in self.drawn and other not in related
            if solution.at_each(places).knows(other).all()
        ]

    def at_decision(self, place: int) -> list[EventValue]:
        """The events to show at a decision, the most valuable first."""
        if self.solution.tree.kind(place) != "decision":
            return []
        values = self.at_decisions([place])[:, 0].tolist()
        found = [
            EventValue(name, name in self.tests, value)
            for name, value in zip(self.solution.tree.header.events, values, strict=True)
            if value >= 0
        ]
        return sorted(found, key=lambda each: -each.value)

    def at_decisions(self, decisions: Sequence[int]) -> Floats:
        """The values to show, as events × decisions, with NaN where nothing is shown.

        An event that is worth nothing is shown only if it has a chance node below the decision. A
        test that can be bought below is shown on that branch instead.
        """
        result = np.full((len(self.drawn), len(decisions)), np.nan)
        if not self.drawn:
            return result
        information = self.solution.at_each(decisions).information
        stops = [self.solution.tree.subtree(place).stop for place in decisions]

        def any_below(places: list[int]) -> Flags:
            return np.searchsorted(places, decisions) < np.searchsorted(places, stops)

        for row, (name, drawn) in zip(result, self.drawn.items(), strict=True):
            if name not in self.withheld and name in information:
                values = information[name]
                bought = [place for place in drawn if place in self.purchases]
                shown = ((values > 0) | any_below(drawn)) & ~any_below(bought)
                row[shown] = values[shown]
        return result

    def at_chance(self, place: int) -> float | None:
        """The value of a chance node's outcome, if it has no event and one is to be shown."""
        value = self.solution.at(place).outcome_information
        return value if value >= 0 and place not in self.question_at else None

    def at_chances(self, places: Ints) -> Floats:
        """`at_chance` of many places, with NaN for None."""
        values = self.solution.at_each(places).outcome_information
        if self.question_at:
            values[np.isin(places, list(self.question_at))] = np.nan
        return values

    def typed_probabilities(self, places: list[int]) -> list[Entry | None]:
        """The entry behind each of these branches of chance nodes; None if it is calculated."""
        tree, tables = self.solution.tree, self._from_tables
        entries = [node.probability for node in map(tree.node, places)]
        for n in [n for n, entry in enumerate(entries) if entry is None or self.drawn]:
            if tree.body(tree.parent(places[n])).event is not None:
                entries[n] = tables.get(places[n], _CALCULATED)[0]
            elif entries[n] is None:
                entries[n] = ""
        return entries

    def typed_cell(self, place: int) -> tuple[int, int] | None:
        """Where a branch's probability stands in its event's table, if it does."""
        return self._from_tables.get(place, _CALCULATED)[1]

    @cached_property
    def _from_tables(self) -> dict[int, tuple[Entry, tuple[int, int]]]:
        """The branches whose probability is a cell of their event's table, as typed."""
        solution, tree, found = self.solution, self.solution.tree, {}
        for name, event in tree.header.events.items():
            if event.sample or not self.drawn[name] or set(event.given) - self.drawn.keys():
                continue
            columns = {outcome: n for n, outcome in enumerate(solution.outcomes(name))}
            rows = solution.at_each(self.drawn[name]).table_rows(name)
            for place, row in zip(self.drawn[name], rows, strict=True):
                if row is None or row >= len(event.probabilities):
                    continue
                cells = event.probabilities[row]
                for child in tree.children(place):
                    if (column := columns.get(tree.node(child).branch, len(cells))) < len(cells):
                        found[child] = cells[column], (row, column)
        return found
