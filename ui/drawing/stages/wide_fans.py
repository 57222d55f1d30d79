"""A stage with many branches that all end or come back to it, such as tests in any order."""

import math
from collections.abc import Mapping

from decisiontree.model.stages import StageGraph

from ..layout import RADIUS
from .blocks import Sizes, fan_of, node_of
from .patch import APART, LARGE_ENOUGH, Frame, Patch, cut_corners

_FEWEST = 3  # branches in a column


def in_columns(
    graph: StageGraph, sizes: Sizes, stage: str, nested: Mapping[str, Patch], frame: Frame
) -> Patch | None:
    """The stage with its branches in several columns. None if one fan would read as well."""
    branches = graph.branches[stage]
    if len(branches) < 2 * _FEWEST:
        return None
    whole = fan_of(graph, sizes, branches, nested)
    height, before = whole.bottom - whole.top, sizes.nodes[stage].width

    def scale(count: int) -> float:
        return frame.scale(before + count * (whole.width + 4 * APART), height / count + 3 * APART)

    count = max(range(1, len(branches) // _FEWEST + 1), key=lambda n: (scale(n), n))
    if count == 1 or scale(1) >= LARGE_ENOUGH or any(n.target != stage for n in whole.lanes):
        return None
    each = math.ceil(len(branches) / count)
    columns = [branches[start : start + each] for start in range(0, len(branches), each)]
    fans = [fan_of(graph, sizes, column, nested) for column in columns]
    patch, reach = node_of(sizes, stage), max(fan.bottom - fan.top for fan in fans) / 2
    fork, first = patch.width, patch.width + APART
    over, under, trunk = -reach - APART, reach + APART, first
    returning = []
    for column, fan in zip(columns, fans, strict=True):
        lanes = patch.put(fan, trunk + APART, -reach - fan.top)
        way = [(first, 0.0)] + [(first, over), (trunk, over)] * (trunk > first)
        for branch in column:
            start = patch.routes[branch][0]
            patch.routes[branch][:1] = [
                (fork, 0),
                *cut_corners([(fork, 0), *way, (trunk, start[1]), start]),
            ]
        returning.append((lanes, patch.width + APART))
        trunk = patch.width + APART * (3 if lanes else 2)
    for lanes, right in returning:
        patch.go_round(lanes, right, under, 0, patch.centres[stage])
    patch.cover(0, over - RADIUS / 2, 0)
    return patch
