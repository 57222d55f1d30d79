"""Where everything stands in a tree.

Each subtree owns a band of the page, and each branch the stretch between its parent's fan
of lines and its own node. Text stays inside both, so nothing can overlap.
"""

from bisect import bisect

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF

from decisiontree.common.arrays import Floats, Ints

from .alignment import by_height, by_stage
from .captions import Captions
from .layout import (
    CLEARANCE,
    DROP,
    FAN,
    GAP,
    LINE,
    PAD,
    RADIUS,
    SLOT,
    Layout,
    Mark,
    TextSizes,
    depth_of,
    in_line,
    mark_at,
)
from .ruler import RULER_HEIGHT
from .typeset import SMALL_STRONG, Text, figure
from .visible import VisibleTree

STRIKE = 18  # the room for the two strokes across a rejected branch
ROW_GAP = 8
APART = 9  # more room below a branch's own text, so that it does not seem the next one's


class TreeLayout(Layout):
    """It starts at (0, 0). A branch ends at its node, whose text `needs` room to the left."""

    def __init__(self, visible: VisibleTree, captions: Captions, headings: tuple[str, str]) -> None:
        super().__init__(visible, captions)
        self._marks: dict[int, list[Mark]] = {}
        self._measure()
        self.x, self.y = (self._find_x(), self._find_y()) if visible.places else np.zeros((2, 0))
        self._nudge()
        self.centres = np.column_stack([self.x, self.y])
        self.elbow = self.x[self.parents] + RADIUS + FAN
        self.elbow[:1] = self.x[:1] - self.needs[:1]
        self._place_totals(headings)
        self._place_ruler()

    def _measure(self) -> None:
        """The room that each node needs to the left of its centre, above its line and below it."""
        captions, parents = self._captions, self.parents
        chance, label = captions.probability, in_line(captions.label, captions.outcome)
        payoff = in_line(captions.payoff, captions.yearly)
        name, value = captions.name, captions.value
        under_branch, under_node = (TextSizes(*np.zeros((2, len(parents)))) for _ in range(2))
        first_under = np.zeros(len(parents))
        for row, texts in captions.under_branch.items():
            first_under[row] = texts[0][1].width
            under_branch.width[row] = max(text.width for _, text in texts)
            under_branch.height[row] = sum(depth_of(text) for _, text in texts)
        for column in captions.under_node:
            under_node.width[:] = np.maximum(under_node.width, column.width)
            under_node.height[:] += column.height + 2 * (column.height > 0)
        has_branch = np.arange(len(parents)) > 0
        choosing = self._shape.is_decision[parents]

        branch = np.where(
            chance.width > 0, self._chance_offsets + chance.width, np.maximum(SLOT, label.width)
        )
        top = np.maximum(LINE, np.maximum(label.height, chance.height))
        # The strokes across a rejected branch stand clear of the nearest text above and below.
        self._strikes = np.maximum(branch, np.where(payoff.width > 0, payoff.width, first_under))
        left = has_branch * (np.where(choosing, self._strikes + STRIKE, branch) + PAD + GAP)
        # A name clears a label of one line, but not a taller one.
        clears = (top == LINE) & (value.height > 0)
        need = np.maximum(
            left + np.maximum(2 * RADIUS, value.width), name.width + np.where(clears, PAD, left)
        )
        beneath = has_branch * (PAD + np.maximum(payoff.width, under_branch.width) + GAP)
        need = np.maximum(need, beneath + np.maximum(2 * RADIUS, under_node.width))
        self.needs: Floats = need + CLEARANCE - RADIUS
        self.above = np.maximum(top + 2, RADIUS + 2 + value.height + name.height)
        beneath = payoff.height + under_branch.height
        below = np.where(beneath > 0, beneath + DROP + APART, 0)
        self.below = np.maximum(below, RADIUS + 3 + under_node.height)

    def _find_x(self) -> Floats:
        """Put the nodes in columns, so that the same stage or date lines up on every path."""
        ruler, is_whole = self._visible.ruler, self._visible.typed.is_whole
        if ruler.labels:
            columns, room = ruler.columns(from_left=not is_whole)
        else:
            columns = self._stages(is_whole=is_whole)
            room = np.zeros(columns.max() + 1)
        # Of the branches between the same two columns, only the widest matters. Each pair of
        # columns is packed into one number, for np.unique.
        pairs = columns[1:] * len(room) + columns[self.parents[1:]]
        kinds, kind_of = np.unique(pairs, return_inverse=True)
        widest = np.zeros(len(kinds))
        np.maximum.at(widest, kind_of, self.needs[1:])
        self._columns_at = at = [float(self.needs[0])] * len(room)
        for pair, need in zip(kinds.tolist(), widest.tolist(), strict=True):
            own, start = divmod(pair, len(room))
            at[own] = max(at[own], at[own - 1] + room[own], at[start] + RADIUS + FAN + need)
        return np.array(at).take(columns)

    def _stages(self, *, is_whole: bool) -> Ints:
        """Each row's column.

        Where copies are opened one by one it counts from the root, so that a node stays put when
        it is opened.
        """
        shape = self._shape
        if not is_whole:
            return np.where(shape.is_end, shape.depths.max(), shape.depths)
        return (by_stage if self._captions.numerals else by_height)(self._outline)

    def _find_y(self) -> Floats:
        """From the ends up, stack each node's subtrees, and centre the node beside them."""
        children = self._outline.children
        above, below = self.above.tolist(), self.below.tolist()  # grow to hold the subtree
        offset = [0.0] * len(above)  # from the parent's line
        for row in np.flatnonzero(~self._shape.leaves)[::-1].tolist():
            fan = children[row]
            line = -below[fan[0]] - ROW_GAP - above[fan[0]]
            previous = fan[0]
            for child in fan:
                line = offset[child] = line + below[previous] + ROW_GAP + above[child]
                previous = child
            middle = offset[fan[1]] if len(fan) == 3 else line / 2  # keeps the middle of 3 level
            if len(fan) > 3:  # a branch that is nearly level would look bent
                near = offset[fan[bisect(fan, middle - RADIUS, key=offset.__getitem__)]]
                middle = near if near < middle + RADIUS else middle
            for child in fan:
                offset[child] -= middle
            if (reach := above[fan[0]] - offset[fan[0]]) > above[row]:
                above[row] = reach
            if (reach := below[previous] + offset[previous]) > below[row]:
                below[row] = reach
        offset[0] = above[0]
        return self._shape.along_paths(np.add, np.array(offset), in_place=True)

    def _nudge(self) -> None:
        """Shift the subtrees that the user has dragged."""
        nudges = [node.nudge for node in self._outline.nodes]
        for row, nudge in enumerate(nudges if any(nudges) else ()):
            if nudge:
                self.x[row : self._shape.ends[row]] += nudge[0]
                self.y[row : self._shape.ends[row]] += nudge[1]

    def _place_totals(self, headings: tuple[str, str]) -> None:
        """Put the columns of totals and of probabilities at the right, and find the bounds."""
        captions, visible = self._captions, self._visible
        self.bounds = QRectF()
        self._edges = [0.0, 0.0]
        if not visible.places:
            return
        top, left = (
            np.nanmin(self.y - self.above),
            np.nanmin(np.fmin(self.elbow, self.x - self.needs)),
        )
        right = np.nanmax(self.x) + RADIUS
        widths = (float(captions.total.width.max()), float(captions.reach.width.max()))
        if not (visible.has_values and self._shape.is_end.any()):
            headings = ("", "")  # every path is folded
        elif not captions.total.width[self._shape.is_end].any():
            headings = ("", headings[1])  # the column holds only the badges of folds
        self._totals_left = right + GAP
        for column, (heading, width) in enumerate(zip(headings, widths, strict=True)):
            if width:
                text = figure(heading, SMALL_STRONG, "muted")
                right = self._edges[column] = right + GAP + 4 + max(width, text.width)
                self.headings.append(
                    mark_at("heading", text, right - text.width, top - text.height)
                )
        corner = QPointF(right, np.nanmax(self.y + self.below))
        self.bounds = QRectF(QPointF(left, top - SMALL_STRONG.leading), corner)

    def _place_ruler(self) -> None:
        ruler = self._visible.ruler
        if ruler.labels:
            corners, self.ruler_lines = ruler.drawn(self._columns_at, self.bounds.top())
            self.bounds.setTop(self.bounds.top() - RULER_HEIGHT)
            for text, corner in zip(ruler.labels, corners, strict=True):
                self.ruler_marks.append(mark_at("ruler", text, corner.x(), corner.y()))
                self.bounds |= self.ruler_marks[-1].rect

    def leaders_of_rows(self, rows: Ints) -> list[QLineF]:
        if not self.ruler_marks:
            return []
        captions, right = self._captions, self._totals_left
        rows = rows[self._shape.is_end[rows] & (self.x[rows] + 4 * RADIUS < right)]
        rows = rows[captions.total.width[rows] + captions.reach.width[rows] > 0]
        return [QLineF(self.x[row] + GAP, self.y[row], right, self.y[row]) for row in rows]

    def _row(self, place: int) -> int | None:
        return self._outline.row(place)

    def _box_of_row(self, row: int) -> QRectF:
        corner = QPointF(self.elbow[row], self.y[row] - self.above[row])
        far = QPointF(self.x[row] + RADIUS, self.y[row] + self.below[row])
        return QRectF(corner, far).normalized()

    def strikes_of_rows(self, rows: Ints) -> list[tuple[float, float]]:
        rows = rows[self._visible.struck[rows]]
        x = self.elbow[rows] + PAD + self._strikes[rows] + STRIKE * 0.75
        return list(zip(x.tolist(), self.y[rows].tolist(), strict=True))

    def rows_within(self, rect: QRectF) -> Ints:
        found = (self.y + self.below >= rect.top()) & (self.y - self.above <= rect.bottom())
        return np.flatnonzero(found & (np.fmin(self.elbow, self.x - self.needs) <= rect.right()))

    def branch_rows_within(self, rect: QRectF) -> Ints:
        from_x, from_y = self.x[self.parents], self.y[self.parents]
        found = (np.maximum(self.y, from_y) >= rect.top()) & (
            np.minimum(self.y, from_y) <= rect.bottom()
        )
        found &= np.maximum(self.x, self.elbow) >= rect.left()
        found &= np.minimum(self.x, from_x) <= rect.right()
        return np.flatnonzero(found[1:]) + 1

    def uncrowded(self, rows: Ints, visible: QRectF, zoom: float) -> Ints:
        """Drop the lines of a wide fan that would be drawn on top of one another.

        A line that ends outside the view crosses its edge a fraction (edge - from_y) / (y - from_y)
        of the way across the fan. One line is kept for each parent, direction and half pixel there.
        """
        parents = self.parents[rows]
        from_y, y = self.y[parents], self.y[rows]
        edge = np.clip(y, visible.top() - RADIUS, visible.bottom() + RADIUS)
        passing = (edge != y) & (y != from_y)
        leaving = (edge - from_y)[passing] / (y - from_y)[passing] * FAN * zoom * 2
        kinds = np.rint(leaving) + (1e6 * parents + 0.5 * (y > from_y))[passing]
        return np.append(rows[~passing], rows[passing][np.unique(kinds, return_index=True)[1]])

    def lines_of_rows(self, rows: Ints) -> list[QLineF]:
        """Two lines for each branch: the slanted one, and the level one."""
        parents = self.parents[rows]
        start = self.x[parents] + RADIUS, self.y[parents]
        lines: list[QLineF] = []
        for from_x, from_y, elbow, x, y in np.column_stack(
            [*start, self.elbow[rows], self.x[rows], self.y[rows]]
        ).tolist():
            lines += (QLineF(from_x, from_y, elbow, y), QLineF(elbow, y, x, y))
        return lines

    def marks_of_row(self, row: int) -> list[Mark]:
        if row not in self._marks:
            self._marks[row] = self._node_marks(row) + self._branch_marks(row)
        return self._marks[row]

    def _node_marks(self, row: int) -> list[Mark]:
        captions, x, y = self._captions, float(self.x[row]), float(self.y[row])
        name, value, right = captions.name[row], captions.value[row], x + RADIUS

        def over_node(part: str, text: Text, top: float) -> Mark:
            # Lines fan out to the right, so wide text grows to the left.
            return mark_at(part, text, min(right - CLEARANCE - text.width, x - text.width / 2), top)

        head = y - RADIUS - 2 - value.height
        marks = [over_node("name", name, head - name.height)]
        if value.lines:
            marks.append(over_node("value", value, head))
        top = y + RADIUS + 5
        for column in captions.under_node:
            if (text := column[row]).lines:
                marks.append(over_node(text.ink, text, top))
                top += text.height + 2
        for column, edge in zip((captions.total, captions.reach), self._edges, strict=True):
            if (text := column[row]).pill:
                marks.append(mark_at("fold", text, right + PAD, y - text.height / 2))
            elif text.lines:
                marks.append(mark_at("total", text, edge - text.width, y - text.height / 2))
        return marks
