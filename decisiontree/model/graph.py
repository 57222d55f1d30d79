"""The model: a networkx graph whose every change can be recorded and undone."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

import networkx as nx
from msgspec.structs import replace

from ..common import limits
from ..common.errors import EditError
from ..common.text import tr
from .records import Header, Node


@dataclass
class Edit:
    """What to put back: records (None for no node), orders of siblings, and the header."""

    nodes: dict[str, Node | None] = field(default_factory=dict)
    orders: dict[str, list[str]] = field(default_factory=dict)
    header: Header | None = None
    former: dict[str, Sequence[Node]] = field(default_factory=dict)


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
        self._taken: Container[str] = ()  # ids that a new node must not have either
        self.copies: dict[str, set[str]] = {}  # by master
        self.revealing: dict[str, set[str]] = {}  # by event
        # A decision's records from when it was a chance node: its own, then its branches'.
        self.former: dict[str, Sequence[Node]] = {}  # undone with the rest, but never saved
        for node in nodes:
            if node.link is not None or node.event is not None:
                self._index(node, present=True)
        self._sizes: dict[str, int] = {}  # of subtrees, written out
        self._resized: set[str] = set()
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

    def in_order(self, ids: Collection[str]) -> list[str]:
        """As `nodes` has them, at the cost of their paths alone."""
        on_paths, wanted, found = self.holding(ids, through_links=False), set(ids), []
        waiting = [self.root] if self.root in on_paths else []
        while waiting:
            if (top := waiting.pop()) in wanted:
                found.append(top)
            waiting += [child for child in self.graph.successors(top) if child in on_paths][::-1]
        return found

    def holding(self, ids: Iterable[str], *, through_links: bool = True) -> set[str]:
        """These nodes, and all that have one of them in their subtree."""
        found: set[str] = set()
        waiting = list(ids)
        while waiting:
            if (node := self._find(waiting.pop())) and node.id not in found:
                found.add(node.id)
                waiting += [] if node.parent is None else [node.parent]
                waiting += self.copies.get(node.id, ()) if through_links else ()
        return found

    def excerpt(self, tops: Iterable[str]) -> Model:
        """A model of just these subtrees, their masters, and the paths to them."""
        ids = [node.id for top in tops for node in self.subtree(top, through_links=True)]
        kept = self.in_order(self.holding(ids, through_links=False))
        part = Model(map(self.__getitem__, kept), self.header)
        part._serial, part._taken = self._serial, self
        return part

    def new_id(self) -> str:
        self._serial += 1
        while f"n{self._serial}" in self.graph or f"n{self._serial}" in self._taken:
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

    def remember(self, node_id: str, records: Sequence[Node]) -> None:
        if self._recording:
            self._journal.former.setdefault(node_id, self.former.get(node_id, ()))
        self.former[node_id] = records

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
            for node_id, records in edit.former.items():
                self.remember(node_id, records)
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
        if self._size() > limits.NODES:
            raise EditError(
                tr("A tree can have up to {n:,} nodes, linked copies included.", n=limits.NODES)
            )

    def _size(self) -> int:
        if not self.copies or self.root is None:
            self._sizes, self._resized = {}, set()
            return len(self)
        sizes = self._sizes
        for node_id in self._resized | self.holding(self._resized) if sizes else ():
            sizes.pop(node_id, None)
        self._resized = set()
        opened: set[str] = set()
        waiting = [] if self.root in sizes else [self.root]
        while waiting:
            link = self[top := waiting[-1]].link
            parts = self.children(top) if link is None else [link]
            if missing := [part for part in parts if part not in sizes]:
                if top in opened:
                    raise EditError(tr("A linked copy cannot be inside its own master."))
                opened.add(top)
                waiting.extend(missing)
            else:
                size = (link is None) + sum(sizes[part] for part in parts)
                sizes[waiting.pop()] = min(size, limits.NODES + 1)
        return sizes[self.root]

    def _find(self, node_id: str) -> Node | None:
        return self.graph.nodes[node_id].get("record") if node_id in self.graph else None

    def _store(self, node_id: str, node: Node | None) -> None:
        old = self._find(node_id)
        if self._recording:
            self._journal.nodes.setdefault(node_id, old)
        if old and node and _shape(old) == _shape(node):
            self.retouched[node_id] = node
        else:
            self._note_shape(node_id)
        if old:
            self._index(old, present=False)
        if node:
            self._index(node, present=True)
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

    def _index(self, node: Node, *, present: bool) -> None:
        for index, key in ((self.copies, node.link), (self.revealing, node.event)):
            if key is not None:
                (set.add if present else set.discard)(index.setdefault(key, set()), node.id)
                if not index[key]:
                    del index[key]

    def _note_shape(self, node_id: str) -> None:
        self.reshaped.add(node_id)
        self._resized.add(node_id)

    def _store_header(self, header: Header) -> None:
        if self._recording and self._journal.header is None:
            self._journal.header = self.header
        self.header = header

    def _note_order(self, parent: str) -> None:
        self._note_shape(parent)
        if self._recording and parent not in self._journal.orders:
            self._journal.orders[parent] = self.children(parent) if parent in self.graph else []
