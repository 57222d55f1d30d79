"""Keep what is typed while a large tree is being solved, and act on it once the tree is drawn.

An arrow or a letter needs the new layout. Every later key waits behind it, or a Delete would
overtake the arrow and hit the wrong node.
"""

from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from decisiontree.common.text import tr

from ..common.overrides import guarded
from ..document.document import Document
from ..widgets.controls import Notice
from ..widgets.text_fields import is_leaving

Step = Callable[[], object]
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


@guarded
class TypeAhead(QObject):
    """An event filter, which the canvas installs on itself."""

    key_replayed = Signal()

    def __init__(self, canvas: QWidget, document: Document, notice: Notice) -> None:
        super().__init__(canvas)
        self._canvas, self._document, self._notice = canvas, document, notice
        self._unfinished: Step | None = None  # the rest of the command that began the solving
        self._typed: deque[Step] = deque()
        self._revision = 0  # of the tree that they are meant for
        self._replaying = self._composing = False
        document.changed.connect(self._follow)

    @property
    def solving(self) -> bool:
        return self._document.scene is None and not self._document.failure

    @property
    def waiting(self) -> bool:
        return bool(self._unfinished or self._typed or self._composing) and not self._replaying

    def finish_later(self, step: Step) -> None:
        """The rest of a command, such as opening the editor on the branch that it has added."""
        self._unfinished, self._revision = step, self._document.revision
        self._canvas.setFocus()

    def in_turn(self, step: Step) -> None:
        """Run a command now or, if keys are waiting, after them: they may move the selection."""
        if self.waiting:
            self._hold(step)
        else:
            step()

    def hold_key(self, event: QKeyEvent) -> None:
        if event.key() not in _MODIFIERS:
            copy = QKeyEvent(event.type(), event.key(), event.modifiers(), event.text())
            self._hold(partial(self._send, copy))

    def abandon(self) -> None:
        """Drop the waiting keys, because the user has moved on to something else."""
        if self._typed:
            self._notice.say(tr("What you typed while the tree was solving was not used."))
        self._unfinished, self._composing = None, False
        self._typed.clear()

    def _hold(self, step: Step) -> None:
        self._typed.append(step)
        self._revision = self._document.revision

    def _hold_text(self, event: QInputMethodEvent) -> None:
        """Nothing is replayed in mid-word, as moving the focus would end the composition."""
        self._composing, self._revision = bool(event.preeditString()), self._document.revision
        if event.commitString():
            copy = QInputMethodEvent()
            copy.setCommitString(event.commitString())
            self._hold(partial(self._send, copy))
        self._resume()

    def _send(self, event: QEvent) -> None:
        if receiver := QApplication.activePopupWidget() or QApplication.focusWidget():
            QApplication.sendEvent(receiver, event)
        self.key_replayed.emit()

    def _follow(self) -> None:
        if not self.waiting:
            return
        if self._document.failure and self._typed:
            self._document.select([])  # keys still to come were meant for another node
        if self._document.failure or self._document.revision != self._revision:
            self.abandon()
        self._resume()

    def _resume(self) -> None:
        if self.waiting:
            QTimer.singleShot(0, self, self._replay)  # once the menus have followed the change

    def _has_keyboard(self) -> bool:
        focus, popup = QApplication.focusWidget(), QApplication.activePopupWidget()
        return bool(focus and self._canvas.isAncestorOf(focus)) and not isinstance(popup, QMenu)

    def _replay(self) -> None:
        while self.waiting and not self._composing and self._document.scene:
            if not self._has_keyboard():  # until it comes back
                return
            step, self._unfinished = self._unfinished or self._typed.popleft(), None
            self._replaying = True
            try:
                step()
            finally:
                self._replaying, self._revision = False, self._document.revision
            if self._document.failure or not self._has_keyboard():
                self.abandon()

    def _lose_focus(self, event: QFocusEvent) -> None:
        if self._replaying:  # a held key has opened a dialog, which the next ones were meant for
            gone = event.reason() == Qt.FocusReason.ActiveWindowFocusReason
        else:
            gone = is_leaving(event) and event.reason() != Qt.FocusReason.MenuBarFocusReason
        self._composing = False
        if gone:
            self.abandon()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.gotFocus():
            self._resume()
        elif isinstance(event, QFocusEvent) and event.lostFocus():
            self._lose_focus(event)
        elif isinstance(event, QInputMethodEvent) and (self.waiting or self.solving):
            if self._canvas.hasFocus():  # or these are the loose letters of an abandoned word
                self._hold_text(event)
            return True
        elif isinstance(event, QKeyEvent) and self.waiting:
            if event.type() == QEvent.Type.KeyPress:
                self.hold_key(event)
            event.accept()  # so a shortcut arrives as a key, and waits like any other
            return True
        return False
