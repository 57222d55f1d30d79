"""Where an arrow key leads."""

from PySide6.QtCore import Qt

from ..drawing.scene import Scene

ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


def neighbour(scene: Scene, place: int | None, key: int) -> int | None:
    """Left is the parent, right the first child, and up and down stay in the column."""
    layout = scene.layout
    if key not in ARROWS or not len(scene.tree):
        return None
    if place is None or not layout.is_shown(place):
        return 0
    parent = scene.tree.parent(place)
    if key == Qt.Key.Key_Left:
        return max(parent, 0)
    if key == Qt.Key.Key_Right:
        return next(iter(scene.visible.children(place)), place)
    step = 1 if key == Qt.Key.Key_Down else -1
    siblings = scene.visible.children(parent) if parent >= 0 else [place]
    if 0 <= (index := siblings.index(place) + step) < len(siblings):
        return siblings[index]
    column = layout.column_of(place)
    index = column.index(place) + step
    return column[index] if 0 <= index < len(column) else place
