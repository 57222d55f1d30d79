"""Typed figures with the dials' values put in their place, in many scenarios at once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from ..common.arrays import Floats
from ..formula.functions import Value
from ..formula.scope import ScenarioScope, Scope
from ..model.records import Entry, Event, Sample, Variable
from .dial import Dial, with_constants
from .probabilities import is_blank, read_scenarios
from .samples import Trials, log_outcomes

Settings = Mapping[Dial, Floats]  # a value for each scenario; NaN leaves the input as it is


def of_variables(values: Mapping[str, Floats]) -> dict[Dial, Floats]:
    return {Dial("variable", name): each for name, each in values.items()}


class Turning:
    """Values are numbers, or arrays whose last axis is the scenarios."""

    def __init__(self, settings: Settings) -> None:
        self.settings = {dial: x for dial, x in settings.items() if not np.isnan(x).all()}
        self._dials: dict[tuple[str, str, str], list[Dial]] = defaultdict(list)
        for dial in self.settings:
            self._dials[dial.kind, dial.key, dial.name].append(dial)
        self._slots = {
            dial: f"_{n}_" for n, dial in enumerate(self.settings) if dial.constant is not None
        }

    def keys(self, *kinds: str) -> set[str]:
        return {key for kind, key, _ in self._dials if kind in kinds}

    def on(self, kind: str, key: str, name: str = "", column: int | None = None) -> list[Dial]:
        dials = self._dials.get((kind, key, name), [])
        return dials if column is None else [dial for dial in dials if dial.cell[1] == column]

    def top_scope(self, variables: Mapping[str, Variable]) -> ScenarioScope:
        """A number that is varied inside a formula stands there as a variable of its own."""
        variables = dict(variables)
        values = {dial.key: x for dial, x in self.settings.items() if dial.is_whole_variable}
        for dial, slot in self._slots.items():
            variables[slot], values[slot] = Variable(dial.base), self.settings[dial]
        for key in self.keys("variable"):
            variables[key] = Variable(
                self._with_slots(variables[key].value, self.on("variable", key))
            )
        return ScenarioScope(variables, values)

    def _with_slots(self, entry: Entry, dials: Sequence[Dial]) -> Entry:
        slots = {dial.constant: self._slots[dial] for dial in dials if dial.constant is not None}
        return with_constants(entry, slots) if slots else entry

    def figure(self, entry: Entry, dials: Sequence[Dial], scope: Scope) -> Value:
        """Raises FormulaError."""
        if not dials:
            return scope.value(entry)
        value = scope.value(self._with_slots(entry, dials))
        for dial in dials:
            if dial.constant is None:
                turned = self.settings[dial] * (value if dial.scaled else 1)
                value = np.where(np.isnan(self.settings[dial]), value, turned)
        return value

    def row(
        self, entries: Sequence[Entry], dials: Sequence[Dial], scope: Scope
    ) -> tuple[list[Value], Value]:
        """The probabilities of one row, and where it is valid. Elsewhere they are equal."""
        entries = [
            self._with_slots(entry, [dial for dial in dials if dial.cell[1] == n])
            for n, entry in enumerate(entries)
        ]
        targets = {d.cell[1]: self.settings[d] for d in dials if d.constant is None}
        proportions = max((dial.row for dial in dials), default=())
        return read_scenarios(entries, scope, targets, proportions)

    def table(self, name: str, event: Event, scope: Scope) -> tuple[Floats, Value]:
        """An event's logarithms as rows × outcomes × the values' axes, and where they are valid."""
        if sample := event.sample:
            rates = [
                self.figure(rate, self.on("rate", name, column=n), scope)
                for n, rate in enumerate(sample.rates)
            ]
            return _sample_table(sample, np.array(np.broadcast_arrays(*rates)), scope)
        cells: list[Value] = []
        valid: Value = np.True_
        for number, entries in enumerate(event.probabilities):
            if event.given and is_blank(entries):
                cells += [1 / len(entries)] * len(entries)
            else:
                dials = [dial for dial in self.on("cell", name) if dial.cell[0] == number]
                row, sound = self.row(entries, dials, scope)
                cells, valid = cells + row, valid & sound
        table = np.array(np.broadcast_arrays(*cells))
        with np.errstate(divide="ignore"):
            return np.log(table).reshape(-1, len(event.outcomes), *table.shape[1:]), valid


AS_TYPED = Turning({})


def _sample_table(sample: Sample, rates: Floats, scope: Scope) -> tuple[Floats, Value]:
    lot = None if sample.lot is None else scope.number(sample.lot)
    wrong = ~((rates >= 0) & ((rates <= 1) | (sample.model == "poisson")))
    if lot:  # the nearest whole number of items
        rates = np.rint(rates * lot) / lot
    trials = Trials(sample.model == "poisson", np.where(wrong, 0, rates).ravel(), lot)
    logs = log_outcomes(trials, int(scope.number(sample.size)), sample.cuts)
    return np.moveaxis(logs.reshape(*rates.shape, -1), -1, 1), ~wrong.any(axis=0)
