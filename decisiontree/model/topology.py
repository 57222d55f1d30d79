"""How nodes refer to each other, and the rules by which they make one tree."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import networkx as nx

from ..common import limits
from ..common.errors import ModelError
from ..common.text import tr
from .records import Node
from .schema import given_twice


class NodeIndex:
    """A model's records on their graph, with look-ups in each direction.

    It stores whatever it is given. The `check` methods raise `ModelError`; any lesser fault,
    such as a chance node with no branches, is left for the solver's list of problems.
    """

    def __init__(self, nodes: list[Node]) -> None:
        self.records = {node.id: node for node in nodes}
        if len(self.records) < len(nodes):
            raise given_twice(Counter(node.id for node in nodes).most_common(1)[0][0])
        self.graph: nx.DiGraph[str] = nx.DiGraph()
        self.graph.add_nodes_from(self.records)
        attributes: Iterable[dict[str, Any]] = self.graph.nodes.values()
        for node, own in zip(nodes, attributes, strict=True):
            own["record"] = node
        self.graph.add_edges_from((n.parent, n.id) for n in nodes if n.parent is not None)
        self.roots: dict[str, None] = {}  # in order; several only in the middle of an edit
        self.copies: dict[str, set[str]] = {}
        self.revealing: dict[str, set[str]] = {}
        self._with_slash: set[str] = set()  # ids that could be taken for one inside a linked copy
        for n in nodes:
            if n.parent is None or n.link is not None or n.event is not None or "/" in n.id:
                self._enter(n)

    def children(self, node_id: str) -> list[str]:
        return list(self.graph.successors(node_id)) if node_id in self.graph else []

    def store(self, node_id: str, node: Node | None) -> None:
        """Add, replace or, with None, remove a record."""
        graph, old = self.graph, self.records.get(node_id)
        before, after = old.parent if old else None, node.parent if node else None
        if old:
            self._withdraw(old)
        if node:
            self.records[node_id] = node
            graph.add_node(node_id, record=node)
            self._enter(node)
        elif old:
            del self.records[node_id]
        if before != after:
            if before is not None:
                graph.remove_edge(before, node_id)
                self._drop_if_unused(before)
            if after is not None:
                graph.add_edge(after, node_id)
        if node is None:
            self._drop_if_unused(node_id)

    def reorder(self, parent: str, order: Sequence[str]) -> None:
        """Move these children to the end, in this order. Ids of other nodes are skipped."""
        children = set(self.graph.successors(parent))
        edges = [(parent, child) for child in order if child in children]
        self.graph.remove_edges_from(edges)
        self.graph.add_edges_from(edges)

    def _drop_if_unused(self, node_id: str) -> None:
        """An id with no record stays in the graph while a child names it as its parent."""
        graph = self.graph
        if node_id not in self.records and node_id in graph and self._first_child(node_id) is None:
            graph.remove_node(node_id)

    def _first_child(self, node_id: str) -> str | None:
        return next(self.graph.successors(node_id), None) if node_id in self.graph else None

    def _enter(self, node: Node) -> None:
        if node.parent is None:
            self.roots[node.id] = None
        if node.link is not None:
            self.copies.setdefault(node.link, set()).add(node.id)
        if node.event is not None:
            self.revealing.setdefault(node.event, set()).add(node.id)
        if "/" in node.id:
            self._with_slash.add(node.id)

    def _withdraw(self, node: Node) -> None:
        self.roots.pop(node.id, None)
        self._with_slash.discard(node.id)
        for index, key in ((self.copies, node.link), (self.revealing, node.event)):
            if key is not None:
                index[key].remove(node.id)
                if not index[key]:
                    del index[key]

    def check_all(self) -> None:
        links = [self.records[each] for ids in self.copies.values() for each in sorted(ids)]
        # A cycle needs a link, or a node that is listed before its parent. Most have neither.
        seen: set[str | None] = set()
        unusual = []
        for node in self.records.values():
            if node.parent not in seen:
                unusual.append(node)
            seen.add(node.id)
        # Backwards, so that of two roots the later is the one at fault.
        for node in (*unusual[::-1], *links, *map(self.records.__getitem__, self._with_slash)):
            self.check_node(node)
        self._check_cycles(node.id for node in (*unusual, *links))

    def check_changed(self, old: dict[str, Node | None]) -> None:
        """After an edit. `old` has the record that each changed node had before it, or None."""
        rejoined = []
        for node_id, before in old.items():
            if (node := self.records.get(node_id)) is None:
                self.check_unused(node_id)
            else:
                self.check_node(node)
                if not before or before.parent != node.parent or before.link != node.link:
                    rejoined.append(node_id)
        self._check_cycles(rejoined)

    def check_node(self, node: Node) -> None:
        """Against its neighbours, whether it is stored yet or not. Cycles are not looked for."""
        if node.parent is None:
            self._check_root(node)
        elif (parent := self.records.get(node.parent)) is None:
            raise _not_a_node(node.id, node.parent)
        elif parent.link is not None:
            raise _not_only_a_link(parent.id)
        if node.link is not None:
            if node.link not in self.records:
                raise _not_a_node(node.id, node.link)
            if node.name or node.event or self._first_child(node.id) is not None:
                raise _not_only_a_link(node.id)
            for other in self._with_slash:
                if other.startswith(f"{node.id}/"):
                    raise given_twice(other)
        prefix = node.id
        while "/" in prefix:
            prefix = prefix.rpartition("/")[0]
            if (holder := self.records.get(prefix)) and holder.link is not None:
                raise given_twice(node.id)

    def check_unused(self, node_id: str) -> None:
        """Nothing may refer to a node that is removed."""
        child = self._first_child(node_id)
        user = min(self.copies.get(node_id, ()), default=None) if child is None else child
        if user is not None:
            message = tr(
                "Node “{name}” cannot be removed, as “{other}” refers to it.",
                name=node_id,
                other=user,
            )
            raise ModelError(message)

    def _check_root(self, node: Node) -> None:
        for other in self.roots:
            if other != node.id:
                message = tr(
                    "Node “{name}” is not joined to the root: it has no parent, and “{root}” is "
                    "the root already.",
                    name=node.id,
                    root=other,
                )
                raise ModelError(message)
        if (
            node.branch
            or node.payoff
            or node.set
            or node.is_timed
            or (node.probability, node.when) != (None, None)
        ):
            raise ModelError(tr("The root “{name}” cannot have a branch's fields.", name=node.id))

    def _check_cycles(self, starts: Iterable[str]) -> None:
        """Parents must lead to the root, and a link to a link must end at a master.

        A link to a node above it makes a loop, which is allowed.
        """
        starts = list(starts)
        for field in ("parent", "link"):
            cleared: set[str | None] = {None}
            for start in starts:
                path: dict[str, None] = {}
                top = start
                while top not in cleared:
                    if top in path:
                        raise _cycle(field, min(list(path)[list(path).index(top) :]))
                    path[top] = None
                    top = getattr(self.records[top], field)
                cleared.update(path)

    def measure(self, top: str, sizes: dict[str, int]) -> None:
        """Fill in the written-out size of each subtree from `top` down that `sizes` lacks."""
        opened: dict[str, None] = {}
        waiting = [] if top in sizes else [top]
        while waiting:
            link = self.records[top := waiting[-1]].link
            parts = list(self.graph.successors(top)) if link is None else [link]
            missing = [part for part in parts if part not in sizes]
            if missing and top in opened:  # it is inside itself
                sizes[waiting.pop()] = limits.NODES + 1
            elif missing:
                opened[top] = None
                waiting.extend(missing)
            else:
                size = (link is None) + sum(sizes[part] for part in parts)
                sizes[waiting.pop()] = min(size, limits.NODES + 1)


def on_loops(records: Mapping[str, Node], links: Iterable[str]) -> set[str]:
    """The nodes that a path can meet again. `links` has the id of every linked copy."""
    ways: nx.DiGraph[str] = nx.DiGraph()
    for node in map(records.__getitem__, links):
        ways.add_edge(node.id, node.link or "")
        while node.parent is not None and not ways.has_edge(node.parent, node.id):
            ways.add_edge(node.parent, node.id)
            node = records[node.parent]
    parts = nx.strongly_connected_components(ways)
    return {node_id for part in parts if len(part) > 1 for node_id in part}


def _cycle(field: str, node_id: str) -> ModelError:
    if field == "link":
        return ModelError(tr("Node “{name}” is a linked copy of itself.", name=node_id))
    return ModelError(
        tr("Node “{name}” is not joined to the root: its parents lead back to it.", name=node_id)
    )


def _not_a_node(node_id: str, other: str) -> ModelError:
    return ModelError(
        tr("Node “{name}” refers to “{other}”, which is not a node.", name=node_id, other=other)
    )


def _not_only_a_link(node_id: str) -> ModelError:
    message = tr(
        "Node “{name}” is a linked copy, and cannot have a name, event or branches.", name=node_id
    )
    return ModelError(message)
