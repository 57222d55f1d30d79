"""What an export will look like, a page at a time."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from decisiontree import DecisionTreeError
from decisiontree.analysis.annotation import Annotations
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.model.numbers import amount

from ..common.background import Latest
from ..common.overrides import guarded
from ..export import images, pages
from ..export.office import deck
from ..export.options import PAPERS, PER_MM, Options
from ..export.parts import scene_for
from ..export.picture import Picture, pixels
from ..widgets.style import theme

_BORDER, _SQUARE = 14, 8


@dataclass(frozen=True)
class Proof:
    image: QImage
    words: str
    count: int = 1  # of pages; none if the export would be refused


def _layout(
    annotations: Annotations, kind: str, options: Options, number: int
) -> tuple[Picture, pages.PaperPage, int]:
    if kind == ".pptx":
        parts = deck.parts_of(annotations, options)
        scene = scene_for(annotations, options, parts[min(number, len(parts) - 1)])
        slide = deck.Slide.of(scene)
        corner = slide.corner + (scene.bounds.topLeft() - slide.source.topLeft()) * slide.scale
        sheet = Picture(scene)
        page = pages.PaperPage(QSizeF(*PAPERS["slide"]), sheet.bounds, corner, slide.scale)
        return sheet, page, len(parts)
    sheet = Picture(scene_for(annotations, options))
    found = pages.paged(sheet, options) if kind == ".pdf" else [pages.single(sheet, options)]
    return sheet, found[min(number, len(found) - 1)], len(found)


def _proof(
    annotations: Annotations,
    kind: str,
    options: Options,
    number: int,
    room: QSizeF,
    progress: Progress,
) -> Proof:
    sheet, page, count = _layout(annotations, kind, options, number)
    size = page.size / PER_MM
    words = [
        tr("{width:,.0f} × {height:,.0f} mm", width=size.width(), height=size.height()),
        tr("labels of {size} pt", size=amount(page.points, 1)),
    ]
    if kind == ".png":
        dots = pixels(page.size * images.density(page, options))
        words.append(tr("{width:,} × {height:,} pixels", width=dots.width(), height=dots.height()))
    text = "  ·  ".join(words)
    if page.scale < pages.READABLE:
        text += "\n" + tr("That is hard to read. Show less of the tree, or export it as PDF.")
    scale = min(room.width() / page.size.width(), room.height() / page.size.height())
    return Proof(images.photograph(sheet, page, options, scale, progress), text, count)


@guarded
class ExportPreview(QWidget):
    ready = Signal()

    def __init__(self, annotations: Callable[[], Annotations]) -> None:
        super().__init__()
        self._annotations = annotations
        self._wanted: tuple[str, Options, int] | None = None
        self.proof = Proof(QImage(), "")
        self.worker = Latest(self)
        self.worker.finished.connect(self._receive)
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(420, 300)

    def show_page(self, kind: str, options: Options, number: int) -> None:
        self._wanted, annotations = (kind, options, number), self._annotations
        room = (self.size().toSizeF() - QSizeF(2 * _BORDER, 2 * _BORDER)) * self.devicePixelRatioF()
        self.worker.start(lambda watch: _proof(annotations(), kind, options, number, room, watch))

    def _receive(self, future: Future[Proof]) -> None:
        try:
            self.proof = future.result()
        except DecisionTreeError as error:
            self.proof = Proof(QImage(), str(error), 0)
        self.update()
        self.ready.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._wanted:
            self.show_page(*self._wanted)

    def paintEvent(self, event: QPaintEvent) -> None:
        image = self.proof.image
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
