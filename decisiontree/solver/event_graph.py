"""Which events a model has, and which depend on which."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import networkx as nx

from ..common import limits
from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..model.outcomes import outcomes_of
from ..model.records import Header


class EvidenceColumn(NamedTuple):
    """An event's known outcome or, with an `outcome`, how often a repeated event has had it.

    A count stands one lower than it is, so that none is `UNKNOWN` too.
    """

    event: str
    outcome: int = -1


class EventGraph:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.outcomes = {name: outcomes_of(header, name) for name in header.events}
        self.sizes = {name: max(1, len(outcomes)) for name, outcomes in self.outcomes.items()}
        self.positions = {
            name: {outcome: index for index, outcome in enumerate(outcomes)}
            for name, outcomes in self.outcomes.items()
        }
        self.graph: nx.DiGraph[str] = nx.DiGraph()
        self.graph.add_nodes_from(header.events)
        for name, event in header.events.items():
            self.graph.add_edges_from((g, name) for g in event.given if g in header.events)
        cells = (math.prod(self.sizes[e] for e in (n, *self.graph.pred[n])) for n in header.events)
        # A table that is too large by itself is a problem of its own, and is never built.
        if sum(each for each in cells if each <= limits.TABLE_CELLS) > limits.ALL_TABLES_CELLS:
            raise DecisionTreeError(
                tr(
                    "The tables of all uncertainties come to more than {n:,} cells.",
                    n=limits.ALL_TABLES_CELLS,
                )
            )
        order = {name: index for index, name in enumerate(header.events)}
        # Without an event that is listed before one that it is given, there is no circle.
        out_of_order = any(order[given] >= order[name] for given, name in self.graph.edges)
        self.circles = {
            name: circle
            for circle in (nx.strongly_connected_components(self.graph) if out_of_order else ())
            for name in circle
            if len(circle) > 1 or self.graph.has_edge(name, name)
        }
        self._later: dict[str, set[str]] = {}
        # Events in different groups say nothing about each other.
        self.groups = [
            sorted(group, key=order.__getitem__)
            for group in nx.weakly_connected_components(self.graph)
        ]

    def require(self, name: str) -> None:
        if name not in self.outcomes:
            raise DecisionTreeError(tr("There is no uncertainty “{name}”.", name=name))

    def family(self, name: str) -> tuple[str, ...]:
        """The axes of its table."""
        return (*self.header.events[name].given, name)

    def table_shape(self, name: str) -> tuple[int, ...]:
        return tuple(self.sizes[each] for each in self.family(name))

    def columns(self, group: Sequence[str]) -> list[EvidenceColumn]:
        """Of evidence: one for each event, then the counts of repeated ones that have givens."""
        events = self.header.events
        counted = (name for name in group if events[name].repeated and events[name].given)
        counts = (EvidenceColumn(name, n) for name in counted for n in range(self.sizes[name]))
        return [*map(EvidenceColumn, group), *counts]

    def around(self, names: Iterable[str]) -> list[str]:
        """All the events that may say something about the named ones, themselves included."""
        wanted = set(names)
        return [name for group in self.groups if wanted.intersection(group) for name in group]

    def later(self, name: str) -> set[str]:
        """`downstream` of one event, cached."""
        if name not in self._later:
            self._later[name] = self.downstream({name})
        return self._later[name]

    def downstream(self, names: set[str]) -> set[str]:
        """The named events and all that depend on them."""
        return {name for layer in nx.bfs_layers(self.graph, list(names)) for name in layer}
