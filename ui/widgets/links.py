"""Text that can be clicked."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLabel, QToolButton

from decisiontree.common.text import tr

from ..common.overrides import guarded
from .controls import caption, plain_label


def link(text: str, run: Callable[[], object], meaning: str = "") -> QToolButton:
    """`meaning` says in full what a short `text` does."""
    result = QToolButton(autoRaise=True)
    result.setText(caption(text))
    result.setToolTip(meaning)
    result.setAccessibleName(meaning)
    result.setProperty("role", "link")
    result.clicked.connect(lambda: run())
    return result


@guarded
class NodeLabel(QLabel):
    """Words about a node. A click, Space or Enter calls `show_node`."""

    def __init__(self, text: str, role: str, show_node: Callable[[], object]) -> None:
        super().__init__()
        plain_label(self, text, role)
        self._show_node = show_node
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setToolTip(tr("Click to show it in the tree"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.hasSelectedText():
            self._show_node()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._show_node()
        else:
            super().keyPressEvent(event)
