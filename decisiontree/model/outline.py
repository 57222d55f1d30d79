"""The part of a tree that is open to view, with a row for each node."""

from collections.abc import Collection, Sequence
from functools import cached_property

import numpy as np

from ..common.arrays import Flags, Ints
from .flat import children_of
from .records import Node
from .shape import KIND_CODES, Shape
from .tree import Tree


def openable(tree: Tree) -> list[int]:
    """The places where a copy begins, in a tree that is too large to show whole, or loops.

    Each is drawn closed until it is opened, so such a tree first shows as it was typed.
    """
    return [] if tree.is_whole else tree.of_nodes(_copy_heads)


def _copy_heads(tree: Tree) -> list[int]:
    masters = {tree.body(place).id for place in tree.subtree() if tree.node(place).link}
    return [
        place
        for place in tree.subtree()
        if tree.body(place).id in masters
        and leads_to_copies(tree, place)
        and tree.children(tree.master_of(place))
    ]


def leads_to_copies(tree: Tree, place: int) -> bool:
    """Whether its branches are copies, and not the model's own."""
    return tree.id_of(place) != tree.body(place).id


def closed_copies(tree: Tree, opened: Collection[str]) -> list[int]:
    return [p for p in openable(tree) if tree.id_of(p) not in opened or tree.is_stub(p)]


def goes_back(tree: Tree, place: int) -> bool:
    """Whether it is a copy of a node on its own path."""
    return any(tree.body(above).id == tree.body(place).id for above in tree.above(place))


class Outline:
    """Rows run parents first. `shape` and `children` count in rows, and `places` converts them."""

    def __init__(
        self, places: Ints, shape: Shape, nodes: Sequence[Node], bodies: Sequence[Node]
    ) -> None:
        self.places, self.shape, self.nodes, self.bodies = places, shape, nodes, bodies

    @staticmethod
    def of(
        tree: Tree, top: int = 0, closed: Collection[int] = (), left_out: Collection[int] = ()
    ) -> "Outline":
        """From `top` down, but not below a folded or a `closed` node, nor along `left_out`."""
        flat = tree.flat
        whole = Outline(np.arange(len(tree)), flat.shape, flat.nodes, flat.bodies)
        whole.children = flat.children
        shut = np.array([node.folded for node in flat.nodes], dtype=bool)
        shut[list(closed)] = True
        hidden = shut[flat.shape.parents]
        hidden[list(left_out)] = True
        hidden[: top + 1] = False
        return whole._only(flat.shape.within(whole.places == top) & ~flat.shape.within(hidden))

    @staticmethod
    def of_own_nodes(tree: Tree) -> "Outline":
        """The model's own nodes, folded or not, without the copies that follow its links."""
        flat = tree.flat
        own = np.array([n.id == each for n, each in zip(flat.nodes, flat.ids, strict=True)], bool)
        return Outline(np.arange(len(tree)), flat.shape, flat.nodes, flat.bodies)._only(own)

    def __len__(self) -> int:
        return len(self.places)

    def rows(self, places: Collection[int]) -> Ints:
        """Of those that are in view, ascending."""
        found = (row for row in map(self.row, places) if row is not None)
        return np.array(sorted(found), dtype=np.intp)

    def without(self, branches: Flags) -> "Outline":
        """Less these rows, and all that follows them."""
        return self._only(~self.shape.within(branches))

    def ending(self, rows: Flags) -> "Outline":
        """With these leaves as ends, whatever their kind."""
        if not rows.any():
            return self
        shape, kinds = self.shape, self.shape.kinds.copy()
        kinds[rows] = KIND_CODES["end"]
        ended = Shape(shape.parents, shape.ends, shape.depths, kinds)
        return Outline(self.places, ended, self.nodes, self.bodies)

    def row(self, place: int) -> int | None:
        """None if the place is not in view."""
        row = int(self.places.searchsorted(place))
        return row if row < len(self.places) and self.places[row] == place else None

    @cached_property
    def children(self) -> list[list[int]]:
        return children_of(self.shape.parents.tolist())

    def _only(self, kept: Flags) -> "Outline":
        if kept.all():
            return self
        shape, rows = self.shape, np.flatnonzero(kept)
        before = np.r_[0, np.cumsum(kept)]  # how many rows are kept before each
        parents = before[shape.parents[rows]]
        parents[0] = -1
        nodes, bodies = ([each[n] for n in rows.tolist()] for each in (self.nodes, self.bodies))
        depths = shape.depths[rows] - shape.depths[rows[0]]
        part = Shape(parents, before[shape.ends[rows]], depths, shape.kinds[rows])
        return Outline(self.places[rows], part, nodes, bodies)
