"""The model: a networkx graph whose every change can be recorded and undone."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

import networkx as nx
from msgspec.structs import replace

from .. import limits
from ..errors import EditError
from ..text import tr
from .records import Header, Node


@dataclass
class Edit:
    """What to put back: records (None for no node), orders of siblings, and the header."""

    nodes: dict[str, Node | None] = field(default_factory=dict)
    orders: dict[str, list[str]] = field(default_factory=dict)
    header: Header | None = None


_shape = attrgetter("parent", "kind", "link", "forced")


class Model:
    """One decision tree. Edges run from parent to child, in the order drawn.

    >>> model = Model([Node(id="root", kind="decision")])
    >>> with model.recording() as undo:
    ...     model.put(Node(id="a", parent="root", kind="end", payoff=5))
    >>> redo = model.apply(undo)
    >>> len(model)
    1
    """

    def __init__(self, nodes: Iterable[Node] = (), header: Header | None = None) -> None:
        nodes = list(nodes)
        self.graph: nx.DiGraph[str] = nx.DiGraph()
        self.graph.add_nodes_from((node.id, {"record": node}) for node in nodes)
        self.graph.add_edges_from((n.parent, n.id) for n in nodes if n.parent is not None)
        self.root = next((node.id for node in nodes if node.parent is None), None)
        self.header = header or Header()
        self._journal = Edit()
        self._recording = False
        self._serial = len(nodes)
        self.links = {node.id: node.link for node in nodes if node.link is not None}
        # The last Tree, and since then the new records and the nodes whose branches changed.
        self.snapshot: Any = None
        self.retouched: dict[str, Node] = {}
        self.reshaped: set[str] = set()

    def __len__(self) -> int:
        return len(self.graph)

    def __contains__(self, node_id: object) -> bool:
        return node_id in self.graph

    def __getitem__(self, node_id: str) -> Node:
        record: Node = self.graph.nodes[node_id]["record"]
        return record

    def children(self, node_id: str) -> list[str]:
        return list(self.graph.successors(node_id))

    def body(self, node_id: str) -> Node:
        """The node that holds this one's kind, name and branches: its master, if it has one."""
        node = self[node_id]
        while node.link is not None:
            node = self[node.link]
        return node

    def subtree(self, top: str | None, *, through_links: bool = False) -> list[Node]:
        """The records from `top` down, parents first; each only once."""
        found: dict[str, Node] = {}
        waiting, data, below = [] if top is None else [top], self.graph.nodes, self.graph.successors
        while waiting:
            if (node := data[waiting.pop()]["record"]).id not in found:
                found[node.id] = node
                waiting += [*below(node.id)][::-1]
                if through_links and node.link is not None:
                    waiting.append(node.link)
        return list(found.values())

    def nodes(self) -> list[Node]:
        if self.snapshot is not None and not self.reshaped:
            return [self.retouched.get(node.id, node) for node in self.snapshot.records()]
        return self.subtree(self.root)

    def records(self) -> dict[str, Node]:
        """Every node by id, in no particular order. Quicker than `nodes`."""
        return {node_id: data["record"] for node_id, data in self.graph.nodes(data=True)}

    def new_id(self) -> str:
        self._serial += 1
        while f"n{self._serial}" in self.graph:
            self._serial += 1
        return f"n{self._serial}"

    def put(self, node: Node) -> None:
        """Add or replace a node. One that is new to its parent comes last."""
        self._store(node.id, node)

    def update(self, node_id: str, **fields: Any) -> None:
        self.put(replace(self[node_id], **fields))

    def discard(self, node_id: str) -> None:
        """Remove one node. The caller removes or moves its children."""
        self._store(node_id, None)

    def reorder(self, parent: str, order: Sequence[str]) -> None:
        self._note_order(parent)
        edges = [(parent, child) for child in order]
        self.graph.remove_edges_from(edges)
        self.graph.add_edges_from(edges)

    def configure(self, **fields: Any) -> None:
        """Change fields of the header."""
        self._store_header(replace(self.header, **fields))

    @contextmanager
    def recording(self) -> Iterator[Edit]:
        """Yield the edit that undoes the block. If the block raises, it is undone at once."""
        undo = Edit()
        self._journal, self._recording = undo, True
        try:
            yield undo
        except BaseException:
            self.apply(undo)
            raise
        finally:
            self._recording = False

    def apply(self, edit: Edit) -> Edit:
        """Make the edit, and return its inverse."""
        with self.recording() as inverse:
            for node_id, node in edit.nodes.items():
                self._store(node_id, node)
            for parent, order in edit.orders.items():
                if parent in self.graph:
                    self.reorder(parent, order)
            if edit.header is not None:
                self._store_header(edit.header)
        return inverse

    def is_changed_by(self, edit: Edit) -> bool:
        return (
            edit.header not in (None, self.header)
            or any(node != self._find(node_id) for node_id, node in edit.nodes.items())
            or any(p in self and order != self.children(p) for p, order in edit.orders.items())
        )

    def check_size(self) -> None:
        """Refuse a model that is too large, or endless, once its links are written out."""
        if len(self.header.events) > limits.EVENTS:
            raise EditError(tr("A model can have up to {n:,} uncertainties.", n=limits.EVENTS))
        checked = self.snapshot is not None and not self.reshaped
        if (len(self.snapshot) if checked else self._size()) > limits.NODES:
            raise EditError(
                tr("A tree can have up to {n:,} nodes, linked copies included.", n=limits.NODES)
            )

    def _size(self) -> int:
        sizes: dict[str, int] = {}
        opened: set[str] = set()
        links, waiting = self.links, list(set(self.links.values()))
        while waiting:
            top = waiting[-1]
            parts = [links[top]] if top in links else self.children(top)
            if missing := [part for part in parts if part not in sizes]:
                if top in opened:
                    raise EditError(tr("A linked copy cannot be inside its own master."))
                opened.add(top)
                waiting.extend(missing)
            else:
                size = (top not in links) + sum(sizes[part] for part in parts)
                sizes[waiting.pop()] = min(size, limits.NODES + 1)
        return len(self) + sum(sizes[master] - 1 for master in links.values())

    def changed_subtrees(self) -> set[str]:
        """The nodes below which, through links too, something has changed since the snapshot."""
        copies = defaultdict(list)
        for copy, master in self.links.items():
            copies[master].append(copy)
        found: set[str] = set()
        waiting = [*self.reshaped, *self.retouched]
        while waiting:
            if (node := self._find(waiting.pop())) and node.id not in found:
                found.add(node.id)
                waiting += copies[node.id] + ([] if node.parent is None else [node.parent])
        return found

    def _find(self, node_id: str) -> Node | None:
        return self.graph.nodes[node_id].get("record") if node_id in self.graph else None

    def _store(self, node_id: str, node: Node | None) -> None:
        old = self._find(node_id)
        if self._recording:
            self._journal.nodes.setdefault(node_id, old)
        if old and node and _shape(old) == _shape(node):
            self.retouched[node_id] = node
        else:
            self.reshaped.add(node_id)
            self.links.pop(node_id, None)
            if node and node.link is not None:
                self.links[node_id] = node.link
        before, after = old.parent if old else None, node.parent if node else None
        if before != after:
            if before is not None:
                self._note_order(before)
                self.graph.remove_edges_from([(before, node_id)])
            if after is not None:
                self._note_order(after)
                self.graph.add_edge(after, node_id)
        if node is None:
            self._note_order(node_id)
            self.graph.remove_nodes_from([node_id])
        else:
            self.graph.add_node(node_id, record=node)
        if node is not None and after is None:
            self.root = node_id
        elif self.root == node_id:
            self.root = None

    def _store_header(self, header: Header) -> None:
        if self._recording and self._journal.header is None:
            self._journal.header = self.header
        self.header = header

    def _note_order(self, parent: str) -> None:
        self.reshaped.add(parent)
        if self._recording and parent not in self._journal.orders:
            self._journal.orders[parent] = self.children(parent) if parent in self.graph else []
