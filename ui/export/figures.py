"""A chart or the trees among an analysis's findings, as an image or a file."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from decisiontree.common.progress import Progress
from decisiontree.explain.findings import Chart, Trees
from decisiontree.files import disk

from ..drawing import charts
from ..drawing.theme import LIGHT, Theme
from . import images
from .picture import Picture


def figure_image(block: Chart | Trees, width: int, scale: float, colours: Theme) -> QImage:
    """At most `width` wide on a screen, with `scale` pixels for each of the screen's."""
    if isinstance(block, Chart):
        return chart_image(block, width, charts.height_of(block, width), scale, colours)[0]
    picture = Picture.of(block.models)
    return picture.image(scale * min(1, width / picture.bounds.width()), colours)


def chart_image(
    chart: Chart, width: int, height: int, scale: float, colours: Theme
) -> tuple[QImage, list[QRectF]]:
    """The image, and where each category is in it."""
    # Raw pixels, as reading a PNG here could deadlock: Qt's image readers take a lock that the
    # window's thread may hold while it waits for this thread to release the interpreter.
    pixels, bars = charts.on_screen(chart, colours, width, height, scale)
    across = int(width * scale)
    image = QImage(pixels, across, len(pixels) // (4 * across), QImage.Format.Format_RGBA8888)
    return image.copy(), [QRectF(*bar) for bar in bars]


def clipboard_image(block: Chart | Trees) -> QImage:
    return figure_image(block, charts.WIDTH if isinstance(block, Chart) else 1400, 3, LIGHT)


def write_figure(block: Chart | Trees, path: Path, progress: Progress) -> None:
    """In the one of `picture_formats` that the path's suffix names."""
    if isinstance(block, Chart):
        disk.write(path, charts.render(block, path.suffix[1:].lower()))
    else:
        images.export(Picture.of(block.models), path, progress)
