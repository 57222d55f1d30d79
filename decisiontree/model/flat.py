"""A model as flat lists, with linked copies written out. Only `model` and `solver` read it."""

import copy
from collections.abc import Callable, Collection, Hashable, Mapping
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from ..common.garbage import collector_paused
from .changes import ModelCache
from .graph import Model
from .levels import stubs_to_open
from .records import Node
from .shape import KIND_CODES, Shape

_T = TypeVar("_T")
_SNAPSHOTS: ModelCache["FlatTree"] = ModelCache()


class FlatTree:
    """Places are numbered parents first, so the subtree of `i` is `range(i, ends[i])`.

    The lists never change, and are shared with the model's last snapshot where they can be.
    """

    ids: list[str]  # inside a linked copy: "copy's id/master's id"
    nodes: list[Node]  # the record that holds the branch
    bodies: list[Node]  # the record that holds the node; a link's master
    parents: list[int]  # -1 for the root
    _stubs: list[int]

    def __init__(self, model: Model, wanted: Collection[str] = (), most: int | None = None) -> None:
        self.by_shape: dict[object, Any] = {}  # results that hold while the shape does
        self.by_nodes: dict[object, Any] = {}  # and those that hold while every record does
        last, changes = _SNAPSHOTS.get(model.changes)
        self._forced = tuple(model.header.forced)
        self._opened = stubs_to_open(model, [*wanted, *self._forced], most)
        if last and (last._opened, last._forced) != (self._opened, self._forced):
            last = None
        if last is None or changes.reshaped:
            last = last if self._opened is None else None
            self._flatten(model, last, model.holding([*changes.reshaped, *changes.edited]))
        else:  # most edits leave the shape, and all that was worked out from it, as it was
            self.ids, self.parents, self._stubs = last.ids, last.parents, last._stubs
            self.nodes, self.bodies, self.by_shape = last.nodes, last.bodies, last.by_shape
            if changed := {node_id: model[node_id] for node_id in changes.edited}:
                self.nodes = [changed.get(node.id, node) for node in last.nodes]
                self.bodies = [changed.get(node.id, node) for node in last.bodies]
            else:
                self.by_nodes = last.by_nodes
        _SNAPSHOTS.put(model.changes, self)

    def _flatten(self, model: Model, last: "FlatTree | None", changed: set[str]) -> None:
        """Subtrees with no `changed` node are copied from the `last` snapshot as slices."""
        self.ids, self.nodes, self.bodies, self.parents = [], [], [], []
        self._stubs, opened, below = [], self._opened, model.graph.successors
        waiting = [] if model.root is None else [(model.root, -1, "")]
        while waiting:
            node_id, parent, prefix = waiting.pop()
            place = len(self.ids)
            self.parents.append(parent)
            if last and node_id not in changed and (old := last.places.get(prefix + node_id)):
                same = slice(old, last.ends[old])
                self.ids += last.ids[same]
                self.nodes += last.nodes[same]
                self.bodies += last.bodies[same]
                self.parents += [above + place - old for above in last.parents[same][1:]]
                continue
            node = body = model[node_id]
            self.ids.append(prefix + node_id)
            is_copy = node.link is not None or (prefix and node_id in model.copies)
            if node.link is not None:
                body, prefix = model.body(node_id), f"{prefix}{node_id}/"
            children = [(child, place, prefix) for child in below(body.id)][::-1]
            if opened is not None and is_copy and children and self.ids[-1] not in opened:
                self._stubs.append(place)
            else:
                waiting += children
            self.nodes.append(node)
            self.bodies.append(body)

    def __len__(self) -> int:
        return len(self.ids)

    def _of_shape(self, make: Callable[["FlatTree"], _T]) -> _T:
        return cached(self.by_shape, make, self)

    @cached_property
    def places(self) -> dict[str, int]:
        return self._of_shape(_places)

    @property
    def opened(self) -> frozenset[str]:
        return self._opened or frozenset()

    @cached_property
    def stubs(self) -> dict[int, int]:
        """The places whose branches are not written out, each with its master's own place."""
        return {place: self.places[self.bodies[place].id] for place in self._stubs}

    @cached_property
    def children(self) -> list[list[int]]:
        return self._of_shape(_children)

    @cached_property
    def depths(self) -> list[int]:
        return self._of_shape(_depths)

    @cached_property
    def ends(self) -> list[int]:
        return self._of_shape(_ends)

    @cached_property
    def deciders(self) -> list[int]:
        """The nearest decision above each place, or -1."""
        return self._of_shape(_deciders)

    @cached_property
    def copies(self) -> dict[str, list[int]]:
        """By a node's own id: its place, and its place in each linked copy."""
        return self._of_shape(_copies)

    @cached_property
    def of_kind(self) -> dict[str, list[int]]:
        return self._of_shape(_of_kind)

    @cached_property
    def shape(self) -> Shape:
        return self._of_shape(_shape)

    def records(self) -> list[Node]:
        return [
            node for node, node_id in zip(self.nodes, self.ids, strict=True) if node.id == node_id
        ]

    def with_nodes(self, nodes: Mapping[int, Node]) -> "FlatTree":
        """With other records on these branches. They must leave the shape as it is."""
        other = copy.copy(self)
        other.nodes, other.by_nodes = list(self.nodes), {}
        for place, node in nodes.items():
            other.nodes[place] = node
        return other

    def segment(self, top: int) -> tuple[list[int], "FlatTree"]:
        """A master and its own nodes, down to each link or other master. Those are its stubs.

        Gives their places here too. The stubs' masters are named by their places here.
        """
        masters = cached(self.by_shape, _masters, self)
        places, parents, stubs, rows = [top], [-1], {}, {top: 0}
        place = top + 1
        while place < self.ends[top]:
            body, rows[place] = self.bodies[place], len(places)
            places.append(place)
            parents.append(rows[self.parents[place]])
            if body.id in masters and self.children[master := self.places[body.id]]:
                stubs[rows[place]], place = master, self.ends[place]
            else:
                place += 1
        part = FlatTree.__new__(FlatTree)
        part.by_shape, part.by_nodes, part.parents, part.stubs = {}, {}, parents, stubs
        part.ids, part.nodes = [self.ids[p] for p in places], [self.nodes[p] for p in places]
        part.bodies = [self.bodies[p] for p in places]
        head = self.bodies[top]
        part.nodes[0] = Node(id=head.id, kind=head.kind, branch=head.branch)
        return places, part


def cached(store: dict[object, Any], make: Callable[..., _T], source: object, *key: Hashable) -> _T:
    """`make(source, *key)`, worked out once for each store and key."""
    if (make, key) not in store:
        store[make, key] = make(source, *key)
    found: _T = store[make, key]
    return found


def _masters(tree: FlatTree) -> set[str]:
    return {body.id for node, body in zip(tree.nodes, tree.bodies, strict=True) if node.link}


def _places(tree: FlatTree) -> dict[str, int]:
    return dict(zip(tree.ids, range(len(tree)), strict=True))


@collector_paused()
def children_of(parents: list[int]) -> list[list[int]]:
    none: list[int] = []  # one for all leaves, so that the garbage collector has fewer to visit
    children = [none] * len(parents)
    for place, parent in enumerate(parents[1:], 1):
        if place == parent + 1:
            children[parent] = [place]
        else:
            children[parent].append(place)
    return children


def _children(tree: FlatTree) -> list[list[int]]:
    return children_of(tree.parents)


def _depths(tree: FlatTree) -> list[int]:
    depths = [0] * len(tree)
    for place, parent in enumerate(tree.parents[1:], 1):
        depths[place] = depths[parent] + 1
    return depths


def _ends(tree: FlatTree) -> list[int]:
    ends = list(range(1, len(tree) + 1))
    for place in reversed(range(len(tree))):
        if children := tree.children[place]:
            ends[place] = ends[children[-1]]
    return ends


def _deciders(tree: FlatTree) -> list[int]:
    deciders = [-1] * len(tree)
    for place, parent in enumerate(tree.parents[1:], 1):
        deciders[place] = parent if tree.bodies[parent].kind == "decision" else deciders[parent]
    return deciders


def _shape(tree: FlatTree) -> Shape:
    parents, ends, depths = (np.array(x, np.intp) for x in (tree.parents, tree.ends, tree.depths))
    kinds = np.array([KIND_CODES[body.kind] for body in tree.bodies], dtype=np.int8)
    return Shape(parents, ends, depths, kinds)


def _copies(tree: FlatTree) -> dict[str, list[int]]:
    copies: dict[str, list[int]] = {}
    for place, node in enumerate(tree.nodes):
        copies.setdefault(node.id, []).append(place)
    return copies


def _of_kind(tree: FlatTree) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {"decision": [], "chance": [], "end": []}
    for place, body in enumerate(tree.bodies):
        places[body.kind].append(place)
    return places
