"""Steps through the rollback by the keys that a clicker sends. It changes nothing in the model."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QDialog, QWidget

from decisiontree.common.text import tr

from ...common.overrides import guarded
from ...document.document import Document
from ...drawing.visible import steps_in_view
from ...widgets.controls import column
from .screen import Screen
from .slides import closing, opening, working_out

_Key = Qt.Key
_ON = (_Key.Key_PageDown, _Key.Key_Right, _Key.Key_Down, _Key.Key_Space,
       _Key.Key_Return, _Key.Key_Enter)  # fmt: skip
_BACK = (_Key.Key_PageUp, _Key.Key_Left, _Key.Key_Up, _Key.Key_Backspace)
_BLANKING = (_Key.Key_B, _Key.Key_Period)


@guarded
class Presentation(QDialog):
    """Slide 0 is the problem, the last is the recommendation, and each between them is a node."""

    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Present"))
        self._document, self._steps_before, self.number = document, document.steps, 0
        self.showing = Screen(document.drawn, opening(document.drawn))
        self.showing.hide()  # until the drawing has no answers on it
        self.setLayout(column(self.showing, spacing=0))
        self.setGeometry(parent.screen().geometry())
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.setFocus()
        document.changed.connect(self._refresh)
        self._go_to(0)

    def _order(self) -> list[int]:
        return steps_in_view(self._document.solved.scene.annotations, self._document.opened)

    def _go_to(self, number: int) -> None:
        count = len(self._order())
        self.number = max(0, min(number, count + 1))
        self._document.step_to(min(self.number, count))
        self._refresh()

    def _refresh(self) -> None:
        if (scene := self._document.scene) is None or scene.is_draft:
            return
        order = self._order()
        footer = tr("Step {n:,} of {count:,}", n=self.number, count=len(order))
        if not self.number:
            slide, footer = opening(scene), tr("Page Down goes on, Page Up goes back, Esc ends")
        elif self.number <= len(order):
            slide = working_out(scene, order[self.number - 1])
        else:
            slide, footer = closing(scene, self._document.advice), tr("Esc ends")
        self.showing.show_slide(scene, slide, footer)
        self.showing.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, was_dark = event.key(), self.showing.dark
        self.showing.dark = key in _BLANKING and not was_dark
        self.showing.update()
        if key == _Key.Key_Escape:
            self.reject()
        elif key in (*_ON, *_BACK) and not was_dark:
            self._go_to(self.number + (1 if key in _ON else -1))
        elif key in (_Key.Key_Home, _Key.Key_End):
            self._go_to(0 if key == _Key.Key_Home else len(self._document.tree) + 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._go_to(self.number + (1 if event.button() == Qt.MouseButton.LeftButton else -1))

    def done(self, result: int) -> None:
        self._document.step_to(self._steps_before)
        super().done(result)
