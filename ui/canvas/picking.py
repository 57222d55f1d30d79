"""What a click selects: a node of the tree, or a path through the stages."""

from functools import partial

from PySide6.QtCore import Qt

from decisiontree.model.stage_paths import id_at_end, path_to

from ..document.document import Document
from ..drawing.stages.visible import VisibleStages
from .hits import Hit


class Picker:
    """Among stages, a click keeps what it can of the picked path, and fills in the rest."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._chosen: set[str] = set()  # the branch that was last picked at each stage

    def select(self, hit: Hit | None) -> None:
        """The tree may have other places afterwards, so `hit` no longer holds."""
        document = self._document
        if hit and hit.in_tree and (layout := document.drawn.stages):
            self._click(layout.visible, hit)
        else:
            document.select([document.tree.id_of(hit.place)] if hit and hit.in_tree else [])

    def is_selected(self, hit: Hit) -> bool:
        document, visible = self._document, self._document.drawn.visible
        if (stage := document.selected_stage) is not None:
            return hit.on_stage(document.tree) and hit.place == visible.node_place(stage)
        on_stage = document.drawn.stages and hit.on_stage(document.tree)
        return not on_stage and hit.place in map(visible.stand_in, document.places)

    def _click(self, stages: VisibleStages, hit: Hit) -> None:
        graph, own = stages.whole, stages.typed.node(hit.place).id
        if at_stage := hit.on_stage(stages.typed):
            path = self._path_to(stages, graph.body(own))
        else:
            path = [*self._path_to(stages, graph.owner(own)), own] if hit.place else []
        self._pick(stages, path, at_stage=at_stage)

    def step(self, stages: VisibleStages, key: int) -> None:
        """Left and right go by turns to a stage and to a branch. Up and down change the branch."""
        document, graph = self._document, stages.graph
        path, at_stage = document.picked_path, document.at_stage or not document.picked_path
        ahead = graph.leads_to.get(path[-1]) if path else graph.order[0]
        if not document.selection:
            self._chosen.clear()
            self._pick(stages, [], at_stage=True)
        elif key == Qt.Key.Key_Left:
            self._pick(stages, path if at_stage else path[:-1], at_stage=not (at_stage and path))
        elif key == Qt.Key.Key_Right and ahead:
            if at_stage and (branches := graph.branches[ahead]):
                self._pick(stages, [*path, self._choose(stages, path, branches)])
            else:
                self._pick(stages, path, at_stage=True)
        elif path and not at_stage and key != Qt.Key.Key_Right:
            siblings = stages.whole.branches[stages.whole.owner(path[-1])]
            siblings = [b for b in siblings if b == path[-1] or stages.has_branch[stages.row_of[b]]]
            index = siblings.index(path[-1]) + (1 if key == Qt.Key.Key_Down else -1)
            self._pick(stages, [*path[:-1], siblings[max(0, min(index, len(siblings) - 1))]])

    def _pick(self, stages: VisibleStages, path: list[str], *, at_stage: bool = False) -> None:
        if path and not at_stage:
            self._chosen.difference_update(stages.whole.branches[stages.whole.owner(path[-1])])
            self._chosen.add(path[-1])
        self._document.pick(path, at_stage=at_stage)

    def _path_to(self, stages: VisibleStages, stage: str) -> list[str]:
        if not self._document.selection:
            self._chosen.clear()
        choose = partial(self._choose, stages)
        return path_to(stages.whole, stage, self._document.picked_path, choose)

    def _choose(self, stages: VisibleStages, path: list[str], branches: list[str]) -> str:
        """The one picked before; or else the best here, if that is known; or the most taken."""
        solution = None if stages.typed.header.display.unsolved else self._document.solution

        def liking(branch: str) -> tuple[bool, bool, float]:
            place = self._document.tree.find(id_at_end(stages.whole, [*path, branch]))
            is_best = bool(solution and place and solution.at(place).is_chosen)
            return branch in self._chosen, is_best, stages.shares[stages.row_of[branch]]

        return max(branches, key=liking)
