"""Where an arrow key leads, and Tab while a field is open."""

from collections.abc import Iterator

from PySide6.QtCore import Qt

from ..drawing.scene import Scene

ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_PARTS = ("label", "probability", "payoff", "name")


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


def fields_after(scene: Scene, place: int, part: str, direction: int) -> Iterator[tuple[int, str]]:
    """The fields that Tab visits: this branch's, and then the next one's. -1 goes backwards."""
    tree, part = scene.tree, part if part in _PARTS else "payoff"  # the others stand under it
    if stages := scene.stages:
        fields, graph = list[tuple[int, str]](), stages.visible.graph
        for stage in graph.order:
            fields.append((tree.place_of(stage), "name"))
            fields += [(tree.place_of(b), p) for b in graph.branches[stage] for p in _PARTS[:-1]]
        own = (scene.visible.node_place if part == "name" else scene.visible.stand_in)(place)
        if (own, part) in fields:
            yield from fields[fields.index((own, part)) :: direction][1:]
        return
    position = place * len(_PARTS) + _PARTS.index(part)
    while 0 <= (position := position + direction) < len(tree) * len(_PARTS):
        place, index = divmod(position, len(_PARTS))
        if not (_PARTS[index] == "name" and tree.kind(place) == "end"):
            yield place, _PARTS[index]
