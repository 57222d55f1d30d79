"""A model cut at the nodes that links lead to, with what each piece needs of the path before it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import networkx as nx
import numpy as np
from msgspec.structs import replace

from ...common.arrays import Ints
from ...common.text import tr
from ...formula.functions import TIME
from ...formula.scope import names_behind
from ...formula.tokens import plain
from ...model.records import Entry, Header, Node, Variable
from ...model.tree import Tree
from ..cash_flows import discount_name
from ..entry_groups import entry_groups
from ..event_graph import EventGraph
from ..problems import Problem

_MOST_WASTE = 16  # times the work, that a cascade may take for not merging


@dataclass(eq=False)
class Segment:
    """A master and what follows it, as far as the next link or master. Rows are its own places."""

    places: list[int]  # of its rows in the whole tree
    tree: Tree
    exits: dict[int, "Segment"] = field(default_factory=dict)  # by row
    live: frozenset[str] = frozenset()  # the set names that something ahead reads
    events: frozenset[str] = frozenset()  # those that are revealed here or later
    # A cascade is a run of nodes whose branches all lead to the next, and then a last segment.
    cascade_size: int = 0  # its rows for each situation here; 0 if no cascade starts here
    waste: float = 1  # how many times fewer it would have if situations merged

    @cached_property
    def exit_rows(self) -> Ints:
        return np.array(list(self.exits), dtype=np.intp)

    @cached_property
    def exit_leaves(self) -> Ints:
        """The exits' positions among the leaves."""
        return np.flatnonzero(self.tree.flat.shape.leaves).searchsorted(self.exit_rows)


class Segments:
    """`loops` groups those that lead to one another. A group comes before all that it leads to."""

    def __init__(
        self, tree: Tree, variables: Mapping[str, Variable], event_graph: EventGraph
    ) -> None:
        self._tree, self._header, self._variables = tree, tree.header, variables
        self._event_graph, header, records = event_graph, tree.header, tree.records()
        self.settable = {plain(name) for node in records for name in node.set}
        self.settable |= {plain(e.variable) for e in header.events.values() if e.variable}
        timed = any(node.is_timed for node in records)
        self.settable |= {TIME} if timed else set()
        self._reads_of: dict[str, frozenset[str]] = {}
        self._everywhere = self._clock(records) if timed else frozenset()
        self.changing = {name for name, e in header.events.items() if self.reads(e.entries())}
        self.at = self._cut({*tree.flat.stubs.values()})
        graph: nx.DiGraph[Segment] = nx.DiGraph()
        graph.add_nodes_from(self.at.values())
        graph.add_edges_from((s, t) for s in self.at.values() for t in s.exits.values())
        groups = nx.condensation(graph)
        self.loops: list[list[Segment]] = [
            sorted(groups.nodes[n]["members"], key=lambda segment: segment.places[0])
            for n in nx.topological_sort(groups)
        ]
        self.has_loop = not nx.is_directed_acyclic_graph(graph)
        self._graph = graph
        for loop in reversed(self.loops):
            while sum(map(self._look_ahead, reversed(loop))):  # until nothing more is found
                pass
            for segment in loop:
                self._drop_unread_settings(segment)
                self._measure_cascade(segment)

    def reads(self, entries: Iterable[Entry | None]) -> frozenset[str]:
        """The names behind these entries that some branch sets."""
        found: frozenset[str] = frozenset()
        for entry in entries:
            if isinstance(entry, str):
                if entry not in self._reads_of:
                    names = names_behind([entry], self._variables)
                    self._reads_of[entry] = frozenset(names & self.settable)
                found |= self._reads_of[entry]
        return found

    def _clock(self, records: list[Node]) -> frozenset[str]:
        """What time and measures need in every situation."""
        header = self._header
        names = self.reads(header.timing_entries()) | set(map(discount_name, header.discounted))
        entries = [entry for node in records for entry in node.entries()]
        entries += [
            e for event in header.events.values() for e in (*event.entries(), *event.values)
        ]
        if header.horizon is not None or TIME in self.reads(entries):
            names |= {TIME}
        return names

    def _cut(self, heads: set[int]) -> dict[int, Segment]:
        found: dict[int, Segment] = {}
        while heads:
            segment = Segment(*self._tree.segment(head := heads.pop()))
            found[head] = segment
            heads |= {*segment.tree.flat.stubs.values()} - found.keys()
        for segment in found.values():
            segment.exits = {row: found[head] for row, head in segment.tree.flat.stubs.items()}
        return found

    def _look_ahead(self, segment: Segment) -> bool:
        """Find its live names and events from those of its exits. True if they grew."""
        tree, before = segment.tree, (segment.live, segment.events)
        own = {tree.body(row).event or "" for row in tree.subtree() if row not in segment.exits}
        own &= self._header.events.keys()
        segment.events = frozenset(own).union(*(each.events for each in segment.exits.values()))
        segment.live = self._needs(segment)[0] | self._everywhere
        return (segment.live, segment.events) != before

    def _needs(self, segment: Segment) -> tuple[frozenset[str], dict[int, set[str]]]:
        """From the ends back: what a node's branches read, less what they set first.

        Also gives, by row, the names that it sets and nothing reads.
        """
        tree, events, unread = segment.tree, self._header.events, dict[int, set[str]]()
        needs = [self._everywhere] * len(tree)
        for row in reversed(tree.subtree()):
            node, event = tree.node(row), tree.body(row).event
            if target := segment.exits.get(row):
                needs[row] |= target.live
            elif event in events and self.changing:
                related = self._event_graph.around([event])
                needs[row] |= self.reads(e for name in related for e in events[name].entries())
            if not row:
                break
            live = needs[row] | self.reads(node.amounts())
            for typed, entry in reversed(node.set.items()):
                if (name := plain(typed)) in live:
                    live = live - {name} | self.reads([entry])
                else:
                    unread.setdefault(row, set()).add(typed)
            revealed = events.get(tree.body(parent := tree.parent(row)).event or "")
            if revealed and revealed.variable:
                live = live - {plain(revealed.variable)} | self.reads(revealed.values)
            needs[parent] |= live | self.reads([node.when, node.probability])
        return needs[0], unread

    def _drop_unread_settings(self, segment: Segment) -> None:
        """They may read names that are no longer part of the situation."""
        tree, changed = segment.tree, {}
        for row, names in self._needs(segment)[1].items():
            kept = {name: entry for name, entry in tree.node(row).set.items() if name not in names}
            changed[row] = replace(tree.node(row), set=kept)
        segment.tree = tree.with_nodes(changed) if changed else tree

    def _measure_cascade(self, segment: Segment) -> None:
        tree, targets = segment.tree, set(segment.exits.values())
        if any(tree.node(row).when is not None for row in tree.subtree()):
            return
        if not targets:
            segment.cascade_size = len(tree)
        elif len(targets) == 1 and len(segment.exits) == len(tree) - 1:
            after = targets.pop()
            segment.cascade_size = (
                after.cascade_size and len(tree) + (len(tree) - 1) * after.cascade_size
            )
            segment.waste = after.waste * (len(tree) - 1) / self._distinct(segment, after)

    def _distinct(self, segment: Segment, after: Segment) -> int:
        """How many of a cascade's branches leave a difference that lasts to its end."""
        lasting = set(after.live)
        while after.cascade_size and after.exits:
            lasting -= {
                name for row in after.exits for name in _set_by(self._header, after.tree, row)
            }
            after = after.exits[1]
            lasting &= after.live
        settings = (_set_by(self._header, segment.tree, row) for row in segment.exits)
        return len({tuple(s[name] for name in sorted(lasting & s.keys())) for s in settings})

    def is_spread(self, segment: Segment) -> bool:
        """Whether a cascade starts here in which almost nothing can merge."""
        return bool(segment.cascade_size and segment.exits) and segment.waste <= _MOST_WASTE

    def tables_changed_from(self, segment: Segment) -> set[str]:
        """The events whose tables read a name that is set in the segment, or after it."""
        names: set[str] = set()
        for each in (segment, *nx.descendants(self._graph, segment)) if self.changing else ():
            names |= entry_groups(each.tree).names
        events = self._header.events
        related = self.changing.intersection(self._event_graph.around(segment.events))
        return {name for name in related if self.reads(events[name].entries()) & names}

    def endless_loop(self) -> Problem | None:
        """A loop on which no branch has a condition, or takes time towards a horizon."""
        graph: nx.DiGraph[Segment] = nx.DiGraph()
        timed = self._header.horizon is not None
        for segment in self.at.values():
            for row, target in segment.exits.items():
                path = map(segment.tree.node, segment.tree.path(row))
                if not any(node.when is not None or (timed and node.takes_time) for node in path):
                    graph.add_edge(segment, target)
        for loop in nx.simple_cycles(graph):
            place = min(segment.places[0] for segment in loop)
            message = tr(
                "The loop through {node} never ends. Give a decision in it a condition, or give "
                "its branches years and the model a horizon.",
                node=self._tree.names.describe(place, in_master=True),
            )
            return Problem(message, self._tree.id_of(place))
        return None


def _set_by(header: Header, tree: Tree, row: int) -> dict[str, Entry]:
    """What one of the first node's branches sets. An outcome's label stands for its value."""
    node, event = tree.node(row), header.events.get(tree.body(0).event or "")
    found: dict[str, Entry] = (
        {plain(event.variable): node.branch} if event and event.variable else {}
    )
    return found | {plain(name): entry for name, entry in node.set.items()}
