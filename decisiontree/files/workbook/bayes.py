"""The Bayes sheet: the chance of each set of known outcomes, as a sum of joint probabilities.

A branch's probability is P(outcome, given E) = P(outcome and E) ÷ P(E), where E is what its path
has revealed. Each of those is a sum of products of table cells, over the unknown events. Only
the ancestors of the known events need be summed over, as the tables of the rest sum to 1. So
sixty tests of one state need a row for each state and no more. Each draw of a repeated event
is one more factor.
"""

import itertools
import math
from collections import Counter
from typing import NamedTuple

import networkx as nx

from ...common import limits
from ...common.text import shortened, tr
from ...solver.solution import Solution
from .grid import BLANK, Worksheet, XlsxCell, headings, unwritable
from .tables import EventTable, EventTables

Evidence = dict[str, int]
Draws = Counter[tuple[str, int]]  # how often each outcome of a repeated event has come up


class _EvidenceChance(NamedTuple):
    """The probability of a set of known outcomes, and the address of its cell."""

    cell: str
    value: float


class BayesSheet:
    def __init__(self, solution: Solution, tables: EventTables) -> None:
        self._solution, self._tables = solution, tables
        self._graph, self._events = solution.event_graph, solution.tree.header.events
        self._group = {name: group for group in self._graph.groups for name in group}
        self._ancestors = {name: nx.ancestors(self._graph.graph, name) for name in self._events}
        self._chances: dict[object, _EvidenceChance] = {}
        self.sheet = Worksheet(tr("Bayes"), (48, 36, 16, 18, 16), frozen=True)
        figures = [tr("Joint probability"), tr("Chance of what is known"), tr("Posterior")]
        self.sheet.add(*headings([tr("Known"), tr("Not known")], figures))

    def branches(self, place: int, name: str) -> list[XlsxCell]:
        """The probability of each outcome at a chance node."""
        outcomes = range(self._graph.sizes[name])
        found = ((e, self._solution.at(place).known(e)) for e in self._group[name])
        known = {event: outcome for event, outcome in found if outcome is not None}
        if name in known:
            return [XlsxCell(int(n == known[name])) for n in outcomes]
        draws = self._draws(place, self._group[name])
        needs_revision = any(name in self._ancestors[e] for e in (*known, *(e for e, _ in draws)))
        if not needs_revision and known.keys() >= set(self._events[name].given):
            table, row = self._tables.of(name, place), self._row(name, known)
            return [XlsxCell(table.values[row, n], table.at(row, n)) for n in outcomes]
        before = self._chance(known, draws, place) if known or draws else None
        if self._events[name].repeated:
            after = [self._chance(known, draws + Counter([(name, n)]), place) for n in outcomes]
        else:
            after = [self._chance(known | {name: n}, draws, place) for n in outcomes]
        if before is None:
            return [XlsxCell(chance.value, chance.cell) for chance in after]
        possible = self._solution.at(place).chances(name).sum() > 0
        if possible and before.value < 1e-290:
            raise unwritable(tr("the chance of some path is too small for Excel’s numbers."))
        return [
            XlsxCell(
                before.value and chance.value / before.value,
                f"IF({before.cell}>0,{chance.cell}/{before.cell},0)",
            )
            for chance in after
        ]

    def _draws(self, place: int, group: list[str]) -> Draws:
        """Those on the path, or observed, that can tell of other events."""
        tree, events = self._solution.tree, self._events
        if not (
            telling := {name for name in group if events[name].repeated and events[name].given}
        ):
            return Counter()
        seen = [
            (tree.body(tree.parent(p)).event or "", tree.node(p).branch) for p in tree.path(place)
        ]
        seen += self._solution.observed.items()
        return Counter(
            (e, self._graph.positions[e][outcome]) for e, outcome in seen if e in telling
        )

    def _row(self, name: str, outcomes: Evidence) -> int:
        row = 0
        for given in self._events[name].given:
            row = row * self._graph.sizes[given] + outcomes[given]
        return row

    def _words(self, outcomes: Evidence, draws: Draws | None = None) -> str:
        labels = self._graph.outcomes
        parts = [f"{e} = {labels[e][n]}" for e, n in outcomes.items()]
        parts += [f"{e} = {labels[e][n]} × {count}" for (e, n), count in (draws or {}).items()]
        return shortened("; ".join(parts), 1000)

    def _chance(self, known: Evidence, draws: Draws, place: int) -> _EvidenceChance:
        seen = [*known, *(name for name, _ in draws)]
        involved = set(seen).union(*(self._ancestors[name] for name in seen))
        group = self._group[seen[0]]
        tables = {name: self._tables.of(name, place) for name in group if name in involved}
        key = (frozenset(known.items()), frozenset(draws.items()), *tables.values())
        if key not in self._chances:
            self._chances[key] = self._add(known, draws, tables)
        return self._chances[key]

    def _add(self, known: Evidence, draws: Draws, tables: dict[str, EventTable]) -> _EvidenceChance:
        sheet, first = self.sheet, self.sheet.next_row
        hidden = [name for name in tables if name not in known and not self._events[name].repeated]
        sizes = [self._graph.sizes[name] for name in hidden]
        if first + math.prod(sizes) > limits.BAYES_ROWS:
            raise unwritable(
                tr("Bayes revision would take more than {n:,} rows.", n=limits.BAYES_ROWS)
            )
        joints = []
        for combination in itertools.product(*map(range, sizes)):
            unseen = dict(zip(hidden, combination, strict=True))
            case = known | unseen
            counts = {(name, case[name]): 1 for name in tables if name in case} | draws
            factors = [(tables[e], self._row(e, case), n, k) for (e, n), k in counts.items()]
            value = math.prod(float(table.values[row, n]) ** k for table, row, n, k in factors)
            formula = "*".join(table.at(row, n) + f"^{k}" * (k > 1) for table, row, n, k in factors)
            joints.append((self._words(unseen), XlsxCell(value, formula, "chance")))
        total = math.fsum(float(joint.value) for _, joint in joints)
        for row, (words, joint) in enumerate(joints, first):
            share = float(joint.value) / total if total else 0
            posterior = XlsxCell(share, f"IF(D{first}>0,C{row}/D{first},0)", "chance")
            cells = [BLANK, XlsxCell(words), joint, BLANK, posterior if hidden else BLANK]
            if row == first:
                cells[0] = XlsxCell(self._words(known, draws), look="wrap")
                cells[3] = XlsxCell(total, f"SUM(C{first}:C{first + len(joints) - 1})", "chance")
                cells = [cell.styled("rule") for cell in cells]
            sheet.add(*cells)
        return _EvidenceChance(sheet.address(3, first), total)
