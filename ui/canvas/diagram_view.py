"""The influence diagram on screen. It follows the model and the selection, and takes new arrows."""

from concurrent.futures import Future

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QShowEvent,
)

from decisiontree import DecisionTreeError, EditError, Model
from decisiontree.analysis.influence import Box, influence
from decisiontree.common.text import tr
from decisiontree.editing.dependence import depend
from decisiontree.editing.sharing import share_one

from ..common.background import LatestJob
from ..common.overrides import guarded
from ..document.document import Document
from ..drawing.diagram import Diagram, paint_arrow
from ..drawing.typeset import BODY, font
from ..widgets.style import theme
from .viewport import Viewport

_PATIENCE = 0.03  # seconds


@guarded
class DiagramView(Viewport):
    node_wanted = Signal(str)
    event_wanted = Signal(str)
    variable_wanted = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.diagram: Diagram | None = None
        self._refusal = ""
        self._revision = -1  # of the document, when it was last drawn
        self._clicked: Box | None = None  # a variable or a measure has no node to select
        self._held: int | None = None  # the box under the button
        self._grip = QPointF()  # the point of the page under it
        self._pointer: QPointF | None = None  # on the page, while dragging
        self._worker = LatestJob(self)
        self._worker.finished.connect(self._receive)
        self.setAccessibleName(tr("Influence diagram"))
        document.changed.connect(self._follow)
        document.selected.connect(self._show_selection)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def _follow(self) -> None:
        if self.isVisible() and self._revision != self.document.revision:
            tree, self._revision = self.document.tree, self.document.revision
            self._worker.start(lambda _: Diagram(influence(tree)), _PATIENCE)

    def _receive(self, future: Future[Diagram]) -> None:
        self._held = self._pointer = None
        try:
            self.diagram, self._refusal = future.result(), ""
        except DecisionTreeError as error:
            self.diagram, self._refusal = None, str(error)
        if self.diagram and self.diagram.bounds != self.page:
            self.page = self.diagram.bounds
            self.fit(with_text=True)
        self.viewport().update()

    def _show_selection(self) -> None:
        self._clicked = None
        self.viewport().update()

    def selected(self) -> list[int]:
        tree = self.document.tree
        nodes = {tree.body(place).id for place in self.document.places}
        boxes = self.diagram.boxes if self.diagram else []
        return [n for n, box in enumerate(boxes) if box == self._clicked or nodes & {*box.nodes}]

    def _box_under(self, event: QMouseEvent) -> int | None:
        return self.diagram.box_at(self.to_page(event.position())) if self.diagram else None

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._drop()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(colours.paper))
            painter.setFont(font(BODY))
            painter.setPen(QColor(colours.muted))
            frame = QRectF(self.viewport().rect()).adjusted(12, 12, -12, -8)
            wrap, align = Qt.TextFlag.TextWordWrap.value, Qt.AlignmentFlag
            if self.diagram is None:
                painter.drawText(frame, align.AlignCenter.value | wrap, self._refusal)
                return
            if sum(box.role == "chance" for box in self.diagram.boxes) > 1:
                hint = tr("Drag from one uncertainty to another that depends on it.")
                painter.drawText(frame, align.AlignBottom.value | wrap, hint)
            painter.setTransform(self.to_screen())
            self.diagram.paint(painter, colours, self.selected())
            if self._held is not None and self._pointer is not None:
                path = QPainterPath(self.diagram.rects[self._held].center())
                path.lineTo(self._pointer)
                paint_arrow(painter, colours, path, informs=False, lit=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held, self._grip = self._box_under(event), self.to_page(event.position())
        box = None if self._held is None or not self.diagram else self.diagram.boxes[self._held]
        self.document.select(box.nodes[:1] if box else [])
        self._clicked = box
        self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (event.buttons() and self.diagram):
            return
        if self._held is None:
            self.look(self._grip - event.position() / self.zoom)
        elif self.diagram.boxes[self._held].role == "chance":
            inside = self._box_under(event) == self._held
            self._pointer = None if inside else self.to_page(event.position())
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        source, target = self._held, self._box_under(event)
        was_dragging = self._pointer is not None and not self.busy  # or its boxes are out of date
        self._drop()
        if was_dragging and self.diagram and source is not None and target is not None:
            self._connect(self.diagram.boxes[source], self.diagram.boxes[target])

    def _drop(self) -> None:
        self._pointer = None
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._drop()
            self._held = None
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.diagram and (number := self._box_under(event)) is not None:
            box = self.diagram.boxes[number]
            if box.elements[0].is_event:
                self.event_wanted.emit(box.elements[0].name)
            elif box.nodes:
                self.node_wanted.emit(box.nodes[0])
            elif box.role == "variable":
                self.variable_wanted.emit(box.elements[0].name)

    def _connect(self, source: Box, target: Box) -> None:
        def change(model: Model) -> str:
            on, name = (_event_of(model, box) for box in (source, target))
            depend(model, name, on)
            return name

        if name := self.document.edit(tr("Depends on"), change):
            self.event_wanted.emit(name)


def _event_of(model: Model, box: Box) -> str:
    if box.role != "chance":
        raise EditError(
            tr("Draw the arrow to another uncertainty. The other arrows follow the tree.")
        )
    if len(box.elements) > 1:
        raise EditError(tr("This box holds several uncertainties. Join them in Inputs."))
    return box.elements[0].name if box.elements[0].is_event else share_one(model, box.nodes)
