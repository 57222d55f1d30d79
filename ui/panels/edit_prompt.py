"""Ask the user the question that an edit raised, beside the node or field that it is about."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication

from decisiontree.common.text import tr
from decisiontree.editing.asking import Answer

from ..canvas.view import Canvas
from ..document.document import PendingEdit
from ..widgets.pop_up import QUESTION_WIDTH, pop_up
from .find import go_to


class EditPrompt(QObject):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas, self._document = canvas, canvas.document
        self._waiting: PendingEdit | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show)
        self._document.asked.connect(self._schedule)

    def _schedule(self, pending: PendingEdit) -> None:
        """Not at once: the key or the click that ended the typing is still being handled."""
        self._waiting = pending
        self._timer.start(0)

    def _show(self) -> None:
        if QApplication.mouseButtons() != Qt.MouseButton.NoButton:
            self._timer.start(20)
            return
        pending, self._waiting = self._waiting, None
        if pending is None or not self._is_current(pending):
            return
        answers: dict[str, Callable[[], object]] = {
            title: partial(self._answer, pending, answer)
            for title, answer in pending.question.answers.items()
        }
        answers[tr("Cancel") if answers else tr("OK")] = lambda: None
        pop_up(self._canvas, self._position(pending), answers, str(pending.question))

    def _is_current(self, pending: PendingEdit) -> bool:
        if pending.revision != self._document.revision:
            self._document.said.emit(
                tr("That edit was not made, as the tree changed before its question was answered.")
            )
        return pending.revision == self._document.revision

    def _position(self, pending: PendingEdit) -> QPoint:
        """Under the field that has the keyboard, or else by the node."""
        canvas, document, focus = self._canvas, self._document, QApplication.focusWidget()
        if focus is not None and not canvas.isAncestorOf(focus) and focus is not canvas:
            return focus.mapToGlobal(focus.rect().bottomLeft())
        view, place = canvas.viewport(), document.tree.find(pending.node or "")
        place = document.place if place is None else place
        spot = view.rect().center()
        if document.scene and place is not None and document.scene.layout.is_shown(place):
            centre = canvas.to_screen().map(document.scene.layout.centre(place)).toPoint()
            spot = (
                centre + QPoint(-QUESTION_WIDTH // 2, 40) if view.rect().contains(centre) else spot
            )
        return view.mapToGlobal(spot)

    def _answer(self, pending: PendingEdit, answer: Answer) -> None:
        if self._is_current(pending) and (node_id := self._document.edit(pending.title, answer)):
            go_to(self._canvas, self._document.tree.place_of(node_id))
