"""Scenes side by side, as one picture."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPaintDevice, QPainter

from decisiontree import FileError, Model, solve
from decisiontree.analysis.highlights import Highlights
from decisiontree.progress import Progress, unwatched
from decisiontree.text import tr

from .painter import paint
from .scene import Scene
from .theme import LIGHT, Theme

MOST_PIXELS, LONGEST_SIDE = 120_000_000, 32_000  # Qt paints nothing beyond 32,767


class Sheet:
    def __init__(self, *scenes: Scene) -> None:
        self.scenes = scenes
        self.title = scenes[0].tree.header.title
        self.bounds = QRectF(
            0, 0, sum(s.bounds.width() for s in scenes), max(s.bounds.height() for s in scenes)
        )

    @staticmethod
    def of(models: Sequence[Model]) -> "Sheet":
        return Sheet(*(Scene(Highlights(solve(model))) for model in models))

    def size(self, scale: float) -> QSize:
        return QSize(
            math.ceil(self.bounds.width() * scale), math.ceil(self.bounds.height() * scale)
        )

    def draw(
        self,
        device: QPaintDevice,
        scale: float,
        theme: Theme = LIGHT,
        progress: Progress = unwatched,
    ) -> None:
        with QPainter(device) as painter:
            painter.scale(scale, scale)
            painter.fillRect(self.bounds.adjusted(0, 0, 1 / scale, 1 / scale), QColor(theme.paper))
            for scene in self.scenes:
                painter.translate(-scene.bounds.topLeft())
                paint(painter, scene, theme, scene.bounds, progress=progress)
                painter.translate(scene.bounds.topRight())

    def image(self, scale: float, theme: Theme = LIGHT, progress: Progress = unwatched) -> QImage:
        size = self.size(scale)
        fits = (
            max(size.width(), size.height()) <= LONGEST_SIDE
            and size.width() * size.height() <= MOST_PIXELS
        )
        image = QImage(size, QImage.Format.Format_RGB32) if fits else QImage()
        if image.isNull():
            raise FileError(
                tr("The tree is too large for a PNG. Export it as SVG or PDF, or fold part of it.")
            )
        self.draw(image, scale, theme, progress)
        return image
