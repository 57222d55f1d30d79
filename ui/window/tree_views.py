"""The drawing of a model, with a switch between its views where it has more than one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QStackedWidget

from decisiontree.common.text import tr

from ..canvas.diagram_view import DiagramView
from ..canvas.view import Canvas
from ..canvas.viewport import Viewport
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
        self.diagram = DiagramView(canvas.document)
        self._stack.addWidget(canvas)
        self._stack.addWidget(self.diagram)
        corner = row(self.switch)
        corner.setContentsMargins(0, 8, 18, 0)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._stack, 0, 0)
        layout.addLayout(corner, 0, 0, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight)
        self.switch.raise_()
        self.setFocusProxy(canvas)

    @property
    def in_sight(self) -> Viewport:
        return self.diagram if self._stack.currentWidget() is self.diagram else self.canvas

    @property
    def view(self) -> str:
        return "diagram" if self.in_sight is self.diagram else "tree"

    def offered(self) -> dict[str, str]:
        """The titles of the views that say something about this model, by key."""
        views = {"tree": tr("Tree")}
        header = self.document.model.header
        if len(header.events) > 1 or len(header.variables) > 3 or self.view == "diagram":
            views["diagram"] = tr("Influence diagram")
        return views

    def show_view(self, key: str) -> None:
        self._stack.setCurrentWidget(self.diagram if key == "diagram" else self.canvas)
        self.setFocusProxy(self.in_sight)
        self.setFocus()
        self.refresh()

    def show_canvas(self) -> None:
        if self.in_sight is self.diagram:
            self._stack.setCurrentWidget(self.canvas)
            self.show_view(self.view)

    def refresh(self) -> None:
        offered = self.offered()
        self.switch.offer(offered.items(), self.view)
        self.switch.setVisible(len(offered) > 1)
