"""Scenes, and what to check of them."""

import itertools

import numpy as np
from PySide6.QtCore import QLineF, QRectF

from decisiontree import solve
from decisiontree.analysis.annotation import Annotations
from ui.drawing.layout import RADIUS
from ui.drawing.scene import Scene


def scene_of(model):
    return Scene(Annotations(solve(model)), editing=True)


def assert_nothing_overlaps(scene):
    layout, shown = scene.layout, scene.visible.places
    texts = [
        m for m in [*scene.marks, *(m for p in shown for m in layout.marks(p))] if m.text.lines
    ]
    boxes = [mark.rect for mark in texts]
    boxes += [
        QRectF(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS)
        for x, y in zip(layout.x, layout.y, strict=True)
    ]
    for first, second in itertools.combinations(boxes, 2):
        assert not first.intersects(second)
    lines = layout.branch_lines(shown[1:])
    strikes = layout.strikes_of_rows(np.arange(len(shown)))
    lines += [QLineF(x + side, y - 6, x + side, y + 6) for x, y in strikes for side in (-5, 5)]
    for mark in texts:
        assert scene.bounds.contains(mark.rect)
        box = mark.rect
        corners = [
            box.topLeft(),
            box.topRight(),
            box.bottomRight(),
            box.bottomLeft(),
            box.topLeft(),
        ]
        for edge, line in itertools.product(
            itertools.starmap(QLineF, itertools.pairwise(corners)), lines
        ):
            assert edge.intersects(line)[0] != QLineF.IntersectionType.BoundedIntersection, mark


def words_of(scene, node_id):
    marks = scene.layout.marks(scene.tree.place_of(node_id))
    return {" ".join(mark.text.lines) for mark in marks}
