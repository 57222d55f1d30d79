"""Paint a chart with a QPainter, so that in a PDF it is a drawing whose text can be searched."""

from typing import Any

import numpy as np
from matplotlib.backend_bases import FigureCanvasBase, RendererBase
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from decisiontree.explain.findings import Chart

from . import charts
from .theme import LIGHT
from .typeset import Face, font, typeset

_DPI = 96
_DESCENT = 0.22  # of a line of text, over its size


def paint_chart(painter: QPainter, chart: Chart, rect: QRectF, zoom: float = 1) -> None:
    """With a `zoom`, its letters and lines are that much larger than on the screen."""
    width, height = round(rect.width() / zoom), round(rect.height() / zoom)
    with charts.drawn(chart, LIGHT, width, height) as figure:
        figure.set_dpi(_DPI)
        renderer = _Renderer(painter, width, height)
        canvas: Any = FigureCanvasBase(figure)
        canvas.get_renderer = lambda: renderer  # the layout measures with it too
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.topLeft())
        painter.scale(zoom, zoom)
        try:
            figure.draw(renderer)
        finally:
            painter.restore()


class _Renderer(RendererBase):
    """The least that matplotlib asks of a backend. Its y runs up, and Qt's runs down."""

    def __init__(self, painter: QPainter, width: int, height: int) -> None:
        super().__init__()
        self._painter, self._width, self._height = painter, width, height
        self._flip = Affine2D().scale(1, -1).translate(0, height)

    def get_canvas_width_height(self) -> tuple[float, float]:
        return self._width, self._height

    def points_to_pixels(self, points: Any) -> Any:
        return points * _DPI / 72

    def _face(self, prop: Any) -> Face:
        return Face(round(self.points_to_pixels(prop.get_size_in_points())))

    def get_text_width_height_descent(
        self, s: str, prop: Any, ismath: Any
    ) -> tuple[float, float, float]:
        face = self._face(prop)
        return typeset(s, face, limit=1e5).width, face.size, face.size * _DESCENT

    def draw_text(
        self, gc: Any, x: float, y: float, s: str, prop: Any, angle: float, *_: Any, **__: Any
    ) -> None:
        painter = self._painter
        painter.save()
        painter.translate(x, y)
        painter.rotate(-angle)
        painter.setFont(font(self._face(prop)))
        painter.setPen(QColor.fromRgbF(*gc.get_rgb()))
        painter.drawText(QPointF(), s)
        painter.restore()

    def draw_path(self, gc: Any, path: Path, transform: Any, rgbFace: Any = None) -> None:
        shape, painter = QPainterPath(), self._painter
        steps: dict[Any, Any] = {
            Path.MOVETO: shape.moveTo,
            Path.LINETO: shape.lineTo,
            Path.CURVE3: shape.quadTo,
            Path.CURVE4: shape.cubicTo,
            Path.CLOSEPOLY: lambda *_: shape.closeSubpath(),
        }
        for points, code in path.iter_segments(transform + self._flip):
            steps[code](*points.tolist())
        painter.save()
        if clip := gc.get_clip_rectangle():
            painter.setClipRect(QRectF(clip.x0, self._height - clip.y1, clip.width, clip.height))
        if rgbFace is not None:
            colour = QColor.fromRgbF(*rgbFace)
            if gc.get_forced_alpha():
                colour.setAlphaF(gc.get_alpha())
            painter.fillPath(shape, colour)
        if (width := gc.get_linewidth()) and gc.get_rgb()[3]:
            pen = QPen(QColor.fromRgbF(*gc.get_rgb()), self.points_to_pixels(width))
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            if dashes := gc.get_dashes()[1]:
                pen.setDashPattern([length / width for length in dashes])
            painter.strokePath(shape, pen)
        painter.restore()

    def draw_image(self, gc: Any, x: float, y: float, im: Any, transform: Any = None) -> None:
        rows = np.ascontiguousarray(im[::-1])
        image = QImage(rows.data, rows.shape[1], len(rows), QImage.Format.Format_RGBA8888)
        self._painter.drawImage(QPointF(x, self._height - y - len(rows)), image.copy())
