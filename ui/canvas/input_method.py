"""Type on a selected node through an input method, as for Chinese.

Moving the focus ends a composition, and leaves its first letter behind as Latin text. So the
canvas keeps the focus until the first word is chosen, and passes the input on to the editor.
"""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from ..common.overrides import guarded
from ..document.document import Document
from ..widgets.text_fields import LineField, is_leaving
from .viewport import Viewport


@guarded
class InputMethodRelay(QObject):
    """`open_editor` opens `line` for the typed text, without the focus, and says if it could."""

    def __init__(
        self,
        canvas: Viewport,
        document: Document,
        line: LineField,
        open_editor: Callable[[str], bool],
    ) -> None:
        super().__init__(canvas)
        self._canvas, self._document, self._line = canvas, document, line
        self._open_editor = open_editor
        self._relaying = False  # the editor is open, and the canvas still has the focus
        self._composing = self._chosen = self._discarding = False
        canvas.installEventFilter(self)

    def answer(self, query: Qt.InputMethodQuery) -> Any:
        """Answer the input method for the canvas, such as where to list its candidates."""
        canvas, line = self._canvas, self._line
        if not self._relaying:
            return self._beside_selection() if query == query.ImCursorRectangle else None
        found = line.inputMethodQuery(query)
        if isinstance(found, QRect | QRectF):
            return found.translated(line.mapTo(canvas, QPoint()))
        return found

    def hand_over(self) -> None:
        """Give the editor the focus once a word is chosen, or close it if none was."""
        if self._relaying and not self._composing and self._canvas.hasFocus():
            if self._chosen:
                self._line.setFocus()
            else:
                self.finish()

    def finish(self) -> None:
        """Store the words that were chosen. With none, the old text stays."""
        if self._relaying:
            QApplication.inputMethod().commit()
            self._discarding = True  # Windows answers a reset with the loose letters as text
            QApplication.inputMethod().reset()
            self._relaying = self._composing = self._discarding = False
            QApplication.sendEvent(self._line, QInputMethodEvent())
            self._line.hide()
            if self._chosen:
                self._line.commit()

    def _beside_selection(self) -> QRect:
        scene, place = self._document.scene, self._document.place
        if not scene or place is None or not scene.layout.is_shown(place):
            return QRect(self._canvas.rect().center(), self._canvas.rect().center())
        return self._canvas.to_screen().mapRect(scene.layout.box(place)).toRect()

    def _relay(self, event: QInputMethodEvent) -> None:
        if self._discarding or not (self._line.isVisible() or self._canvas.hasFocus()):
            return
        if not self._line.isVisible():
            typed = (event.commitString() + event.preeditString()).strip()
            if not (typed and self._open_editor(typed)):
                return
            self._relaying, self._chosen = True, False
        self._composing = self._relaying and bool(event.preeditString())
        self._chosen |= bool(event.commitString())
        QApplication.sendEvent(self._line, event)
        QApplication.inputMethod().update(Qt.InputMethodQuery.ImCursorRectangle)
        # Not from here: the input method would send the same word again as it lost the focus.
        QTimer.singleShot(0, self, self.hand_over)

    def _keeps(self, event: QKeyEvent) -> bool:
        """In mid-word, Space, Enter and Backspace belong to the input method and to no command."""
        self.hand_over()
        if not self._composing or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        if event.type() == QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Escape:
            self.finish()
        event.accept()
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            self._relay(event)
            return True
        if self._relaying and isinstance(event, QKeyEvent):
            return self._keeps(event)
        if self._relaying and isinstance(event, QFocusEvent):
            if event.lostFocus() and self._line.hasFocus():
                self._relaying = self._composing = False
            elif is_leaving(event):
                self.finish()
            elif event.gotFocus():
                QTimer.singleShot(0, self, self.hand_over)
        return False
