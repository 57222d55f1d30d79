"""Solve a model, and ask about its nodes."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from ..common import limits
from ..common.arrays import Flags, Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.front_end import ui_module
from ..common.garbage import collector_paused
from ..common.rounding import denoised
from ..common.text import tr
from ..model.graph import Model
from ..model.naming import kind_name
from ..model.numbers import money
from ..model.records import MONEY
from ..model.tree import Tree
from . import records
from .nodes import SolvedNode, SolvedNodes
from .problems import Problem
from .situations.setting import Query
from .solved import SolvedArrays
from .totals import Totals, expected_total, measure_totals_from, totals_from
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
        self._totals: dict[tuple[int, str], Totals] = {}

    @property
    def tree(self) -> Tree:
        return self.arrays.tree

    @property
    def value(self) -> float | None:
        """The value of the whole tree under the best strategy."""
        return _figure(self.at(0).value) if len(self.tree) else None

    def __getitem__(self, node_id: str) -> NodeResult:
        """A node inside a copy that is not written out takes another solve."""
        if (place := self.tree.find(node_id)) is None or self.tree.is_stub(place):
            wider = self._whole if self._is_small else self.opening_also([node_id])
            if wider.tree.place_of(node_id) not in wider.tree.flat.stubs:
                return wider[node_id]
        node = self.at(place := self.tree.place_of(node_id))
        return NodeResult(
            _figure(node.value),
            _figure(node.value_ahead),
            _figure(node.probability),
            _figure(node.reach),
            [self.tree.id_of(child) for child in self.best(place)],
            {
                name: _figure(value)
                for name, value in self.information(place, thorough=True).items()
            },
            _figure(node.outcome_information),
        )

    @cached_property
    def _model(self) -> Model:
        return self.tree.model()

    @property
    def _is_small(self) -> bool:
        return self._model.written_out_size() <= limits.NODES

    @cached_property
    def _whole(self) -> "Solution":
        return (
            self
            if self.tree.is_whole
            else Solution(Tree(self._model, most=limits.NODES), self.observed)
        )

    def opening_also(self, ids: Collection[str]) -> "Solution":
        """The same figures, with places for these nodes and their branches too."""
        with collector_paused():
            return Solution(Tree(self._model, [*self.tree.flat.opened, *ids]), self.observed)

    def written_out(self, most: int = limits.NODES) -> "Solution | None":
        """The same figures, with a place for each node that can be reached. None past `most`."""
        if self.tree.is_whole or self._model.written_out_size() <= most:
            return self._whole
        if not (below := self.arrays.strategy.continuation):
            return None
        if (stubs := below.stubs_to_write(most - len(self.tree))) is None:
            return None
        return self.opening_also(stubs) if stubs else self

    def after(self, edit: Callable[[Model], object]) -> "Solution":
        """Of a copy of the model with this edit. Its nodes have the same ids, but other places."""
        edit(model := self.tree.model())
        return solve(model, self.observed, opened=self.tree.flat.opened)

    def with_header(self, **fields: Any) -> "Solution":
        """Of the same nodes and places, under a header with these fields changed."""
        with collector_paused():
            return Solution(self.tree.with_header(**fields), self.observed)

    def totals_from(self, top: int, measure: str = MONEY) -> Totals:
        """Those that the best strategy can end with once `top` is reached, and their chances.

        Money's take in each further measure at its price.
        """
        if (top, measure) not in self._totals:
            self._totals[top, measure] = (
                measure_totals_from(self, top, measure)
                if measure
                else totals_from(self.arrays, top)
            )
        return self._totals[top, measure]

    def totals(self, top: int = 0) -> dict[str, float]:
        """The expected present value of `payoff` and of each measure, under the best strategy."""
        self.require_sound()
        names = {"payoff": MONEY} | {name: name for name in self.tree.header.measures}
        return {title: expected_total(self, name, top) for title, name in names.items()}

    @property
    def size(self) -> int:
        """How many branches one rollback takes, with each distinct situation once."""
        return self.arrays.batcher.size

    def is_observed(self, event: str | None) -> bool:
        """Whether its outcome is known from the start. A repeated event's next one never is."""
        known = self.tree.header.events.get(event or "")
        return event in self.observed and not (known and known.repeated)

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
        if (whole := self.written_out()) is None:
            raise DecisionTreeError(
                tr("Its paths have more than {n:,} nodes in all.", n=limits.NODES)
            )
        return records.path_records(whole.tree, whole.at_each(whole.tree.subtree()))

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

    def options(self, decision: int, *, or_not_on_offer: bool = False) -> list[int]:
        """A decision's branches that are on offer; only the forced one, if one is."""
        if or_not_on_offer and decision in self.arrays.inputs.entries.conditional:
            return self.tree.children(decision)
        return [child for child in self.tree.children(decision) if self.at(child).is_open]

    def preferred(self, decision: int) -> list[int]:
        """The options that nothing forced or observed rules out, whether on offer or not."""
        barred = self._barred
        return [child for child in self.tree.children(decision) if not barred[child]]

    @cached_property
    def _barred(self) -> Flags:
        return self.arrays.batcher.schedule.barred_with(self.arrays.past.passed_over)

    def best(self, place: int) -> list[int]:
        """The options that win a decision."""
        return [child for child in self.tree.children(place) if self.arrays.strategy.best[child]]

    def information(self, place: int, *, thorough: bool = False) -> dict[str, float]:
        """At a decision: the value of each event that is not yet known there.

        In a large tree, a price that takes a long search is NaN unless `thorough`.
        """
        if place not in self.arrays.decisions:
            return {}
        node, values = self.at(place), self.at_each([place]).information
        found = {name: float(v[0]) for name, v in values.items() if node.known(name) is None}
        if thorough and not (self.tree.is_whole or self.attitude.shiftable or self.problems):
            for name in [name for name, value in found.items() if math.isnan(value)]:
                with suppress(DecisionTreeError):  # it has no value here
                    found[name] = self.arrays.worth_of(self.arrays.informed([name], place), place)
        return found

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
            if self.is_observed(tree.body(place).event) and tree.children(place):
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
        ends = strategy.schedule.leaves & strategy.taken | strategy.taken & ~strategy.reached
        totals = strategy.behind[ends]
        if below := strategy.continuation:
            least, most = (sign * below.beyond([Query(extreme=sign)])[ends] for sign in (-1, 1))
            totals = totals[:, None] + np.hstack([least, most])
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
        return bool(self.arrays.inputs.entries.payoffs or self.arrays.inputs.entries.timed)

    @property
    def has_settings(self) -> bool:
        """Whether any branch sets a variable."""
        return any(self.tree.node(place).set for place in self.arrays.inputs.entries.setters)

    @property
    def has_loop(self) -> bool:
        return not self.tree.is_whole and self.arrays.inputs.segments.has_loop

    @property
    def set_names(self) -> set[str]:
        """The names that may have other values further down the tree."""
        return self.arrays.inputs.entries.names

    @property
    def plan_goes_on(self) -> bool:
        """Whether the best strategy makes decisions that are not written out."""
        tree = self.tree
        masters = {
            master
            for stub, master in tree.flat.stubs.items()
            if self.at(stub).reach > 0 and self.at(stub).is_reached
        }
        return any(tree.ahead("decision", master) for master in masters)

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


def solve(
    model: Model, observed: Mapping[str, str] | None = None, *, opened: Collection[str] = ()
) -> Solution:
    """Roll the tree back. A faulty model does not raise: see `Solution.problems`.

    `observed` maps events to outcomes that are known before the tree starts. Of a very large or
    looping tree only the first levels have places, and the nodes whose ids are `opened`.
    """
    with collector_paused():
        return Solution(Tree(model, opened), observed)


def _figure(value: float) -> float | None:
    return None if math.isnan(value) else float(value)
