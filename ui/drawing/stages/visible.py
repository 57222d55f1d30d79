"""Which stages a drawing shows, and which of their figures hold on every path."""

from collections.abc import Iterable, Mapping

import numpy as np

from decisiontree import Solution
from decisiontree.analysis.as_given import AsGiven
from decisiontree.common.arrays import Flags
from decisiontree.model.outline import Outline
from decisiontree.model.records import Display
from decisiontree.model.stages import StageGraph, stages_of
from decisiontree.model.tree import Tree

from ..ruler import Ruler
from ..visible import WHOLE, Part, VisibleTree


class VisibleStages(VisibleTree):
    """It has a row for each of the model's own nodes, which also stands for all its copies.

    `graph` has what is drawn. The rows in `has_branch` draw a branch, and those in `has_node` a
    stage or an end. A branch is `shared` if several paths lead to the stage that it leaves; the
    solution's figures at its row are then those of just one path. `shares` are how often the best
    strategy takes each branch.
    """

    def __init__(
        self,
        solution: Solution,
        display: Display,
        part: Part,
        typed: Tree,
        shares: Mapping[str, float],
    ) -> None:
        super().__init__(solution, display, None, WHOLE, (), typed, ())
        self.part, self.top, self.whole = part, part.top, stages_of(typed)
        self._use_outline(own := Outline.of_own_nodes(typed))
        self.outline, self.places = own, own.places.tolist()
        self.ids = [node.id for node in own.nodes]
        self.row_of = {node_id: row for row, node_id in enumerate(self.ids)}
        self.shares = np.array([shares.get(node_id, 0.0) for node_id in self.ids])
        self.heavy = (self.shares > 0) & self.has_values

        shut = {typed.body(place).id for place in part.continued}
        shut |= {node.id for node in own.nodes if node.folded}
        left_out = {node.id for node in own.nodes if node.parent in shut}
        if display.best_only and shares:
            is_option = own.shape.is_decision[own.shape.parents]
            left_out |= {self.ids[row] for row in np.flatnonzero(is_option & (self.shares == 0))}
        first = typed.body(part.top).id
        self.graph = graph = StageGraph(own.nodes, first, left_out - {self.ids[0]})
        branches = [branch for stage in graph.order for branch in graph.branches[stage]]
        self.has_branch = self._among(branches)
        self.has_node = self._among([*graph.order, *set(branches).difference(graph.leads_to)])

        shared_node = self._among(self.whole.shared)
        self.shared: Flags = shared_node[own.shape.parents]
        self.shared[0] = False
        # A loop may come back to the root, whose figures are then those at the start.
        self.alone: Flags = self.has_node & ~shared_node & ~self.shared
        self.alone[0] = self.has_node[0]
        self.taken = self.taken | self.shared
        self.cut_off &= self.alone
        self.done &= self.alone
        self.parent_done &= self.has_branch & ~self.shared
        self.struck &= self.parent_done
        self.closed = np.zeros(len(own), dtype=bool)
        self.ruler = Ruler(own, np.zeros(len(own)), display)  # a stage has no one date
        self.given = AsGiven({})

    def _among(self, ids: Iterable[str]) -> Flags:
        found = np.zeros(len(self.ids), dtype=bool)
        found[[self.row_of[node_id] for node_id in ids]] = True
        return found

    def stand_in(self, place: int) -> int:
        return self.typed.place_of(self.typed.node(place).id)

    def node_place(self, place: int) -> int:
        body = self.typed.body(place)
        return self.stand_in(place) if body.kind == "end" else self.typed.place_of(body.id)

    def children(self, place: int) -> list[int]:
        branches = self.graph.branches.get(self.typed.body(place).id, ())
        return list(map(self.typed.place_of, branches))
