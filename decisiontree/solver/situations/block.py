"""The payoffs and probabilities of one segment in many situations."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...common import limits
from ...common.arrays import Flags, Floats
from ...common.errors import FormulaError
from ...formula.functions import Value
from ...formula.scope import Scope
from ..attitudes import Attitude, Extreme
from ..branch_figures import BranchFigures
from ..event_graph import EvidenceColumn
from ..expectation import Expectation
from ..inference import UNKNOWN
from ..present_values import fill_payoffs
from ..problems import FaultError, changed_table
from ..rollback import Schedule
from .evidence import NOTHING, Evidence, PathEvidence, chances, learning
from .segments import Segment
from .setting import Known, Query, Setting
from .states import REACHED, TOTALS, WEIGHTS, Situations


class Rollback(NamedTuple):
    """The arguments of `roll_back`. Columns run through the scenarios of each situation in turn."""

    schedule: Schedule
    gains: Floats
    weights: Floats
    attitude: Attitude
    closed: Flags | None


class SegmentBlock:
    """Arrays are rows × columns, or × 1 where nothing varies. Row 0 pays the total so far."""

    def __init__(self, setting: Setting, segment: Segment, situations: Situations) -> None:
        self.setting, self.segment, self.situations = setting, segment, situations
        self.tree, self.shape = segment.tree, (*situations.shape, setting.width)
        values = situations.values
        self.figures = BranchFigures(
            self.tree,
            setting.top.with_values(values),
            self.shape,
            setting.turning,
            values.get(REACHED, np.True_),
            setting.steady_steps(segment),
        )
        self._evidence = PathEvidence(self.figures, setting.event_graph, situations.evidence)

    def varied(self, setting: Setting) -> "SegmentBlock":
        """The same situations in other scenarios."""
        block = SegmentBlock(setting, self.segment, self.situations)
        if not setting.varied_events and not setting.turning.keys("probability"):
            block._chances = self._chances
        return block

    def leaving(self) -> Iterator[tuple[int, Segment, Situations]]:
        """Each exit's row, where it leads, and in what situations."""
        setting, carried = self.setting, dict[str, Floats]()
        if setting.carries_totals:
            totals = self.tree.flat.shape.along_paths(np.add, self.payoffs)
            carried[TOTALS] = setting.carried_totals(totals.reshape(-1, *self.shape))
        if setting.learning:
            carried[WEIGHTS] = self._expectation(Query()).weights.reshape(-1, *self.shape)
        for row, target in self.segment.exits.items():
            own = {name: values[row] for name, values in carried.items()}
            evidence = self._evidence.at(row) if setting.header.events else {}
            yield row, target, setting.leaving(self.figures, row, target, evidence, own)

    def faulty(self) -> Value:
        """Where any figure has no value, or a total lies outside the utility curve."""
        figures, attitude = self.figures, self.setting.attitude
        totals, _ = self.payoffs, self._chances
        self._require_steady_tables()
        if not attitude.shiftable:
            totals = self.tree.flat.shape.along_paths(np.add, totals).reshape(-1, *self.shape)
            return figures.invalid | figures.outside(totals, attitude.domain).any(axis=0)
        return figures.invalid

    def amounts(self, measure: str | None = None) -> Floats:
        """Of one measure, or else of all at their prices. They keep the model's own sign."""
        amounts = np.zeros((len(self.tree), *self.shape))
        fill_payoffs(self.figures, amounts, measure=measure)
        amounts[self.setting.past.is_taken[self.segment.places]] = 0
        amounts[0] = 0
        with np.errstate(all="ignore"):
            if not abs(amounts.sum()) <= limits.AMOUNT:
                failed = ~(abs(amounts) <= limits.AMOUNT)
                self.figures.invalid = self.figures.invalid | failed.any(axis=0)
                amounts[failed] = 0
        return amounts.reshape(len(amounts), -1)

    @cached_property
    def payoffs(self) -> Floats:
        """As gains."""
        payoffs = self.amounts()
        if self.setting.header.sign < 0:
            np.negative(payoffs, out=payoffs)
        if (totals := self.situations.values.get(TOTALS)) is not None:
            payoffs[0] = np.broadcast_to(totals, self.shape).ravel()
        return payoffs

    @cached_property
    def _chances(self) -> dict[int, Value]:
        """By row, of the branches of chance nodes."""
        found: dict[int, Value] = {}
        turned = self.setting.turning.keys("probability")
        for nodes, _ in self.figures.groups.chances.values():
            alike = self.figures.row_at(nodes[0], turned=False)
            for node in nodes:
                row = self.figures.row_at(node) if turned else alike
                found |= zip(self.tree.children(node), row, strict=True)
        return found | self._of_events(())

    def probabilities(self, known: Known = ()) -> Floats:
        if not known:
            return self._plain
        rows: Floats = self._as_rows(self._chances | self._of_events(known), 1.0)
        return rows

    @cached_property
    def _plain(self) -> Floats:
        rows: Floats = self._as_rows(self._chances, 1.0)
        return rows

    def _as_rows(self, values: Mapping[int, Value], others: Value) -> Value:
        varies = any(np.size(value) > 1 for value in values.values())
        rows = np.full((len(self.tree), *(self.shape if varies else [1] * len(self.shape))), others)
        for row, value in values.items():
            rows[row] = value
        return rows.reshape(len(rows), -1)

    def _of_events(self, known: Known) -> dict[int, Value]:
        """Of all event nodes or, if some outcomes are `known`, of those that they bear on."""
        tree, graph, figures = self.tree, self.setting.event_graph, self.figures
        related = set(graph.around(name for name, _ in known))
        # Nodes with the same evidence and tables are inferred together.
        alike: dict[tuple[str, int, int], list[int]] = defaultdict(list)
        for node in figures.groups.others:
            if (event := tree.body(node).event) and (event in related or not known):
                group = graph.around([event])
                changes = not self.setting.segments.changing.isdisjoint(group)
                setter = figures.groups.setter_of[node] if changes else 0
                alike[group[0], self._evidence.source(node), setter].append(node)
        found: dict[int, Value] = {}
        for nodes in alike.values():
            wanted = sorted({tree.body(node).event or "" for node in nodes})
            inferred = self._infer(wanted, self._with(self._evidence.at(nodes[0]), known), nodes[0])
            for node in nodes:
                positions = graph.positions[event := tree.body(node).event or ""]
                for child in tree.children(node):
                    found[child] = inferred[event][positions[tree.node(child).branch]]
        return found

    def _with(self, evidence: Evidence, known: Known) -> Evidence:
        for event, outcome in known:
            evidence = learning(self.setting.event_graph, evidence, event, outcome)
        return evidence

    def _infer(self, wanted: list[str], evidence: Evidence, place: int) -> dict[str, Floats]:
        setting, figures, graph = self.setting, self.figures, self.setting.event_graph
        group = graph.around(wanted)
        tables = {name: table for name, table in setting.varied_tables.items() if name in group}
        for name in setting.segments.changing.intersection(group):
            tables[name], valid = self._table(name, figures.scope_at(place))
            needed = not graph.later(name).isdisjoint(wanted) or self._is_known(name, evidence)
            figures.invalid = figures.invalid | (figures.reached_at(place) & needed & ~valid)
        return chances(setting.inputs.networks[0], group, evidence, tables, wanted)

    def _table(self, name: str, scope: Scope) -> tuple[Floats, Value]:
        try:
            return self.setting.turning.table(name, self.setting.header.events[name], scope)
        except FormulaError:  # a name in it is not set yet, which matters only once it is needed
            shape = self.setting.event_graph.table_shape(name)
            return np.full(shape, -np.log(shape[-1])).reshape(-1, shape[-1]), np.False_

    def _is_known(self, name: str, evidence: Evidence) -> Value:
        known: Value = np.False_
        for column in self.setting.event_graph.columns([name]):
            known = known | (evidence.get(column, NOTHING) != UNKNOWN)
        return known

    def _require_steady_tables(self) -> None:
        """A result would be read afresh by a table that did not produce it."""
        figures, events = self.figures, self.setting.header.events
        for name in sorted(self.setting.segments.changing):
            if events[name].given and EvidenceColumn(name) in self.situations.evidence:
                for row in figures.groups.setters:
                    if not self._reveals_after(row, self.setting.event_graph.around([name])):
                        continue
                    scopes = figures.scope_at(self.tree.parent(row)), figures.scope_at(row)
                    (old, was_valid), (new, _) = (self._table(name, scope) for scope in scopes)
                    old, new = (np.moveaxis(table, (0, 1), (-2, -1)) for table in (old, new))
                    known = self._is_known(name, self._evidence.at(row)) & was_valid
                    cause = changed_table(name, repeated=events[name].repeated)
                    same = (old == new).all(axis=(-2, -1))
                    figures.require(same, figures.taken_at(row) & known, row, FaultError(cause))

    def _reveals_after(self, row: int, events: list[str]) -> bool:
        exits = self.segment.exits
        return any(
            not exits[each].events.isdisjoint(events)
            if each in exits
            else self.tree.body(each).event in events
            for each in self.tree.subtree(row)
        )

    @cached_property
    def _barred(self) -> Flags:
        passed_over = self.setting.past.passed_over[self.segment.places]
        passed_over[0] = False
        return self.tree.of_shape(Schedule).barred_with(passed_over, forcing=self.setting.forcing)

    @cached_property
    def _choices(self) -> tuple[Schedule, Flags | None]:
        return self._open(self._barred)

    def _open(self, barred: Flags) -> tuple[Schedule, Flags | None]:
        closed, static = self.figures.closed(barred), barred.copy()
        static[list(closed)] = False
        schedule = self.tree.of_shape(Schedule).barring(static)
        return schedule, self._as_rows(closed, False) if closed else None

    def _expectation(self, query: Query) -> Expectation:
        setting, draws = self.setting, self.setting.draws
        assert setting.averaging
        weights = self.situations.values.get(WEIGHTS, setting.averaging.prior.ravel())
        evidence = self.situations.evidence
        for event, outcome in query.known if setting.learning else ():
            if EvidenceColumn(event) in evidence:  # Bayes' rule, for the draws
                likelihood = self._infer([event], evidence, 0)[event][outcome]
                column = evidence[EvidenceColumn(event)]
                weights = weights * np.where(column == UNKNOWN, np.nan_to_num(likelihood), 1)
                evidence = self._with(evidence, ((event, outcome),))
        weights = np.broadcast_to(weights * ~setting.invalid, self.shape).reshape(-1, draws)
        weights = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-300)
        return Expectation(
            self.figures,
            setting.attitude,
            self._after_paying(query.price),
            self.probabilities(query.known),
            weights,
            learning=setting.learning,
        )

    def _after_paying(self, price: float) -> Floats:
        if not price or self.setting.attitude.shiftable:
            return self.payoffs
        payoffs = self.payoffs.copy()
        payoffs[0] -= price
        return payoffs

    def rollback(self, query: Query) -> Rollback:
        setting = self.setting
        if query.extreme:
            schedule, closed = self._open(np.zeros(len(self.tree), dtype=bool))
            ones = np.ones((len(self.tree), 1))
            return Rollback(
                schedule, query.extreme * self.payoffs, ones, Extreme(best=True), closed
            )
        schedule, closed = self._choices
        if setting.draws == 1 or query.each_draw:
            gains, weights = self._after_paying(query.price), self.probabilities(query.known)
            return Rollback(schedule, gains, weights, setting.attitude, closed)
        if closed is not None and closed.shape[1] > 1:
            closed = closed[:, :: setting.draws]  # no condition depends on the draw
        mean = self._expectation(query)
        return Rollback(schedule, mean.gains, mean.probabilities, setting.attitude, closed)
