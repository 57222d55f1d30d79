"""Scenes side by side, as one picture."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from decisiontree import FileError, Model, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.common import limits
from decisiontree.common.progress import Progress, unwatched
from decisiontree.common.text import tr

from ..drawing.painter import Lettering, paint
from ..drawing.scene import Scene
from ..drawing.theme import LIGHT, Theme


class Picture:
    def __init__(self, *scenes: Scene, caption: str = "") -> None:
        self.scenes, self.caption = scenes, caption  # a report sets the caption above it
        self.title = scenes[0].title
        self.bounds = QRectF(
            0, 0, sum(s.bounds.width() for s in scenes), max(s.bounds.height() for s in scenes)
        )

    @staticmethod
    def of(models: Sequence[Model]) -> "Picture":
        return Picture(*(Scene(Annotations(solve(model))) for model in models))

    def placed(self) -> Iterator[tuple[Scene, QPointF]]:
        """Each scene, and what to add to its coordinates to get the picture's."""
        left = 0.0
        for scene in self.scenes:
            yield scene, QPointF(left, 0) - scene.bounds.topLeft()
            left += scene.bounds.width()

    def paint(
        self,
        painter: QPainter,
        theme: Theme,
        visible: QRectF,
        progress: Progress = unwatched,
        lettering: Lettering = QPainter.drawText,
    ) -> None:
        for scene, offset in self.placed():
            painter.translate(offset)
            within = visible.translated(-offset)
            paint(painter, scene, theme, within, progress=progress, lettering=lettering)
            painter.translate(-offset)

    def image(self, scale: float, theme: Theme = LIGHT, progress: Progress = unwatched) -> QImage:
        image = blank(self.bounds.size() * scale, theme.paper)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            self.paint(painter, theme, self.bounds, progress)
        return image


def pixels(size: QSizeF) -> QSize:
    """Whole pixels that hold the size, or a refusal where no bitmap can."""
    width, height = (max(1, math.ceil(side - 1e-6)) for side in (size.width(), size.height()))
    if max(width, height) > limits.PICTURE_SIDE or width * height > limits.PIXELS:
        raise too_large()
    return QSize(width, height)


def too_large() -> FileError:
    return FileError(
        tr(
            "The tree is too large for a bitmap of this size and detail. Export it as SVG or "
            "PDF, change the size or the DPI, or show less of it."
        )
    )


def blank(size: QSizeF, paper: str | None) -> QImage:
    """With no `paper`, it is transparent."""
    formats = QImage.Format
    image = QImage(pixels(size), formats.Format_RGB32 if paper else formats.Format_ARGB32)
    if image.isNull():
        raise too_large()
    image.fill(QColor(paper or "transparent"))
    return image
