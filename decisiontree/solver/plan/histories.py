"""What the paths to a situation have seen: the outcomes of chance nodes, and counts of them.

Paths that merge may have seen different things, so a situation has a least and a greatest of each.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import numpy as np

from ...common.arrays import Flags, Ints
from ...common.progress import still_working
from ...common.text import shortened
from ...model.tree import Tree
from ..situations.segments import Segment
from ..solution import Solution
from ..visits import Walk

_MOST_FACTS = 100  # of outcomes, and of counts; those of later nodes are not followed
_UNSEEN = np.iinfo(np.int32).max


class Stage(NamedTuple):
    """The nodes of one kind that have one name, and as many namesakes above them.

    For nodes with no name, `turn` counts all those of their kind above.
    """

    name: str
    turn: int


class Fact(NamedTuple):
    """Something that may be known at a decision.

    An `outcome` is that of an event or a stage, and a `latest` is one that is drawn afresh. Their
    value is 0 until they are known, and then counts along `outcomes` from 1. A `count` says how
    often the outcome `name` has come up, and `total` is the total so far.
    """

    kind: Literal["outcome", "variable", "time", "total", "count", "latest"]
    name: str = ""
    turn: int = 0
    outcomes: tuple[str, ...] = ()
    nodes: frozenset[str] = frozenset()  # the ids of the chance nodes that reveal it
    is_sample: bool = False  # so its outcomes are counts, in order


def stages(tree: Tree, places: Iterable[int]) -> dict[str, Stage]:
    """By id, of the nodes at these places, and of those above each one's own place."""
    own = np.zeros(len(tree), dtype=bool)
    own[[tree.place_of(tree.body(place).id) for place in places]] = True
    found: dict[str, Stage] = {}
    above: dict[tuple[str, str], list[int]] = defaultdict(list)  # where their subtrees end
    for place in np.flatnonzero(tree.flat.shape.holding(own)).tolist():
        body = tree.body(place)
        for name in dict.fromkeys(["", shortened(body.name)]):
            ends = above[body.kind, name]
            while ends and ends[-1] <= place:
                ends.pop()
            found[body.id] = Stage(name, len(ends))
            ends.append(tree.flat.ends[place])
        if body.event:
            found[body.id] = Stage(body.event, -1)  # wherever it stands, it is the one uncertainty
    return found


class Histories:
    """A history is a row of whole numbers: one for each of `facts`, and then the branches taken.

    Bounds are a least history, and then the greatest with its sign turned.
    Only the `wanted` branches are followed. `looping` has the ids of the nodes on loops.
    """

    def __init__(self, solution: Solution, wanted: Flags, looping: set[str]) -> None:
        tree = self._tree = solution.tree
        shape = tree.flat.shape
        places = np.flatnonzero(wanted[1:] & shape.is_chance[shape.parents[1:]]) + 1
        places = places[np.argsort(shape.depths[places], kind="stable")]
        nodes = shape.parents[places].tolist()
        stage_of = stages(tree, dict.fromkeys(nodes))
        alike: dict[Stage, dict[str, int]] = defaultdict(dict)  # a place for each node
        for node in nodes:
            alike[stage_of[tree.body(node).id]].setdefault(tree.body(node).id, node)
        unknown = [s for s in alike if s.turn >= 0 or not solution.is_observed(s.name)]
        kept = {s: _fact(solution, s, alike[s], looping) for s in unknown[:_MOST_FACTS]}
        counted = _counted(tree, kept.values())[:_MOST_FACTS]
        self.facts = [*kept.values(), *(Fact("count", label) for label in counted)]
        self.width = len(self.facts) + 1
        self._is_outcome = np.arange(self.width) < len(kept)

        columns = {
            stage: (n, {outcome: k for k, outcome in enumerate(fact.outcomes, 1)})
            for n, (stage, fact) in enumerate(kept.items())
        }
        counts = {label: n for n, label in enumerate(counted, len(kept))}
        # For the branch to each place: its fact's column, its outcome, and its count's column.
        self._branches = np.full((len(tree), 3), -1)
        for place, node in zip(places.tolist(), nodes, strict=True):
            column, positions = columns.get(stage_of[tree.body(node).id], (-1, {}))
            label = _outcome(tree, place)
            self._branches[place] = column, positions.get(label, 0), counts.get(label, -1)

    def within(self, rows: Sequence[int] | Ints, segment: Segment | None = None) -> Ints:
        """From the top of a segment, or of the written-out tree, to each of these rows."""
        shape = (segment.tree if segment else self._tree).flat.shape
        branches = self._branches[segment.places] if segment else self._branches
        at, found = np.asarray(rows, np.intp), np.zeros((len(rows), self.width + 1), np.int32)
        found[:, -2], which = shape.depths[at], np.arange(len(at))
        while (going := at > 0).any():  # the spare last column takes the branches that say nothing
            at, which = at[going], which[going]
            column, outcome, count = branches[at].T
            found[which, column] = np.where(found[which, column], found[which, column], outcome)
            found[which, count] += 1
            at = shape.parents[at]
        histories: Ints = np.asarray(found[:, :-1])
        return histories

    def bounds(self, histories: Ints) -> Ints:
        return np.hstack([histories, -histories])

    def extended(self, bounds: Ints, more: Ints) -> Ints:
        """After a further stretch of path. A new outcome replaces the old, and counts add up."""
        replaced = np.tile(self._is_outcome & (more > 0), 2)
        result: Ints = np.where(replaced, 0, bounds) + np.concatenate([more, -more], axis=-1)
        return result

    def along(self, walk: Walk, entering: Ints, wanted: set[Segment]) -> "Bounds":
        """Of the situations that the plan reaches in the `wanted` segments."""
        graph, found = walk.graph, Bounds(walk, 2 * self.width)
        found.include(graph.entries, entering)
        to_exits: dict[Segment, Ints] = {}
        for wave in graph.waves:
            segment = wave.segment
            if wanted.isdisjoint(segment.exits.values()):
                continue
            still_working()
            if segment not in to_exits:
                to_exits[segment] = self.within(segment.exit_rows, segment)
            own = walk.chances[wave.block][segment.exit_rows, wave.column : wave.column + wave.size]
            exits, columns = np.nonzero(own.any(axis=2))
            bounds = self.extended(found.of(wave.first + columns), to_exits[segment][exits])
            found.include(wave.targets[exits, columns], bounds)
        return found


class Bounds:
    """Of the situations that a walk reaches, by their numbers. All others share a spare row."""

    def __init__(self, walk: Walk, width: int) -> None:
        reached = np.asarray(walk.arriving.any(axis=1))
        reached[-1] = False
        self._rows = np.cumsum(reached) * reached
        self._bounds = np.full((reached.sum() + 1, width), _UNSEEN, dtype=np.int32)

    def of(self, numbers: Ints | slice) -> Ints:
        return self._bounds[self._rows[numbers]]

    def include(self, numbers: Ints, bounds: Ints) -> None:
        width = self._bounds.shape[1]
        cells = self._rows[numbers][:, None] * width + np.arange(width)
        np.minimum.at(self._bounds.reshape(-1), cells.ravel(), bounds.ravel())


def _outcome(tree: Tree, place: int) -> str:
    return tree.node(place).branch if tree.body(tree.parent(place)).event else tree.label(place)


def _fact(solution: Solution, stage: Stage, nodes: dict[str, int], looping: set[str]) -> Fact:
    tree = solution.tree
    if stage.turn < 0:
        event, outcomes = tree.header.events[stage.name], solution.outcomes(stage.name)
        afresh, is_sample = event.repeated, event.sample is not None
    else:
        outcomes = [tree.label(child) for node in nodes.values() for child in tree.children(node)]
        afresh, is_sample = not looping.isdisjoint(nodes), False
    return Fact(
        "latest" if afresh else "outcome",
        stage.name,
        max(0, stage.turn),
        tuple(dict.fromkeys(outcomes)),
        frozenset(nodes),
        is_sample,
    )


def _counted(tree: Tree, facts: Iterable[Fact]) -> list[str]:
    """The outcomes that come up again and again, or that several tests of one cause share."""
    times: Counter[tuple[str, tuple[str, ...]]] = Counter()
    for fact in facts:
        given = event.given if (event := tree.header.events.get(fact.name)) else []
        for outcome in fact.outcomes:
            times[outcome, tuple(given)] += 2 if fact.kind == "latest" else bool(given)
    return list(dict.fromkeys(outcome for (outcome, _), n in times.items() if n > 1))
