"""What an export will look like, a page at a time."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from decisiontree import DecisionTreeError
from decisiontree.analysis.annotation import Annotations
from decisiontree.common.text import tr

from ..common.background import LatestJob
from ..common.overrides import guarded
from ..export.options import Options
from ..export.preview import PagePreview, preview_page
from ..widgets.style import theme

_BORDER, _SQUARE = 14, 8


@guarded
class ExportPreview(QWidget):
    ready = Signal()

    def __init__(self, annotations: Callable[[], Annotations]) -> None:
        super().__init__()
        self._annotations = annotations
        self._wanted: tuple[str, Options, int] | None = None
        self.shown = PagePreview(QImage(), "")
        self.worker = LatestJob(self)
        self.worker.finished.connect(self._receive)
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(420, 300)

    def show_page(self, kind: str, options: Options, number: int) -> None:
        self._wanted, annotations = (kind, options, number), self._annotations
        room = (self.size().toSizeF() - QSizeF(2 * _BORDER, 2 * _BORDER)) * self.devicePixelRatioF()
        self.worker.start(
            lambda watch: preview_page(annotations(), kind, options, number, room, watch)
        )

    def _receive(self, future: Future[PagePreview]) -> None:
        try:
            self.shown = future.result()
        except DecisionTreeError as error:
            self.shown = PagePreview(QImage(), str(error), 0)
        self.update()
        self.ready.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._wanted:
            self.show_page(*self._wanted)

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
