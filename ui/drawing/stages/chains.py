"""Stages one after another, in rows, with the lines that join, pass by and go back."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from statistics import fmean

from decisiontree.model.stages import StageGraph

from ..layout import FAN, RADIUS
from .blocks import Sizes, block
from .patch import APART, LARGE_ENOUGH, TURN, Frame, Lane, Patch, Signpost, Slot, branches_of
from .wide_fans import in_columns

_LANE = 20  # between lines that pass by a stage; each may end in a signpost
_INDENT = 30  # of rows, which leaves room for the lines that come round to them
_FAR = 70  # from a heading to its stage
_MOST_WASTE = 1.2  # times the width, that lining stages up in columns may take
_MOST_IN_A_ROW = 40


def arrange(
    graph: StageGraph, chains: Mapping[str, list[str]], sizes: Sizes, frame: Frame
) -> Patch:
    """The whole drawing."""
    done: dict[str, Patch] = {}
    for first, stages in chains.items():
        blocks = {
            stage: in_columns(graph, sizes, stage, done, frame) or block(graph, sizes, stage, done)
            for stage in stages
        }
        done[first] = _chain(blocks, sizes, frame)
    whole = done[graph.order[0]]
    _signpost(whole, whole.lanes, sizes)
    return whole


def _chain(blocks: dict[str, Patch], sizes: Sizes, frame: Frame) -> Patch:
    rows = [_Row(blocks, widths, sizes) for widths in _best_rows(blocks, sizes, frame)]
    return rows[0].patch if len(rows) == 1 else _stacked(rows, sizes)


def _rows_of(blocks: dict[str, Patch], count: int) -> list[dict[str, float]]:
    """The width of each stage, row by row. They stand in columns, unless that wastes much room."""
    *stages, last = blocks
    rows = [stages[start : start + count] for start in range(0, len(stages), count)]
    columns = [max((blocks[s].width for s in stages[n::count]), default=0) for n in range(count)]
    widths = [{stage: blocks[stage].width for stage in row} for row in rows]
    if sum(columns) <= _MOST_WASTE * max((sum(row.values()) for row in widths), default=0):
        widths = [dict(zip(row, columns, strict=False)) for row in rows]
    # A last stage whose branches are drawn elsewhere needs no row of its own.
    if not rows or (len(rows[-1]) == count and blocks[last].stretches):
        widths.append({})
    widths[-1][last] = blocks[last].width
    return widths


def _best_rows(blocks: dict[str, Patch], sizes: Sizes, frame: Frame) -> list[dict[str, float]]:
    """Wrap the stages into the rows that give the largest picture and cut few lines."""
    heading = max((sizes.headings[s].above for s in blocks if s in sizes.headings), default=0)
    after, last = dict(pairwise(blocks)), next(reversed(blocks))
    spans = {
        (stage, lane.target if lane.target in blocks else last)
        for stage, patch in blocks.items()
        for lane in patch.lanes
        if lane.target != after.get(stage)
    }

    def merit(rows: list[dict[str, float]]) -> tuple[float, float]:
        width = max(sum(row.values()) + FAN * len(row) for row in rows)
        height = sum(
            max(blocks[s].bottom for s in row) - min(blocks[s].top for s in row) for row in rows
        )
        height += len(rows) * (heading + 2 * APART)
        row_of = {stage: number for number, row in enumerate(rows) for stage in row}
        cuts_lines = any(row_of[start] != row_of[end] for start, end in spans)
        scale = frame.scale(width + 2 * _INDENT * (len(rows) > 1), height)
        return scale * (0.75 if cuts_lines else 1), -height

    if merit(one_row := _rows_of(blocks, len(blocks)))[0] >= LARGE_ENOUGH:
        return one_row
    counts = range(1, min(len(blocks), _MOST_IN_A_ROW) + 1)
    return max((_rows_of(blocks, count) for count in counts), key=merit)


class _Row:
    """Blocks along one level line. `patch.lanes` are those that go on from its right edge."""

    def __init__(self, blocks: dict[str, Patch], widths: dict[str, float], sizes: Sizes) -> None:
        self.first, self.stages, self.patch = next(iter(widths)), list(widths), Patch()
        self._entries: dict[str, float] = {}
        self._reach: list[list[float]] = []  # the top and bottom of all that is beside each block
        patch = self.patch
        for stage, width in widths.items():
            each = blocks[stage]
            entry = self._entries[stage] = patch.width + FAN * bool(self._entries)
            self._reach.append([each.top, each.bottom])
            arriving = [lane for lane in patch.lanes if lane.target == stage]
            passing = self._pass_by(
                [lane for lane in patch.lanes if lane.target != stage], arriving
            )
            leaving = patch.put(each, entry, 0)
            for lane in arriving:
                patch.lead(lane.branches, (entry - FAN, lane.y), (entry, 0), patch.centres[stage])
            if heights := [lane.y for lane in arriving]:
                patch.slots.append(
                    Slot(stage, False, entry - FAN, entry, min(heights), max(heights))
                )
            patch.width = entry + width
            patch.lanes = passing + self._close_loops(leaving)
        self._head(sizes)

    def _head(self, sizes: Sizes) -> None:
        """Headings stand in one line, but for those that would then be far from their stages."""
        patch, top = self.patch, self.patch.top
        for stage, (own, _) in zip(self.stages, self._reach, strict=True):
            if heading := sizes.headings.get(stage):
                y = (top if own - top < _FAR else own - _LANE / 2) - 4
                patch.headings[stage] = patch.centres[stage][0] - RADIUS, y
                patch.cover(0, y - heading.above, 0)

    def _pass_by(self, lanes: list[Lane], arriving: list[Lane]) -> list[Lane]:
        """Lead lanes over or under the next block. Those with one target and side become one."""
        patch, reach, middle = self.patch, self._reach[-1], _middle(arriving)
        together: dict[tuple[str, bool], list[Lane]] = defaultdict(list)
        for lane in sorted(lanes, key=lambda lane: abs(lane.y - middle)):
            together[lane.target, lane.y >= middle].append(lane)
        passing = []
        for (target, below), some in together.items():
            if below:
                y = reach[1] = max(reach[1] + _LANE, min(lane.y for lane in some))
            else:
                y = reach[0] = min(reach[0] - _LANE, max(lane.y for lane in some))
            for lane in some:
                patch.lead(lane.branches, (patch.width, lane.y), (patch.width + FAN, y))
            passing.append(Lane(target, y, branches_of(some)))
            patch.cover(0, y - _LANE / 2, y + _LANE / 2)
        return passing

    def _close_loops(self, lanes: list[Lane]) -> list[Lane]:
        """Lead back those that return to a stage of this row, and give the others."""
        patch = self.patch
        onward = [lane for lane in lanes if lane.target not in self._entries]
        for column, (stage, entry) in reversed(list(enumerate(self._entries.items()))):
            if not (back := [lane for lane in lanes if lane.target == stage]):
                continue
            side = int(not onward or _middle(back) >= _middle(onward))
            beside = self._reach[column:]
            y = max(r[1] for r in beside) + APART if side else min(r[0] for r in beside) - APART
            for reach in beside:
                reach[side] = y
            patch.go_round(back, patch.width + APART, y, entry, patch.centres[stage])
        return onward


def _stacked(rows: list[_Row], sizes: Sizes) -> Patch:
    whole, firsts = Patch(), {row.first for row in rows}
    stages = {stage for row in rows for stage in row.stages}
    lanes = whole.put(rows[0].patch, _INDENT, 0)
    for above, row in pairwise(rows):
        onward = [lane for lane in lanes if lane.target == row.first]
        others = [lane for lane in lanes if lane.target != row.first]
        edge = _signpost(whole, others, sizes, _INDENT + above.patch.width)
        level, between = whole.centres[above.first][1], whole.bottom + APART
        for lane in onward:
            whole.lead(lane.branches, (edge, lane.y), (edge + FAN, level))
        lanes = whole.put(row.patch, _INDENT, between + APART - row.patch.top)
        whole.row_starts[row.first] = between
        joined = [Lane(row.first, level, branches_of(onward))] * bool(onward)
        left = _INDENT - APART / 2
        whole.go_round(joined, edge + FAN + APART, between, left, whole.centres[row.first])
    whole.lanes = [lane for lane in lanes if lane.target not in stages]
    # One loop can go round the outside of the rows, back to the start of one.
    start = next((lane.target for lane in lanes if lane.target in firsts), "")
    others = [lane for lane in lanes if lane.target in stages - {start}]
    edge = _signpost(whole, others, sizes, _INDENT + rows[-1].patch.width)
    if back := [lane for lane in lanes if lane.target == start]:
        whole.go_round(back, edge + APART, whole.bottom + APART, 6, whole.centres[start])
    return whole


def _signpost(patch: Patch, lanes: list[Lane], sizes: Sizes, edge: float | None = None) -> float:
    """End lanes at the `edge` with the names of their targets, and give the edge beyond those."""
    edge = patch.width if edge is None else edge
    for lane in lanes:
        patch.lead(lane.branches, (edge + TURN, lane.y))
        patch.signposts.append(Signpost(lane, edge + TURN))
    edge += max((sizes.signposts[lane.target] + 2 * TURN for lane in lanes), default=0)
    patch.width = max(patch.width, edge)
    return edge


def _middle(lanes: list[Lane]) -> float:
    return fmean(lane.y for lane in lanes) if lanes else 0
