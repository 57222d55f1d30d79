"""The slides of a tree: one where that can be read, or else a part of the tree on each."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QMarginsF, QPointF, QRectF

from decisiontree import FileError
from decisiontree.analysis.annotation import Annotations
from decisiontree.common import limits
from decisiontree.common.text import tr

from ...drawing.scene import Scene
from ...drawing.visible import Part
from ..options import Options
from ..pages import READABLE
from ..parts import scene_for, split

HEADING = QRectF(40, 18, 1200, 48)
ROOM = QRectF(40, 68, 1200, 638)
_SPLIT_SCALE, _LARGEST_SCALE = 0.8, 1.6
_AROUND = 110  # the height of the subtitle and the legend


@dataclass(frozen=True)
class Slide:
    """The scene's title goes in the slide's own title, and the rest is fitted below it."""

    scene: Scene
    source: QRectF
    corner: QPointF
    scale: float

    @staticmethod
    def of(scene: Scene) -> "Slide":
        source = scene.layout.bounds
        for mark in scene.marks:
            source = source if mark.part == "title" else source.united(mark.rect)
        source += QMarginsF() + 2
        scale = min(_LARGEST_SCALE, ROOM.width() / source.width(), ROOM.height() / source.height())
        spare = (ROOM.size() - source.size() * scale) / 2
        return Slide(scene, source, ROOM.topLeft() + QPointF(spare.width(), spare.height()), scale)


def parts_of(annotations: Annotations, options: Options) -> Sequence[Part]:
    scene = scene_for(annotations, options)
    if Slide.of(scene).scale >= READABLE:
        return [scene.visible.part]
    room = (ROOM.size() / _SPLIT_SCALE).shrunkBy(QMarginsF(0, 0, 0, _AROUND))
    parts = split(scene, room, lambda number: tr("Slide {n}", n=number))
    if len(parts) > limits.SLIDES:
        message = tr(
            "The tree would take {n:,} slides, and the most is {most}. Export the best strategy "
            "or a subtree, fold part of it, or export it as PDF.",
            n=len(parts),
            most=limits.SLIDES,
        )
        raise FileError(message)
    return parts
