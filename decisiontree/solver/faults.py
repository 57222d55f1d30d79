"""The problems of a tree, and the places whose figures they spoil."""

import copy

import numpy as np

from ..model.tree import Tree
from .problems import Problem


class Faults:
    """The problems found so far. Each stage of solving adds its own to a copy of the last."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self.unsound = np.zeros(len(tree), dtype=bool)  # the fault is in the node or its branches
        # Where what the path has revealed is faulty, so that no posterior can be given.
        self.unusable_evidence = np.zeros(len(tree), dtype=bool)
        self._problems: dict[tuple[str | None, str], Problem] = {}

    def __bool__(self) -> bool:
        return bool(self._problems)

    def copy(self) -> "Faults":
        other = copy.copy(self)
        other.unsound, other.unusable_evidence = self.unsound.copy(), self.unusable_evidence.copy()
        other._problems = dict(self._problems)
        return other

    @property
    def problems(self) -> list[Problem]:
        """Those of the header first, and then from the top of the tree down."""
        places = self._tree.flat.places if self._problems else {}
        return sorted(self._problems.values(), key=lambda each: places.get(each.node or "", -1))

    def report(self, problem: Problem, cause: str = "") -> None:
        """List a problem once, however many copies or formulas meet it."""
        record = problem.node and self._tree.node(self._tree.place_of(problem.node)).id
        self._problems.setdefault((record, cause or problem.message), problem)

    def is_in_header(self, message: str) -> bool:
        return (None, message) in self._problems
