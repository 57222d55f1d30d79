"""One object for each drag. Nothing changes until `finish`, so Esc has nothing to undo."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from decisiontree.common.text import tr
from decisiontree.editing import appearance

from ..drawing.layout import FAN, RADIUS, ROW_GAP
from ..drawing.painter import pen
from ..widgets.style import icon, theme
from .drops import Cargo, Drop, DropTarget, Subtree
from .overlays import halo, wash

if TYPE_CHECKING:
    from .view import Canvas

_DASHED = Qt.PenStyle.DashLine


class Gesture:
    """Points are in the canvas's pixels."""

    def __init__(self, canvas: Canvas, start: QPointF) -> None:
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
    def __init__(self, canvas: Canvas, start: QPointF) -> None:
        super().__init__(canvas, start)
        self._origin = canvas.origin

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self.canvas.look(self.start - point / self.canvas.zoom)

    def cancel(self) -> None:
        self.canvas.look(self._origin)


class Lasso(Gesture):
    def paint(self, painter: QPainter) -> None:
        painter.setPen(pen(theme().accent, 0))
        painter.setBrush(wash(theme().accent, 30))
        painter.drawRect(QRectF(self.start, self.point))

    def finish(self) -> None:
        if scene := self.document.scene:
            box, layout = QRectF(self.start, self.point).normalized(), scene.layout
            inside = [p for p in layout.places_within(box) if box.contains(layout.centre(p))]
            self.document.select([*self.document.selection, *(scene.tree.id_of(p) for p in inside)])


class MoveText(Gesture):
    def __init__(self, canvas: Canvas, start: QPointF, number: int) -> None:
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


class Carry(Gesture):
    """Carry something to a node or a branch. `elsewhere` handles a drop on bare canvas."""

    def __init__(
        self,
        canvas: Canvas,
        start: QPointF,
        cargo: Cargo,
        elsewhere: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(canvas, start)
        self.cargo, self._elsewhere = cargo, elsewhere
        self.target: DropTarget | None = None
        self.drop: Drop | None = None
        self.inside = False
        self._objection = ""
        self._judged: tuple[DropTarget | None, bool] | None = None

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        super().move(point, modifiers)
        canvas, scene = self.canvas, self.document.scene
        self.inside = scene is not None and canvas.viewport().rect().contains(point.toPoint())
        if not (scene and self.inside):
            canvas.notice.say("")
            return
        self.target = DropTarget.at(scene, canvas.hit(point), self.point)
        copying = bool(modifiers & Qt.KeyboardModifier.ControlModifier)
        if self._judged != (self.target, copying):
            self._judged = (self.target, copying)
            self.drop = self.cargo.drop(scene.tree, self.target, copying=copying)
            self._objection = self.document.objection(self.drop.change) if self.drop else ""
        hint = self._objection or (self.drop.hint if self.drop else "")
        canvas.notice.say(hint, point.toPoint() + QPoint(18, 26))

    def paint(self, painter: QPainter) -> None:
        if not self.inside:
            return
        if self.target and self.drop:
            self._paint_landing(painter, self.target, self.drop)
        corner = QPointF(12, 12)
        painter.setOpacity(0.75)
        icon(self.cargo.icon).paint(
            painter, QRectF(self.point - corner, self.point + corner).toRect()
        )

    def _paint_landing(self, painter: QPainter, target: DropTarget, drop: Drop) -> None:
        scene, place = self.document.drawn, target.place
        layout, colour = scene.layout, theme().loss if self._objection else theme().accent
        painter.setPen(pen(colour, 3))
        box, children = layout.box(place), scene.visible.children(place)
        if drop.inserts:
            painter.drawLine(
                QLineF(
                    layout.branch_lines([place])[1].p1(), layout.centre(place) - QPointF(RADIUS, 0)
                )
            )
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
        halo(painter, layout, owner, colour)
        if not self._objection:
            fork = layout.centre(owner) + QPointF(RADIUS, 0)
            painter.setPen(pen(colour, 2, _DASHED))
            painter.drawPolyline(
                [fork, QPointF(fork.x() + FAN, y), QPointF(fork.x() + FAN + 90, y)]
            )

    def finish(self) -> None:
        if self.inside and self.drop:
            self.canvas.make(self.drop.hint, self.drop.change, self.drop.doubt)
        elif self.inside and self._elsewhere:
            self._elsewhere()


class MoveNode(Carry):
    """Onto a node or a branch it moves the subtree there; anywhere else it nudges it."""

    def __init__(self, canvas: Canvas, start: QPointF, place: int) -> None:
        super().__init__(canvas, start, Subtree(canvas.document.tree, place), self._nudge)
        self._place = place

    def paint(self, painter: QPainter) -> None:
        scene = self.document.drawn
        shift = self.point - self.start
        places = scene.layout.branches_within(self.canvas.visible().translated(-shift))
        below = scene.tree.subtree(self._place)[1:]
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
