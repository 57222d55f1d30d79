"""Keep the node that the user is looking at still, while an edit moves the tree around it."""

from PySide6.QtCore import QPointF, QRectF

from ..drawing.scene import Scene

_MOST_TRIED = 50  # nodes near the middle of the view


def watched_shift(old: Scene, new: Scene, view: QRectF, selection: list[str]) -> QPointF:
    """How far it has moved on the page. It is the selected node, or else one near the middle."""
    chosen = [old.tree.find(node_id) for node_id in selection[-1:]]
    watched = [p for p in chosen if p is not None and view.contains(old.layout.centre(p))]
    for before in [*watched, *old.layout.nearest(view.center(), _MOST_TRIED), 0]:
        after = new.tree.find(old.tree.id_of(before))
        if after is not None and old.layout.is_shown(before) and new.layout.is_shown(after):
            same = old.tree.node(before).nudge == new.tree.node(after).nudge
            return new.layout.centre(after) - old.layout.centre(before) if same else QPointF()
    return QPointF()
