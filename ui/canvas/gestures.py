"""One object for each drag. Nothing changes until `finish`, so Esc has nothing to undo."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from decisiontree.common.text import tr
from decisiontree.editing import appearance

from ..document.document import Document
from ..drawing.layout import FAN, RADIUS
from ..drawing.painter import pen
from ..drawing.tree_layout import ROW_GAP
from ..widgets.controls import Notice
from ..widgets.style import icon, theme
from .drops import Draggable, DraggedStage, Drop, DropTarget, Graft, Subtree
from .hits import Hit
from .overlays import paint_halo, translucent

_DASHED = Qt.PenStyle.DashLine


class GestureHost(Protocol):
    """What a gesture may ask of the canvas. `Viewport` and `Canvas` describe each member."""

    document: Document
    notice: Notice
    origin: QPointF
    zoom: float

    def to_page(self, point: QPointF) -> QPointF: ...

    def visible(self) -> QRectF: ...

    def contains(self, point: QPointF) -> bool: ...

    def hit(self, point: QPointF) -> Hit | None: ...

    def look(self, origin: QPointF) -> None: ...

    def make(self, drop: Drop) -> bool: ...

    def holding_still(self) -> AbstractContextManager[None]: ...


class Gesture:
    """Methods take points in the canvas's pixels. `start` and `point` are on the page."""

    def __init__(self, canvas: GestureHost, start: QPointF) -> None:
        self.canvas, self.document = canvas, canvas.document
        self.start = self.point = canvas.to_page(start)

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self.point = self.canvas.to_page(point)

    def paint(self, painter: QPainter) -> None:
        """Show what `finish` would do."""

    def finish(self) -> None:
        """Do it."""

    def cancel(self) -> None:
        """Put back whatever the drag has moved."""


class Pan(Gesture):
    def __init__(self, canvas: GestureHost, start: QPointF) -> None:
        super().__init__(canvas, start)
        self._origin = canvas.origin

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self.canvas.look(self.start - point / self.canvas.zoom)

    def cancel(self) -> None:
        self.canvas.look(self._origin)


class Lasso(Gesture):
    def paint(self, painter: QPainter) -> None:
        painter.setPen(pen(theme().accent, 0))
        painter.setBrush(translucent(theme().accent, 30))
        painter.drawRect(QRectF(self.start, self.point))

    def finish(self) -> None:
        if scene := self.document.scene:
            box, layout = QRectF(self.start, self.point).normalized(), scene.layout
            ends = {p: layout.level_line(p).p2() for p in layout.places_within(box)}
            inside = [place for place, end in ends.items() if box.contains(end)]
            self.document.select([*self.document.selection, *(scene.tree.id_of(p) for p in inside)])


class MoveText(Gesture):
    def __init__(self, canvas: GestureHost, start: QPointF, number: int) -> None:
        super().__init__(canvas, start)
        self._number, self._rect = number, canvas.document.drawn.text_boxes[number].rect

    def paint(self, painter: QPainter) -> None:
        painter.setPen(pen(theme().accent, 1, _DASHED))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(self._rect.translated(self.point - self.start))

    def finish(self) -> None:
        to = self._rect.topLeft() + self.point - self.start
        self.document.edit(
            tr("Move here"), lambda m: appearance.move_text(m, self._number, to.x(), to.y())
        )


class DragAndDrop(Gesture):
    """Carry something to a node or a branch. `elsewhere` handles a drop on bare canvas."""

    def __init__(
        self,
        canvas: GestureHost,
        start: QPointF,
        dragged: Draggable,
        elsewhere: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(canvas, start)
        self.dragged, self._elsewhere = dragged, elsewhere
        self.target: DropTarget | None = None
        self.drop: Drop | None = None
        self.inside = False
        self._objection = ""
        self._judged: tuple[DropTarget | None, bool] | None = None

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        super().move(point, modifiers)
        canvas, scene = self.canvas, self.document.scene
        self.inside = scene is not None and canvas.contains(point)
        if not (scene and self.inside):
            canvas.notice.say("")
            return
        self.target = DropTarget.at(scene, canvas.hit(point), self.point)
        copying = bool(modifiers & Qt.KeyboardModifier.ControlModifier)
        if self._judged != (self.target, copying):
            self._judged = (self.target, copying)
            self.drop = self.dragged.drop(scene.tree, self.target, copying=copying)
            self._objection = self.document.objection(self.drop.change) if self.drop else ""
        self.say(point.toPoint())

    def say(self, at: QPoint) -> None:
        hint = self._objection or (self.hint(self.drop) if self.drop else "")
        self.canvas.notice.say(hint, at + QPoint(18, 26))

    def hint(self, drop: Drop) -> str:
        return drop.hint

    def paint(self, painter: QPainter) -> None:
        if not self.inside:
            return
        stages, slot = self.document.drawn.stages, self.target and self.target.slot
        if stages and not isinstance(self.dragged, Subtree | Graft):
            painter.setPen(Qt.PenStyle.NoPen)
            moving = isinstance(self.dragged, DraggedStage)
            for each in (each for each in stages.slots if not (moving and each.after)):
                chosen = slot and self.drop and (each.stage, each.after) == (slot.stage, slot.after)
                colour = theme().loss if chosen and self._objection else theme().accent
                painter.setBrush(translucent(colour, 110 if chosen else 22))
                corners = QPointF(each.left, each.top), QPointF(each.right, each.bottom)
                painter.drawRoundedRect(QRectF(*corners), 6, 6)
        if self.target and self.drop and not slot:
            self._paint_landing(painter, self.target, self.drop)
        corner = QPointF(12, 12)
        painter.setOpacity(0.75)
        icon(self.dragged.icon).paint(
            painter, QRectF(self.point - corner, self.point + corner).toRect()
        )

    def _paint_landing(self, painter: QPainter, target: DropTarget, drop: Drop) -> None:
        scene, place = self.document.drawn, target.place
        layout, colour = scene.layout, theme().loss if self._objection else theme().accent
        painter.setPen(pen(colour, 3))
        box, children = layout.box(place), scene.visible.children(place)
        if drop.inserts:
            line = layout.level_line(place)
            painter.drawLine(QLineF(line.p1(), line.p2() - QPointF(RADIUS, 0)))
            return
        if target.on_branch:
            owner = scene.tree.parent(place)
            y = box.bottom() + ROW_GAP / 2 if target.below else box.top() - ROW_GAP / 2
        else:
            owner = place
            y = (
                layout.box(children[-1]).bottom() + ROW_GAP / 2
                if children
                else layout.centre(place).y()
            )
        paint_halo(painter, layout, owner, colour)
        if not (self._objection or isinstance(self.dragged, DraggedStage)):
            fork = layout.centre(owner) + QPointF(RADIUS, 0)
            painter.setPen(pen(colour, 2, _DASHED))
            painter.drawPolyline(
                [fork, QPointF(fork.x() + FAN, y), QPointF(fork.x() + FAN + 90, y)]
            )

    def finish(self) -> None:
        if self.inside and self.drop:
            self.canvas.make(self.drop)
        elif self.inside and self._elsewhere:
            self._elsewhere()


class MoveNode(DragAndDrop):
    """Onto a node or a branch it moves the subtree there; anywhere else it nudges it."""

    def __init__(self, canvas: GestureHost, start: QPointF, place: int) -> None:
        nudge = None if canvas.document.drawn.stages else self._nudge  # stages place themselves
        super().__init__(canvas, start, Subtree(canvas.document.tree, place), nudge)
        self._place = place

    def paint(self, painter: QPainter) -> None:
        scene = self.document.drawn
        shift = self.point - self.start
        places = scene.layout.branches_within(self.canvas.visible().translated(-shift))
        below = [self._place] if scene.stages else scene.tree.subtree(self._place)[1:]
        inside = [place for place in places if place in below]
        painter.setPen(pen(theme().accent, 1.2, _DASHED))
        painter.drawLines(
            [line.translated(shift) for line in scene.layout.branch_lines(inside[:500])]
        )
        super().paint(painter)

    def _nudge(self) -> None:
        shift, node_id = self.point - self.start, self.document.tree.node(self._place).id
        with self.canvas.holding_still():
            self.document.edit(
                tr("Nudge"), lambda m: appearance.nudge(m, node_id, shift.x(), shift.y())
            )
