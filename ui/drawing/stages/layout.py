"""Where the stages stand, for the painter and the canvas."""

from collections import defaultdict
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF

from decisiontree.common.arrays import Floats, Ints
from decisiontree.common.text import with_unit

from ..layout import CLEARANCE, GAP, PAD, RADIUS, Layout, Mark, mark_at
from ..typeset import SMALL_STRONG, STRONG, Face, Text, pill, typeset
from .blocks import Sizes
from .captions import StageCaptions
from .chains import arrange
from .nesting import chains_of
from .patch import Extent, Frame, Patch, Point
from .visible import VisibleStages

_LEAD_IN = 30  # the least room before a node's centre
_ARROW = 6, 4  # the length of an arrow's head, and half its width


class StageLayout(Layout):
    """A branch's level part runs from `elbow` to `x` at the height `y`, and its node stands apart.

    A copy is found where its original is drawn. Rows that are not drawn have NaN.
    """

    def __init__(self, visible: VisibleStages, captions: StageCaptions, room: Frame) -> None:
        super().__init__(visible, captions)
        self.visible, self._texts = visible, captions
        graph, count = visible.graph, len(self.parents)
        chains = chains_of(graph)
        self._headed = {stage for chain in chains.values() if len(chain) > 1 for stage in chain}
        self.elbow, self.x, self.y, self.above, self.below = np.zeros((5, count))
        patch = arrange(graph, chains, sizes := self._sizes(), room)
        self.elbow[:] = self.x[:] = self.y[:] = np.nan
        for branch, stretch in patch.stretches.items():
            row = visible.row_of[branch]
            self.elbow[row], self.x[row], self.y[row] = stretch
        # A branch that joins a node which another row draws has the end of its level part.
        self.centres = np.column_stack([self.x, self.y])
        for node_id, centre in patch.centres.items():
            self.centres[visible.row_of[node_id]] = centre
        self.slots = patch.slots
        # The first stage of each row but the first, and the height at which that row begins.
        self.row_starts = patch.row_starts
        self._draw(patch, sizes)
        self.bounds = QRectF(QPointF(0, patch.top - PAD), QPointF(patch.width, patch.bottom))

    def _sizes(self) -> Sizes:
        """Text is measured where it would stand, were its line and its node at (0, 0)."""
        visible, texts, graph = self.visible, self._texts, self.visible.graph
        branches, nodes, beyond, headings = {}, {}, {}, {}
        for row in np.flatnonzero(visible.has_branch).tolist():
            marks = self._branch_marks(row)
            box = _around(marks, QRectF(0, -RADIUS, 1, 2 * RADIUS))
            first_line = _around([m for m in marks if m.rect.center().y() < 0], QRectF())
            results = sum(text.width + GAP for _, text in self._results(row))
            width = max(box.right(), first_line.right() + results) + PAD
            apart = PAD * any(m.text.lines and m.rect.center().y() > 0 for m in marks)
            branches[visible.ids[row]] = Extent(width, -box.top() + 2, box.bottom() + apart)
            self.above[row], self.below[row] = -box.top() + 2, box.bottom()
        for row in np.flatnonzero(visible.has_node).tolist():
            beyond[visible.ids[row]] = (texts.total[row].width or -PAD) + PAD
        for stage in graph.order:
            row = visible.row_of[stage]
            box = _around(self._by_node(row, (0, 0)), _node_at(0, 0))
            nodes[stage] = Extent(max(_LEAD_IN, PAD - box.left()), -box.top(), box.bottom())
            if stage in self._headed:
                box = _around(self._heading(row, (0, 0)), QRectF())
                headings[stage] = Extent(box.width(), box.height())
        signposts = {stage: self._signpost(stage).width for stage in graph.order}
        return Sizes(branches, nodes, beyond, headings, signposts)

    def _draw(self, patch: Patch, sizes: Sizes) -> None:
        """Find where each row's lines and text may lie. They are made only when in sight."""
        row_of = self.visible.row_of
        self._patch = patch
        self._arrows: dict[int, list[tuple[Point, Point]]] = defaultdict(list)
        self._signposts: dict[int, list[Mark]] = defaultdict(list)
        self._marks: dict[int, list[Mark]] = {}
        self._lines: dict[int, list[tuple[Point, Point]]] = {}
        for branches, (x, y), way in patch.arrows:
            head = [((x - way * _ARROW[0], y + side * _ARROW[1]), (x, y)) for side in (-1, 1)]
            for branch in branches:
                self._arrows[row_of[branch]] += head
        for (target, y, branches), x in patch.signposts:
            text = self._signpost(target)
            mark = mark_at("signpost", text, x, y - text.height / 2)
            self._signposts[row_of[branches[0]]].append(mark)

        points = [(row_of[branch], *p) for branch, route in patch.routes.items() for p in route]
        points += [(row, *p) for row, head in self._arrows.items() for line in head for p in line]
        self._spans = _boxes_around(points, len(self.x))
        points += [
            (row_of[key], *p) for key, p in (*patch.centres.items(), *patch.headings.items())
        ]
        # No text reaches further from its line, its node or its corner than the largest does.
        extents = [*sizes.branches.values(), *sizes.nodes.values(), *sizes.headings.values()]
        widths = [*sizes.beyond.values(), *sizes.signposts.values()]
        across, *upright = np.max([Extent(max(widths, default=0)), *extents], axis=0) + _LEAD_IN
        reach = np.array([across, max(upright)])
        self._near = _boxes_around(points, len(self.x)) + np.r_[-reach, reach]
        self._boxes = np.full_like(self._near, np.nan)

    def _make_marks(self, row: int) -> list[Mark]:
        patch, node_id, marks = self._patch, self.visible.ids[row], []
        if node_id in patch.routes:
            marks += self._branch_marks(row)
            right = float(self.x[row]) - PAD + GAP
            for part, text in reversed(self._results(row)):
                right -= text.width + GAP
                marks.append(mark_at(part, text, right, self.y[row] - 2 - text.height))
        marks += self._signposts.get(row, ())
        if centre := patch.centres.get(node_id):
            if node_id in self.visible.graph.branches:
                marks += self._by_node(row, centre)
            if (text := self._texts.total[row]).lines:
                part, (x, y) = "fold" if text.pill else "total", centre
                marks.append(mark_at(part, text, x + RADIUS + 3, y - text.height / 2))
        if corner := patch.headings.get(node_id):
            marks += self._heading(row, corner)
        return marks

    def _lines_of_row(self, row: int) -> list[tuple[Point, Point]]:
        if row not in self._lines:
            route = self._patch.routes.get(self.visible.ids[row], [])
            self._lines[row] = _straightened(route) + self._arrows.get(row, [])
        return self._lines[row]

    def _results(self, row: int) -> list[tuple[str, Text]]:
        """What stands at the right of a branch: its share, and the value if its node has none."""
        found = [("remark", self._texts.first[row]), ("share", self._texts.share[row])]
        found += [("worth", self._texts.value[row])] * (not self.visible.alone[row])
        return [(part, text) for part, text in found if text.lines]

    def _by_node(self, row: int, centre: Point) -> list[Mark]:
        """The text above and below a node. Lines fan out to the right, so it grows leftwards."""
        texts, (x, y), named_here = self._texts, centre, self.visible.ids[row] not in self._headed
        over = [("value", texts.value[row])] * bool(self.visible.done[row])
        over += [("name", self._name(row, SMALL_STRONG, 130))] * named_here
        under = [("note", texts.note[row])] * named_here
        under += [(column[row].ink, column[row]) for column in texts.under_node]
        marks, top, bottom = [], y - RADIUS - 2, y + RADIUS + 5

        def put(part: str, text: Text, at: float) -> None:
            left = min(x + RADIUS - CLEARANCE - text.width, x - text.width / 2)
            marks.append(mark_at(part, text, left, at))

        for part, text in over:
            put(part, text, top := top - text.height)
        for part, text in under:
            if text.lines:
                put(part, text, bottom)
                bottom += text.height + 2
        return marks

    def _heading(self, row: int, corner: Point) -> list[Mark]:
        name, note, (x, y) = self._name(row, STRONG, 170), self._texts.note[row], corner
        top = y - note.height
        return [mark_at("name", name, x, top - name.height), mark_at("note", note, x, top)]

    def _name(self, row: int, face: Face, limit: float) -> Text:
        body = self._outline.bodies[row]
        event = self.visible.typed.header.events.get(body.event or "")
        words = with_unit(body.name or body.event or "", event.unit if event else "")
        return typeset(words, face, "ink", limit)

    def _signpost(self, stage: str) -> Text:
        tree = self.visible.typed
        return pill(f"→ {tree.title(tree.place_of(stage))}", "end")

    def _row(self, place: int) -> int | None:
        visible = self.visible
        row = visible.row_of[visible.typed.node(place).id]
        return row if visible.has_branch[row] or visible.has_node[row] else None

    def node_rows(self, rows: Ints) -> Ints:
        return rows[self.visible.has_node[rows]]

    def _box_of_row(self, row: int) -> QRectF:
        """The box around a branch, its text, and its end if it has one."""
        node = _node_at(*self.centres[row])
        if not self.visible.has_branch[row]:
            return node
        corner = QPointF(self.elbow[row], self.y[row] - self.above[row])
        box = QRectF(corner, QPointF(self.x[row], self.y[row] + self.below[row]))
        return box | node if self._shape.is_end[row] else box

    def marks_of_row(self, row: int) -> list[Mark]:
        if row not in self._marks:
            self._marks[row] = self._make_marks(row)
        return self._marks[row]

    def rows_within(self, rect: QRectF) -> Ints:
        near = _crossing(self._near, rect)
        for row in near[np.isnan(self._boxes[near, 0])].tolist():
            box = _node_at(*self.centres[row]) | self._box_of_row(row)
            self._boxes[row] = _around(self.marks_of_row(row), box).getCoords()
        return near[_crossing(self._boxes[near], rect)]

    def branch_rows_within(self, rect: QRectF) -> Ints:
        return _crossing(self._spans, rect)

    def lines_of_rows(self, rows: Ints) -> list[QLineF]:
        """A line along which several branches run is given once."""
        lines = dict.fromkeys(line for row in rows.tolist() for line in self._lines_of_row(row))
        return [QLineF(*start, *end) for start, end in lines]


def _node_at(x: float, y: float) -> QRectF:
    return QRectF(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS)


def _around(marks: list[Mark], box: QRectF) -> QRectF:
    for mark in marks:
        box = box | mark.rect
    return box


def _boxes_around(points: list[tuple[int, float, float]], count: int) -> Floats:
    """Each row's left, top, right and bottom. A point is its row, its x and its y."""
    boxes, table = np.full((4, count), np.nan), np.array(points).reshape(-1, 3)
    rows = table[:, 0].astype(np.intp)
    for axis in (0, 1):
        np.fmin.at(boxes[axis], rows, table[:, 1 + axis])
        np.fmax.at(boxes[2 + axis], rows, table[:, 1 + axis])
    return boxes.T


def _crossing(boxes: Floats, rect: QRectF) -> Ints:
    left, top, right, bottom = boxes.T
    across = (right >= rect.left()) & (left <= rect.right())
    return np.flatnonzero(across & (bottom >= rect.top()) & (top <= rect.bottom()))


def _straightened(route: list[Point]) -> list[tuple[Point, Point]]:
    """The lines of a route, with each level run as one."""
    points = route[:1]
    for point in route[1:]:
        if len(points) > 1 and abs(points[-2][1] - point[1]) + abs(points[-1][1] - point[1]) < 1e-6:
            points.pop()
        if point != points[-1]:
            points.append(point)
    return list(pairwise(points))
