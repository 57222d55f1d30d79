"""A model's events as a Bayesian network, with their tables worked out and checked."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from ..common import limits
from ..common.arrays import Flags, Floats
from ..common.errors import FormulaError
from ..common.text import listed, tr
from ..editing import events as edits
from ..formula.scope import Scope
from ..formula.tokens import plain
from ..model.outcomes import conditions
from ..model.records import Event, Header, Sample
from .event_graph import EventGraph
from .inference import UNKNOWN, posteriors
from .probabilities import SumError, is_blank, read_distribution, slack
from .problems import FaultError, Fix, Problem, fix_for, located
from .samples import Trials, log_outcomes


class Network:
    """The tables, as logarithms with one axis for each given event and the last for its own."""

    def __init__(self, event_graph: EventGraph, scope: Scope) -> None:
        self.event_graph = event_graph
        self.families: dict[str, tuple[str, ...]] = {}
        self.tables: dict[str, Floats] = {}
        self.problems: dict[str, Problem] = {}
        self.missing_names: dict[str, str | None] = {}
        self.blank_rows: dict[str, list[int]] = {}  # typed as zeros; equal chances stand in
        for name, event in event_graph.header.events.items():
            try:
                table = self._read(name, event, scope)
                self.families[name] = (*event.given, name)
            except (FaultError, FormulaError) as error:
                self.problems[name] = _problem(name, error, scope)
                self.missing_names[name] = getattr(error, "unknown", None)
                # A stand-in lets the sound events be inferred. Nothing that rests on it is shown.
                table, self.families[name] = np.zeros(event_graph.sizes[name]), (name,)
            self.tables[name] = table.reshape([event_graph.sizes[e] for e in self.families[name]])
        self.unusable = event_graph.downstream(set(self.problems))
        for name in sorted(self.blank_rows.keys() - self.unusable):
            self._check_blank_rows(name, scope)

    def typed_table(self, name: str) -> Floats:
        """Rows × outcomes, as probabilities."""
        table = np.exp(self.tables[name]).reshape(-1, self.event_graph.sizes[name])
        table[self.blank_rows.get(name, [])] = 0
        return table

    def blank_rows_reached(self, name: str, varied: Mapping[str, Floats] | None = None) -> Flags:
        """Rows × scenarios: whether the case of each row of zeros can occur."""
        event_graph, rows = self.event_graph, self.blank_rows[name]
        group, given = event_graph.around([name]), event_graph.header.events[name].given
        evidence = np.full((len(rows), len(group)), UNKNOWN)
        cases = np.unravel_index(rows, [event_graph.sizes[each] for each in given])
        evidence[:, [group.index(each) for each in given]] = np.transpose(cases)
        found = posteriors(self, group, evidence, varied, [name])[name]
        return ~np.isnan(found[:, 0]).reshape(len(rows), -1)

    def _check_blank_rows(self, name: str, scope: Scope) -> None:
        header = self.event_graph.header
        try:
            for n in np.flatnonzero(self.blank_rows_reached(name))[:1].tolist():
                case = conditions(header, header.events[name].given)[self.blank_rows[name][n]]
                raise FaultError(
                    tr("the row for {row} is all zeros, but that can occur.", row=listed(case))
                )
        except FaultError as error:
            self.problems[name], self.missing_names[name] = _problem(name, error, scope), None
            self.unusable |= self.event_graph.downstream({name})

    def _read(self, name: str, event: Event, scope: Scope) -> Floats:
        event_graph = self.event_graph
        for given in event.given:
            if given not in event_graph.sizes:
                raise FaultError(tr("it depends on “{name}”, which does not exist.", name=given))
        for given in event.given:
            if event_graph.header.events[given].repeated:
                raise FaultError(
                    tr("it depends on “{name}”, which is drawn afresh each time.", name=given)
                )
        _check_variable(event, event_graph.sizes[name], event_graph.header)
        if name in event_graph.circles:
            names = listed(sorted(event_graph.circles[name]))
            raise FaultError(tr("these depend on each other in a circle: {names}.", names=names))
        for names_used in (event.given, event.outcomes):
            if len(set(names_used)) < len(names_used):
                twice = next(each for each in names_used if names_used.count(each) > 1)
                raise FaultError(tr("“{key}” is given twice.", key=twice))
        rows = math.prod(event_graph.sizes[given] for given in event.given)
        if rows * event_graph.sizes[name] > limits.TABLE_CELLS or len(event.given) > 20:
            raise FaultError(tr("its table has more than {n:,} cells.", n=limits.TABLE_CELLS))
        if event.sample:
            return self._read_sample(name, event, event.sample, rows, scope)
        if not event.outcomes:
            raise FaultError(tr("it has no outcomes."))
        if len(event.probabilities) != rows or any(
            len(row) != len(event.outcomes) for row in event.probabilities
        ):
            raise FaultError(
                tr(
                    "its table should have {rows} rows of {columns} probabilities.",
                    rows=rows,
                    columns=len(event.outcomes),
                )
            )
        table = [self._read_row(name, event, row, scope) for row in range(rows)]
        with np.errstate(divide="ignore"):
            logs: Floats = np.log(np.array(table))
        return logs

    def _read_row(self, name: str, event: Event, row: int, scope: Scope) -> list[float]:
        try:
            return read_distribution(event.probabilities[row], scope)
        except FaultError as error:
            if event.given and is_blank(event.probabilities[row]):
                self.blank_rows.setdefault(name, []).append(row)
                return [1 / len(event.outcomes)] * len(event.outcomes)
            if isinstance(error, SumError):
                _refuse_transposed(name, event, scope)
                if error.mended:
                    cells = {(row, column): entry for column, entry in enumerate(error.mended)}
                    error.fix = Fix(error.label, partial(edits.set_cells, name=name, cells=cells))
            if not event.given:
                raise
            labels = conditions(self.event_graph.header, event.given)[row:][:1]
            cause = tr("in the row for {row}, {cause}", row=listed(*labels or [()]), cause=error)
            raise FaultError(cause, error.fix) from error

    def _read_sample(
        self, name: str, event: Event, sample: Sample, rows: int, scope: Scope
    ) -> Floats:
        size, outcomes = scope.number(sample.size), self.event_graph.outcomes[name]
        if not (0 <= size <= limits.SAMPLE_SIZE and size.is_integer()):
            raise FaultError(
                tr("the sample size must be a whole number from 0 to {n:,}.", n=limits.SAMPLE_SIZE)
            )
        if not outcomes:
            raise FaultError(tr("its groups must begin at rising counts that the sample can give."))
        if sample.model != "poisson" and size != Scope(self.event_graph.header.variables).number(
            sample.size
        ):
            raise FaultError(tr("a branch cannot set a sample's size. Use a second sample."))
        if event.probabilities or event.outcomes not in ([], outcomes):
            raise FaultError(tr("it has both a sample and a table."))
        if len(sample.rates) != rows:
            raise FaultError(tr("it needs one rate for each given outcome, {n} in all.", n=rows))
        if (sample.lot is None) == (sample.model == "hypergeometric"):
            raise FaultError(
                tr("a hypergeometric sample, and no other, needs the size of the lot.")
            )
        return log_outcomes(Trials.read(sample, scope), int(size), sample.cuts)


def _check_variable(event: Event, outcomes: int, header: Header) -> None:
    if event.variable is None:
        if event.values:
            raise FaultError(tr("it has values, but no variable to take them."))
    elif plain(event.variable) in header.variables:
        raise FaultError(
            tr("“{name}” is a variable of the model too. Rename one.", name=event.variable)
        )
    elif len(event.values) != outcomes:
        raise FaultError(tr("it needs one value for each outcome, {n} in all.", n=outcomes))


def _problem(name: str, error: FaultError | FormulaError, scope: Scope) -> Problem:
    place = tr("Uncertainty “{name}”", name=name)
    problem = Problem(located(place, error), event=name, fix=fix_for(error, scope))
    if isinstance(error, FormulaError) and error.variable:
        return replace(problem, message=str(error), event=None, variable=error.variable)
    return problem


def _refuse_transposed(name: str, event: Event, scope: Scope) -> None:
    table = np.array([[scope.number_or_nan(cell) for cell in row] for row in event.probabilities])
    allowed = [slack(column) for column in zip(*event.probabilities, strict=True)]
    if len(table) > 1 and np.all(abs(table.sum(axis=0) - 1) <= allowed):
        cause = tr(
            "its columns add up to 1 and its rows do not, so it may be the wrong way round. "
            "Each row gives the chances of its outcomes for one case of {given}.",
            given=listed(event.given),
        )
        swap = Fix(tr("Swap rows and columns"), partial(edits.transpose, name=name))
        raise FaultError(cause, swap if table.shape[0] == table.shape[1] else None)
