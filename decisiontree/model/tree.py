"""A snapshot of a model as flat lists, with its linked subtrees written out."""

import copy
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import chain, islice
from typing import Any, TypeVar

from msgspec.structs import replace

from ..common.garbage import collector_paused
from .graph import Model
from .naming import Names
from .records import Node

_T = TypeVar("_T")


class Tree:
    """Places are numbered parents first, so the subtree of `i` is `range(i, ends[i])`.

    Later edits to the model do not touch it, so another thread may solve it.
    """

    ids: list[str]  # inside a linked copy: "copy's id/master's id"
    nodes: list[Node]  # the record that holds the branch
    bodies: list[Node]  # the record that holds the node; a link's master
    parents: list[int]  # -1 for the root

    def __init__(self, model: Model) -> None:
        self.header = model.header
        self._of_shape: dict[object, Any] = {}
        self._of_nodes: dict[object, Any] = {}
        last, changed = model.snapshot, model.retouched
        if last is None or model.reshaped:
            self._flatten(model, last)
        else:  # most edits leave the shape, and all that was worked out from it, as it was
            self.ids, self.parents = last.ids, last.parents
            self.nodes, self.bodies, self._of_shape = last.nodes, last.bodies, last._of_shape
            if changed:
                self.nodes = [changed.get(node.id, node) for node in last.nodes]
                self.bodies = [changed.get(node.id, node) for node in last.bodies]
            else:
                self._of_nodes = last._of_nodes
        model.snapshot, model.retouched, model.reshaped = self, {}, set()

    def _flatten(self, model: Model, last: "Tree | None") -> None:
        self.ids, self.nodes, self.bodies, self.parents = [], [], [], []
        if model.copies:
            model.check_size()
        changed = model.holding([*model.reshaped, *model.retouched] if last else [])
        data, below = model.graph.nodes, model.graph.successors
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
            node = body = data[node_id]["record"]
            self.ids.append(prefix + node_id)
            if node.link is not None:
                body, prefix = model.body(node_id), f"{prefix}{node_id}/"
            waiting += [(child, place, prefix) for child in below(body.id)][::-1]
            self.nodes.append(node)
            self.bodies.append(body)

    def __len__(self) -> int:
        return len(self.ids)

    def of_shape(self, make: Callable[["Tree"], _T]) -> _T:
        """Made once for all snapshots with these ids, parents, kinds and forced branches."""
        return _kept(self._of_shape, make, self)

    def of_nodes(self, make: Callable[["Tree"], _T]) -> _T:
        """Made once for all snapshots that differ only in their header."""
        return _kept(self._of_nodes, make, self)

    @cached_property
    def places(self) -> dict[str, int]:
        return self.of_shape(_places)

    @cached_property
    def children(self) -> list[list[int]]:
        return self.of_shape(_children)

    @cached_property
    def depths(self) -> list[int]:
        return self.of_shape(_depths)

    @cached_property
    def ends(self) -> list[int]:
        return self.of_shape(_ends)

    @cached_property
    def deciders(self) -> list[int]:
        """The nearest decision above each place, or -1."""
        return self.of_shape(_deciders)

    def records(self) -> list[Node]:
        """The model's own nodes, without the written-out copies."""
        return [
            node for node, node_id in zip(self.nodes, self.ids, strict=True) if node.id == node_id
        ]

    def above(self, place: int) -> Iterator[int]:
        while (place := self.parents[place]) >= 0:
            yield place

    def path(self, place: int, most: int | None = None) -> list[int]:
        """The branches that lead to a place, from the root on; or only the last `most`."""
        upwards = islice(chain([place], self.above(place)), most)
        return [step for step in upwards if step][::-1]

    @property
    def names(self) -> Names:
        return self.of_nodes(Names)

    def title(self, place: int) -> str:
        return self.names.title(place)

    def label(self, place: int) -> str:
        return self.names.label(place)

    def describe(self, place: int) -> str:
        return self.names.describe(place)

    def describe_branch(self, place: int) -> str:
        return self.names.describe_branch(place)

    def with_header(self, **fields: Any) -> "Tree":
        """The same nodes, under a header with these fields changed."""
        other = copy.copy(self)
        other.header = replace(self.header, **fields)
        return other

    def relabelled(self, labels: Mapping[int, str]) -> "Tree":
        """The same tree, with other labels on the branches to these places."""
        other = copy.copy(self)
        other.nodes, other._of_nodes = list(self.nodes), {}
        for place, label in labels.items():
            other.nodes[place] = replace(self.nodes[place], branch=label)
        return other


def _kept(store: dict[object, Any], make: Callable[[Tree], _T], tree: Tree) -> _T:
    if make not in store:
        store[make] = make(tree)
    found: _T = store[make]
    return found


def _places(tree: Tree) -> dict[str, int]:
    return dict(zip(tree.ids, range(len(tree)), strict=True))


@collector_paused()
def _children(tree: Tree) -> list[list[int]]:
    none: list[int] = []  # shared by all ends, which leaves the collector far fewer lists
    children = [none] * len(tree)
    for place, parent in enumerate(tree.parents[1:], 1):
        if place == parent + 1:
            children[parent] = [place]
        else:
            children[parent].append(place)
    return children


def _depths(tree: Tree) -> list[int]:
    depths = [0] * len(tree)
    for place, parent in enumerate(tree.parents[1:], 1):
        depths[place] = depths[parent] + 1
    return depths


def _ends(tree: Tree) -> list[int]:
    ends = list(range(1, len(tree) + 1))
    for place in reversed(range(len(tree))):
        if children := tree.children[place]:
            ends[place] = ends[children[-1]]
    return ends


def _deciders(tree: Tree) -> list[int]:
    deciders = [-1] * len(tree)
    for place, parent in enumerate(tree.parents[1:], 1):
        deciders[place] = parent if tree.bodies[parent].kind == "decision" else deciders[parent]
    return deciders
