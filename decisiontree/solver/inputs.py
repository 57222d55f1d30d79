"""Work out every typed figure of a tree, and list what is wrong with it."""

from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from ..common import limits
from ..common.errors import FormulaError
from ..common.text import listed, tr
from ..editing import branches, events, undrawn
from ..formula.functions import YEAR, Value
from ..formula.scope import Scope, names_behind
from ..formula.tokens import plain
from ..model.graph import Model
from ..model.numbers import amount
from ..model.tree import Tree
from .attitudes import NEUTRAL, read_attitude
from .branch_figures import NODE, BranchFault, BranchFigures
from .draws import VariablesAtMeans
from .event_graph import EventGraph
from .faults import Faults
from .network import Network
from .present_values import fill_payoffs
from .probabilities import SumError, read_distribution
from .problems import FaultError, Fix, Problem, fix_for, located
from .situations.segments import Segments


class Inputs:
    """Arrays with one item for each place in the tree. A figure that failed is NaN.

    A variable with a distribution is at its mean here.
    """

    def __init__(self, tree: Tree, start: dict[str, Value] | None = None, total: float = 0) -> None:
        """`start` and `total` are the names set, and the gains, before a segment of a tree."""
        self.tree = tree
        header, count = tree.header, len(tree)
        self.at_means = VariablesAtMeans(header)
        self.scope = Scope(self.at_means.variables)
        if start:
            self.scope = self.scope.with_values(start)
        self.event_graph = EventGraph(header)
        # A branch that sets a name used by an event's table starts another network.
        self.networks = [Network(self.event_graph, self.scope)]
        self.network_at = np.zeros(count, dtype=np.intp)
        self.tables_from = np.zeros(count, dtype=np.intp)  # the nearest such branch, or the root
        self.payoffs = np.zeros(count)
        self.probabilities = np.full(count, np.nan)  # here only under chance nodes with no event
        self.reveals: dict[str, list[tuple[int, int]]] = {name: [] for name in header.events}
        self.faults = Faults(tree)
        self.attitude = NEUTRAL
        self.figures = BranchFigures(tree, self.scope)
        self.entries = self.figures.groups
        # See `BranchFigures.flags`. Faults do not count where a branch is not taken.
        self.taken, self.reached = self.figures.flags()
        self._read_header()
        self._read_networks()
        self._read_payoffs()
        self._read_nodes()
        if not self.attitude.shiftable:
            self._check_totals(total)

    @cached_property
    def segments(self) -> Segments:
        return Segments(self.tree, self.at_means.variables, self.event_graph)

    @cached_property
    def _revealed_by(self) -> dict[str, str]:
        """The events, by their variables."""
        events = self.tree.header.events
        return {plain(event.variable): name for name, event in events.items() if event.variable}

    def _read_header(self) -> None:
        header = self.tree.header
        # A variable may use a name that only branches set. It is then checked where it is read.
        set_by_branches = {YEAR, *self.entries.names, *self._revealed_by} - header.variables.keys()
        for name in header.variables:
            try:
                self.scope.number(name)
            except FormulaError as error:
                if error.unknown not in set_by_branches:
                    self._fail(error, self.scope, "")
        for problem in self.at_means.problems:
            self.faults.unsound[:] = True
            self.faults.report(problem)
        network = self.networks[0]
        for name, problem in network.problems.items():
            if network.missing_names[name] not in set_by_branches:
                self.faults.report(problem)
        try:
            self.attitude = read_attitude(header, self.scope)
        except (FaultError, FormulaError) as error:
            self.faults.unsound[:] = True
            self._fail(error, self.scope, tr("Attitude to risk"))
        if not len(self.tree):
            self.faults.report(Problem(tr("The tree is empty.")))

    def scope_at(self, place: int) -> Scope:
        return self.figures.scope_at(place)

    def _read_networks(self) -> None:
        tree, header = self.tree, self.tree.header
        cells = (entry for event in header.events.values() for entry in event.entries())
        table_names = names_behind(cells, self.at_means.variables)
        known_networks: dict[tuple[str, ...], int] = {}
        for place in self.entries.setters:
            if not table_names.isdisjoint(self.entries.assigned[place]):
                scope = self.scope_at(place)
                key = tuple(repr(scope.number_or_nan(name)) for name in table_names)
                if key not in known_networks:
                    known_networks[key] = len(self.networks)
                    self.networks.append(Network(self.event_graph, scope))
                self.network_at[place : tree.flat.ends[place]] = known_networks[key]
                self.tables_from[place : tree.flat.ends[place]] = place

    def _read_payoffs(self) -> None:
        tree, values = self.tree, np.zeros(len(self.tree))
        fill_payoffs(self.figures, values[:, None])
        self.payoffs += values
        for fault in self.figures.faults:
            self._report(fault)
        reported = {fault.place for fault in self.figures.faults}
        for place in np.flatnonzero(~(abs(values) <= limits.AMOUNT)).tolist():
            scope = self.scope_at(place)
            try:
                if place not in self.entries.timed:
                    scope.value(tree.node(place).payoff)  # raises the reason for a NaN
                if place not in reported:
                    raise FaultError(tr("the result is too large."))
            except (FaultError, FormulaError) as error:
                self._fail_branch(error, scope, place)
        for place in self.entries.misplaced:
            clear = Fix(tr("Remove it"), partial(_clear_condition, node_id=tree.node(place).id))
            cause = tr("only a decision’s branch can have a condition.")
            self._fail_branch(FaultError(cause, clear), self.scope, place)

    def _report(self, fault: BranchFault) -> None:
        place, error, scope, setting = fault
        if not setting:
            self._fail_branch(error, scope, place)
        elif setting == NODE:
            self.faults.unsound[place] = True
            self._fail(error, scope, self.tree.describe(place), place)
        elif len(self.tree):
            self.faults.unsound[:] = True
            self._fail(error, scope, setting)

    def _read_nodes(self) -> None:
        """Chance nodes that are alike are read once. The rest, and faulty ones, are read singly."""
        singly = list(self.entries.others)
        for (setter, typed), (nodes, children) in self.entries.chances.items():
            try:
                row = ["" if entry is None else entry for entry in typed]
                self.probabilities[children] = read_distribution(row, self.figures.scopes[setter])
            except (FaultError, FormulaError):
                singly += nodes
        for place in singly:
            try:
                self._read_node(place, self.scope_at(place))
            except (FaultError, FormulaError) as error:
                self.faults.unsound[place] = True
                self._fail(error, self.scope_at(place), self.tree.describe(place), place)

    def _check_totals(self, before: float) -> None:
        tree, sign = self.tree, self.tree.header.sign
        gains = before + sign * tree.flat.shape.along_paths(np.add, self.payoffs)
        for place in np.flatnonzero(self.figures.outside(gains, self.attitude.domain)).tolist():
            self.faults.unsound[place] = True
            cause = tr(
                "the utility curve does not cover its total of {total}.",
                total=amount(sign * gains[place]),
            )
            self._fail(FaultError(cause), self.scope, tree.describe(place), place)

    def _read_node(self, place: int, scope: Scope) -> None:
        tree = self.tree
        body, children = tree.body(place), tree.children(place)
        entries = [tree.node(child).probability for child in children]
        if body.kind == "end" and children:
            raise FaultError(tr("an end cannot have branches."))
        if body.kind != "chance" and body.event is not None:
            raise FaultError(tr("only a chance node can reveal an uncertainty."))
        if body.event is not None:
            self._read_reveals(place, body.event)
        elif not children:
            end = partial(branches.convert, node_id=body.id, kind="end")
            raise FaultError(tr("it has no branches."), Fix(tr("Make it an end"), end))
        elif body.kind == "chance":
            self._read_probabilities(place, scope)
            return
        if entries.count(None) < len(entries):
            clear = partial(
                branches.set_probabilities, node_id=body.id, entries=[None] * len(entries)
            )
            cause = tr("its branches cannot have probabilities of their own.")
            raise FaultError(cause, Fix(tr("Remove them"), clear))

    def _read_probabilities(self, place: int, scope: Scope) -> None:
        children = self.tree.children(place)
        entries = []
        for child in children:
            node = self.tree.node(child)
            if node.probability is None or node.probability == "":
                raise FaultError(
                    tr("the branch “{branch}” has no probability.", branch=node.branch)
                )
            entries.append(node.probability)
        if not self.reached[place]:
            return
        try:
            self.probabilities[children] = read_distribution(entries, scope)
        except SumError as error:
            if error.mended:
                mend = partial(
                    branches.set_probabilities,
                    node_id=self.tree.body(place).id,
                    entries=error.mended,
                )
                error.fix = Fix(error.label, mend)
            raise

    def _read_reveals(self, place: int, name: str) -> None:
        tree = self.tree
        if name not in self.event_graph.positions:
            self.faults.unusable_evidence[place + 1 : tree.flat.ends[place]] = True
            raise FaultError(tr("there is no uncertainty “{name}”.", name=name))
        network, positions = self.networks[self.network_at[place]], self.event_graph.positions[name]
        if name in network.unusable and self.reached[place]:
            self.faults.unsound[place] = self.faults.unusable_evidence[
                place + 1 : tree.flat.ends[place]
            ] = True
            for problem in network.problems.values():
                if problem.event is None or name in self.event_graph.downstream({problem.event}):
                    self.faults.report(problem)
        labels = [tree.node(child).branch for child in tree.children(place)]
        for child, label in zip(tree.children(place), labels, strict=True):
            if label in positions:
                self.reveals[name].append((child, positions[label]))
            else:
                self.faults.unusable_evidence[child : tree.flat.ends[child]] = True
        if not positions or (len(labels) == len(positions) and positions.keys() == set(labels)):
            return
        if strangers := [label for label in labels if label not in positions]:
            raise FaultError(
                tr("“{branch}” is not an outcome of “{name}”.", branch=strangers[0], name=name)
            )
        if missing := [outcome for outcome in positions if outcome not in labels]:
            add = partial(events.complete_branches, node_id=tree.body(place).id)
            cause = tr("there is no branch for {outcomes}.", outcomes=listed(missing[:10]))
            raise FaultError(cause, Fix(tr("Add the missing branches"), add))
        twice = next(label for label in labels if labels.count(label) > 1)
        raise FaultError(tr("“{key}” is given twice.", key=twice))

    def _fail_branch(self, error: FaultError | FormulaError, scope: Scope, place: int) -> None:
        self.payoffs[place] = np.nan
        self.faults.unsound[self.tree.parent(place)] = True
        self._fail(error, scope, self.tree.describe_branch(place), place)

    def _fail(
        self, error: FaultError | FormulaError, scope: Scope, where: str, place: int | None = None
    ) -> None:
        if isinstance(error, FormulaError) and (
            event := self._revealed_by.get(error.unknown or "")
        ):
            draw = partial(undrawn.draw_where_read, event=event)
            error = FaultError(
                tr("it uses “{name}” before “{event}” is known.", name=error.unknown, event=event),
                None if place is None else Fix(tr("Draw “{name}” here", name=event), draw),
            )
        problem = Problem(str(error), fix=fix_for(error, scope))
        if isinstance(error, FormulaError) and error.variable:
            if self.faults.is_in_header(problem.message):
                return
            if not where:
                self.faults.report(replace(problem, variable=error.variable))
                return
        node = None if place is None else self.tree.id_of(place)
        self.faults.report(replace(problem, message=located(where, error), node=node), str(error))


def _clear_condition(model: Model, node_id: str) -> None:
    model.update(node_id, when=None)
