"""The shape of a tree as arrays, for work on all its nodes at once."""

from functools import cached_property
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ..common.arrays import Flags, Ints

_Item = TypeVar("_Item", bound=np.generic)
KIND_CODES = {"end": 0, "decision": 1, "chance": 2}


class Shape:
    """Nodes are numbered parents first, so the subtree of `i` is `range(i, ends[i])`."""

    def __init__(self, parents: Ints, ends: Ints, depths: Ints, kinds: NDArray[np.int8]) -> None:
        self.parents, self.ends, self.depths, self.kinds = parents, ends, depths, kinds
        self.is_decision: Flags = kinds == KIND_CODES["decision"]
        self.is_chance: Flags = kinds == KIND_CODES["chance"]
        self.is_end: Flags = kinds == KIND_CODES["end"]
        self.leaves: Flags = np.bincount(parents[1:], minlength=len(parents)) == 0

    def __len__(self) -> int:
        return len(self.parents)

    @cached_property
    def levels(self) -> list[Ints]:
        """The nodes at each depth below the root."""
        order = np.argsort(self.depths, kind="stable")
        ends = np.bincount(self.depths).cumsum().tolist()
        return [order[start:end] for start, end in pairwise(ends)]

    def along_paths(
        self, combine: np.ufunc, branches: NDArray[_Item], *, in_place: bool = False
    ) -> NDArray[_Item]:
        """The running sum or product of the branches, from the root to each node."""
        result = branches if in_place else branches.copy()
        if result.size > 500 * len(result):  # with long rows, a plain loop is quickest
            rows = list(result)
            for row, parent in zip(rows[1:], self.parents[1:].tolist(), strict=True):
                combine(row, rows[parent], row)
        elif self.depths.max(initial=0) > 60 and result.size < 16 * len(result):
            # Pointer jumping: each round doubles the length of path that a row has combined,
            # so a deep tree takes log₂(depth) rounds.
            above = self.parents
            while (some := np.flatnonzero(above >= 0)).size:
                result[some] = combine(result.take(some, 0), result.take(above[some], 0))
                above = np.where(above >= 0, above[above], -1)
        else:
            for level in self.levels:
                result[level] = combine(result.take(level, 0), result.take(self.parents[level], 0))
        return result

    def holding(self, marked: Flags) -> Flags:
        """The nodes that have one of these in their subtree."""
        before = np.concatenate(([0], marked.cumsum()))
        result: Flags = before[self.ends] > before[:-1]
        return result

    def within(self, tops: Flags) -> Flags:
        """The nodes in the subtrees of these."""
        reached = np.maximum.accumulate(np.where(tops, self.ends, 0))
        return reached > np.arange(len(reached))
