"""Zoom, pan and fit: which part of the page is on the screen."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QNativeGestureEvent, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from ..common.overrides import guarded
from ..drawing.typeset import SMALL

_SMALLEST, _LARGEST = 1e-4, 4.0
_READABLE = 9 / SMALL.size  # the smallest labels are then 9 pixels high
_KEEP = 80  # pixels of the page that stay in view however far it is scrolled


@guarded
class Viewport(QAbstractScrollArea):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.zoom = 1.0
        self.origin = QPointF()  # the point of the page at the top left corner
        self.page = QRectF(0, 0, 1, 1)
        # Where to start reading a page that is better read in part than seen whole.
        self.start: QPointF | None = None
        self.covered = QSize(0, 0)  # the top right corner, where a switch may lie over the page
        self._moving_bars = False
        # Until the user or an edit moves the view, it is fitted again when the window resizes.
        self._fitting = True
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.setSingleStep(24)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def to_page(self, point: QPointF) -> QPointF:
        """From pixels of the view to the coordinates of the drawing."""
        return self.origin + point / self.zoom

    def to_screen(self) -> QTransform:
        return (
            QTransform().scale(self.zoom, self.zoom).translate(-self.origin.x(), -self.origin.y())
        )

    def visible(self) -> QRectF:
        """The part of the page that is in view."""
        return QRectF(self.origin, QSizeF(self.viewport().size()) / self.zoom)

    def contains(self, point: QPointF) -> bool:
        """Whether a point, in pixels, is inside the view."""
        return self.viewport().rect().contains(point.toPoint())

    def look(self, origin: QPointF, zoom: float | None = None) -> None:
        """Scroll so that this point of the page is at the top left corner."""
        self.zoom, self._fitting = zoom or self.zoom, False
        page, size = self.page, self.viewport().size()
        corner = []
        for bar, at, start, end, extent in (
            (self.horizontalScrollBar(), origin.x(), page.left(), page.right(), size.width()),
            (self.verticalScrollBar(), origin.y(), page.top(), page.bottom(), size.height()),
        ):
            low, high = start * self.zoom - extent + _KEEP, end * self.zoom - _KEEP
            value = max(low, min(high, at * self.zoom))
            self._moving_bars = True
            bar.setRange(round(low), round(high))
            bar.setPageStep(extent)
            bar.setValue(round(value))
            self._moving_bars = False
            corner.append(value / self.zoom)
        self.origin = QPointF(corner[0], corner[1])
        self.viewport().update()
        self.moved.emit()

    def centre_on(self, point: QPointF, zoom: float | None = None) -> None:
        self.look(point - QRectF(self.viewport().rect()).center() / (zoom or self.zoom), zoom)

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        about = QRectF(self.viewport().rect()).center() if about is None else about
        zoom = max(_SMALLEST, min(_LARGEST, self.zoom * factor))
        self.look(self.to_page(about) - about / zoom, zoom)

    def fit(self, *, with_text: bool = False) -> None:
        """`with_text` shows the part around `start`, if the whole would be too small to read."""
        size = self.viewport().size()
        zoom = min(1.15, size.width() / self.page.width(), size.height() / self.page.height())
        if size.width() - self.page.width() * zoom < self.covered.width():
            zoom = min(zoom, (size.height() - self.covered.height()) / self.page.height())
        zoom, centre = max(_READABLE if with_text else _SMALLEST, zoom), self.page.center()
        if self.start is not None:
            spare = max(0, self.page.height() - size.height() / zoom) / 2
            # From the top, so that the title is whole, unless that would hide the start.
            near_top = self.start.y() < self.page.top() + 0.8 * size.height() / zoom
            centre.setY(centre.y() - spare if near_top else min(self.start.y(), centre.y() + spare))
        if self.page.width() * zoom > size.width():
            centre.setX(self.page.left() + size.width() / zoom / 2)
        self.centre_on(centre + self._clear_of_corner(zoom), zoom)
        self._fitting = True

    def _clear_of_corner(self, zoom: float) -> QPointF:
        """How far to look aside or up, for the page to keep out of the covered corner."""
        spare = QSizeF(self.viewport().size()) - self.page.size() * zoom
        if spare.width() >= self.covered.width():
            return QPointF(max(0, self.covered.width() - spare.width() / 2) / zoom, 0)
        down = min(self.covered.height(), spare.height()) - spare.height() / 2
        return QPointF(0, -down / zoom if down > 0 and spare.height() > 0 else 0)

    def bring_into_view(self, rect: QRectF) -> None:
        """Scroll no further than it takes."""
        view, margin = self.visible(), 16 / self.zoom
        rect = rect.adjusted(-margin, -margin, margin, margin)
        x = min(max(view.left(), rect.right() - view.width()), rect.left())
        if rect.width() > view.width():
            x = max(min(view.left(), rect.right() - view.width()), rect.left())
        y = min(max(view.top(), rect.bottom() - view.height()), rect.top())
        if QPointF(x, y) != self.origin:
            self.look(QPointF(x, y))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if not self._moving_bars:
            self.look(self.origin - QPointF(dx, dy) / self.zoom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitting:
            self.fit(with_text=True)
        elif event.oldSize().isValid():  # keep the middle row in view when a pane opens
            self.look(
                self.origin + QPointF(0, (event.oldSize() - event.size()).height() / 2 / self.zoom)
            )

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(1.0015 ** event.angleDelta().y(), event.position())
            return
        step = (
            QPointF(event.pixelDelta()) if event.pixelDelta() else QPointF(event.angleDelta()) * 0.6
        )
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not step.x():
            step = QPointF(step.y(), 0)
        self.look(self.origin - step / self.zoom)

    def viewportEvent(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom_by(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)
