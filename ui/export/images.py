"""A picture as a PNG, SVG or PDF file."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPainter, QPdfWriter

from decisiontree.common import limits
from decisiontree.common.errors import FileError
from decisiontree.common.progress import Progress, unwatched
from decisiontree.common.text import tr
from decisiontree.files import disk

from ..drawing.painter import TEXT_ZOOM
from ..drawing.typeset import printable
from .options import PLAIN, SCREEN_DPI, Options
from .pages import PaperPage, paged, single
from .picture import Picture, blank, pixels, too_large
from .svg import svg

PROGRAM = "Decision Tree Studio"


_AMPLE_PIXELS = 20_000_000


def export(
    picture: Picture, path: Path, progress: Progress = unwatched, options: Options = PLAIN
) -> None:
    """Write the picture that the file's extension names."""
    data = WRITERS[ending(path, WRITERS)](picture, options, progress)
    progress(1)  # work that was cancelled leaves no file
    disk.write(path, data)


def ending(path: Path, known: Iterable[str]) -> str:
    """The path's suffix in lower case. Raises FileError if it is not a `known` one."""
    if path.suffix.lower() not in known:
        message = tr(
            "Cannot write {path}: its name must end in one of {endings}.",
            path=path,
            endings=", ".join(known),
        )
        raise FileError(message)
    return path.suffix.lower()


def density(page: PaperPage, options: Options) -> float:
    """A bitmap's pixels for each of the screen's. Refuses one that is too large, or illegible.

    With no DPI chosen it is 3, or less for a large picture, where more would only cost time.
    """
    width, height = page.size.width() + 1, page.size.height() + 1
    most = min(
        limits.PICTURE_SIDE / max(width, height), math.sqrt(limits.PIXELS / (width * height))
    )
    most = min(most, max(1.5, math.sqrt(_AMPLE_PIXELS / (width * height))))
    result = options.dpi / SCREEN_DPI if options.dpi else min(3, max(1 / page.scale, most))
    pixels(page.size * result)
    if result * page.scale < TEXT_ZOOM:
        raise too_large()
    return result


def bitmap(picture: Picture, options: Options = PLAIN, progress: Progress = unwatched) -> QImage:
    page = single(picture, options)
    scale = density(page, options)
    image = photograph(picture, page, options, scale, progress)
    dots = round(scale * SCREEN_DPI / 0.0254)
    image.setDotsPerMeterX(dots)
    image.setDotsPerMeterY(dots)
    return image


def photograph(
    picture: Picture,
    page: PaperPage,
    options: Options,
    scale: float,
    progress: Progress = unwatched,
) -> QImage:
    """One page as an image, with `scale` pixels for each of the screen's."""
    image = blank(page.size * scale, options.background)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        page.paint(painter, picture, options, progress)
    return image


def as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    writer.setCompression(30)  # half the time of the default, for a slightly larger file
    if not writer.write(image):
        raise FileError(writer.errorString())
    return bytes(buffer.data().data())


def as_pdf(
    title: str, pages: Sequence[tuple[QSizeF, Callable[[QPainter], None]]], progress: Progress
) -> bytes:
    """Each of `pages` is a size, and what paints it, in the pixels of a screen."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printable(title))
    writer.setCreator(PROGRAM)
    writer.setResolution(SCREEN_DPI)
    writer.setPageSize(_page_size(pages[0][0]))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for number, (size, paint) in enumerate(pages):
            progress(number / len(pages))
            if number:
                writer.setPageSize(_page_size(size))
                writer.newPage()
            paint(painter)
    return bytes(buffer.data().data())


def _page_size(size: QSizeF) -> QPageSize:
    points = (size * 72 / SCREEN_DPI).expandedTo(QSizeF(3, 3))
    return QPageSize(points, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)


def _png(picture: Picture, options: Options, progress: Progress) -> bytes:
    return as_png(bitmap(picture, options, progress))


def _pdf(picture: Picture, options: Options, progress: Progress) -> bytes:
    pages = paged(picture, options)
    painters = [
        (page.size, partial(page.paint, picture=picture, options=options)) for page in pages
    ]
    return as_pdf(picture.title, painters, progress)


WRITERS = {".png": _png, ".svg": svg, ".pdf": _pdf}
