"""The part of a tree that is open to view, with a row for each node."""

from collections.abc import Collection, Sequence
from functools import cached_property

import numpy as np

from ..common.arrays import Flags, Ints
from .flat import children_of
from .records import Node
from .shape import Shape
from .tree import Tree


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

    def __len__(self) -> int:
        return len(self.places)

    def rows(self, places: Collection[int]) -> Ints:
        """Of those that are in view, ascending."""
        found = (row for row in map(self.row, places) if row is not None)
        return np.array(sorted(found), dtype=np.intp)

    def without(self, branches: Flags) -> "Outline":
        """Less these rows, and all that follows them."""
        return self._only(~self.shape.within(branches))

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
