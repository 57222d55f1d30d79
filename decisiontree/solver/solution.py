"""Solve a model, and ask about its nodes."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from ..common.arrays import Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.front_end import ui_module
from ..common.garbage import collector_paused
from ..common.rounding import denoised
from ..common.text import tr
from ..model.graph import Model
from ..model.naming import kind_name
from ..model.numbers import money
from ..model.tree import Tree
from . import records
from .nodes import SolvedNode, SolvedNodes
from .problems import Problem
from .solved import SolvedArrays
from .usage import Usage

_MOST_LISTED = 10  # options or problems in a repr


@dataclass(frozen=True)
class NodeResult:
    """docs/command-line.md defines each figure. None is one that does not exist or apply."""

    value: float | None
    value_ahead: float | None
    probability: float | None
    reach: float | None
    best: list[str]
    information: dict[str, float | None]
    outcome_information: float | None


class Solution:
    """The figures of one snapshot of a model.

    `tree` gives each node's place and its children's. `at` gives the figures of a place.
    """

    def __init__(self, tree: Tree, observed: Mapping[str, str] | None = None) -> None:
        self.observed = {**tree.header.observed, **(observed or {})}
        self.arrays = arrays = SolvedArrays(tree, self.observed)  # only `solver` may read them
        self.problems: list[Problem] = arrays.faults.problems
        self.attitude, self.event_graph = arrays.inputs.attitude, arrays.inputs.event_graph
        self.at_means, self.scope = arrays.inputs.at_means, arrays.inputs.scope
        self.offers = arrays.offers

    @property
    def tree(self) -> Tree:
        return self.arrays.tree

    @property
    def value(self) -> float | None:
        """The value of the whole tree under the best strategy."""
        return _figure(self.at(0).value) if len(self.tree) else None

    def __getitem__(self, node_id: str) -> NodeResult:
        node = self.at(place := self.tree.place_of(node_id))
        return NodeResult(
            _figure(node.value),
            _figure(node.value_ahead),
            _figure(node.probability),
            _figure(node.reach),
            [self.tree.id_of(child) for child in self.best(place)],
            {name: _figure(value) for name, value in self.information(place).items()},
            _figure(node.outcome_information),
        )

    def __repr__(self) -> str:
        """The value and the first decision's options, or else the problems."""
        tree = self.tree
        if self.problems:
            items = [problem.message for problem in self.problems]
            head = tr("Problems: {n:,}", n=len(items))
        elif self.value is None:
            items, head = [], tr("Nodes: {n:,}", n=len(tree))
        else:
            show = partial(money, display=tree.header.display, unit=tree.header.unit)
            head = tr("Value: {value}. Nodes: {n:,}", value=show(self.value), n=len(tree))
            items = []
            if (decision := self.main_decision()) is not None:
                options = sorted(map(self.at, self.options(decision)), key=lambda n: -n.gain)
                items = [
                    f"{'=>' if n.is_best else '//'} {tree.label(n.place)}: {show(n.value)}"
                    for n in options
                ]
        if len(items) > _MOST_LISTED:
            items[_MOST_LISTED:] = [tr("… and {n:,} more.", n=len(items) - _MOST_LISTED)]
        return "\n  ".join([f"<Solution. {head}", *items]) + ">"

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        """IPython calls this to show the solved tree in a notebook."""
        bundle: dict[str, str] = ui_module("export.notebook").mime_bundle(self)
        return bundle

    def node_records(self) -> records.Records:
        """A dict for each node, parents first. docs/python.md lists the keys of these tables."""
        return records.node_records(self.tree, self.at_each(self.tree.subtree()))

    def path_records(self) -> records.Records:
        """A dict for each path from the root to an end."""
        return records.path_records(self.tree, self.at_each(self.tree.subtree()))

    def information_records(self) -> records.Records:
        """A dict for each decision and each uncertainty whose outcome is not yet known there."""
        decisions, chances = self.tree.of_kind("decision"), self.tree.of_kind("chance")
        return records.information_records(
            self.tree, self.at_each(decisions), self.at_each(chances)
        )

    def at(self, place: int) -> SolvedNode:
        return SolvedNode(self.arrays, place)

    def at_each(self, places: Sequence[int] | Ints) -> SolvedNodes:
        return SolvedNodes(self.arrays, np.asarray(places, dtype=np.intp))

    def place_of(self, node: str, kind: str | None = None) -> int:
        """Find a node by its id or, if only one has it, by its name or branch label."""
        tree = self.tree
        if (place := tree.find(node)) is None:
            named = [
                p
                for p, (n, b) in enumerate(zip(tree.flat.nodes, tree.flat.bodies, strict=True))
                if node in (b.name, n.branch)
            ]
            if len(named) != 1:
                raise DecisionTreeError(
                    tr("“{name}” is not the id or the name of one node.", name=node)
                )
            place = named[0]
        if kind and tree.kind(place) != kind:
            raise DecisionTreeError(
                tr(
                    "{node} is not of the kind “{kind}”.",
                    node=tree.describe(place),
                    kind=kind_name(kind),
                )
            )
        return place

    def options(self, decision: int) -> list[int]:
        """A decision's branches; only the forced one, if one is."""
        return [child for child in self.tree.children(decision) if self.at(child).is_open]

    def best(self, place: int) -> list[int]:
        """The options that win a decision."""
        return [child for child in self.tree.children(place) if self.arrays.strategy.best[child]]

    def information(self, place: int) -> dict[str, float]:
        """At a decision: the value of each event that is not yet known there."""
        if not (0 <= place < len(self.tree) and self.tree.kind(place) == "decision"):
            return {}
        node, values = self.at(place), self.at_each([place]).information
        return {name: float(v[0]) for name, v in values.items() if node.known(name) is None}

    @cached_property
    def reached_decisions(self) -> list[int]:
        """Those that the best strategy can reach, from the top down."""
        decisions = self.arrays.decisions
        found: list[int] = decisions[self.at_each(decisions).reach > 0].tolist()
        return found

    def opening(self, place: int = 0) -> int:
        """Where the plan begins: past what was observed, and past buying those tests."""
        tree, settled = self.tree, {*self.arrays.past.done, *self.spent}
        while True:
            if tree.body(place).event in self.observed and tree.children(place):
                place = max(tree.children(place), key=lambda child: self.at(child).probability)
            elif taken := [child for child in self.best(place) if child in settled]:
                place = taken[0]
            else:
                return place

    def main_decision(self) -> int | None:
        """The plan's first decision or, where chance comes before it, the likeliest first one."""
        below = self.tree.subtree(self.opening())
        ahead = [place for place in self.reached_decisions if place in below]
        return max(ahead, key=lambda place: round(self.at(place).reach, 12), default=None)

    def first_decision(self) -> int:
        if (place := self.main_decision()) is None:
            raise DecisionTreeError(tr("The tree has no decision to make."))
        return place

    @property
    def spent(self) -> list[int]:
        """The branches that led to an observed test. Their payoffs are not counted."""
        return self.arrays.sunk

    @cached_property
    def forced(self) -> list[int]:
        """The branches that their decisions must take."""
        found: list[int] = np.flatnonzero(self.arrays.strategy.schedule.forced).tolist()
        return found

    def cost_of_forcing(self) -> float:
        free = self.arrays.unforced()
        return float(denoised(free.value[0] - self.at(0).gain, free.scale[0]))

    def range_of_gains(self) -> tuple[float, float] | None:
        """The worst and the best total of any path, with the sign that makes more better."""
        strategy = self.arrays.strategy
        totals = strategy.behind[strategy.schedule.leaves]
        totals = totals[~np.isnan(totals)]
        return (float(totals.min()), float(totals.max())) if len(totals) else None

    def outcomes(self, event: str) -> list[str]:
        self.event_graph.require(event)
        return self.event_graph.outcomes[event]

    def chances_of(self, event: str) -> Floats:
        """Of its outcomes at the start, given what was observed."""
        if self.tells_of_draws([event]):
            chances: Floats = self.arrays.informed([event], 0, below=False).beliefs[0]
            return chances
        return self.at(0).chances(event)

    @property
    def can_be_observed(self) -> bool:
        """Whether the observed outcomes exist, and can occur together."""
        return not self.arrays.faults.unusable_evidence[:1].any()

    @property
    def draws(self) -> int:
        """How many draws of the distributions each figure averages. With 1, their means do."""
        return len(self.arrays.mixture.draws.weights) if self.arrays.mixture else 1

    @property
    def drawn_events(self) -> set[str]:
        """Those whose tables read a variable that has a distribution."""
        return self.arrays.mixture.batch.events if self.arrays.mixture else set()

    def tells_of_draws(self, events: Sequence[str]) -> bool:
        """Whether these events' outcomes bear on a variable that has a distribution."""
        return bool(self.arrays.mixture and self.arrays.mixture.tells_of(events))

    @property
    def has_payoffs(self) -> bool:
        return bool(self.arrays.inputs.entries.payoffs)

    @property
    def has_settings(self) -> bool:
        """Whether any branch sets a variable."""
        return bool(self.arrays.inputs.entries.setters)

    @cached_property
    def usage(self) -> Usage:
        return Usage(self.tree, self.event_graph)

    def require_sound(self) -> None:
        """Raise the problems, if there are any, as one error."""
        if self.problems:
            lines = [problem.message for problem in self.problems[:20]]
            if hidden := len(self.problems) - len(lines):
                lines.append(tr("… and {n:,} more.", n=hidden))
            raise DecisionTreeError("\n".join(lines))


def solve(model: Model, observed: Mapping[str, str] | None = None) -> Solution:
    """Roll the tree back. A faulty model does not raise: see `Solution.problems`.

    `observed` maps events to outcomes that are known before the tree starts.
    """
    with collector_paused():
        return Solution(Tree(model), observed)


def _figure(value: float) -> float | None:
    return None if math.isnan(value) else float(value)
