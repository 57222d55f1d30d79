"""What lies under the pointer."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from decisiontree.common.text import tr
from decisiontree.model.tree import Tree

from ..document.fields import BRANCH_PARTS
from ..drawing.layout import RADIUS, Layout
from ..drawing.scene import Scene

HANDLE = 7  # the radius of the + beside a hovered node
_OF_A_NODE = {"node", "handle", "name", "note", "value", "information", "question", "fold"}
_FIELD_BEHIND = {
    **dict.fromkeys(("total", "purchase", "remark"), "payoff"),
    **dict.fromkeys(("branch", "share", "worth", "signpost"), "label"),
}


class Hit(NamedTuple):
    part: str  # "node", "branch", "handle", "title", "text", or the part of a Mark
    place: int  # for a text box, its number

    @property
    def in_tree(self) -> bool:
        return self.part not in ("title", "text")

    def on_stage(self, tree: Tree) -> bool:
        """Whether it is on a decision or a chance node itself, and not on the branch to it."""
        return self.part in _OF_A_NODE and tree.kind(self.place) != "end"

    def field(self, tree: Tree) -> str:
        """The field that a double click here edits."""
        if self.part == "node":
            return "payoff" if tree.kind(self.place) == "end" and self.place else "name"
        return self.part if self.part in BRANCH_PARTS else _FIELD_BEHIND.get(self.part, "name")

    def hint(self, tree: Tree) -> str:
        """The tooltip: what this part means, or else the node's note."""
        hints = {
            "handle": tr("Add a branch"),
            "fold": tr("Click to show what follows"),
            "information": tr(
                "What knowing the outcome before that decision would add to its best plan"
            ),
            "share": tr("How often the best strategy goes this way, over all its paths"),
            "purchase": tr("The most that a test’s result is worth"),
        }
        return hints.get(self.part, tree.body(self.place).note) if self.in_tree else ""


def handle_centre(layout: Layout, place: int) -> QPointF:
    return layout.centre(place) + QPointF(RADIUS + HANDLE + 1, 0)


def hit_at(scene: Scene, point: QPointF, zoom: float) -> Hit | None:
    for number, mark in reversed(list(enumerate(scene.text_boxes))):
        if mark.rect.adjusted(-4, -4, 4, 4).contains(point):
            return Hit("text", number)
    layout = scene.layout
    reach = max(RADIUS + 2, 4 / zoom)
    around = QRectF(point - QPointF(reach, 1), point + QPointF(reach, 1))
    places = layout.places_within(around)
    around.adjust(-2 * HANDLE, 0, 0, 0)  # a handle stands to the right of its node
    for part, centre, radius in (
        ("node", layout.centre, reach),
        ("handle", lambda place: handle_centre(layout, place), HANDLE + 2),
    ):
        for place in sorted(layout.nodes_among(layout.places_within(around))):
            offset = centre(place) - point
            if max(abs(offset.x()), abs(offset.y())) <= radius:
                # The badge of a closed copy stands where the handle would.
                return Hit(
                    "fold" if part == "handle" and scene.visible.is_closed(place) else part, place
                )
    for place in places:
        for mark in layout.marks(place):
            if mark.rect.width() and mark.rect.adjusted(-3, -1, 3, 1).contains(point):
                return Hit(mark.part, place)
    for place in places:
        if place and layout.box(place).contains(point):
            return Hit("branch", place)
    on_title = any(m.part in ("title", "subtitle") and m.rect.contains(point) for m in scene.marks)
    return Hit("title", 0) if on_title else None
