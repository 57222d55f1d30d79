"""A picture on paper: fitted to one page, or tiled over several at a readable size."""

import itertools
import math
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from decisiontree.common.arrays import Floats
from decisiontree.common.progress import Progress, unwatched
from decisiontree.common.text import shortened, tr

from ..drawing.layout import RADIUS, Mark
from ..drawing.painter import Lettering, paint_marks
from ..drawing.typeset import BODY, SMALL, figure
from .options import PAPERS, PER_MM, Options
from .picture import Picture

READABLE = 0.62  # the scale that gives labels of 6 points
_TILE_SCALE = 0.8
_LARGEST_SCALE = 1.6  # a small tree does not swell to fill its page
_POSTER = 2300  # a tree longer than A2 paper is tiled
_PDF_SIDE = 19_200  # the largest page that readers open
_MARGIN, _FOOT = 36, 22


@dataclass(frozen=True)
class PaperPage:
    size: QSizeF
    source: QRectF  # the piece of the picture that it shows
    corner: QPointF  # where that piece begins on the page
    scale: float
    footer: str = ""

    @property
    def points(self) -> float:
        """The size of its labels in print."""
        return BODY.size * self.scale * 0.75

    def paint(
        self,
        painter: QPainter,
        picture: Picture,
        options: Options,
        progress: Progress = unwatched,
        lettering: Lettering = QPainter.drawText,
    ) -> None:
        whole = QRectF(QPointF(), self.size)
        if options.background:
            painter.fillRect(whole.adjusted(0, 0, 1, 1), QColor(options.background))
        painter.save()
        painter.translate(self.corner)
        painter.scale(self.scale, self.scale)
        painter.translate(-self.source.topLeft())
        if self.footer:
            painter.setClipRect(self.source)
        try:
            picture.paint(painter, options.theme, self.source, progress, lettering)
        finally:  # it may be cancelled
            painter.restore()
        text = figure(self.footer, SMALL, "muted")
        foot = QRectF(_MARGIN, whole.bottom() - _MARGIN - text.height, text.width, text.height)
        paint_marks(painter, options.theme, [Mark("footer", foot, text)], whole, lettering)


def single(picture: Picture, options: Options) -> PaperPage:
    """The whole picture on one page, however small that makes it."""
    bounds = picture.bounds
    if options.paper:
        return max((_fitted(picture, paper) for paper in _papers(options)), key=lambda p: p.scale)
    scale = options.width * PER_MM / bounds.width() if options.width else 1
    return PaperPage(bounds.size() * scale, bounds, QPointF(), scale)


def paged(picture: Picture, options: Options) -> list[PaperPage]:
    """One page where that can be read, or else tiles."""
    page = single(picture, options)
    longest = max(page.size.width(), page.size.height())
    if options.paper:
        return on_paper(picture, _papers(options))
    if options.width and longest > _PDF_SIDE:
        width = page.size.width()
        return on_paper(picture, [QSizeF(width, min(_PDF_SIDE, width * math.sqrt(2)))])
    if not options.width and longest > _POSTER:
        return paged(picture, replace(options, paper="a4"))
    return [page]


def on_paper(picture: Picture, papers: list[QSizeF]) -> list[PaperPage]:
    """On whichever of the papers shows it largest, or takes the fewest pages."""
    page = max((_fitted(picture, paper) for paper in papers), key=lambda each: each.scale)
    if page.scale >= READABLE:
        return [page]
    texts, lines = _boxes(picture)
    return min((_tiles(picture, paper, texts, lines) for paper in papers), key=len)


def _papers(options: Options) -> list[QSizeF]:
    paper = QSizeF(*PAPERS[options.paper])
    return [paper] if options.paper == "slide" else [paper, paper.transposed()]


def _fitted(picture: Picture, paper: QSizeF) -> PaperPage:
    size = picture.bounds.size()
    room = paper.shrunkBy(QMarginsF() + _MARGIN / 2)  # the picture has a margin of its own
    scale = min(_LARGEST_SCALE, room.width() / size.width(), room.height() / size.height())
    spare = (paper - size * scale) / 2
    return PaperPage(paper, picture.bounds, QPointF(spare.width(), spare.height()), scale)


def _boxes(picture: Picture) -> tuple[Floats, Floats]:
    """Left, top, right and bottom of what should not be cut, and of the lines between."""
    texts: list[QRectF] = []
    lines = []
    for scene, offset in picture.placed():
        layout, shown = scene.layout, scene.visible.places
        found = [mark.rect for mark in scene.marks if mark.text.lines]
        found += [mark.rect for place in shown for mark in layout.marks(place) if mark.text.lines]
        centres = map(layout.centre, layout.nodes_among(shown))
        found += [QRectF(centre, QSizeF()) + (QMarginsF() + RADIUS) for centre in centres]
        texts += [rect.translated(offset) for rect in found]
        ends = np.reshape(
            [
                (line.x1(), line.y1(), line.x2(), line.y2())
                for line in layout.branch_lines(shown[1:])
            ],
            (-1, 2, 2),
        )
        ends = np.add(ends, (offset.x(), offset.y()))
        lines.append(np.hstack([ends.min(axis=1), ends.max(axis=1)]))
    corners = [(r.left(), r.top(), r.right(), r.bottom()) for r in texts]
    return np.array(corners).reshape(-1, 4), np.concatenate(lines)


def _cuts(starts: Floats, ends: Floats, length: float, step: float) -> list[float]:
    """Where to cut `length` into tiles of at most `step`, crossing the fewest texts."""
    starts, ends, cuts = np.sort(starts) - 2, np.sort(ends) + 2, [0.0]
    while length - cuts[-1] > step * 1.001:
        tried = cuts[-1] + np.linspace(step, step * 0.7, 200)
        crossed = np.searchsorted(starts, tried) - np.searchsorted(ends, tried)
        cuts.append(float(tried[np.argmin(crossed)]))
    return [*cuts, length]


def _tiles(picture: Picture, paper: QSizeF, texts: Floats, lines: Floats) -> list[PaperPage]:
    room = QSizeF(paper.width() - 2 * _MARGIN, paper.height() - 2 * _MARGIN - _FOOT)
    room, bounds = room.expandedTo(QSizeF(_MARGIN, _MARGIN)), picture.bounds
    across = room.width() / bounds.width()  # one page wide is much the easiest to read
    scale = min(1, across) if across >= READABLE else _TILE_SCALE
    xs = _cuts(texts[:, 0], texts[:, 2], bounds.width(), room.width() / scale)
    ys = _cuts(texts[:, 1], texts[:, 3], bounds.height(), room.height() / scale)
    ink, tiles = np.concatenate([texts, lines]), []
    for row, (top, bottom) in enumerate(itertools.pairwise(ys), 1):
        band = ink[(ink[:, 3] > top) & (ink[:, 1] < bottom)]
        for column, (left, right) in enumerate(itertools.pairwise(xs), 1):
            if ((band[:, 2] > left) & (band[:, 0] < right)).any():
                tiles.append((row, column, QRectF(left, top, right - left, bottom - top)))
    pages = []
    for number, (row, column, source) in enumerate(tiles, 1):
        words = [
            shortened(picture.title, 40),
            tr("Page {n} of {count}", n=number, count=len(tiles)),
        ]
        if len(xs) > 2:
            words.append(tr("Row {row}, column {column}", row=row, column=column))
        footer = "  ·  ".join(filter(None, words))
        pages.append(PaperPage(paper, source, QPointF(_MARGIN, _MARGIN), scale, footer))
    return pages
