"""Where everything stands.

Each subtree owns a band of the page, and each branch the stretch between its parent's fan
of lines and its own node. Text stays inside both, so nothing can overlap.
"""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from decisiontree.analysis.arrays import Ints

from .captions import Caption, Captions
from .typeset import BODY, SMALL_STRONG, Text, figure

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

    def __init__(self, captions: Captions, headings: tuple[str, str]) -> None:
        self.captions, self.tree, self.top = captions, captions.tree, captions.top
        count = len(self.tree)
        self._label_width = dict.fromkeys(captions.shown, float(SLOT))  # by parent
        for place in captions.shown[1:]:
            parent = self.tree.parents[place]
            self._label_width[parent] = max(
                self._label_width[parent], captions.of[place].label.width
            )
        self.x, self.y = np.full(count, np.nan), np.full(count, np.nan)
        self.above, self.below, self.needs = np.zeros(count), np.zeros(count), np.zeros(count)
        shown = captions.shown
        if shown:
            sizes = np.array([self._measure(place) for place in shown]).T
            self.needs[shown], self.above[shown], self.below[shown] = sizes
            self.x[shown], self.y[shown] = self._columns(), self._rows()
        self._nudge()
        self.parents = np.maximum(captions.solution.strategy.schedule.parents, 0)
        self.elbow = self.x[self.parents] + RADIUS + FAN
        self.elbow[shown[:1]] = self.x[shown[:1]] - self.needs[shown[:1]]
        self._place_columns(headings)

    def _branch_width(self, place: int) -> float:
        """Of the label and probability above the line. Siblings' probabilities are aligned."""
        caption = self.captions.of[place]
        if caption.probability.width:
            return self._label_width[self.tree.parents[place]] + GAP + caption.probability.width
        return max(SLOT, caption.label.width)

    def _measure(self, place: int) -> tuple[float, float, float]:
        """The room needed to the left of the node's centre, above its line and below it."""
        caption = self.captions.of[place]
        label, chance, payoff, under_branch, name, value, under_node, _, _ = caption
        top, bottom = max(LINE, label.height, chance.height), max(LINE, payoff.height)
        left, has_branch = 0.0, place != self.top
        if has_branch:
            left = max(self._branch_width(place), payoff.width)
            if self.tree.bodies[self.tree.parents[place]].kind == "decision":
                left += STRIKE
            left += PAD + GAP
        # A name clears a label of one line, but not a taller one.
        clears = top == LINE and value.height > 0
        need = max(left + max(2 * RADIUS, value.width), name.width + (PAD if clears else left))
        above = max(top + 3, RADIUS + 2 + value.height + name.height)
        below = bottom + 3
        if under_branch or under_node:
            wide = max([payoff.width, *(text.width for text in under_branch)])
            pills = max([2 * RADIUS, *(text.width for text in under_node)])
            need = max(need, (PAD + wide + GAP if has_branch else 0) + pills)
            below = max(below + _stacked(under_branch), RADIUS + 3 + _stacked(under_node))
        return need + CLEARANCE - RADIUS, above, below

    def _columns(self) -> list[float]:
        """Columns count from the right, so that the same stage lines up on every path."""
        shown, parents, needs = self.captions.shown, self.tree.parents, self.needs.tolist()
        stage = dict.fromkeys(shown, 0)
        for place in reversed(shown[1:]):
            stage[parents[place]] = max(stage[parents[place]], stage[place] + 1)
        at = [0.0] * stage[self.top] + [needs[self.top]]
        for place in sorted(shown[1:], key=stage.__getitem__, reverse=True):
            own = stage[place]
            start = max(at[own + 1], at[stage[parents[place]]] + RADIUS + FAN + needs[place])
            at[own] = max(at[own], start)
        return [at[stage[place]] for place in shown]

    def _rows(self) -> list[float]:
        shown, children = self.captions.shown, self.captions.children
        above, below = self.above.tolist(), self.below.tolist()  # grow to hold the subtree
        offset = [0.0] * len(above)  # from the parent's line
        for place in reversed(shown):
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
        for place in shown[1:]:
            offset[place] += offset[self.tree.parents[place]]
        return [offset[place] for place in shown]

    def _nudge(self) -> None:
        for place in self.captions.shown:
            if nudge := self.tree.nodes[place].nudge:
                self.x[place : self.tree.ends[place]] += nudge[0]
                self.y[place : self.tree.ends[place]] += nudge[1]

    def _place_columns(self, headings: tuple[str, str]) -> None:
        captions = self.captions.of.values()
        self.headings: list[Mark] = []
        self.bounds = QRectF()
        self._edges = [0.0, 0.0]
        if not captions:
            return
        top, left = (
            np.nanmin(self.y - self.above),
            np.nanmin(np.fmin(self.elbow, self.x - self.needs)),
        )
        right = np.nanmax(self.x) + RADIUS
        widths = (max(c.total.width for c in captions), max(c.reach.width for c in captions))
        if not any(c.total.lines and not c.total.pill for c in captions):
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
        return place in self.captions.of

    def box(self, place: int) -> QRectF:
        """Around a node, its branch and their text."""
        corner = QPointF(self.elbow[place], self.y[place] - self.above[place])
        far = QPointF(self.x[place] + RADIUS, self.y[place] + self.below[place])
        return QRectF(corner, far).normalized()

    def strike_x(self, place: int) -> float:
        widest = max(self._branch_width(place), self.captions.of[place].payoff.width)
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
        caption: Caption = self.captions.of[place]
        x, y = float(self.x[place]), float(self.y[place])
        start, right = float(self.elbow[place]) + PAD, x + RADIUS

        def over_node(part: str, text: Text, top: float) -> Mark:
            # Lines fan out to the right, so wide text grows to the left.
            return _mark(part, text, min(right - CLEARANCE - text.width, x - text.width / 2), top)

        head = y - RADIUS - 2 - caption.value.height
        marks = [over_node("name", caption.name, head - caption.name.height)]
        if caption.value.lines:
            marks.append(over_node("value", caption.value, head))
        top = y + RADIUS + 5
        for text in caption.under_node:
            marks.append(over_node(text.ink, text, top))
            top += text.height + 2
        for text, edge in zip((caption.total, caption.reach), self._edges, strict=True):
            if text.pill:
                marks.append(_mark("fold", text, right + PAD, y - text.height / 2))
            elif text.lines:
                marks.append(_mark("total", text, edge - text.width, y - text.height / 2))
        if place == self.top:
            return marks
        marks.append(_slot("label", caption.label, start, y - 2 - max(LINE, caption.label.height)))
        if (chance := caption.probability).lines:
            left = start + self._branch_width(place) - chance.width
            marks.append(_mark("probability", chance, left, y - 2 - chance.height))
        marks.append(_slot("payoff", caption.payoff, start, y + 2))
        top = y + 5 + max(LINE, caption.payoff.height)
        for text in caption.under_branch:
            marks.append(_mark("purchase" if text.pill else "set", text, start, top))
            top += text.height + 2
        return marks


def _stacked(texts: tuple[Text, ...]) -> float:
    return sum(text.height + 2 for text in texts)


def _mark(part: str, text: Text, left: float, top: float) -> Mark:
    return Mark(part, QRectF(left, top, text.width, text.height), text)


def _slot(part: str, text: Text, left: float, top: float) -> Mark:
    return Mark(part, QRectF(left, top, text.width or SLOT, text.height or LINE), text)
