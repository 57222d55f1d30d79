"""One page of an export as an image, with its size in words, before anything is written."""

from dataclasses import dataclass

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage

from decisiontree.analysis.annotation import Annotations
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.model.numbers import amount

from . import images, pages
from .office import deck
from .options import PAPERS, PER_MM, Options
from .parts import picture_for, scene_for
from .picture import Picture, pixels


@dataclass(frozen=True)
class PagePreview:
    image: QImage
    words: str
    count: int = 1  # of pages; none if the export would be refused


def _page(
    annotations: Annotations, kind: str, options: Options, number: int
) -> tuple[Picture, pages.PaperPage, int]:
    if kind == ".pptx":
        parts = deck.parts_of(annotations, options)
        scene = scene_for(annotations, options, parts[min(number, len(parts) - 1)])
        slide = deck.Slide.of(scene)
        corner = slide.corner + (scene.bounds.topLeft() - slide.source.topLeft()) * slide.scale
        picture = Picture(scene)
        page = pages.PaperPage(QSizeF(*PAPERS["slide"]), picture.bounds, corner, slide.scale)
        return picture, page, len(parts)
    picture = picture_for(annotations, options)
    found = pages.paged(picture, options) if kind == ".pdf" else [pages.single(picture, options)]
    return picture, found[min(number, len(found) - 1)], len(found)


def preview_page(
    annotations: Annotations,
    kind: str,
    options: Options,
    number: int,
    room: QSizeF,
    progress: Progress,
) -> PagePreview:
    """Page `number`, from 0, of a file with the suffix `kind`, in at most `room` pixels."""
    picture, page, count = _page(annotations, kind, options, number)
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
    return PagePreview(images.photograph(picture, page, options, scale, progress), text, count)
