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
from ..common.errors import EditError, ModelError, UnknownNodeError
from ..common.text import tr
from . import schema, workbooks
from .changes import ChangeLog, ModelCache
from .records import Header, Node
from .topology import NodeIndex, on_loops


@dataclass
class Edit:
    """What to put back: records (None for no node), orders of siblings, and the header."""

    nodes: dict[str, Node | None] = field(default_factory=dict)
    orders: dict[str, list[str]] = field(default_factory=dict)
    header: Header | None = None
    former: dict[str, Sequence[Node]] = field(default_factory=dict)


_shape = attrgetter("parent", "kind", "link", "forced")
_EMPTY_HEADER = Header()
_NODE_LISTS: ModelCache[dict[str, Node]] = ModelCache()
_SUBTREE_SIZES: ModelCache[dict[str, int]] = ModelCache()


def _checked(header: Header, trusted: Header) -> Header:
    typed = schema.checked_header(workbooks.as_typed(header), trusted)
    return workbooks.with_workbook_variables(typed)


class Model:
    """One decision tree. Edges run from parent to child, in the order drawn.

    A model always has fields of the right types, and nodes that make one tree. Whatever would
    break that raises `ModelError`, and changes nothing. It may still be unfinished, with
    probabilities that do not add up, say: solving lists those as problems.
    Reading a model never changes it.

    >>> model = Model([Node(id="root", kind="decision")])
    >>> with model.recording() as undo:
    ...     model.put(Node(id="a", parent="root", kind="end", payoff=5))
    >>> redo = model.apply(undo)
    >>> len(model)
    1
    """

    def __init__(self, nodes: Iterable[Node] = (), header: Header | None = None) -> None:
        header = _EMPTY_HEADER if header is None else _checked(header, _EMPTY_HEADER)
        self._start(schema.checked_nodes(list(nodes)), header)
        self._index.check_all()

    @classmethod
    def unchecked(cls, nodes: Iterable[Node], header: Header) -> Model:
        """For records that come from another model, and are known to make one tree."""
        model = cls.__new__(cls)
        model._start(list(nodes), header)
        return model

    def _start(self, nodes: list[Node], header: Header) -> None:
        self.header = header
        self._index = index = NodeIndex(nodes)
        self._records = index.records
        self.graph: nx.DiGraph[str] = index.graph
        self.copies = index.copies  # the ids of linked copies, by their master
        self.revealing = index.revealing  # the ids of chance nodes, by their event
        # A node's records from before it changed its kind: its own, then its branches'.
        self.former: dict[str, Sequence[Node]] = {}  # undone with the rest, but never saved
        self.changes = ChangeLog()
        self._undos: list[Edit] = []  # one for each `recording` block that is open
        self._restructuring = False
        self._serial = len(nodes)
        self._taken: Container[str] = ()  # ids that a new node must not have either

    @property
    def root(self) -> str | None:
        return next(reversed(self._index.roots), None)

    def __len__(self) -> int:
        return len(self._records)

    def __contains__(self, node_id: object) -> bool:
        return node_id in self._records

    def __getitem__(self, node_id: str) -> Node:
        try:
            return self._records[node_id]
        except KeyError:
            raise UnknownNodeError(node_id) from None

    def children(self, node_id: str) -> list[str]:
        if node_id not in self._records:
            raise UnknownNodeError(node_id)
        return list(self.graph.successors(node_id))

    def body(self, node_id: str) -> Node:
        """The node that holds this one's kind, name and branches: its master, if it has one."""
        node = self[node_id]
        while node.link is not None:
            node = self[node.link]
        return node

    def ancestors(self, node_id: str) -> Iterator[str]:
        """Its parent, and so on up to the root."""
        node = self[node_id]
        while node.parent is not None:
            yield (node := self[node.parent]).id

    def on_loops(self) -> set[str]:
        """The nodes that a path can meet again, with the links that lead back."""
        return on_loops(self._records, (each for ids in self.copies.values() for each in ids))

    def subtree(self, top: str | None, *, through_links: bool = False) -> list[Node]:
        """The records from `top` down, parents first; each only once."""
        return list(self._walk(top, through_links=through_links).values())

    def _walk(self, top: str | None, *, through_links: bool = False) -> dict[str, Node]:
        found: dict[str, Node] = {}
        records, below = self._records, self.graph.successors
        waiting = [] if top is None else [self[top].id]
        while waiting:
            if (node_id := waiting.pop()) not in found:
                node = found[node_id] = records[node_id]
                waiting += [*below(node_id)][::-1]
                if through_links and node.link is not None:
                    waiting.append(node.link)
        return found

    def nodes(self) -> list[Node]:
        """All the records, parents first, and siblings in the order drawn."""
        found, changes = _NODE_LISTS.get(self.changes, take=True)
        if found is None or changes.reshaped:
            found = self._walk(self.root)
        else:
            found.update((each, self[each]) for each in changes.edited if each in found)
        nodes = list(found.values())
        _NODE_LISTS.put(self.changes, found)
        return nodes

    def in_order(self, ids: Collection[str]) -> list[str]:
        """The ids in the order of `nodes`. Only the paths that lead to them are visited."""
        on_paths, wanted, found = self.holding(ids, through_links=False), set(ids), []
        waiting = [root] if (root := self.root) is not None and root in on_paths else []
        while waiting:
            if (top := waiting.pop()) in wanted:
                found.append(top)
            waiting += [child for child in self.graph.successors(top) if child in on_paths][::-1]
        return found

    def holding(self, ids: Iterable[str], *, through_links: bool = True) -> set[str]:
        """These nodes, and all that have one of them in their subtree. Unknown ids are skipped."""
        found: set[str] = set()
        waiting = list(ids)
        while waiting:
            if (node := self._records.get(waiting.pop())) and node.id not in found:
                found.add(node.id)
                waiting += [] if node.parent is None else [node.parent]
                waiting += self.copies.get(node.id, ()) if through_links else ()
        return found

    def copy(self) -> Model:
        """A model with the same records, which can be edited apart from this one."""
        return Model.unchecked(self.nodes(), self.header)

    def excerpt(self, tops: Iterable[str]) -> Model:
        """A model of just these subtrees, their masters, and the paths to them."""
        ids = [node.id for top in tops for node in self.subtree(top, through_links=True)]
        kept = self.in_order(self.holding(ids, through_links=False))
        part = Model.unchecked(map(self.__getitem__, kept), self.header)
        part._serial, part._taken = self._serial, self
        return part

    def new_id(self) -> str:
        self._serial += 1
        while f"n{self._serial}" in self._records or f"n{self._serial}" in self._taken:
            self._serial += 1
        return f"n{self._serial}"

    def put(self, node: Node) -> None:
        """Add or replace a node. One that is new to its parent comes last."""
        node = schema.checked_node(node)
        old = self._records.get(node.id)
        if self._restructuring:
            self._store(node.id, node)
        elif (old.parent == node.parent and old.link == node.link) if old else node.link is None:
            self._index.check_node(node)  # neither a new leaf nor a node that stays makes a cycle
            self._store(node.id, node)
        else:
            with self.restructuring():
                self._store(node.id, node)

    def update(self, node_id: str, /, **fields: Any) -> None:
        """Change fields of a node, other than its id."""
        old = self[node_id]
        try:
            node = replace(old, **fields)
        except TypeError:
            schema.require_fields(Node, fields, schema.node_place(node_id))
            raise
        if node.id != node_id:
            raise ModelError(tr("The id of node “{name}” cannot be changed.", name=node_id))
        self.put(node)

    def discard(self, node_id: str) -> None:
        """Remove one node, which must have no branches or linked copies left."""
        if node_id not in self._records:
            raise UnknownNodeError(node_id)
        if not self._restructuring:
            self._index.check_unused(node_id)
        self._store(node_id, None)

    def reorder(self, parent: str, order: Sequence[str]) -> None:
        """Put a node's branches in this order, which must list each of them once."""
        children = self.children(parent)
        if len(order) != len(children) or set(order) != set(children):
            message = tr("The order must list each branch of node “{name}” once.", name=parent)
            raise ModelError(message)
        self._store_order(parent, order)

    def configure(self, /, **fields: Any) -> None:
        """Change fields of the header."""
        try:
            header = replace(self.header, **fields)
        except TypeError:
            schema.require_fields(Header, fields, tr("the model"))
            raise
        self._store_header(_checked(header, self.header))

    def remember(self, node_id: str, records: Sequence[Node]) -> None:
        """Set a node's entry in `former`."""
        for undo in self._undos:
            undo.former.setdefault(node_id, self.former.get(node_id, ()))
        self.former[node_id] = records

    @contextmanager
    def recording(self) -> Iterator[Edit]:
        """Yield the edit that undoes the block. If the block raises, it is undone at once.

        Blocks may nest. An outer block's undo includes all that the inner ones did.
        """
        undo = Edit()
        self._undos.append(undo)
        try:
            try:
                yield undo
            finally:
                self._undos.pop()
        except BaseException:
            self._replay(undo)
            raise

    @contextmanager
    def restructuring(self) -> Iterator[None]:
        """For a change of several steps: the nodes need make one tree only when the block ends.

        If they do not, or if the block raises, it is undone. An inner block is part of the outer.
        """
        if self._restructuring:
            yield
            return
        self._restructuring = True
        try:
            with self.recording() as undo:
                yield
                self._index.check_changed(undo.nodes)
        finally:
            self._restructuring = False

    @property
    def is_restructuring(self) -> bool:
        return self._restructuring

    def apply(self, edit: Edit) -> Edit:
        """Make the edit, and return its inverse. One that no longer fits the tree is refused."""
        with self.recording() as inverse:
            self._replay(edit)
            if not self._restructuring:
                self._index.check_changed(inverse.nodes)
        return inverse

    def is_changed_by(self, edit: Edit) -> bool:
        return (
            edit.header not in (None, self.header)
            or any(node != self._records.get(node_id) for node_id, node in edit.nodes.items())
            or any(p in self and order != self.children(p) for p, order in edit.orders.items())
        )

    def check_size(self) -> None:
        """Raise `EditError` if the model is past a limit."""
        if len(self.header.events) > limits.EVENTS:
            raise EditError(tr("A model can have up to {n:,} uncertainties.", n=limits.EVENTS))
        if len(self) > limits.NODES:
            raise EditError(tr("A model can have up to {n:,} nodes.", n=limits.NODES))

    def written_out_size(self) -> int:
        """The number of nodes, linked copies included. Counting may stop once past the limit."""
        if not self.copies or (root := self.root) is None:
            return len(self)
        known, changes = _SUBTREE_SIZES.get(self.changes, take=True)
        sizes = known or {}
        for node_id in (*changes.reshaped, *self.holding(changes.reshaped)):
            sizes.pop(node_id, None)
        self._index.measure(root, sizes)
        size = sizes[root]
        _SUBTREE_SIZES.put(self.changes, sizes)
        return size

    def _replay(self, edit: Edit) -> None:
        for node_id, node in edit.nodes.items():
            self._store(node_id, node)
        for parent, order in edit.orders.items():
            if parent in self._records:
                self._store_order(parent, order)
        if edit.header is not None:
            self._store_header(edit.header)
        for node_id, records in edit.former.items():
            self.remember(node_id, records)

    def _store(self, node_id: str, node: Node | None) -> None:
        """Every change to a node passes through here, unchecked. None removes it."""
        old = self._records.get(node_id)
        for undo in self._undos:
            undo.nodes.setdefault(node_id, old)
        self.changes.note(node_id, reshaped=not (old and node and _shape(old) == _shape(node)))
        before, after = old.parent if old else None, node.parent if node else None
        if before != after:
            for parent in (before, after):
                if parent is not None:
                    self._note_order(parent)
        self._index.store(node_id, node)

    def _store_order(self, parent: str, order: Sequence[str]) -> None:
        self._note_order(parent)
        self._index.reorder(parent, order)

    def _store_header(self, header: Header) -> None:
        for undo in self._undos:
            if undo.header is None:
                undo.header = self.header
        self.header = header

    def _note_order(self, parent: str) -> None:
        """Call this before a node's branches change."""
        self.changes.note(parent, reshaped=True)
        for undo in self._undos:
            if parent not in undo.orders:
                undo.orders[parent] = self._index.children(parent)
