"""What each place in the tree knows of each event, from the outcomes on its path."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..common.arrays import Flags, Floats, Ints
from ..common.text import evidence_in_words, tr
from .event_graph import EvidenceColumn
from .inference import UNKNOWN, posteriors
from .inputs import Inputs
from .problems import FaultError, Fix, Problem, changed_table, located
from .rollback import Schedule


class Beliefs:
    """The posterior of every event at every place.

    A case is one set of tables together with one set of known outcomes. Many places share a case,
    and each case is inferred once.
    """

    def __init__(self, inputs: Inputs, observed: Mapping[str, str]) -> None:
        self._inputs = inputs
        self.faults = inputs.faults.copy()
        self.observed = self._positions(observed)
        schedule = inputs.tree.of_shape(Schedule)
        self._ends, self._parents = schedule.ends, schedule.parents
        self._read_ahead: dict[str, Flags] = {}
        self._cases: dict[str, Ints] = {}  # by place
        self._known: dict[str, Ints] = {}  # by case
        self._evidence: dict[str, tuple[list[EvidenceColumn], Ints]] = {}  # of its group, by case
        self._posteriors: dict[str, Floats] = {}  # by case, with a last row of NaN
        for group in inputs.event_graph.groups:
            self._infer(group)
        self._changed_tables = self._find_changed_tables()
        if any(np.isnan(self.of(name, 0)).any() for name in self.observed) and not self.faults:
            seen = evidence_in_words(observed)
            self._refuse(tr("This cannot be observed: {evidence}.", evidence=seen))

    def of(self, name: str, places: Ints | slice | int, outcomes: slice = slice(None)) -> Floats:
        """P(outcome, given the path), as places × outcomes. NaN where the path cannot occur."""
        rows = np.where(self.faults.unusable_evidence[places], -1, self._cases[name][places])
        return self._posteriors[name][:, outcomes][rows]

    def known(self, name: str, places: Ints | slice | int = slice(None)) -> Ints:
        """The outcome that the path to each place has revealed, or UNKNOWN."""
        return self._known[name][self._cases[name][places]]

    def evidence(self, group: Sequence[str], places: Ints) -> Ints:
        """Places × the group's columns, in the form that `posteriors` takes."""
        found = []
        for column in self._inputs.event_graph.columns(group):
            columns, cases = self._evidence[column.event]
            found.append(cases[self._cases[column.event][places], columns.index(column)])
        return np.stack(found, axis=1)

    def _has_been_drawn(self, name: str, place: int) -> bool:
        return bool((self.evidence([name], np.array([place])) != UNKNOWN).any())

    def table_rows(self, name: str, places: Ints) -> Ints:
        """The row of the event's table that gives its probabilities at each place, or UNKNOWN.

        A row applies as typed where all the events that it is given are known, and neither this
        event nor any that depends on it is.
        """
        event_graph = self._inputs.event_graph
        rows, typed = np.zeros_like(places), np.ones(len(places), dtype=bool)
        for given in event_graph.header.events[name].given:
            known = self.known(given, places)
            rows, typed = rows * event_graph.sizes[given] + known, typed & (known != UNKNOWN)
        if typed.any():
            cases = self._cases[name][places]
            columns, evidence = self._evidence[name]
            later = event_graph.later(name)
            telling = [
                each.event in later and each != EvidenceColumn(name, each.outcome)
                for each in columns
            ]
            telling[columns.index(EvidenceColumn(name))] = True  # but not its own earlier draws
            typed &= (evidence[cases][:, telling] == UNKNOWN).all(axis=1)
        return np.where(typed, rows, UNKNOWN)

    def branch_probabilities(self) -> Floats:
        """The probability of the branch to each place; NaN except under a chance node."""
        result = self._inputs.probabilities.copy()
        for name, reveals in self._inputs.reveals.items():
            if reveals:
                places, outcomes = np.array(reveals).T
                above = self._parents[places]
                found = self._posteriors[name][self._cases[name][above], outcomes]
                result[places] = np.where(self.faults.unusable_evidence[above], np.nan, found)
        return result

    def _still_read(self, group: Sequence[str]) -> Flags:
        """The places at or after which one of these related events is revealed."""
        if group[0] not in self._read_ahead:
            marked = np.zeros(len(self._ends), dtype=bool)
            marked[[self._parents[p] for name in group for p, _ in self._inputs.reveals[name]]] = (
                True
            )
            self._read_ahead[group[0]] = self._inputs.tree.of_shape(Schedule).leading_to(marked)
        return self._read_ahead[group[0]]

    def tables_at(self, group: Sequence[str]) -> Ints:
        """For each place, the one whose tables hold for a group of related events.

        A table that changes after the last of them is revealed no longer matters.
        """
        places = np.arange(len(self._ends))
        if len(self._inputs.networks) == 1:
            return places
        shape = self._inputs.tree.flat.shape
        return shape.along_paths(np.maximum, places * self._still_read(group))

    def rewritten(self, name: str, *, even_unread: bool = False) -> Flags:
        """The places whose `set` changes the event's probabilities, by changing a table.

        Above such a branch the event is not yet one definite thing, so it cannot be known there.
        """
        result = np.zeros(len(self._ends), dtype=bool)
        group = self._inputs.event_graph.around([name])
        for place, tables in self._changed_tables.items():
            if not (even_unread or self._still_read(group)[place]):
                continue
            changed = self._inputs.event_graph.downstream(tables.intersection(group))
            result[place] = name in changed or any(self.known(e, place) != UNKNOWN for e in changed)
        inputs, at = self._inputs, dict[int, bool]()
        for stub, head in inputs.tree.flat.stubs.items() if inputs.entries.names else ():
            if head not in at:
                tables = inputs.segments.tables_changed_from(inputs.segments.at[head])
                at[head] = name in inputs.event_graph.downstream(tables)
            result[stub] |= at[head]
        result &= inputs.taken
        return result

    def _find_changed_tables(self) -> dict[int, set[str]]:
        """For each branch whose `set` changes any tables, the events that they belong to."""
        inputs, at = self._inputs, self._inputs.network_at
        result = {}
        for place in (np.flatnonzero(at[1:] != at[self._parents[1:]]) + 1).tolist():
            old, new = inputs.networks[at[self._parents[place]]], inputs.networks[at[place]]
            result[place] = {
                e for e, t in new.tables.items() if not np.array_equal(t, old.tables[e])
            }
            for name in sorted(result[place] - old.problems.keys()):
                if (
                    len(new.families[name]) > 1
                    and self._has_been_drawn(name, place)
                    and inputs.taken[place]
                    and self._still_read(inputs.event_graph.around([name]))[place]
                ):
                    cause = changed_table(name, repeated=inputs.tree.header.events[name].repeated)
                    where = inputs.tree.describe_branch(place)
                    self.faults.report(
                        Problem(located(where, cause), inputs.tree.id_of(place)), cause
                    )
                    self.faults.unsound[place] = self.faults.unusable_evidence[
                        place : self._ends[place]
                    ] = True
        return result

    def _revealed(self, column: EvidenceColumn) -> Ints:
        """The first outcome of the event on the path to each place, or a repeated one's count."""
        count, name = len(self._ends), column.event
        if self._inputs.tree.header.events[name].repeated:
            drawn = np.zeros(count, dtype=np.intp)
            drawn[[p for p, outcome in self._inputs.reveals[name] if outcome == column.outcome]] = 1
            drawn[:1] = self.observed.get(name) == column.outcome
            return self._inputs.tree.flat.shape.along_paths(np.add, drawn) + UNKNOWN
        if name in self.observed or not self._inputs.reveals[name]:
            return np.full(count, self.observed.get(name, UNKNOWN))
        places, outcomes = np.array(sorted(self._inputs.reveals[name])).T
        # A subtree is a range of places. Adding outcome + 1 at its start and subtracting it at its
        # end makes the running sum equal outcome + 1 inside it, and 0 outside.
        ends = self._ends[places]
        first = places >= np.maximum.accumulate(np.concatenate(([0], ends[:-1])))
        steps = np.zeros(count + 1, dtype=np.intp)
        steps[places[first]] += outcomes[first] + 1
        steps[ends[first]] -= outcomes[first] + 1
        return np.cumsum(steps[:-1]) + UNKNOWN

    def _infer(self, group: list[str]) -> None:
        """Sort the places into cases, and find each case's posteriors for a group of events."""
        inputs, sizes = self._inputs, self._inputs.event_graph.sizes
        columns = inputs.event_graph.columns(group)
        revealed = list(map(self._revealed, columns))
        # A case's key is a mixed-radix number with a digit for each event. The keys are renumbered
        # before they can overflow.
        key = network_at = inputs.network_at[self.tables_at(group)]
        for outcomes in revealed:
            if key.max(initial=0) > 2**40:
                key = np.unique(key, return_inverse=True)[1]
            key = key * (outcomes.max(initial=0) + 2) + outcomes + 1
        _, examples, cases = np.unique(key, return_index=True, return_inverse=True)
        evidence = np.stack([outcomes[examples] for outcomes in revealed], axis=1)
        compact = cases.astype(np.min_scalar_type(-len(examples) - 1))
        for column, name in enumerate(group):
            self._cases[name], self._known[name] = compact, evidence[:, column]
            self._evidence[name] = columns, evidence
            self._posteriors[name] = np.full((len(examples) + 1, sizes[name]), np.nan)
        for index in np.unique(network_at[examples]):
            network = inputs.networks[index]
            rows = np.flatnonzero(network_at[examples] == index)
            doubtful = [n for n, column in enumerate(columns) if column.event in network.unusable]
            rows = rows[(evidence[rows][:, doubtful] == UNKNOWN).all(axis=1)]
            try:
                found = posteriors(network, group, evidence[rows]) if len(rows) else {}
            except FaultError as error:
                self.faults.report(Problem(str(error), event=group[0]))
                return
            for name in found.keys() - network.unusable:
                self._posteriors[name][rows] = found[name]

    def _positions(self, observed: Mapping[str, str]) -> dict[str, int]:
        outcomes, result = self._inputs.event_graph.outcomes, {}
        for name, outcome in observed.items():
            if name not in outcomes:
                self._refuse(tr("There is no uncertainty “{name}” to observe.", name=name))
            elif outcome not in outcomes[name]:
                self._refuse(
                    tr("“{branch}” is not an outcome of “{name}”.", branch=outcome, name=name)
                )
            else:
                result[name] = outcomes[name].index(outcome)
        return result

    def _refuse(self, why: str) -> None:
        self.faults.unsound[:] = self.faults.unusable_evidence[:] = True
        forget = Fix(tr("Forget what was observed"), lambda model: model.configure(observed={}))
        self.faults.report(Problem(why, fix=forget))
