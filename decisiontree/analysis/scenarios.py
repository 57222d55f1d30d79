"""A sound tree's payoffs and probabilities over many scenarios at once.

Only what the varied inputs can reach is worked out again.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial

import numpy as np

from ..arrays import WORKING_CELLS, Flags, Floats, Ints
from ..errors import DecisionTreeError
from ..formula.entry import is_remainder
from ..formula.scope import ScenarioScope, Scope, names_behind, names_in
from ..formula.tokens import plain
from ..model.graph import Model
from ..model.records import Entry, Event, Variable
from ..model.tree import Tree
from ..numbers import amount
from ..progress import Progress, unwatched
from ..text import tr
from .attitudes import read_attitude
from .dials import Dial, rescaled, turn_together
from .inference import posteriors
from .probabilities import TOLERANCE
from .rollback import roll_back
from .samples import Trials, log_outcomes
from .solution import Solution, solve

Settings = Mapping[Dial, Floats]  # a value for each scenario; NaN leaves the input as it is


@dataclass(frozen=True)
class Batch:
    """Places × scenarios, or × 1 where nothing varies. Payoffs are gains."""

    payoffs: Floats
    probabilities: Floats
    invalid: Flags


class _Moving:
    """The parts of a tree that some variables reach."""

    def __init__(self, solution: Solution, variables: frozenset[str]) -> None:
        tree, header, sheet = solution.tree, solution.tree.header, solution.inputs.sheet
        behind = cache(lambda entry: names_behind([entry], header.variables))
        names = set(variables)
        assignments = [
            (plain(name), entry) for p in sheet.setters for name, entry in tree.nodes[p].set.items()
        ]
        while more := {name for name, entry in assignments if behind(entry) & names} - names:
            names |= more
        names |= {name for name in header.variables if behind(name) & names}

        def moves(entry: Entry | None) -> bool:
            return not names.isdisjoint(names_in(entry))

        self.payoffs = {
            setter: entries.using(names) for setter, (_, entries) in sheet.payoffs.items()
        }
        self.still = np.ones(len(tree), dtype=bool)
        for setter, using in self.payoffs.items():
            self.still[sheet.payoffs[setter][0][using]] = False
        self.chances = [
            (setter, [entry or 0 for entry in typed], children)
            for (setter, typed), (_, children) in sheet.chances.items()
            if any(map(moves, typed))
        ]
        self.still_chances = np.ones(len(tree), dtype=bool)
        for _, _, children in self.chances:
            self.still_chances[children] = False
        self.events = {
            name for name, event in header.events.items() if any(map(moves, event.entries()))
        }
        self.attitude = bool(header.utility and any(map(moves, header.utility.entries())))


def _places_of_records(tree: Tree) -> dict[str, list[int]]:
    found = defaultdict(list)
    for place, node in enumerate(tree.nodes):
        found[node.id].append(place)
    return found


class Scenarios:
    def __init__(self, solution: Solution, dials: Sequence[Dial]) -> None:
        self.solution, self.tree = solution, solution.tree
        self._places = self.tree.of_shape(_places_of_records)
        self._sheet, self._setter = solution.inputs.sheet, solution.inputs.sheet.setter_of
        self._moving = lru_cache(4)(partial(_Moving, solution))
        self.attitude_moves = self._moving(
            frozenset(d.key for d in dials if d.kind == "variable")
        ).attitude
        self.step = max(1, 3 * WORKING_CELLS // len(self.tree))

    def _batch(self, settings: Settings, needed: Flags, room: Floats) -> Batch:
        solution, tree = self.solution, self.tree
        count = len(next(iter(settings.values())))
        settings = {dial: values for dial, values in settings.items() if not np.isnan(values).all()}
        named = {dial.key: values for dial, values in settings.items() if dial.kind == "variable"}
        moving = self._moving(frozenset(named))
        events = moving.events | {dial.key for dial in settings if dial.kind == "cell"}
        turned = {
            dial.key: values for dial, values in settings.items() if dial.kind == "probability"
        }
        top = ScenarioScope(tree.header.variables, named, count)
        scopes: dict[int, Scope] = {0: top}
        for place in self._sheet.setters:
            scopes[place] = scopes[self._setter[max(0, tree.parents[place])]]
            for name, entry in tree.nodes[place].set.items():
                scopes[place] = scopes[place].assigning(name, entry)

        payoffs = room[0, : len(tree) * count].reshape(-1, count)
        still = moving.still & needed
        payoffs[still] = solution.inputs.payoffs[still, None]
        for setter, using in moving.payoffs.items():
            rows, formulas = self._sheet.payoffs[setter]
            left = using & needed[rows]
            for done, found in formulas.in_bulk(scopes[setter], left.copy(), count):
                payoffs[rows[done]], left[done] = found, False
            for place in rows[left].tolist():
                payoffs[place] = scopes[setter].once(str(tree.nodes[place].payoff))
        for dial, values in settings.items():
            if dial.kind == "payoff":
                places = self._places[dial.key]
                # A linked formula has a value in each copy, and they all move by the same amount.
                moved = payoffs[places] - dial.base + values
                payoffs[places] = np.where(np.isnan(values), payoffs[places], moved)
        if solution.strategy.sign < 0:
            np.negative(payoffs, out=payoffs)

        width = count if moving.chances or turned or events else 1
        probabilities = room[1, : len(tree) * width].reshape(-1, width)
        still = moving.still_chances & needed
        probabilities[still] = solution.probabilities[still, None]
        for setter, typed, children in moving.chances:
            if len(some := children[needed[children[:, 0]]]):
                probabilities[some] = _distribution(typed, scopes[setter], {}, top.invalid)
        for place in {tree.parents[p] for node_id in turned for p in self._places[node_id]}:
            nodes = [tree.nodes[child] for child in tree.children[place]]
            targets = {n: turned[node.id] for n, node in enumerate(nodes) if node.id in turned}
            entries = [node.probability or 0 for node in nodes]
            probabilities[tree.children[place]] = _distribution(
                entries, scopes[self._setter[place]], targets, top.invalid
            )
        self._revise(events, probabilities, settings, scopes, top.invalid)
        attitude = solution.strategy.attitude
        if not (attitude.shiftable or self.attitude_moves):
            schedule = solution.strategy.schedule
            totals = schedule.along_paths(np.add, payoffs)[schedule.leaves & needed]
            top.invalid |= ((totals < attitude.domain[0]) | (totals > attitude.domain[1])).any(
                axis=0
            )
        return Batch(payoffs, probabilities, top.invalid)

    def _revise(
        self,
        events: set[str],
        probabilities: Floats,
        settings: Settings,
        scopes: dict[int, Scope],
        invalid: Flags,
    ) -> None:
        """Run inference again, for the groups of events whose tables move."""
        inputs, parents = self.solution.inputs, self.solution.strategy.schedule.parents
        for group in inputs.structure.groups:
            drawn = [
                (column, *reveal)
                for column, name in enumerate(group)
                for reveal in inputs.reveals[name]
            ]
            if not drawn or events.isdisjoint(group):
                continue
            columns, places, outcomes = np.array(drawn).T
            # Branches above may set what a table uses, so tables are read where they are used.
            setters: Ints = np.array(self._setter)[parents[places]]
            for setter in np.unique(setters).tolist():
                some, network = setters == setter, inputs.networks[inputs.network_at[setter]]
                varied = {
                    name: _table(
                        name, self.tree.header.events[name], scopes[setter], settings, invalid
                    ).reshape(*network.tables[name].shape, -1)
                    for name in events.intersection(group) - network.unusable
                }
                if not varied:
                    continue
                evidence = self.solution.beliefs.evidence(group, parents[places[some]])
                cases, case_of = np.unique(evidence, axis=0, return_inverse=True)
                found = posteriors(network, group, cases, varied)
                for column in np.unique(columns[some]):
                    own = columns[some] == column
                    table = found[group[column]].reshape(len(cases), len(invalid), -1)
                    probabilities[places[some][own]] = table[
                        case_of.ravel()[own], :, outcomes[some][own]
                    ]

    def batches(
        self, settings: Settings, progress: Progress = unwatched, only: Flags | None = None
    ) -> Iterator[tuple[slice, Batch]]:
        """Each batch takes the memory of the one before. Rows outside `only` mean nothing."""
        count = len(next(iter(settings.values())))
        step = 1 if self.attitude_moves else self.step
        needed = np.ones(len(self.tree), dtype=bool) if only is None else only
        room = np.zeros((2, len(self.tree) * min(step, count)))
        for start in range(0, count, step):
            progress(start / count)
            part = slice(start, start + step)
            some = {dial: values[part] for dial, values in settings.items()}
            yield part, self._batch(some, needed, room)

    def values(
        self, settings: Settings, places: list[int], progress: Progress = unwatched
    ) -> Floats:
        """The whole-path gains at some places, as places × scenarios; NaN where invalid."""
        strategy, tree = self.solution.strategy, self.tree
        paths = [[place, *tree.above(place)] for place in places]
        found = []
        for part, batch in self.batches(settings, progress):
            attitude = strategy.attitude
            if self.attitude_moves:
                own = {
                    d.key: Variable(float(v[part][0]))
                    for d, v in settings.items()
                    if d.kind == "variable" and not np.isnan(v[part][0])
                }
                try:
                    attitude = read_attitude(tree.header, Scope(tree.header.variables | own))
                except DecisionTreeError:
                    batch.invalid[:] = True
            with np.errstate(all="ignore"):
                ahead = roll_back(strategy.schedule, batch.payoffs, batch.probabilities, attitude)
                worth = ahead[places] + [batch.payoffs[path].sum(axis=0) for path in paths]
            found.append(np.where(batch.invalid | ~np.isfinite(worth), np.nan, worth))
        return np.hstack(found)

    def why_invalid(self, setting: Mapping[Dial, float]) -> str:
        """Solve that one scenario in full, for the words of its problem."""
        model = Model(self.tree.records(), self.tree.header)
        turn_together(model, setting)
        problems = solve(model, self.solution.observed).problems
        values = tr(", ").join(
            f"{dial.label} = {amount(value)}" for dial, value in list(setting.items())[:6]
        )
        cause = problems[0].message if problems else tr("the decision cannot be reached.")
        return tr("With {values}: {cause}", values=values, cause=cause)


def _distribution(
    entries: Sequence[Entry], scope: Scope, targets: Mapping[int, Floats], invalid: Flags
) -> Floats:
    """Outcomes × scenarios. A scenario in which they are no distribution is marked invalid."""
    rest = np.array([is_remainder(entry) for entry in entries])
    chances = np.zeros((len(entries), len(invalid)))
    for index in np.flatnonzero(~rest).tolist():
        chances[index] = scope.value(entries[index])
    if rest.any():
        chances[rest] = (1 - chances.sum(axis=0)) / rest.sum()
    if targets:
        wanted = np.full(chances.shape, np.nan)
        wanted[list(targets)] = list(targets.values())
        chances = np.where(np.isnan(wanted).all(axis=0), chances, rescaled(chances, wanted))
    invalid |= ~((chances.min(axis=0) >= -1e-12) & (abs(chances.sum(axis=0) - 1) <= TOLERANCE))
    chances[:, invalid] = 1 / len(entries)
    return np.maximum(chances, 0, out=chances)


def _table(name: str, event: Event, scope: Scope, settings: Settings, invalid: Flags) -> Floats:
    """Rows × outcomes × scenarios, as logarithms."""
    if sample := event.sample:
        rates = np.array(
            [np.broadcast_to(scope.value(rate), invalid.shape) for rate in sample.rates]
        )
        lot = None if sample.lot is None else scope.number(sample.lot)
        wrong = ~((rates >= 0) & ((rates <= 1) | (sample.model == "poisson")))
        if lot:  # the nearest whole number of items
            rates = np.rint(rates * lot) / lot
        invalid |= wrong.any(axis=0)
        trials = Trials(sample.model == "poisson", np.where(wrong, 0, rates).ravel(), lot)
        logs = log_outcomes(trials, int(scope.number(sample.size)), sample.cuts)
        return logs.reshape(*rates.shape, -1).transpose(0, 2, 1)
    cells = {
        dial.cell: values
        for dial, values in settings.items()
        if (dial.kind, dial.key) == ("cell", name)
    }
    rows = [
        _distribution(
            entries, scope, {n: values for (r, n), values in cells.items() if r == row}, invalid
        )
        for row, entries in enumerate(event.probabilities)
    ]
    with np.errstate(divide="ignore"):
        table: Floats = np.log(np.array(rows))
    return table
