"""A map of a big tree, in the corner of the canvas. Click or drag on it to go there."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from decisiontree.common.text import tr

from ..common.overrides import guarded
from ..document.document import Document
from ..drawing.painter import fitting, paint_sketch, pen
from ..drawing.scene import Scene
from ..widgets.style import theme
from .overlays import translucent
from .viewport import Viewport

_BIG = 40  # nodes
_SPARE = 70  # pixels above the map; with fewer it would hide too much


@guarded
class Overview(QWidget):
    def __init__(self, view: Viewport, document: Document) -> None:
        super().__init__(view.viewport())
        self._view, self._document = view, document
        self._mapped: Scene | None = None
        self._map = QPixmap()
        self._soon = QTimer(self, singleShot=True, interval=120)  # the edit itself is shown first
        self._soon.timeout.connect(self._redraw)
        self.setFixedSize(130, 170)
        self.setAccessibleName(tr("Overview map"))
        self.hide()
        view.moved.connect(self.follow)

    def follow(self) -> None:
        layout = self._document.drawn.layout
        shown, whole = self._view.visible(), layout.bounds
        big = len(layout.x) > _BIG or whole.height() > 2 * shown.height()
        room = self._view.viewport().size() - self.size()
        # Rows of stages that fit across are read by scrolling, and the map would cover some.
        big &= not (self._document.drawn.stages and whole.width() <= shown.width())
        self.setVisible(big and not shown.contains(whole) and room.height() >= _SPARE)
        self.move(room.width() - 10, room.height() - 10)  # at the left it would hide the root

    def _frame(self) -> QRectF:
        return QRectF(self.rect()).adjusted(6, 6, -6, -6)

    def _to_map(self) -> QTransform:
        return fitting(self._document.drawn, self._frame())

    def _redraw(self) -> None:
        self._mapped, ratio = self._document.drawn, self.devicePixelRatioF()
        self._map = QPixmap(self.size() * ratio)
        self._map.setDevicePixelRatio(ratio)
        self._map.fill(QColor(theme().panel))
        if len(self._mapped.tree):
            with QPainter(self._map) as painter:
                paint_sketch(painter, self._mapped, theme(), self._frame())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._mapped is None:
            self._redraw()
        elif self._mapped is not self._document.drawn and not self._soon.isActive():
            self._soon.start()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._map)
            painter.setPen(pen(theme().rule, 1))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            painter.setPen(pen(theme().accent, 1))
            painter.setBrush(translucent(theme().accent, 40))
            painter.drawRect(self._to_map().mapRect(self._view.visible()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._view.centre_on(self._to_map().inverted()[0].map(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
