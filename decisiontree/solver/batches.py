"""A sound tree's payoffs and probabilities over many scenarios at once.

Only what the varied inputs can reach is worked out again.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial

import numpy as np

from ..common.arrays import WORKING_CELLS, Flags, Floats, Ints
from ..formula.scope import ScenarioScope, Scope, names_behind, names_in
from ..formula.tokens import plain
from ..model.records import Entry, Sample, Variable
from .beliefs import Beliefs
from .dial import Dial, with_constants
from .inference import UNKNOWN, posteriors
from .inputs import Inputs
from .probabilities import is_blank, read_scenarios
from .rollback import Schedule
from .samples import Trials, log_outcomes

Settings = Mapping[Dial, Floats]  # a value for each scenario; NaN leaves the input as it is


def of_variables(values: Mapping[str, Floats]) -> dict[Dial, Floats]:
    return {Dial("variable", name): each for name, each in values.items()}


class Dependents:
    """The payoffs, probability rows and events that depend on some names."""

    def __init__(self, inputs: Inputs, varied: frozenset[str]) -> None:
        tree, groups, variables = inputs.tree, inputs.entries, inputs.at_means.variables
        behind = cache(lambda entry: names_behind([entry], variables))
        names = set(varied)
        assignments = {
            (plain(name), entry) for p in groups.setters for name, entry in tree.node(p).set.items()
        }
        while more := {name for name, entry in assignments if behind(entry) & names} - names:
            names |= more
        names |= {name for name in variables if behind(name) & names}

        def is_varied(entry: Entry | None) -> bool:
            return not names.isdisjoint(names_in(entry))

        self.payoffs = np.zeros(len(tree), dtype=bool)
        for places, entries in groups.payoffs.values():
            self.payoffs[places] = entries.using(names)
        self.chances = [
            (setter, [entry or 0 for entry in typed], children)
            for (setter, typed), (_, children) in groups.chances.items()
            if any(map(is_varied, typed))
        ]
        self.fixed_chances = np.ones(len(tree), dtype=bool)
        for _, _, children in self.chances:
            self.fixed_chances[children] = False
        self.events = {
            name
            for name, event in tree.header.events.items()
            if any(map(is_varied, event.entries()))
        }


class Batcher:
    """What all the batches of one tree share."""

    def __init__(self, inputs: Inputs, beliefs: Beliefs, sunk: Sequence[int]) -> None:
        self.inputs, self.beliefs, self.sunk = inputs, beliefs, sunk
        self.schedule = inputs.tree.of_shape(Schedule)
        self._dependents = lru_cache(8)(partial(Dependents, inputs))
        self.width = max(1, 3 * WORKING_CELLS // len(inputs.tree))  # the most scenarios in one

    @cached_property
    def probabilities(self) -> Floats:
        return self.beliefs.branch_probabilities()

    def dependents_of(self, dials: Sequence[Dial]) -> Dependents:
        names = (d.name or d.key for d in dials if d.kind in ("variable", "set"))
        return self._dependents(frozenset(names))


class Batch:
    """Places × scenarios, or × 1 where nothing varies. Payoffs are gains.

    Rows outside `only` are not filled. `room` is the memory of a finished batch, to use again.
    """

    def __init__(
        self,
        batcher: Batcher,
        settings: Settings,
        count: int,
        only: Flags | None = None,
        room: Floats | None = None,
    ) -> None:
        self._batcher, self._inputs, self._tree = batcher, batcher.inputs, batcher.inputs.tree
        self._count = count
        self._settings = {dial: x for dial, x in settings.items() if not np.isnan(x).all()}
        self._varying = batcher.dependents_of(list(self._settings))
        self._needed = np.ones(len(self._tree), dtype=bool) if only is None else only
        self.events = self._varying.events | {
            dial.key for dial in self._settings if dial.kind in ("cell", "rate")
        }
        self._figures: dict[tuple[str, str, str], list[Dial]] = defaultdict(list)
        for dial in self._settings:
            self._figures[dial.kind, dial.key, dial.name].append(dial)
        self._slots = {
            dial: f"_{n}_" for n, dial in enumerate(self._settings) if dial.constant is not None
        }
        top = self._top_scope()
        self.invalid: Flags = top.invalid
        self._scopes = self._scopes_below(top)
        self._tables: dict[tuple[str, int], dict[str, Floats]] = {}
        self.room = np.zeros((2, len(self._tree) * self._count)) if room is None else room
        self.payoffs = self._payoffs(self.room[0])
        self.probabilities = self._probabilities(self.room[1])

    def check_totals(self, domain: tuple[float, float]) -> None:
        """Mark the scenarios in which a total lies outside a utility curve."""
        schedule = self._batcher.schedule
        totals = schedule.along_paths(np.add, self.payoffs)[schedule.leaves & self._needed]
        self.invalid |= ((totals < domain[0]) | (totals > domain[1])).any(axis=0)

    def _top_scope(self) -> ScenarioScope:
        """A number that is varied inside a formula stands there as a variable of its own."""
        variables = dict(self._inputs.at_means.variables)
        values = {dial.key: x for dial, x in self._settings.items() if dial.is_whole_variable}
        for dial, slot in self._slots.items():
            variables[slot], values[slot] = Variable(dial.base), self._settings[dial]
        for (kind, key, _), dials in self._figures.items():
            if kind == "variable":
                variables[key] = Variable(self._with_slots(variables[key].value, dials))
        return ScenarioScope(variables, values, self._count)

    def _with_slots(self, entry: Entry, dials: list[Dial]) -> Entry:
        slots = {dial.constant: self._slots[dial] for dial in dials if dial.constant is not None}
        return with_constants(entry, slots) if slots else entry

    def _figure(self, entry: Entry, dials: list[Dial], scope: Scope) -> Floats:
        """A payoff, a rate or what a branch sets, with the dials' values put in."""
        value = scope.value(self._with_slots(entry, dials))
        for dial in dials:
            if dial.constant is None:
                turned = self._settings[dial] * (value if dial.scaled else 1)
                value = np.where(np.isnan(self._settings[dial]), value, turned)
        result: Floats = value
        return result

    def _scopes_below(self, top: Scope) -> dict[int, Scope]:
        tree, groups, scopes = self._tree, self._inputs.entries, {0: top}
        for place in groups.setters:
            node, scope = tree.node(place), scopes[groups.setter_of[max(0, tree.parent(place))]]
            for name, entry in node.set.items():
                if dials := self._figures.get(("set", node.id, plain(name))):
                    scope = scope.with_value(name, self._figure(entry, dials, scope))
                else:
                    scope = scope.assigning(name, entry)
            scopes[place] = scope
        return scopes

    def _payoffs(self, room: Floats) -> Floats:
        tree, groups, count = self._tree, self._inputs.entries, self._count
        payoffs = room[: len(tree) * count].reshape(-1, count)
        fixed = ~self._varying.payoffs & self._needed
        payoffs[fixed] = self._inputs.payoffs[fixed, None]
        groups.fill_payoffs(payoffs, self._scopes, self._varying.payoffs & self._needed)
        for (kind, key, _), dials in self._figures.items():
            for place in tree.copies(key) if kind == "payoff" else ():
                scope = self._scopes[groups.setter_of[place]]
                payoffs[place] = self._figure(tree.node(place).payoff, dials, scope)
        payoffs[list(self._batcher.sunk)] = 0
        if tree.header.sign < 0:
            np.negative(payoffs, out=payoffs)
        return payoffs

    def _probabilities(self, room: Floats) -> Floats:
        tree, varying = self._tree, self._varying
        turned: dict[int, list[Dial]] = defaultdict(list)  # by chance node
        for dial in self._settings:
            for place in tree.copies(dial.key) if dial.kind == "probability" else ():
                turned[tree.parent(place)].append(dial)
        width = self._count if varying.chances or turned or self.events else 1
        probabilities = room[: len(tree) * width].reshape(-1, width)
        fixed = varying.fixed_chances & self._needed
        probabilities[fixed] = self._batcher.probabilities[fixed, None]
        for setter, typed, children in varying.chances:
            if len(some := children[self._needed[children[:, 0]]]):
                probabilities[some] = self._row(typed, [], self._scopes[setter])
        for place, dials in turned.items():
            typed = [tree.node(child).probability or 0 for child in tree.children(place)]
            scope = self._scopes[self._inputs.entries.setter_of[place]]
            probabilities[tree.children(place)] = self._row(typed, dials, scope)
        for group in self._inputs.event_graph.groups:
            if not self.events.isdisjoint(group):
                self._revise(group, probabilities)
        return probabilities

    def _row(self, entries: Sequence[Entry], dials: list[Dial], scope: Scope) -> Floats:
        entries = [
            self._with_slots(entry, [dial for dial in dials if dial.cell[1] == n])
            for n, entry in enumerate(entries)
        ]
        targets = {d.cell[1]: self._settings[d] for d in dials if d.constant is None}
        proportions = max((dial.row for dial in dials), default=())
        return read_scenarios(entries, scope, targets, proportions, self.invalid)

    def tables(self, group: Sequence[str], setter: int) -> dict[str, Floats]:
        """The tables that vary among a group of events, in the scope of the place `setter`."""
        if (key := (group[0], setter)) not in self._tables:
            network = self._inputs.networks[self._inputs.network_at[setter]]
            varied = self._tables[key] = {
                name: self._table(name, self._scopes[setter]).reshape(
                    *network.tables[name].shape, -1
                )
                for name in self.events.intersection(group) - network.unusable
            }
            for name in network.blank_rows.keys() & group if varied else ():
                self.invalid |= network.blank_rows_reached(name, varied).any(axis=0)
        return self._tables[key]

    def _table(self, name: str, scope: Scope) -> Floats:
        """Rows × outcomes × scenarios, as logarithms."""
        event = self._tree.header.events[name]
        if sample := event.sample:
            turned = self._figures.get(("rate", name, ""), [])
            rates = [
                self._figure(rate, [dial for dial in turned if dial.cell[1] == n], scope)
                for n, rate in enumerate(sample.rates)
            ]
            return _sample_table(sample, rates, scope, self.invalid)
        dials = self._figures.get(("cell", name, ""), [])
        rows = [
            np.full((len(entries), self._count), 1 / len(entries))
            if event.given and is_blank(entries)
            else self._row(entries, [dial for dial in dials if dial.cell[0] == row], scope)
            for row, entries in enumerate(event.probabilities)
        ]
        with np.errstate(divide="ignore"):
            table: Floats = np.log(np.array(rows))
        return table

    def _revise(self, group: list[str], probabilities: Floats) -> None:
        """Give the branches of a group's events their probabilities under the varied tables."""
        inputs, beliefs = self._inputs, self._batcher.beliefs
        drawn = [(n, *reveal) for n, name in enumerate(group) for reveal in inputs.reveals[name]]
        self.tables(group, 0)  # marks invalid scenarios, even if no node reveals these events
        if not drawn:
            return
        columns, places, outcomes = np.array(drawn).T
        nodes = self._batcher.schedule.parents[places]
        for setter in np.unique(inputs.tables_from[nodes]).tolist():
            if not (varied := self.tables(group, setter)):
                continue
            left = inputs.tables_from[nodes] == setter
            for column, name in enumerate(group):  # a row that stands as typed needs no inference
                own = np.flatnonzero(left & (columns == column))
                rows = beliefs.table_rows(name, nodes[own])
                own, rows = own[rows != UNKNOWN], rows[rows != UNKNOWN]
                left[own] = False
                if name in varied:
                    table = varied[name].reshape(-1, inputs.event_graph.sizes[name], self._count)
                    probabilities[places[own]] = np.exp(table[rows, outcomes[own]])
            if left.any():
                probabilities[places[left]] = self._inferred(
                    group, setter, nodes[left], columns[left], outcomes[left]
                )

    def _inferred(
        self, group: list[str], setter: int, nodes: Ints, columns: Ints, outcomes: Ints
    ) -> Floats:
        """A few cases at a time, as inference gives every event's posterior for each."""
        network = self._inputs.networks[self._inputs.network_at[setter]]
        evidence = self._batcher.beliefs.evidence(group, nodes)
        cases, case_of = np.unique(evidence, axis=0, return_inverse=True)
        case_of, result = case_of.ravel(), np.empty((len(nodes), self._count))
        cells = self._count * sum(network.event_graph.sizes[name] for name in group)
        step = max(1, WORKING_CELLS // cells)
        for start in range(0, len(cases), step):
            some = cases[start : start + step]
            found = posteriors(network, group, some, self.tables(group, setter))
            inside = (case_of >= start) & (case_of < start + step)
            for column in np.unique(columns[inside]).tolist():
                own = inside & (columns == column)
                table = found[group[column]].reshape(len(some), self._count, -1)
                result[own] = table[case_of[own] - start, :, outcomes[own]]
        return result

    def log_chance_of_observed(self) -> Floats:
        """The log-likelihood of the observed results by scenario, up to a constant."""
        network, logs = self._inputs.networks[0], np.zeros(self._count)
        for group in self._inputs.event_graph.groups:
            observed = self._batcher.beliefs.evidence(group, np.zeros(1, dtype=np.intp))[0]
            if (observed != UNKNOWN).any() and (varied := self.tables(group, 0)):
                evidence = np.full((1, len(group)), UNKNOWN)
                for column in np.flatnonzero(observed != UNKNOWN).tolist():  # the chain rule
                    found = posteriors(network, group, evidence, varied)[group[column]]
                    with np.errstate(divide="ignore"):
                        logs += np.log(np.nan_to_num(found[:, observed[column]]))
                    evidence[0, column] = observed[column]
        return logs


def _sample_table(sample: Sample, each_rate: list[Floats], scope: Scope, invalid: Flags) -> Floats:
    rates = np.array([np.broadcast_to(rate, invalid.shape) for rate in each_rate])
    lot = None if sample.lot is None else scope.number(sample.lot)
    wrong = ~((rates >= 0) & ((rates <= 1) | (sample.model == "poisson")))
    if lot:  # the nearest whole number of items
        rates = np.rint(rates * lot) / lot
    invalid |= wrong.any(axis=0)
    trials = Trials(sample.model == "poisson", np.where(wrong, 0, rates).ravel(), lot)
    logs = log_outcomes(trials, int(scope.number(sample.size)), sample.cuts)
    return logs.reshape(*rates.shape, -1).transpose(0, 2, 1)
