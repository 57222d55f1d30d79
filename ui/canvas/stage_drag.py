"""Drag a stage to another point in time, and see what that is worth before letting go."""

from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt

from decisiontree import DecisionTreeError, Model, solve
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.explain.situation import change_in_words

from ..common.background import LatestJob
from .drops import DraggedStage, Drop, DropTarget
from .gestures import DragAndDrop, GestureHost

_PATIENCE = 0.03  # seconds


class MoveStage(DragAndDrop):
    """The figure comes from making the move on a copy of the model, and solving that."""

    def __init__(self, canvas: GestureHost, start: QPointF, place: int) -> None:
        super().__init__(canvas, start, DraggedStage(canvas.document.tree, place))
        self._job = LatestJob(canvas.notice)
        self._job.finished.connect(self._receive)
        self._worths: dict[DropTarget | None, str] = {}
        self._asked: DropTarget | None = None
        self._at = QPoint()

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self._at = point.toPoint()
        super().move(point, modifiers)

    def hint(self, drop: Drop) -> str:
        solution, target = self.document.solution, self.target
        if solution is None or solution.value is None or solution.tree.header.display.unsolved:
            return drop.hint
        if target not in self._worths and target != self._asked:
            self._asked = target
            work = partial(_worth, self.document.model.copy(), drop, solution.value)
            self._job.start(work, _PATIENCE)
        return f"{drop.hint}\n{self._worths.get(target, tr('Working…'))}".strip()

    def _receive(self, future: Future[str]) -> None:
        self._worths[self._asked] = future.result()
        if self.inside and self.drop and self.target == self._asked:
            self.say(self._at)

    def finish(self) -> None:
        self.cancel()
        worth = self._worths.get(self.target, "")
        revision = self.document.revision
        super().finish()
        if worth and self.document.revision != revision:
            self.document.said.emit(worth)

    def cancel(self) -> None:
        self._job.cancel()
        self._job.deleteLater()


def _worth(model: Model, drop: Drop, before: float, _: Progress) -> str:
    with suppress(DecisionTreeError):
        drop.change(model)
        if (after := solve(model).value) is not None:
            return change_in_words(model.header, before, after)
    return ""
