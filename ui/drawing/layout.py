"""Where everything stands.

Each subtree owns a band of the page, and each branch the stretch between its parent's fan
of lines and its own node. Text stays inside both, so nothing can overlap.
"""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from decisiontree import Solution
from decisiontree.common.arrays import Floats, Ints

from .captions import Captions
from .typeset import BODY, SMALL_STRONG, Text, figure
from .visible import Showing

RADIUS = 10
FAN = 28  # the width of the slanted part of a branch
PAD = 6
GAP = 12
STRIKE = 18
ROW_GAP = 10
CLEARANCE = 3  # between a node's text and a steep line leaving it
SLOT = 40  # an empty label or payoff can still be clicked
LINE = BODY.leading


class Mark(NamedTuple):
    """A piece of text in its place. `part` says what it is, for a click on it."""

    part: str
    rect: QRectF
    text: Text


class Layout:
    """Coordinates by place; NaN for a place that is hidden. The tree starts at (0, 0)."""

    def __init__(
        self, solution: Solution, showing: Showing, captions: Captions, headings: tuple[str, str]
    ) -> None:
        self.showing, self._captions = showing, captions
        self.tree, self.top, self._schedule = solution.tree, showing.top, solution.strategy.schedule
        self.parents = np.maximum(self._schedule.parents, 0)
        self._marks: dict[int, list[Mark]] = {}
        self._measure()
        self.x, self.y = np.full((2, len(self.tree)), np.nan)
        if shown := showing.shown:
            self.x[showing.visible], self.y[showing.visible] = self._columns(), self._rows()
        self._nudge()
        self.elbow = self.x[self.parents] + RADIUS + FAN
        self.elbow[shown[:1]] = self.x[shown[:1]] - self.needs[shown[:1]]
        self._place_columns(headings)

    def _measure(self) -> None:
        """The room that each place needs to the left of its centre, above its line and below it."""
        captions, parents = self._captions, self.parents
        label, chance, payoff = captions.label, captions.probability, captions.payoff
        name, value = captions.name, captions.value
        under_branch, under_node = (_Sizes(*np.zeros((2, len(parents)))) for _ in range(2))
        for place, texts in captions.under_branch.items():
            under_branch.width[place] = max(text.width for text in texts)
            under_branch.height[place] = sum(text.height + 2 for text in texts)
        for column in captions.under_node:
            under_node.width[:] = np.maximum(under_node.width, column.width)
            under_node.height[:] += column.height + 2 * (column.height > 0)
        has_branch = np.arange(len(parents)) != self.top
        choosing = self._schedule.is_decision[parents]

        # Siblings' probabilities are aligned, after the widest of their labels.
        widest = np.full(len(self.tree), float(SLOT))
        np.maximum.at(widest, parents, label.width)
        self._chance_offsets = widest[parents] + GAP
        self._branch_widths = branch = np.where(
            chance.width > 0, self._chance_offsets + chance.width, np.maximum(SLOT, label.width)
        )
        top = np.maximum(LINE, np.maximum(label.height, chance.height))
        left = has_branch * (np.maximum(branch, payoff.width) + STRIKE * choosing + PAD + GAP)
        # A name clears a label of one line, but not a taller one.
        clears = (top == LINE) & (value.height > 0)
        need = np.maximum(
            left + np.maximum(2 * RADIUS, value.width), name.width + np.where(clears, PAD, left)
        )
        beneath = has_branch * (PAD + np.maximum(payoff.width, under_branch.width) + GAP)
        need = np.maximum(need, beneath + np.maximum(2 * RADIUS, under_node.width))
        self.needs: Floats = need + CLEARANCE - RADIUS
        self.above: Floats = np.maximum(top + 3, RADIUS + 2 + value.height + name.height)
        below = np.maximum(LINE, payoff.height) + 3 + under_branch.height
        self.below: Floats = np.maximum(below, RADIUS + 3 + under_node.height)

    def _columns(self) -> Floats:
        """Columns count from the right, so that the same stage lines up on every path."""
        shown, parents = self.showing.shown, self.tree.parents
        stage = [0] * len(parents)
        for place in shown[:0:-1]:
            if stage[parents[place]] <= stage[place]:
                stage[parents[place]] = stage[place] + 1
        stages, branches = np.array(stage), np.flatnonzero(self.showing.visible)[1:]
        # Of the branches between the same two columns, only the widest matters.
        pairs = stages[branches] * len(stage) + stages[self.parents[branches]]
        kinds, kind_of = np.unique(pairs, return_inverse=True)
        widest = np.zeros(len(kinds))
        np.maximum.at(widest, kind_of, self.needs[branches])
        at = [0.0] * stage[self.top] + [float(self.needs[self.top])]
        for pair, need in zip(kinds[::-1].tolist(), widest[::-1].tolist(), strict=True):
            own, start = divmod(pair, len(stage))
            at[own] = max(at[own], at[own + 1], at[start] + RADIUS + FAN + need)
        return np.array(at).take(stages[self.showing.visible])

    def _rows(self) -> Floats:
        visible, children = self.showing.visible, self.showing.children
        above, below = self.above.tolist(), self.below.tolist()  # grow to hold the subtree
        offset = [0.0] * len(above)  # from the parent's line
        for place in np.flatnonzero(visible & ~self._schedule.leaves)[::-1].tolist():
            if row := children[place]:
                line = -below[row[0]] - ROW_GAP - above[row[0]]
                previous = row[0]
                for child in row:
                    line = offset[child] = line + below[previous] + ROW_GAP + above[child]
                    previous = child
                middle = offset[row[len(row) // 2]] if len(row) == 3 else line / 2
                for child in row:
                    offset[child] -= middle
                above[place] = max(above[place], above[row[0]] - offset[row[0]])
                below[place] = max(below[place], below[previous] + offset[previous])
        offset[self.top] = above[self.top]
        return self._schedule.along_paths(np.add, np.array(offset), in_place=True)[visible]

    def _nudge(self) -> None:
        nodes = self.tree.nodes
        for place in self.showing.shown:
            if nudge := nodes[place].nudge:
                self.x[place : self.tree.ends[place]] += nudge[0]
                self.y[place : self.tree.ends[place]] += nudge[1]

    def _place_columns(self, headings: tuple[str, str]) -> None:
        captions, showing = self._captions, self.showing
        self.headings: list[Mark] = []
        self.bounds = QRectF()
        self._edges = [0.0, 0.0]
        if not showing.shown:
            return
        top, left = (
            np.nanmin(self.y - self.above),
            np.nanmin(np.fmin(self.elbow, self.x - self.needs)),
        )
        right = np.nanmax(self.x) + RADIUS
        widths = (float(captions.total.width.max()), float(captions.reach.width.max()))
        if not (showing.valued and (showing.visible & self._schedule.is_end).any()):
            headings = ("", "")  # every path is folded
        for column, (heading, width) in enumerate(zip(headings, widths, strict=True)):
            if width:
                text = figure(heading, SMALL_STRONG, "muted")
                right = self._edges[column] = right + GAP + 4 + max(width, text.width)
                self.headings.append(_mark("heading", text, right - text.width, top - text.height))
        corner = QPointF(right, np.nanmax(self.y + self.below))
        self.bounds = QRectF(QPointF(left, top - SMALL_STRONG.leading), corner)

    def centre(self, place: int) -> QPointF:
        return QPointF(self.x[place], self.y[place])

    def is_shown(self, place: int) -> bool:
        return 0 <= place < len(self.tree) and bool(self.showing.visible[place])

    def box(self, place: int) -> QRectF:
        """Around a node, its branch and their text."""
        corner = QPointF(self.elbow[place], self.y[place] - self.above[place])
        far = QPointF(self.x[place] + RADIUS, self.y[place] + self.below[place])
        return QRectF(corner, far).normalized()

    def strike_x(self, place: int) -> float:
        widest = max(float(self._branch_widths[place]), float(self._captions.payoff.width[place]))
        return float(self.elbow[place]) + PAD + widest + STRIKE * 0.75

    def rows_within(self, rect: QRectF) -> Ints:
        """The places whose node or text may show in the rectangle."""
        found = (self.y + self.below >= rect.top()) & (self.y - self.above <= rect.bottom())
        return np.flatnonzero(found & (np.fmin(self.elbow, self.x - self.needs) <= rect.right()))

    def branches_within(self, rect: QRectF) -> Ints:
        from_x, from_y = self.x[self.parents], self.y[self.parents]
        found = (np.maximum(self.y, from_y) >= rect.top()) & (
            np.minimum(self.y, from_y) <= rect.bottom()
        )
        found &= np.maximum(self.x, self.elbow) >= rect.left()
        found &= np.minimum(self.x, from_x) <= rect.right()
        return np.flatnonzero(found[1:]) + 1

    def marks(self, place: int) -> list[Mark]:
        """All the text of a place. An empty label, payoff or name has a slot with no lines."""
        if place not in self._marks:
            self._marks[place] = self._node_marks(place) + self._branch_marks(place)
        return self._marks[place]

    def _node_marks(self, place: int) -> list[Mark]:
        captions, x, y = self._captions, float(self.x[place]), float(self.y[place])
        name, value, right = captions.name[place], captions.value[place], x + RADIUS

        def over_node(part: str, text: Text, top: float) -> Mark:
            # Lines fan out to the right, so wide text grows to the left.
            return _mark(part, text, min(right - CLEARANCE - text.width, x - text.width / 2), top)

        head = y - RADIUS - 2 - value.height
        marks = [over_node("name", name, head - name.height)]
        if value.lines:
            marks.append(over_node("value", value, head))
        top = y + RADIUS + 5
        for column in captions.under_node:
            if (text := column[place]).lines:
                marks.append(over_node(text.ink, text, top))
                top += text.height + 2
        for column, edge in zip((captions.total, captions.reach), self._edges, strict=True):
            if (text := column[place]).pill:
                marks.append(_mark("fold", text, right + PAD, y - text.height / 2))
            elif text.lines:
                marks.append(_mark("total", text, edge - text.width, y - text.height / 2))
        return marks

    def _branch_marks(self, place: int) -> list[Mark]:
        if place == self.top:
            return []
        captions, start, y = self._captions, float(self.elbow[place]) + PAD, float(self.y[place])
        label, payoff = captions.label[place], captions.payoff[place]
        marks = [_slot("label", label, start, y - 2 - max(LINE, label.height))]
        if (chance := captions.probability[place]).lines:
            left = start + float(self._chance_offsets[place])
            marks.append(_mark("probability", chance, left, y - 2 - chance.height))
        marks.append(_slot("payoff", payoff, start, y + 2))
        top = y + 5 + max(LINE, payoff.height)
        for text in captions.under_branch.get(place, ()):
            marks.append(_mark("purchase" if text.pill else "set", text, start, top))
            top += text.height + 2
        return marks


class _Sizes(NamedTuple):
    width: Floats
    height: Floats


def _mark(part: str, text: Text, left: float, top: float) -> Mark:
    return Mark(part, QRectF(left, top, text.width, text.height), text)


def _slot(part: str, text: Text, left: float, top: float) -> Mark:
    return Mark(part, QRectF(left, top, text.width or SLOT, text.height or LINE), text)
