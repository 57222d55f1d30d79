"""The Bayes sheet: the chance of each set of known outcomes, as a sum of joint probabilities.

A revised probability is the chance of what is known after a branch, over that of what was
known before it. Only events that the known ones depend on are summed over, so sixty tests
of one state need a row for each state and no more.
"""

import itertools
import math
from typing import NamedTuple

import networkx as nx

from ...common import limits
from ...common.text import shortened, tr
from ...solver.solution import Solution
from .grid import Worksheet, WorksheetCell, cannot, headings
from .tables import EventTable, EventTables

Evidence = dict[str, int]


class _Chance(NamedTuple):
    cell: str
    value: float


class Bayes:
    def __init__(self, solution: Solution, tables: EventTables) -> None:
        self._solution, self._tables = solution, tables
        self._graph, self._events = solution.event_graph, solution.tree.header.events
        self._group = {name: group for group in self._graph.groups for name in group}
        self._above = {name: nx.ancestors(self._graph.graph, name) for name in self._events}
        self._chances: dict[object, _Chance] = {}
        self.grid = Worksheet(tr("Bayes"), (48, 36, 16, 18, 16), frozen=True)
        figures = [tr("Joint probability"), tr("Chance of what is known"), tr("Posterior")]
        self.grid.add(*headings([tr("Known"), tr("Not known")], figures))

    def branches(self, place: int, name: str) -> list[WorksheetCell]:
        """The probability of each outcome at a chance node."""
        outcomes = range(self._graph.sizes[name])
        found = ((e, self._solution.at(place).known(e)) for e in self._group[name])
        known = {event: outcome for event, outcome in found if outcome is not None}
        if name in known:
            return [WorksheetCell(int(n == known[name])) for n in outcomes]
        needs_revision = any(name in self._above[event] for event in known)
        if not needs_revision and known.keys() >= set(self._events[name].given):
            table, row = self._tables.of(name, place), self._row(name, known)
            return [WorksheetCell(table.values[row, n], table.at(row, n)) for n in outcomes]
        before = self._chance(known, place) if known else None
        after = [self._chance(known | {name: n}, place) for n in outcomes]
        if before is None:
            return [WorksheetCell(chance.value, chance.cell) for chance in after]
        possible = self._solution.at(place).chances(name).sum() > 0
        if possible and before.value < 1e-290:
            raise cannot(tr("the chance of some path is too small for Excel’s numbers."))
        return [
            WorksheetCell(
                before.value and chance.value / before.value,
                f"IF({before.cell}>0,{chance.cell}/{before.cell},0)",
            )
            for chance in after
        ]

    def _row(self, name: str, outcomes: Evidence) -> int:
        row = 0
        for given in self._events[name].given:
            row = row * self._graph.sizes[given] + outcomes[given]
        return row

    def _words(self, outcomes: Evidence) -> str:
        labels = self._graph.outcomes
        return shortened("; ".join(f"{e} = {labels[e][n]}" for e, n in outcomes.items()), 1000)

    def _chance(self, known: Evidence, place: int) -> _Chance:
        involved = set(known).union(*(self._above[name] for name in known))
        group = self._group[next(iter(known))]
        tables = {name: self._tables.of(name, place) for name in group if name in involved}
        if (key := (frozenset(known.items()), *tables.values())) not in self._chances:
            self._chances[key] = self._add(known, tables)
        return self._chances[key]

    def _add(self, known: Evidence, tables: dict[str, EventTable]) -> _Chance:
        grid, first = self.grid, self.grid.next_row
        hidden = [name for name in tables if name not in known]
        sizes = [self._graph.sizes[name] for name in hidden]
        if first + math.prod(sizes) > limits.BAYES_ROWS:
            raise cannot(tr("Bayes revision would take more than {n:,} rows.", n=limits.BAYES_ROWS))
        joints = []
        for combination in itertools.product(*map(range, sizes)):
            unseen = dict(zip(hidden, combination, strict=True))
            case = known | unseen
            factors = [(table, self._row(e, case), case[e]) for e, table in tables.items()]
            value = math.prod(float(table.values[row, n]) for table, row, n in factors)
            formula = "*".join(table.at(row, n) for table, row, n in factors)
            joints.append((self._words(unseen), WorksheetCell(value, formula, "chance")))
        total = math.fsum(float(joint.value) for _, joint in joints)
        for row, (words, joint) in enumerate(joints, first):
            share = float(joint.value) / total if total else 0
            posterior = WorksheetCell(share, f"IF(D{first}>0,C{row}/D{first},0)", "chance")
            cells = [
                WorksheetCell(""),
                WorksheetCell(words),
                joint,
                WorksheetCell(""),
                posterior if hidden else WorksheetCell(""),
            ]
            if row == first:
                cells[0] = WorksheetCell(self._words(known), look="wrap")
                cells[3] = WorksheetCell(
                    total, f"SUM(C{first}:C{first + len(joints) - 1})", "chance"
                )
                cells = [cell.styled("rule") for cell in cells]
            grid.add(*cells)
        return _Chance(grid.at(3, first), total)
