"""A snapshot of a model, in which each linked copy has places of its own."""

import copy
from bisect import bisect_left
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any, TypeVar

from msgspec.structs import replace

from ..common.errors import UnknownNodeError
from .flat import FlatTree, cached
from .graph import Model
from .naming import Names
from .records import Kind, Node

_T = TypeVar("_T")


class Tree:
    """A node is known here by its place, a number. The root's is 0, and parents come first.

    Later edits to the model do not touch a snapshot, so another thread may solve it.
    Taking one does not change the model, and redoes only what was edited since the last.

    Where the linked copies are too many, or make a loop, only the first levels have places, and
    those on the way to the `opened` ids. Each of the model's own nodes always has one. A place
    whose branches have none is a stub. With `most`, a tree of up to so many nodes is written whole.
    """

    def __init__(self, model: Model, opened: Collection[str] = (), most: int | None = None) -> None:
        self.header = model.header
        self.flat = FlatTree(model, opened, most)

    def __len__(self) -> int:
        return len(self.flat.ids)

    def __contains__(self, node_id: object) -> bool:
        return node_id in self.flat.places

    def id_of(self, place: int) -> str:
        """Inside a linked copy it is "copy's id/master's id"."""
        return self.flat.ids[place]

    def place_of(self, node_id: str) -> int:
        try:
            return self.flat.places[node_id]
        except KeyError:
            raise UnknownNodeError(node_id) from None

    def find(self, node_id: str) -> int | None:
        return self.flat.places.get(node_id)

    def node(self, place: int) -> Node:
        """The record that holds the branch to this place."""
        return self.flat.nodes[place]

    def body(self, place: int) -> Node:
        """The record that holds its kind, name and branches: its master's, if it is a link."""
        return self.flat.bodies[place]

    def kind(self, place: int) -> Kind:
        return self.flat.bodies[place].kind

    def parent(self, place: int) -> int:
        """-1 for the root."""
        return self.flat.parents[place]

    def children(self, place: int) -> list[int]:
        return self.flat.children[place]

    def depth(self, place: int) -> int:
        return self.flat.depths[place]

    def decision_above(self, place: int) -> int:
        """The nearest one, or -1."""
        return self.flat.deciders[place]

    def subtree(self, top: int = 0) -> range:
        """The place and all that follow it."""
        return range(top, self.flat.ends[top] if len(self) else 0)

    def of_kind(self, kind: Kind, top: int = 0) -> Sequence[int]:
        """The decisions, chance nodes or ends in a subtree."""
        places, below = self.flat.of_kind[kind], self.subtree(top)
        return places[bisect_left(places, below.start) : bisect_left(places, below.stop)]

    def is_stub(self, place: int) -> bool:
        return place in self.flat.stubs

    @property
    def is_whole(self) -> bool:
        return not self.flat.stubs

    @property
    def has_time(self) -> bool:
        """Whether any branch takes time."""
        return self.of_nodes(_has_time)

    def master_of(self, place: int) -> int:
        """A place that has this one's branches: itself, unless it is a stub."""
        return self.flat.stubs.get(place, place)

    def ahead(self, kind: Kind, top: int = 0) -> Sequence[int]:
        """`of_kind`, but with masters' own nodes for what is not written out.

        On a loop, that includes places above `top`.
        """
        if self.is_whole:
            return self.of_kind(kind, top)
        stubs, found, seen, waiting = self.flat.stubs, set[int](), {top}, [top]
        while waiting:
            below = self.subtree(each := waiting.pop())
            found.update(self.of_kind(kind, each))
            masters = {master for stub, master in stubs.items() if stub in below} - seen
            seen |= masters
            waiting += masters
        return sorted(found)

    def loops_back(self, place: int) -> bool:
        """Whether the node may be met again further on."""
        own, below = (
            self.body(place).id,
            (p for c in self.children(place) for p in self.ahead(self.kind(place), c)),
        )
        return any(self.body(other).id == own for other in below)

    def is_forced(self, place: int) -> bool:
        """Whether its decision is to take this option, in every copy or just here."""
        here = self.header.forced
        if (
            here
            and place
            and (siblings := set(map(self.id_of, self.children(self.parent(place)))) & {*here})
        ):
            return self.id_of(place) in siblings
        return self.node(place).forced

    def copies(self, node_id: str) -> list[int]:
        """The places of one of the model's nodes: its own, and one in each linked copy."""
        return self.flat.copies[node_id]

    def records(self) -> list[Node]:
        """The model's own nodes, without the written-out copies."""
        return self.flat.records()

    def model(self) -> Model:
        """A new model with its records, to edit apart from the one that it was taken from."""
        return Model.unchecked(self.records(), self.header)

    def above(self, place: int) -> Iterator[int]:
        while (place := self.parent(place)) >= 0:
            yield place

    def path(self, place: int, most: int | None = None) -> list[int]:
        """The branches that lead to a place, from the root on; or only the last `most`."""
        upwards = islice(chain([place], self.above(place)), most)
        return [step for step in upwards if step][::-1]

    @property
    def names(self) -> Names:
        return cached(self.flat.by_nodes, Names, self.flat)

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

    def with_nodes(self, nodes: Mapping[int, Node]) -> "Tree":
        """The same shape, with other records on the branches to these places."""
        other = copy.copy(self)
        other.flat = self.flat.with_nodes(nodes)
        return other

    def segment(self, top: int) -> tuple[list[int], "Tree"]:
        """See `FlatTree.segment`."""
        other = copy.copy(self)
        places, other.flat = cached(self.flat.by_nodes, FlatTree.segment, self.flat, top)
        other.header = replace(self.header, forced=[])
        return places, other

    def of_shape(self, make: Callable[["Tree"], _T]) -> _T:
        """Made once for all snapshots with these ids, parents, kinds and forced branches."""
        return cached(self.flat.by_shape, make, self)

    def of_nodes(self, make: Callable[..., _T], *key: Hashable) -> _T:
        """`make(tree, *key)`, made once for all snapshots that differ only in their header."""
        return cached(self.flat.by_nodes, make, self, *key)


def _has_time(tree: Tree) -> bool:
    return any(node.takes_time for node in tree.records())
