"""The drawing of a model, with a switch between its views where it has more than one."""

from PySide6.QtCore import QMargins, QSize, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QStackedWidget

from decisiontree.common.text import tr
from decisiontree.model.stages import differs_as_stages

from ..canvas.diagram_view import DiagramView
from ..canvas.view import Canvas
from ..canvas.viewport import Viewport
from ..document.panel import Panel
from ..drawing.ruler import RULER_HEIGHT
from ..panels.path_bar import PathBar
from ..widgets.button_row import ButtonRow
from ..widgets.controls import row

_GAP, _SCROLL_BAR = 6, 12  # pixels


class TreeViews(Panel):
    switched = Signal()

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.document)
        self.canvas = canvas
        self.switch = ButtonRow(self.show_view)
        self.switch.setAccessibleName(tr("View"))
        self._stack = QStackedWidget()
        self.diagram = DiagramView(canvas.document)
        self._stack.addWidget(canvas)
        self._stack.addWidget(self.diagram)
        corner = self._corner = row(self.switch)
        canvas.moved.connect(self._place_switch)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._stack, 0, 0)
        layout.addLayout(corner, 0, 0, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight)
        self.path_bar = PathBar(canvas.document)
        self.path_bar.hide()
        layout.addWidget(self.path_bar, 1, 0)
        layout.setVerticalSpacing(0)
        self.switch.raise_()
        self.setFocusProxy(canvas)

    @property
    def in_sight(self) -> Viewport:
        return self.diagram if self._stack.currentWidget() is self.diagram else self.canvas

    @property
    def view(self) -> str:
        if self.in_sight is self.diagram:
            return "diagram"
        return "stages" if self.document.shows_stages else "tree"

    def offered(self) -> dict[str, str]:
        """The titles of the views that say something about this model, by key."""
        views = {"tree": tr("Tree")}
        header = self.document.model.header
        if self.document.shows_stages or differs_as_stages(self.document.tree):
            views["stages"] = tr("Stages")
        if len(header.events) > 1 or len(header.variables) > 3 or self.view == "diagram":
            views["diagram"] = tr("Influence diagram")
        return views

    def show_view(self, key: str) -> None:
        self._stack.setCurrentWidget(self.diagram if key == "diagram" else self.canvas)
        if key != self.view:
            self.document.show_as("stages" if key == "stages" else "tree")
        self.setFocusProxy(self.in_sight)
        self.setFocus()
        self.refresh()
        self.switched.emit()

    def show_canvas(self) -> None:
        if self.in_sight is self.diagram:
            self._stack.setCurrentWidget(self.canvas)
            self.show_view(self.view)

    def _place_switch(self) -> None:
        """Keep the switch under the ruler of years, whose height grows with the zoom."""
        has_ruler = self.in_sight is self.canvas and bool(self.document.drawn.layout.ruler_marks)
        ruler = round(RULER_HEIGHT * self.canvas.zoom) if has_ruler else 0
        margins = QMargins(0, ruler + _GAP, _SCROLL_BAR + _GAP, 0)
        if margins != self._corner.contentsMargins():
            self._corner.setContentsMargins(margins)

    def refresh(self) -> None:
        self._place_switch()
        offered = self.offered()
        self.switch.offer(offered.items(), self.view)
        self.switch.setVisible(len(offered) > 1)
        covered = self._corner.sizeHint() if len(offered) > 1 else QSize(0, 0)
        self.canvas.covered = self.diagram.covered = covered
        self.path_bar.setVisible(self.view == "stages" and len(self.document.tree) > 0)
