"""A report's pages away from its file: as images, and on a printer's paper."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from decisiontree.common.progress import Progress
from decisiontree.common.text import tr

from ...drawing.theme import LIGHT
from ..picture import blank
from ..preview import PagePreview
from .painting import paint_leaf
from .paper import Leaf
from .writing import Report, Request


def preview_leaf(
    report: Report, kind: str, request: Request, number: int, room: QSizeF, progress: Progress
) -> PagePreview:
    """Page or slide `number`, from 0, in at most `room` pixels."""
    leaves = report.leaves(kind, request, progress)
    leaf = leaves[min(number, len(leaves) - 1)]
    image = blank(leaf.size * (scale := _scale(leaf.size, room)), LIGHT.paper)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        paint_leaf(leaf, painter)
    words = tr("The file will have the template’s own fonts, colours and artwork.")
    return PagePreview(image, words if request.template else "", len(leaves))


def for_printing(leaves: list[Leaf], paper: QSizeF) -> list[Callable[[QPainter], None]]:
    """Each fitted to the paper, and turned if it lies the other way."""

    def paint(leaf: Leaf, painter: QPainter) -> None:
        room = max((paper, paper.transposed()), key=partial(_scale, leaf.size))
        painter.save()
        if room is not paper:
            painter.translate(0, paper.height())
            painter.rotate(-90)
        painter.scale(scale := _scale(leaf.size, room), scale)
        paint_leaf(leaf, painter)
        painter.restore()

    return [partial(paint, leaf) for leaf in leaves]


def _scale(size: QSizeF, room: QSizeF) -> float:
    return min(room.width() / size.width(), room.height() / size.height())
