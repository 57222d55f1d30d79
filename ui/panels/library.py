"""The palette and the drawer of cases: things to drag onto the canvas."""

from functools import partial
from pathlib import Path
from typing import get_args

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QGridLayout, QSizePolicy, QWidget

from decisiontree import Model, load, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.common.text import tr
from decisiontree.model.naming import kind_name
from decisiontree.model.records import Kind

from ..canvas.drops import Draggable, DropTarget, Graft, NewNode
from ..canvas.gestures import DragAndDrop
from ..canvas.view import Canvas
from ..common.language import current_language
from ..common.overrides import guarded
from ..common.resources import RESOURCES
from ..drawing.painter import paint_sketch, pen
from ..drawing.scene import Scene
from ..drawing.typeset import STRONG, Face, font
from ..widgets.controls import (
    Scrolling,
    button,
    caption,
    column,
    framed,
    label,
    row,
    scrolling,
    tip,
)
from ..widgets.style import icon, theme, tool

_CUT = 8  # letters to drop at a time from a text that is too long
_CARD_WIDTH = 290  # the least, on the first page


def case_files() -> list[Path]:
    return sorted((RESOURCES / "cases" / current_language()).glob("*.dtree"))


@guarded
class Card(QAbstractButton):
    """A button that can be dragged. It keeps the mouse, and passes each move to the canvas."""

    def __init__(self, title: str, item: Draggable, canvas: Canvas | None) -> None:
        super().__init__()
        self.setText(caption(title))
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(
            Qt.CursorShape.OpenHandCursor if canvas else Qt.CursorShape.PointingHandCursor
        )
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._item, self._canvas = item, canvas
        self._pressed_at, self._dragged = QPointF(), False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._dragged = event.position(), False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (self._canvas and event.buttons() & Qt.MouseButton.LeftButton):
            return
        canvas = self._canvas
        point = canvas.viewport().mapFromGlobal(event.globalPosition())
        far = (
            event.position() - self._pressed_at
        ).manhattanLength() >= QApplication.startDragDistance()
        if far and not self._dragged:
            self._dragged = True
            self.setDown(False)
            canvas.begin(DragAndDrop(canvas, point, self._item, self.click))
        canvas.drag(point, event.modifiers())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragged and self._canvas:
            canvas = self._canvas
            canvas.drag(canvas.viewport().mapFromGlobal(event.globalPosition()), event.modifiers())
            canvas.end_gesture(finish=True)
        else:
            super().mouseReleaseEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(
                pen(theme().accent if self.underMouse() or self.hasFocus() else theme().rule, 1)
            )
            painter.setBrush(QColor(theme().paper))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
            self.paint_face(painter, QRectF(self.rect()).adjusted(6, 6, -6, -6))

    def paint_face(self, painter: QPainter, frame: QRectF) -> None:
        icon(self._item.icon).paint(
            painter, QRectF(frame.center().x() - 12, frame.top(), 24, 24).toRect()
        )
        below = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        _write(
            painter,
            frame.adjusted(-5, 0, 5, 0),
            self.accessibleName(),
            Face(12),
            theme().ink,
            below,
        )

    def sizeHint(self) -> QSize:
        return QSize(66, 54)


def _write(
    painter: QPainter, frame: QRectF, text: str, face: Face, colour: str, align: Qt.AlignmentFlag
) -> QRectF:
    """Paint as much of the text as fits. Returns the room that it took."""
    painter.setFont(font(face))
    painter.setPen(QColor(colour))
    flags, shown = align | Qt.TextFlag.TextWordWrap, text
    while (taken := painter.boundingRect(frame, flags, shown)).height() > frame.height() and text:
        text = text[:-_CUT]
        shown = text.rstrip() + "…"
    painter.drawText(frame, flags, shown)
    return taken


class CaseCard(Card):
    """A case study. With no canvas to drag it to, it is larger and shows its description."""

    def __init__(self, model: Model, canvas: Canvas | None) -> None:
        super().__init__(model.header.title, Graft(model), canvas)
        self._model, self._shows_description = model, canvas is None
        self._scene: Scene | None = None
        self.setToolTip(tip(model.header.description))
        self.setAccessibleDescription(model.header.description)
        self.setMinimumHeight(206 if self._shows_description else 104)

    def _sketch(self) -> None:
        self._scene = self._scene or Scene(Annotations(solve(self._model)))
        self.update()

    def paint_face(self, painter: QPainter, frame: QRectF) -> None:
        header, top = self._model.header, Qt.AlignmentFlag.AlignTop
        frame = frame.adjusted(4, 0, -4, 0)
        height = 76 if self._shows_description else 52
        if self._scene:
            paint_sketch(
                painter,
                self._scene,
                theme(),
                QRectF(frame.left(), frame.top() + 2, frame.width(), height),
            )
        else:  # after the window is up
            QTimer.singleShot(20, self, self._sketch)
        frame = frame.adjusted(0, height + 7, 0, 0)
        face = STRONG if self._shows_description else Face(12)
        title = _write(painter, frame, header.title, face, theme().ink, top)
        if self._shows_description:
            frame = frame.adjusted(0, title.height() + 5, 0, 0)
            _write(painter, frame, header.description, Face(12), theme().muted, top)


class _Cases(QWidget):
    case_chosen = Signal(object)  # a Model of its own

    def cards(self, canvas: Canvas | None) -> list[CaseCard]:
        cards = []
        for path in case_files():
            cards.append(CaseCard(load(path), canvas))
            cards[-1].clicked.connect(lambda _=False, path=path: self.case_chosen.emit(load(path)))
        return cards


class Library(_Cases):
    """The three kinds of node, and a drawer of cases that opens beside them."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas = canvas
        self.items = {kind: Card(kind_name(kind), NewNode(kind), canvas) for kind in get_args(Kind)}
        for kind, card in self.items.items():
            card.clicked.connect(partial(self._click, kind))
            card.setToolTip(tr("Drag onto the canvas"))
        self.cases: list[CaseCard] = []
        self.drawer = Scrolling()
        self.drawer.setAccessibleName(tr("Case studies"))
        self.drawer.setProperty("role", "rail")
        self.drawer.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.drawer.setFixedWidth(186)
        self.handle = tool("book-open", tr("Cases"))
        self.handle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.handle.setToolTip(tr("Click a case study to open it, or drag it onto the canvas"))
        self.handle.setIconSize(QSize(20, 20))
        self.handle.setMinimumSize(66, 54)
        self.handle.setCheckable(True)
        self.handle.toggled.connect(self._slide)
        self.case_chosen.connect(lambda: self.handle.setChecked(False))
        rail = column(*self.items.values(), margin=6, spacing=6)
        rail.addSpacing(10)
        rail.addWidget(self.handle)
        rail.addStretch(1)
        self.setLayout(row(framed(rail, "rail"), self.drawer, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.drawer.hide()

    def _slide(self, out: bool) -> None:
        if out and not self.cases:
            self.cases = self.cards(self._canvas)
            self.drawer.show_instead(framed(column(*self.cases, None, margin=8)))
        self.drawer.setVisible(out)

    def _click(self, kind: Kind, _: bool = False) -> None:
        self._canvas.typeahead.in_turn(partial(self._add, kind))

    def _add(self, kind: Kind) -> None:
        """A click acts on the selected node, as a drop on it would. Among stages it adds one."""
        canvas = self._canvas
        canvas.setFocus()  # commits a field that is being typed in
        document, node = canvas.document, NewNode(kind)
        tree, place, stage = document.tree, document.place, document.selected_stage
        if document.shows_stages and kind != "end" and place == stage:
            canvas.make(node.on_every_path(tree, stage))
        else:
            canvas.make(node.drop(tree, None if place is None else DropTarget(place, False, False)))


@guarded
class Welcome(_Cases):
    """The first page: a blank tree, or a case."""

    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cases = self.cards(None)
        self.blank = button(tr("Start with a blank tree"), self.dismissed.emit)
        grid = self._grid = QGridLayout()
        grid.setSpacing(12)
        self._across = 0
        self._lay_out(4)
        heading = row(label(tr("Open a case study, or draw your own tree"), "title"), self.blank)
        self.setLayout(
            column(scrolling(framed(column(heading, grid, None, margin=24, spacing=16))))
        )

    def _lay_out(self, across: int) -> None:
        if across != self._across:
            self._across = across
            for number, card in enumerate(self.cases):
                self._grid.removeWidget(card)
                self._grid.addWidget(card, *divmod(number, across))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out(max(3, self.width() // _CARD_WIDTH))
