"""What each step of a presentation says, and which part of the tree it looks at."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from decisiontree.common.text import tr
from decisiontree.explain.advice import Advice
from decisiontree.explain.numerals import in_a_sentence
from decisiontree.explain.working import step_at

from ...drawing.scene import MARGIN, Scene

_MOST_BRANCHES = 12  # in view at once; more could not be read from the back of a room


class RollbackSlide(NamedTuple):
    view: QRectF
    heading: str
    body: str
    verdict: str = ""
    node: QPointF | None = None  # the one that is being worked out


def opening(scene: Scene) -> RollbackSlide:
    story = scene.tree.header.description or tr("The tree is solved from right to left.")
    return RollbackSlide(_whole(scene), "", story)


def working_out(scene: Scene, place: int) -> RollbackSlide:
    """A node that is folded away is pointed at by the fold."""
    layout, step = scene.layout, step_at(scene.shown.solution, place)
    shown = next((p for p in (place, *scene.tree.above(place)) if layout.is_shown(p)), 0)
    view = layout.box(shown)
    for each in (shown, *scene.visible.children(shown)[:_MOST_BRANCHES]):
        view |= layout.box(each)
        for mark in layout.marks(each):
            view |= mark.rect
    heading = step.node
    if numeral := in_a_sentence(scene.captions.numerals).get(place):
        heading = tr("Node {number}", number=numeral) + f"  ·  {heading}"
    return RollbackSlide(view, heading, step.arithmetic, step.pruning, layout.centre(shown))


def closing(scene: Scene, advice: Advice | None) -> RollbackSlide:
    if advice is None:
        return RollbackSlide(_whole(scene), "", "")
    return RollbackSlide(_whole(scene), tr("Recommendation"), advice.summary, advice.headline)


def _whole(scene: Scene) -> QRectF:
    """The bounds of the drawing, with its title and legend but without its margin."""
    return scene.bounds.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
