"""What an export will look like, a page at a time."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QSpinBox, QWidget

from decisiontree import DecisionTreeError
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr

from ..common.background import LatestJob
from ..common.overrides import guarded
from ..export.preview import PagePreview
from ..widgets.controls import column, label, row, set_role
from ..widgets.style import theme

_BORDER, _SQUARE = 14, 8
PageMaker = Callable[[int, QSizeF, Progress], PagePreview]  # from its number, and the room


@guarded
class ExportPreview(QWidget):
    ready = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._make: PageMaker | None = None
        self.shown = PagePreview(QImage(), "")
        self.worker = LatestJob(self)
        self.worker.finished.connect(self._receive)
        self.status, self.page = label(role="hint"), QSpinBox(minimum=1, prefix=tr("Page "))
        self.page.setAccessibleName(tr("Page "))
        self.page.valueChanged.connect(self._start)
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(420, 300)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def with_pager(self) -> QLayout:
        return column(self, row(self.status, self.page))

    def show_pages(self, make: PageMaker) -> None:
        self._make = make
        self._start()

    def _start(self, *_: object) -> None:
        room = (self.size().toSizeF() - QSizeF(2 * _BORDER, 2 * _BORDER)) * self.devicePixelRatioF()
        if self._make:
            self.status.setText(tr("Working…"))
            self.worker.start(partial(self._make, self.page.value() - 1, room))

    def _receive(self, future: Future[PagePreview]) -> None:
        try:
            self.shown = future.result()
        except DecisionTreeError as error:
            self.shown = PagePreview(QImage(), str(error), 0)
        self.status.setText(self.shown.words)
        set_role(self.status, "hint" if self.shown.count else "error")
        self.page.setSuffix(tr(" of {count}", count=self.shown.count))
        self.page.setMaximum(max(1, self.shown.count))
        self.page.setVisible(self.shown.count > 1)
        self.update()
        self.ready.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._start()

    def paintEvent(self, event: QPaintEvent) -> None:
        image = self.shown.image
        spot = QRectF(QPointF(), image.size().toSizeF() / self.devicePixelRatioF())
        spot.moveCenter(QRectF(self.rect()).center())
        spot.moveTopLeft(spot.topLeft().toPoint().toPointF())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme().rule))
            if image.hasAlphaChannel():
                painter.fillRect(spot, _chequers())
            painter.drawImage(spot, image)


def _chequers() -> QImage:
    """The usual sign for no background."""
    tile = QImage(2, 2, QImage.Format.Format_RGB32)
    tile.fill(Qt.GlobalColor.white)
    for corner in (0, 1):
        tile.setPixelColor(corner, corner, QColor("#ececec"))
    return tile.scaled(2 * _SQUARE, 2 * _SQUARE)
