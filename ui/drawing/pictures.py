"""The whole tree as a PNG, SVG or PDF file."""

import math
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import (
    QColor,
    QImage,
    QImageWriter,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgGenerator

from decisiontree.errors import FileError
from decisiontree.files import disk
from decisiontree.text import tr

from .painter import paint
from .scene import Scene
from .theme import LIGHT
from .typeset import FAMILIES, printable

Progress = Callable[[float], None]
SCREEN_DPI = 96
_PIXELS, _SIDE = 120_000_000, 32_000  # Qt paints nothing beyond 32,767
_PDF_SIDE = 14_400  # points; the largest page that readers open


def export(scene: Scene, path: Path, progress: Progress = lambda _: None) -> None:
    """Write the picture that the file's extension names."""
    writer = WRITERS.get(path.suffix.lower())
    if writer is None:
        message = tr(
            "Cannot write {path}: its name must end in one of {endings}.",
            path=path,
            endings=", ".join(WRITERS),
        )
        raise FileError(message)
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer(scene, buffer, progress)
    data = bytes(buffer.data().data())
    disk.write(path, _with_fallback_fonts(data) if writer is _svg else data)


def _draw(scene: Scene, device: QPaintDevice, scale: float, progress: Progress) -> None:
    with QPainter(device) as painter:
        painter.scale(scale, scale)
        painter.translate(-scene.bounds.topLeft())
        painter.fillRect(scene.bounds.adjusted(0, 0, 1, 1), QColor(LIGHT.paper))
        paint(painter, scene, LIGHT, scene.bounds, progress=progress)


def _size(scene: Scene, scale: float) -> QSize:
    return QSize(math.ceil(scene.bounds.width() * scale), math.ceil(scene.bounds.height() * scale))


def bitmap(scene: Scene, progress: Progress = lambda _: None) -> QImage:
    """Three times the screen's detail, or as much as fits while text stays readable."""
    width, height = scene.bounds.width(), scene.bounds.height()
    scale = min(3, _SIDE / max(width, height), math.sqrt(_PIXELS / (width * height)))
    image = QImage(_size(scene, scale), QImage.Format.Format_RGB32) if scale >= 1 else QImage()
    if image.isNull():
        raise FileError(
            tr("The tree is too large for a PNG. Export it as SVG or PDF, or fold some branches.")
        )
    _draw(scene, image, scale, progress)
    dots = round(scale * SCREEN_DPI / 0.0254)
    image.setDotsPerMeterX(dots)
    image.setDotsPerMeterY(dots)
    return image


def _png(scene: Scene, buffer: QBuffer, progress: Progress) -> None:
    writer = QImageWriter(buffer, b"png")
    if not writer.write(bitmap(scene, progress)):
        raise FileError(writer.errorString())


def _svg(scene: Scene, buffer: QBuffer, progress: Progress) -> None:
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(SCREEN_DPI)
    generator.setSize(_size(scene, 1))
    generator.setViewBox(QRectF(0, 0, scene.bounds.width(), scene.bounds.height()))
    generator.setTitle(printable(scene.tree.header.title))
    generator.setDescription("")
    _draw(scene, generator, 1, progress)


def _with_fallback_fonts(svg: bytes) -> bytes:
    """Qt names one font. Without more, a viewer that lacks it falls back to a serif."""
    names = f"{FAMILIES[0]}, Helvetica, Arial, 'Microsoft YaHei', '{FAMILIES[1]}', sans-serif"
    return svg.replace(f'font-family="{FAMILIES[0]}"'.encode(), f'font-family="{names}"'.encode())


def _pdf(scene: Scene, buffer: QBuffer, progress: Progress) -> None:
    size = scene.bounds.size()
    points = min(72 / SCREEN_DPI, _PDF_SIDE / max(size.width(), size.height()))
    page = QSizeF(max(3, size.width() * points), max(3, size.height() * points))
    writer = QPdfWriter(buffer)
    writer.setTitle(printable(scene.tree.header.title))
    writer.setCreator("Decision Tree Studio")
    writer.setResolution(SCREEN_DPI)
    writer.setPageSize(
        QPageSize(page, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
    )
    writer.setPageMargins(QMarginsF())
    _draw(scene, writer, points * SCREEN_DPI / 72, progress)


WRITERS = {".png": _png, ".svg": _svg, ".pdf": _pdf}
