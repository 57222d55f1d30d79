"""The drawing of a model, with a switch between its views where it has more than one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QStackedWidget

from decisiontree.common.text import tr

from ..canvas.view import Canvas
from ..document.panel import Panel
from ..widgets.controls import row
from ..widgets.segments import Segments


class TreeViews(Panel):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.document)
        self.canvas = canvas
        self.switch = Segments(self.show_view)
        self.switch.setAccessibleName(tr("View"))
        self._stack = QStackedWidget()
        self._stack.addWidget(canvas)
        corner = row(self.switch)
        corner.setContentsMargins(0, 8, 18, 0)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._stack, 0, 0)
        layout.addLayout(corner, 0, 0, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight)
        self.switch.raise_()

    @property
    def view(self) -> str:
        return "tree"

    def offered(self) -> dict[str, str]:
        """The titles of the views that say something about this model, by key."""
        return {"tree": tr("Tree")}

    def show_view(self, key: str) -> None:
        self._stack.setCurrentWidget(self.canvas)
        self.refresh()

    def refresh(self) -> None:
        offered = self.offered()
        self.switch.offer(offered.items(), self.view)
        self.switch.setVisible(len(offered) > 1)
