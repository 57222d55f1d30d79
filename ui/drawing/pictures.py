"""The whole tree as a PNG, SVG or PDF file."""

import math
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import (
    QImage,
    QImageWriter,
    QPageSize,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgGenerator

from decisiontree.errors import FileError
from decisiontree.files import disk
from decisiontree.progress import Progress, unwatched
from decisiontree.text import tr

from .sheet import LONGEST_SIDE, MOST_PIXELS, Sheet
from .typeset import FAMILIES, printable

SCREEN_DPI = 96
_PDF_SIDE = 14_400  # points; the largest page that readers open


def export(sheet: Sheet, path: Path, progress: Progress = unwatched) -> None:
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
    writer(sheet, buffer, progress)
    data = bytes(buffer.data().data())
    disk.write(path, _with_fallback_fonts(data) if writer is _svg else data)


def bitmap(sheet: Sheet, progress: Progress = unwatched) -> QImage:
    """Three times the screen's detail, or as much as fits while text stays readable."""
    width, height = sheet.bounds.width() + 1, sheet.bounds.height() + 1
    scale = max(
        1, min(3, LONGEST_SIDE / max(width, height), math.sqrt(MOST_PIXELS / (width * height)))
    )
    image = sheet.image(scale, progress=progress)
    dots = round(scale * SCREEN_DPI / 0.0254)
    image.setDotsPerMeterX(dots)
    image.setDotsPerMeterY(dots)
    return image


def _png(sheet: Sheet, buffer: QBuffer, progress: Progress) -> None:
    writer = QImageWriter(buffer, b"png")
    if not writer.write(bitmap(sheet, progress)):
        raise FileError(writer.errorString())


def _svg(sheet: Sheet, buffer: QBuffer, progress: Progress) -> None:
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(SCREEN_DPI)
    generator.setSize(sheet.size(1))
    generator.setViewBox(QRectF(0, 0, sheet.bounds.width(), sheet.bounds.height()))
    generator.setTitle(printable(sheet.title))
    generator.setDescription("")
    sheet.draw(generator, 1, progress=progress)


def _with_fallback_fonts(svg: bytes) -> bytes:
    """Qt names one font. Without more, a viewer that lacks it falls back to a serif."""
    names = f"{FAMILIES[0]}, Helvetica, Arial, 'Microsoft YaHei', '{FAMILIES[1]}', sans-serif"
    return svg.replace(f'font-family="{FAMILIES[0]}"'.encode(), f'font-family="{names}"'.encode())


def _pdf(sheet: Sheet, buffer: QBuffer, progress: Progress) -> None:
    size = sheet.bounds.size()
    points = min(72 / SCREEN_DPI, _PDF_SIDE / max(size.width(), size.height()))
    page = QSizeF(max(3, size.width() * points), max(3, size.height() * points))
    writer = QPdfWriter(buffer)
    writer.setTitle(printable(sheet.title))
    writer.setCreator("Decision Tree Studio")
    writer.setResolution(SCREEN_DPI)
    writer.setPageSize(
        QPageSize(page, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
    )
    writer.setPageMargins(QMarginsF())
    sheet.draw(writer, points * SCREEN_DPI / 72, progress=progress)


WRITERS = {".png": _png, ".svg": _svg, ".pdf": _pdf}
