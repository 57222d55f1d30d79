"""A sound tree's payoffs and probabilities over many scenarios at once.

Only what the varied inputs can reach is worked out again.
"""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache, partial

import numpy as np

from ..common import limits
from ..common.arrays import WORKING_CELLS, Flags, Floats, Ints
from ..formula.functions import TIME
from ..formula.scope import names_behind, names_in
from ..formula.tokens import plain
from ..model.records import Entry
from ..model.tree import Tree
from .attitudes import Attitude
from .beliefs import Beliefs
from .branch_figures import BranchFigures
from .dial import Dial
from .draws import slices_for
from .expectation import Expectation
from .inference import UNKNOWN, posteriors
from .inputs import Inputs
from .offers import Past
from .present_values import fill_payoffs
from .rollback import Schedule
from .situations.continuation import Continuation
from .situations.graph import ALL_THE_ROOM, Room
from .situations.setting import Averaging, Setting
from .turning import Settings, Turning

_MOST_WORK = 200_000_000  # branches × scenarios of one batch

# Invalid draws are left out if together they are no likelier than this. A normal variable that is
# used as a probability, for one, always has a far tail outside 0 to 1.
MOST_INVALID = 1e-4


class Dependents:
    """The payoffs, probability rows and events that depend on some names."""

    def __init__(self, inputs: Inputs, varied: frozenset[str]) -> None:
        tree, groups, variables = inputs.tree, inputs.entries, inputs.at_means.variables
        behind = cache(lambda entry: names_behind([entry], variables))
        names = set(varied)
        assignments = {
            (plain(name), entry) for p in groups.setters for name, entry in tree.node(p).set.items()
        }
        assignments |= {(TIME, tree.node(place).years or 0) for place in groups.timed}
        for event in tree.header.events.values():
            assignments |= {(plain(event.variable or ""), entry) for entry in event.values}
        # Time or a condition may scale any payoff, or put it out of reach.
        gated = inputs.figures.is_gated
        while more := {name for name, entry in assignments if behind(entry) & names} - names:
            names |= more
        names |= {name for name in variables if behind(name) & names}

        def is_varied(entry: Entry | None) -> bool:
            return not names.isdisjoint(names_in(entry))

        self.payoffs = np.zeros(len(tree), dtype=bool)
        for places, entries in groups.payoffs.values():
            self.payoffs[places] = gated or entries.using(names)
        self.payoffs[list(groups.timed)] = True
        self.chances = [
            (nodes[0], children)
            for (_, typed), (nodes, children) in groups.chances.items()
            if gated or any(map(is_varied, typed))
        ]
        self.fixed_chances = np.ones(len(tree), dtype=bool)
        for _, children in self.chances:
            self.fixed_chances[children] = False
        self.events = {
            name
            for name, event in tree.header.events.items()
            if any(map(is_varied, event.entries()))
        }


class Batcher:
    """What all the batches of one tree share. `below` is the tree's continuation at the means."""

    def __init__(
        self, inputs: Inputs, beliefs: Beliefs, past: Past, below: Continuation | None
    ) -> None:
        self.inputs, self.beliefs, self.past = inputs, beliefs, past
        self.graph = below.graph if below else None
        self.schedule = inputs.tree.of_shape(Schedule)
        self._dependents = lru_cache(8)(partial(Dependents, inputs))
        # The branches of one scenario that are held in memory, and those that a rollback takes.
        self.stored = len(inputs.tree) + (below.graph.stored if below else 0)
        self.size = len(inputs.tree) + (below.graph.size if below else 0)
        self._usual = Room(below.graph.situations, len(below.graph.waves)) if below else Room(0, 0)
        most = min(3 * WORKING_CELLS // self.stored, _MOST_WORK // self.size)
        self.width = max(1, most)  # the most scenarios in one

    @cached_property
    def probabilities(self) -> Floats:
        return self.beliefs.branch_probabilities()

    @cached_property
    def merges(self) -> bool:
        """Whether keeping every path apart would be much more work."""
        return self.graph is not None and not self.graph.hardly_merges()

    @cached_property
    def reveals(self) -> dict[str, Ints]:
        """By a group's first event, three rows: each branch's event, place and outcome."""
        reveals, found = self.inputs.reveals, {}
        for group in self.inputs.event_graph.groups:
            drawn = [(n, *reveal) for n, name in enumerate(group) for reveal in reveals[name]]
            found[group[0]] = np.array(drawn, np.intp).reshape(-1, 3).T
        return found

    def dependents_of(self, dials: Iterable[Dial]) -> Dependents:
        return self._dependents(frozenset(dial.name_set(self.inputs.tree.header) for dial in dials))

    def room_for(self, scenarios: int) -> Room:
        """A scenario that grows far beyond the model itself is given up early."""
        times, least = (4, 2_000) if scenarios > 1 else (30, 100_000)
        situations, rounds = self._usual
        return Room(
            min(limits.SITUATIONS, times * situations + least),
            min(limits.LOOP_ROUNDS, 4 * rounds + 300),
        )

    def slices(self, variables: int) -> int:
        """Into how many each of so many distributions is cut."""
        room = min(10 * WORKING_CELLS // self.stored, 2 * _MOST_WORK // self.size)
        return min(slices_for(self.size, variables), max(16, 1 << room.bit_length() >> 1))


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
        self._count, self._turning = count, Turning(settings)
        self._varying = batcher.dependents_of(self._turning.settings)
        self._needed = np.ones(len(self._tree), dtype=bool) if only is None else only
        self.events = self._varying.events | self._turning.keys("cell", "rate")
        self._top = self._turning.top_scope(self._inputs.at_means.variables)
        self.figures = BranchFigures(self._tree, self._top, (count,), self._turning)
        self.invalid: Flags = np.zeros(count, dtype=bool)
        self._tables: dict[tuple[str, int], dict[str, Floats]] = {}
        self.room = np.zeros((2, len(self._tree) * self._count)) if room is None else room
        self.payoffs = self._payoffs(self.room[0])
        self.probabilities = self._probabilities(self.room[1])
        self.invalid |= self.figures.invalid

    def check_totals(self, domain: tuple[float, float]) -> None:
        """Mark the scenarios in which a total lies outside a utility curve."""
        totals = self._batcher.schedule.along_paths(np.add, self.payoffs)
        self.invalid |= self.figures.outside(totals, domain)[self._needed].any(axis=0)

    def averaged(self, attitude: Attitude, prior: Floats, *, learning: bool) -> Expectation:
        """Over the draws of each scenario, less those that are invalid."""
        self.payoffs[:, self.invalid] = 0
        weights = np.where(self.invalid.reshape(-1, len(prior)), 0, prior)
        if learning:
            logs = self.log_chance_of_observed().reshape(weights.shape)
            weights *= np.exp(logs - np.nan_to_num(logs.max(axis=1, keepdims=True), neginf=0))
        self.invalid |= np.repeat(~weights.any(axis=1), len(prior))
        weights /= np.maximum(weights.sum(axis=1, keepdims=True), 1e-300)
        return Expectation(
            self.figures, attitude, self.payoffs, self.probabilities, weights, learning=learning
        )

    def continuation(
        self,
        attitude: Attitude,
        mean: Expectation | None = None,
        *,
        forcing: bool = True,
        room: Room = ALL_THE_ROOM,
    ) -> Continuation | None:
        """Of the stubs, if the tree has any. Its faults join `invalid` as it meets them."""
        if self._tree.is_whole:
            return None
        batcher, averaging = (
            self._batcher,
            Averaging(mean.weights[0], mean.learning) if mean else None,
        )
        setting = Setting(
            self._inputs,
            batcher.past,
            self._top,
            self._turning,
            self._count,
            self.events,
            attitude,
            averaging,
            forcing=forcing,
        )
        setting.invalid = self.invalid
        weights = mean.weights.reshape(len(self._tree), -1) if mean and mean.learning else None
        observed = batcher.beliefs.observed
        return Continuation(
            setting, self.figures, observed, self.payoffs, weights, room, batcher.graph
        )

    def _payoffs(self, room: Floats) -> Floats:
        tree, figures, count = self._tree, self.figures, self._count
        payoffs = room[: len(tree) * count].reshape(-1, count)
        fixed = ~self._varying.payoffs & self._needed
        payoffs[fixed] = self._inputs.payoffs[fixed, None]
        if figures.is_gated:
            payoffs[~self._needed] = 0
        fill_payoffs(figures, payoffs, self._varying.payoffs & self._needed)
        if self._top.has_gaps or figures.is_gated:
            self.invalid |= ~(abs(payoffs[self._needed]) <= limits.AMOUNT).all(axis=0)
        payoffs[self._batcher.past.taken] = 0
        if tree.header.sign < 0:
            np.negative(payoffs, out=payoffs)
        return payoffs

    def _probabilities(self, room: Floats) -> Floats:
        tree, varying, figures = self._tree, self._varying, self.figures
        turned = {
            tree.parent(p) for key in self._turning.keys("probability") for p in tree.copies(key)
        }
        width = self._count if varying.chances or turned or self.events or figures.is_gated else 1
        probabilities = room[: len(tree) * width].reshape(-1, width)
        fixed = varying.fixed_chances & self._needed
        probabilities[fixed] = self._batcher.probabilities[fixed, None]
        for node, children in varying.chances:
            if len(some := children[self._needed[children[:, 0]]]):
                for outcome, chance in zip(some.T, figures.row_at(node, turned=False), strict=True):
                    probabilities[outcome] = chance
        for node in turned:
            for child, chance in zip(tree.children(node), figures.row_at(node), strict=True):
                probabilities[child] = chance
        for group in self._inputs.event_graph.groups:
            if not self.events.isdisjoint(group):
                self._revise(group, probabilities)
        if figures.is_gated:
            even_where(~figures.flags()[0] & np.isnan(probabilities), probabilities, tree)
        return probabilities

    def tables(self, group: Sequence[str], setter: int) -> dict[str, Floats]:
        """The tables that vary among a group of events, in the scope of the place `setter`."""
        if (key := (group[0], setter)) not in self._tables:
            network = self._inputs.networks[self._inputs.network_at[setter]]
            varied = self._tables[key] = {}
            for name in self.events.intersection(group) - network.unusable:
                event, scope = self._tree.header.events[name], self.figures.scope_at(setter)
                table, valid = self._turning.table(name, event, scope)
                self.invalid |= self.figures.reached_at(setter) & ~valid
                shape = network.tables[name].shape
                varied[name] = np.broadcast_to(table.reshape(*shape, -1), (*shape, self._count))
            for name in network.blank_rows.keys() & group if varied else ():
                self.invalid |= network.blank_rows_reached(name, varied).any(axis=0)
        return self._tables[key]

    def _revise(self, group: list[str], probabilities: Floats) -> None:
        """Give the branches of a group's events their probabilities under the varied tables."""
        inputs, beliefs = self._inputs, self._batcher.beliefs
        self.tables(group, 0)  # marks invalid scenarios, even if no node reveals these events
        columns, places, outcomes = self._batcher.reveals[group[0]]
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
            observed = np.array(
                [self._batcher.beliefs.observed.get(name, UNKNOWN) for name in group]
            )
            if (observed != UNKNOWN).any() and (varied := self.tables(group, 0)):
                evidence = np.full((1, len(group)), UNKNOWN)
                for column in np.flatnonzero(observed != UNKNOWN).tolist():  # the chain rule
                    found = posteriors(network, group, evidence, varied)[group[column]]
                    with np.errstate(divide="ignore"):
                        logs += np.log(np.nan_to_num(found[:, observed[column]]))
                    evidence[0, column] = observed[column]
        return logs


def even_where(cells: Flags, probabilities: Floats, tree: Tree) -> None:
    """Equal chances stand in below a node that is not reached, where nothing more is paid."""
    shape = tree.flat.shape
    even = 1 / np.bincount(shape.parents[1:], minlength=len(tree)).clip(1)[shape.parents]
    even[~shape.is_chance[shape.parents]] = np.nan
    np.copyto(probabilities.T, even, where=cells.T)
