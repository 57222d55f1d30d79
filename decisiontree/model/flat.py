"""A model as flat lists, with its linked copies written out. Only `model` and `solver` read it."""

import copy
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from msgspec.structs import replace

from ..common.garbage import collector_paused
from .changes import ModelCache
from .graph import Model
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

    def __init__(self, model: Model) -> None:
        self.by_shape: dict[object, Any] = {}  # results that hold while the shape does
        self.by_nodes: dict[object, Any] = {}  # and those that hold while every record does
        last, changes = _SNAPSHOTS.get(model.changes)
        if last is None or changes.reshaped:
            self._flatten(model, last, model.holding([*changes.reshaped, *changes.edited]))
        else:  # most edits leave the shape, and all that was worked out from it, as it was
            self.ids, self.parents = last.ids, last.parents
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
        if model.copies:
            model.check_size()
        below = model.graph.successors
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
            if node.link is not None:
                body, prefix = model.body(node_id), f"{prefix}{node_id}/"
            waiting += [(child, place, prefix) for child in below(body.id)][::-1]
            self.nodes.append(node)
            self.bodies.append(body)

    def __len__(self) -> int:
        return len(self.ids)

    def _of_shape(self, make: Callable[["FlatTree"], _T]) -> _T:
        return cached(self.by_shape, make, self)

    @cached_property
    def places(self) -> dict[str, int]:
        return self._of_shape(_places)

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

    def relabelled(self, labels: Mapping[int, str]) -> "FlatTree":
        other = copy.copy(self)
        other.nodes, other.by_nodes = list(self.nodes), {}
        for place, label in labels.items():
            other.nodes[place] = replace(self.nodes[place], branch=label)
        return other


def cached(store: dict[object, Any], make: Callable[[Any], _T], source: object) -> _T:
    """`make(source)`, worked out once for each store."""
    if make not in store:
        store[make] = make(source)
    found: _T = store[make]
    return found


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
