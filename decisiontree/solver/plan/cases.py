"""The cases in which the best plan makes each decision: what is known there, and what it does."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple, TypeAlias

import numpy as np

from ...common.arrays import Floats, Ints
from ...editing.lookalikes import nodes_on_loops
from ...formula.functions import TIME
from ...formula.scope import names_behind
from ...formula.tokens import plain
from ...model.tree import Tree
from ..situations.block import SegmentBlock
from ..situations.segments import Segment
from ..solution import Solution
from ..visits import Walk, below_the_top
from .histories import Fact, Histories, Stage, stages

Action: TypeAlias = tuple[str, ...]  # the label of an option or, in a whole tree, of all that tie
_MOST_STAGES, _MOST_VARIABLES = 100, 30
_MOST_NUMBERS = 10_000_000  # in the histories of the situations that the plan reaches


class _Part(NamedTuple):
    """Some of the cases of one stage."""

    nodes: set[str]
    is_free: bool  # conditions alone do not settle it
    actions: list[Action]
    chosen: Ints
    chances: Floats
    bounds: Ints
    values: Callable[[Fact], Floats]


class Cases:
    """Of one stage of decisions. Arrays have an item for each case.

    `chosen` counts along `actions`. `steps` is the fewest branches on the way there.
    """

    def __init__(
        self, stage: Stage, parts: list[_Part], facts: list[Fact], numbers: list[Fact]
    ) -> None:
        self.stage, self._parts, self._facts, self._numbers = stage, parts, facts, numbers
        self.nodes = {node for part in parts for node in part.nodes}
        taken = (part.actions[n] for part in parts for n in np.unique(part.chosen).tolist())
        self.actions = list(dict.fromkeys(taken))
        position = {action: n for n, action in enumerate(self.actions)}
        self.chosen: Ints = np.concatenate(
            [np.array([position.get(a, -1) for a in part.actions])[part.chosen] for part in parts]
        )
        self.chances: Floats = np.concatenate([part.chances for part in parts])
        self._bounds = np.vstack([part.bounds for part in parts])
        self.steps: Ints = self._bounds[:, len(facts)]

    @cached_property
    def seen(self) -> dict[Fact, tuple[Ints, Ints]]:
        """The least and the greatest, over the paths to each case, of what any of them has seen."""
        least, negated = self._bounds[:, :-1].T, self._bounds[:, len(self._facts) + 1 : -1].T
        columns = np.flatnonzero(negated.any(axis=1)).tolist()
        return {self._facts[n]: (least[n], -negated[n]) for n in columns}

    @cached_property
    def values(self) -> dict[Fact, Floats]:
        """Of the variables, the time and the total. NaN where one no longer bears on anything."""
        return {
            fact: np.concatenate([part.values(fact) for part in self._parts])
            for fact in self._numbers
        }


@dataclass(frozen=True)
class PlanCases:
    """`stages` are in the order in which they come.

    One that conditions alone settle is left out. So is the first, unless it may come again.
    """

    stages: list[Cases]
    looping: set[str]  # the ids of the nodes on loops
    has_more: bool  # there are further decisions, with too many stages or cases to go through


def plan_cases(solution: Solution) -> PlanCases:
    return _Gathering(solution).run()


class _Gathering:
    def __init__(self, solution: Solution) -> None:
        self._solution, self._tree, self._top = solution, solution.tree, solution.opening()
        self._numbers, self._parts = _numbers(solution), defaultdict[Stage, list[_Part]](list)
        self._unfinished: set[int] = set()  # places of decisions that have cases left out
        self._room = _MOST_NUMBERS

    def run(self) -> PlanCases:
        solution, tree, shape = self._solution, self._tree, self._tree.flat.shape
        # Whether to buy a test is no longer a question once its result is in.
        written = [
            place
            for place in solution.reached_decisions
            if place >= self._top and (not solution.observed or solution.opening(place) == place)
        ]
        if not solution.plan_goes_on and written in ([], [self._top]):
            return PlanCases([], set(), False)
        decisions = written if tree.is_whole else list(tree.of_kind("decision"))
        stage_of, looping = stages(tree, decisions), nodes_on_loops(tree)
        if tree.body(self._top).id not in looping and not self._opens_a_series(decisions):
            written = [place for place in written if place != self._top]
        order = dict.fromkeys(stage_of[tree.body(p).id] for p in sorted(decisions, key=tree.depth))
        kept = set(list(order)[:_MOST_STAGES])
        self._stage_of = {node: stage for node, stage in stage_of.items() if stage in kept}
        written = [place for place in written if tree.body(place).id in self._stage_of]
        wanted = np.full(len(tree), not tree.is_whole)
        wanted[written] = True
        self._histories = Histories(solution, shape.holding(wanted), looping)
        self._in_the_tree(written)
        rest = solution.arrays.strategy.continuation
        if rest and solution.plan_goes_on and (walk := below_the_top(solution)):
            self._on_the_way(walk, self._histories.bounds(self._histories.within(rest.stubs)))
        unfinished = {stage_of[tree.body(place).id] for place in self._unfinished}
        found = [
            Cases(stage, self._parts[stage], self._histories.facts, self._numbers)
            for stage in order
            if any(part.is_free for part in self._parts[stage]) and stage not in unfinished
        ]
        found.sort(key=lambda cases: int(cases.steps.min()))
        return PlanCases(found, looping, bool(unfinished) or len(order) > len(kept))

    def _opens_a_series(self, decisions: list[int]) -> bool:
        """Whether later decisions have other names but the same options, as projects in turn do."""
        tree, first = self._tree, self._tree.body(self._top)

        def options(place: int) -> list[str]:
            return [tree.node(child).branch for child in tree.children(tree.master_of(place))]

        others = (p for p in decisions if tree.body(p).name not in ("", first.name))
        return bool(first.name) and options(self._top) in map(options, others)

    def _in_the_tree(self, decisions: list[int]) -> None:
        tree, strategy = self._tree, self._solution.arrays.strategy
        taken = (strategy.best if tree.is_whole else strategy.weights == 1).tolist()
        bounds = self._histories.bounds(self._histories.within(decisions))
        rows: dict[Stage, list[int]] = defaultdict(list)
        for row, place in enumerate(decisions):
            rows[self._stage_of[tree.body(place).id]].append(row)
        for stage, some in rows.items():
            places = [decisions[row] for row in some]
            actions = [tuple(tree.label(c) for c in tree.children(p) if taken[c]) for p in places]
            part = _Part(
                {tree.body(place).id for place in places},
                any(
                    not _is_gate(tree, p) or strategy.taken[tree.children(p)].sum() > 1
                    for p in places
                ),
                actions,
                np.arange(len(places)),
                strategy.reach[places],
                bounds[some],
                partial(_values_in_the_tree, self._solution, places),
            )
            self._parts[stage].append(part)

    @cached_property
    def _deciding(self) -> dict[Segment, set[int]]:
        """The segments that have a decision in them or after them, with the decisions' places."""
        found: dict[Segment, set[int]] = {}
        for loop in reversed(self._solution.arrays.inputs.segments.loops):
            ahead = {s.places[row] for s in loop for row in _decisions(s)}
            ahead = ahead.union(*(found.get(t, ()) for s in loop for t in s.exits.values()))
            found |= dict.fromkeys(loop, ahead) if ahead else {}
        return found

    def _has_room(self, situations: int, segments: list[Segment]) -> bool:
        self._room -= situations * self._histories.width
        if self._room < 0:
            self._unfinished.update(*(self._deciding.get(each, ()) for each in segments))
        return self._room >= 0

    def _on_the_way(self, walk: Walk, entering: Ints) -> None:
        graph, deciding = walk.graph, self._deciding
        blocks = [n for n, block in enumerate(graph.blocks) if block.segment in deciding]
        cascades = [cascade for cascade in graph.cascades if cascade.segment in deciding]
        segments = [graph.blocks[n].segment for n in blocks] + [c.segment for c in cascades]
        if not self._has_room(int(walk.arriving.any(axis=1).sum()), segments):
            return
        bounds = self._histories.along(walk, entering, set(deciding))
        numbers: dict[int, list[Ints]] = defaultdict(list)
        for wave in graph.waves:
            numbers[wave.block].append(np.arange(wave.first, wave.first + wave.size))
        for n in blocks:
            block, chances = graph.blocks[n], walk.chances[n]
            rows = [r for r in _decisions(block.segment) if block.tree.body(r).id in self._stage_of]
            situations = np.concatenate(numbers[n])
            for row, more in zip(rows, self._histories.within(rows, block.segment), strict=True):
                options = block.tree.children(row)
                taken = chances[options].sum(axis=2)
                if len(columns := np.flatnonzero(taken.any(axis=0))):
                    draws = chances[row, columns].argmax(axis=1)
                    part = _Part(
                        {block.tree.body(row).id},
                        not _is_gate(block.tree, row) or _offers_two(block, options, columns),
                        [(block.tree.label(option),) for option in options],
                        taken[:, columns].argmax(axis=0),
                        taken[:, columns].sum(axis=0),
                        self._histories.extended(bounds.of(situations[columns]), more),
                        partial(_values_in_a_block, block, row, columns, draws),
                    )
                    self._parts[self._stage_of[block.tree.body(row).id]].append(part)
        for cascade in cascades:
            for some, piece in walk.through(cascade):
                self._on_the_way(piece, bounds.of(cascade.numbers)[some])
                if self._room < 0:
                    break


def _decisions(segment: Segment) -> list[int]:
    return [row for row in segment.tree.of_kind("decision") if row not in segment.exits]


def _is_gate(tree: Tree, decision: int) -> bool:
    """Whether every option has a condition, so that these may leave nothing to choose."""
    return all(tree.node(option).when is not None for option in tree.children(decision))


def _offers_two(block: SegmentBlock, options: list[int], columns: Ints) -> bool:
    offers = np.zeros(block.shape, dtype=int)
    for option in options:
        offers += block.figures.offered.get(option, np.True_)
    return bool((offers.reshape(-1, block.shape[-1])[columns] > 1).any())


def _numbers(solution: Solution) -> list[Fact]:
    """The figures that branches change, and that a decision can see."""
    header, hidden = solution.tree.header, set(solution.at_means.distributions)
    names = solution.set_names - {plain(event.variable or "") for event in header.events.values()}
    if hidden and names:
        nodes, events = solution.tree.records(), header.events.values()
        settings = [(plain(name), entry) for node in nodes for name, entry in node.set.items()]
        settings += [(TIME, node.years) for node in nodes if node.years is not None]
        settings += [(plain(e.variable or ""), value) for e in events for value in e.values]
        settings += [(name, header.variables[name].value) for name in names & {*header.variables}]
        behind = [(name, names_behind([entry], header.variables)) for name, entry in settings]
        while more := {name for name, read in behind if read & hidden} - hidden:
            hidden |= more
    facts = [Fact("variable", name) for name in sorted(names - hidden - {TIME})[:_MOST_VARIABLES]]
    facts += [Fact("time", TIME)] * (TIME in names - hidden)
    return facts + [Fact("total")] * (not solution.attitude.shiftable and not hidden)


def _values_in_the_tree(solution: Solution, places: list[int], fact: Fact) -> Floats:
    if fact.kind == "total":
        return np.array([solution.at(place).total_so_far for place in places])
    return np.array([solution.at(place).scope.number_or_nan(fact.name) for place in places])


def _values_in_a_block(
    block: SegmentBlock, row: int, columns: Ints, draws: Ints, fact: Fact
) -> Floats:
    """A situation keeps only the names that something ahead still reads."""
    segment, whole = block.segment, block.setting.inputs.tree
    path = block.tree.path(row)
    if fact.kind == "total":
        totals: Floats = whole.header.sign * block.payoffs[[0, *path]].sum(axis=0)[columns]
        return totals
    value = block.figures.scope_at(row).assigned.get(fact.name)
    dropped = (whole.node(segment.places[r]).set.keys() - block.tree.node(r).set for r in path)
    is_stale = any(fact.name in map(plain, names) for names in dropped)
    if is_stale or (fact.kind == "time" and TIME not in segment.live):
        value = None
    if not isinstance(value, np.ndarray | np.generic):
        return np.full(len(columns), np.nan)
    return np.broadcast_to(np.asarray(value, float), block.shape).reshape(-1, block.shape[-1])[
        columns, draws
    ]
