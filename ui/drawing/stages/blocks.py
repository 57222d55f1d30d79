"""One stage as a patch: its node, its fan of branches, and the chains at their ends."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from decisiontree.model.stages import StageGraph

from ..layout import FAN, RADIUS
from .patch import Extent, Lane, Patch, Slot, Stretch

_BAND_GAP = 3
_END = 8  # from the centre of an end to its edge, with some air
_SLOT = 22  # half the height of the room for a drop, before a stage
_SLOT_AFTER = 60  # its width, after a stage's ends


class Sizes(NamedTuple):
    """The room that the text takes."""

    branches: Mapping[str, Extent]
    nodes: Mapping[str, Extent]  # to the left of the centre
    beyond: Mapping[str, float]  # to the right of an end, or of a stage with no branches drawn
    headings: Mapping[str, Extent]  # of the stages that are named above their fans
    signposts: Mapping[str, float]


def node_of(sizes: Sizes, stage: str) -> Patch:
    """A patch with the stage's node alone. It ends where the branches begin."""
    node = sizes.nodes[stage]
    patch = Patch(node.width + RADIUS, -node.above, node.below, {stage: (node.width, 0)})
    patch.slots.append(Slot(stage, False, -FAN / 2, node.width - RADIUS - 3, -_SLOT, _SLOT))
    return patch


def block(graph: StageGraph, sizes: Sizes, stage: str, nested: Mapping[str, Patch]) -> Patch:
    """`nested` has the chains that start at the end of a branch, by their first stages."""
    patch, branches = node_of(sizes, stage), graph.branches[stage]
    fork = patch.width
    patch.width += sizes.beyond[stage]
    if branches:
        fan = fan_of(graph, sizes, branches, nested)
        lines = [fan.stretches[branch].y for branch in branches]
        middle = lines[1] if len(lines) == 3 else (lines[0] + lines[-1]) / 2
        # A branch that is nearly level would look bent.
        middle = next((line for line in lines if abs(line - middle) < 1.5 * RADIUS), middle)
        patch.lanes = patch.put(fan, fork + FAN, -middle)
        for branch in branches:
            patch.routes[branch].insert(0, (fork, 0))
        if not any(branch in graph.leads_to for branch in branches):
            left = patch.centres[branches[0]][0] + RADIUS + 3
            patch.slots.append(Slot(stage, True, left, left + _SLOT_AFTER, patch.top, patch.bottom))
    if heading := sizes.headings.get(stage):
        patch.width = max(patch.width, fork - 2 * RADIUS + heading.width)
    return patch


def fan_of(
    graph: StageGraph, sizes: Sizes, branches: list[str], nested: Mapping[str, Patch]
) -> Patch:
    """Each branch has a band of its own, which it shares only with those that it joins at once."""

    def chain_after(branch: str) -> str:
        target = graph.leads_to.get(branch, "")
        return target if target in nested and branch not in graph.back else ""

    fan, top = Patch(), 0.0
    right = max(sizes.branches[branch].width for branch in branches)
    for first, run in groupby(branches, chain_after):
        for some in [list(run)] if first else ([branch] for branch in run):
            band = _band(graph, sizes, some, right, nested.get(first))
            fan.lanes += fan.put(band, 0, top - band.top)
            top = fan.bottom + _BAND_GAP
    return fan


def _band(
    graph: StageGraph, sizes: Sizes, branches: list[str], right: float, after: Patch | None
) -> Patch:
    band, y = Patch(), 0.0
    for number, branch in enumerate(branches):
        _, above, below = sizes.branches[branch]
        y = band.bottom + _BAND_GAP + above if number else 0
        band.cover(right, y - above, y + below)
        band.stretches[branch], band.routes[branch] = Stretch(0, right, y), [(0, y), (right, y)]
    if after:
        entry = right + FAN * (len(branches) > 1)
        band.lanes = band.put(after, entry, y / 2)
        band.lead(branches, (entry, y / 2), band.centres[graph.leads_to[branch]])
    elif branch in graph.leads_to:
        band.lanes = [Lane(graph.leads_to[branch], 0, branches)]
    else:
        band.centres[branch] = right + _END, 0
        band.lead(branches, band.centres[branch])
        band.width += 2 * _END + sizes.beyond.get(branch, 0)
    return band
