"""Where things stand: what the painter and the canvas ask of the tree and of the stages alike."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF

from decisiontree.common.arrays import Floats, Ints

from .captions import Captions
from .columns import Column
from .typeset import BODY, Text
from .visible import VisibleTree

RADIUS = 10
FAN = 28  # the width of the slanted part of a branch
PAD = 6
GAP = 12
CLEARANCE = 3  # between a node's text and a steep line leaving it
SLOT = 40  # an empty label or payoff can still be clicked
LINE = BODY.leading
_SPACE = 4  # between two texts that are read as one phrase
DROP = 2  # from a branch to the text below it


class Mark(NamedTuple):
    """A piece of text in its place. `part` says what it is, for a click on it."""

    part: str
    rect: QRectF
    text: Text


class Layout(ABC):
    """The position of each node that is shown, and of its text.

    Arrays are indexed by row of the outline. A branch is level at the height `y`, from `elbow` to
    `x`, and its text reaches `above` and `below` that. `centres` has the x and y of each node.

    Methods take places in the tree, except for those that say rows, which painting uses.
    """

    x: Floats
    y: Floats
    elbow: Floats
    above: Floats
    below: Floats
    centres: Floats
    bounds: QRectF

    def __init__(self, visible: VisibleTree, captions: Captions) -> None:
        self._visible, self._captions = visible, captions
        self._outline, self._shape = visible.outline, visible.outline.shape
        self.parents = parents = np.maximum(self._shape.parents, 0)
        self.headings: list[Mark] = []
        self.ruler_marks: list[Mark] = []
        self.ruler_lines: list[QLineF] = []
        label = in_line(captions.label, captions.outcome)
        # Siblings' probabilities are aligned, after the widest of their labels.
        widest = np.full(len(parents), float(SLOT))
        np.maximum.at(widest, parents, label.width + GAP * (captions.outcome.width > 0))
        self._chance_offsets = widest[parents] + GAP

    @abstractmethod
    def _row(self, place: int) -> int | None:
        """None if the place is not drawn."""

    @abstractmethod
    def _box_of_row(self, row: int) -> QRectF: ...

    @abstractmethod
    def marks_of_row(self, row: int) -> list[Mark]: ...

    @abstractmethod
    def lines_of_rows(self, rows: Ints) -> list[QLineF]: ...

    @abstractmethod
    def rows_within(self, rect: QRectF) -> Ints:
        """The rows whose node or text may show in the rectangle."""

    @abstractmethod
    def branch_rows_within(self, rect: QRectF) -> Ints:
        """The rows whose branch may cross the rectangle."""

    def node_rows(self, rows: Ints) -> Ints:
        """The rows, among these, that draw a node."""
        return rows

    def uncrowded(self, rows: Ints, visible: QRectF, zoom: float) -> Ints:
        """These rows, less the branches that others would cover."""
        return rows

    def strikes_of_rows(self, rows: Ints) -> list[tuple[float, float]]:
        """Where the rejected branches among these rows are struck out."""
        return []

    def leaders_of_rows(self, rows: Ints) -> list[QLineF]:
        """The lines that lead from each end with an early date to its total."""
        return []

    def _rows(self, places: Iterable[int]) -> Ints:
        return np.array([row for row in map(self._row, places) if row is not None], dtype=np.intp)

    def is_shown(self, place: int) -> bool:
        return self._row(place) is not None

    def centre(self, place: int) -> QPointF:
        """Not a number, if the place is hidden."""
        row = self._row(place)
        return QPointF(np.nan, np.nan) if row is None else QPointF(*self.centres[row])

    def level_line(self, place: int) -> QLineF:
        """The part of its branch along which the text stands."""
        if (row := self._row(place)) is None or np.isnan(self.y[row]):
            return QLineF(self.centre(place), self.centre(place))
        return QLineF(self.elbow[row], self.y[row], self.x[row], self.y[row])

    def box(self, place: int) -> QRectF:
        """The box around a branch, its text, and its node unless other branches share that."""
        return QRectF() if (row := self._row(place)) is None else self._box_of_row(row)

    def marks(self, place: int) -> list[Mark]:
        """All the text of a place. An empty label, payoff or name has a slot with no lines."""
        row = self._row(place)
        return [] if row is None else self.marks_of_row(row)

    def branch_lines(self, places: Iterable[int]) -> list[QLineF]:
        return self.lines_of_rows(self._rows(places))

    def nodes_among(self, places: Iterable[int]) -> set[int]:
        return set(self._visible.places_at(self.node_rows(self._rows(places))))

    def places_within(self, rect: QRectF) -> list[int]:
        """Those whose node or text may show in the rectangle."""
        return self._visible.places_at(self.rows_within(rect))

    def branches_within(self, rect: QRectF) -> list[int]:
        return self._visible.places_at(self.branch_rows_within(rect))

    def nearest(self, point: QPointF, count: int) -> list[int]:
        rows = np.argsort(np.hypot(self.x - point.x(), self.y - point.y()))[:count]
        return self._visible.places_at(rows)

    def column_of(self, place: int) -> list[int]:
        """The places that stand above one another with this one, from the top."""
        rows = np.flatnonzero(self.x == self.centre(place).x())
        return self._visible.places_at(rows)

    def _branch_marks(self, row: int) -> list[Mark]:
        if not row:
            return []
        captions, start, y = self._captions, float(self.elbow[row]) + PAD, float(self.y[row])
        label, payoff = captions.label[row], captions.payoff[row]
        marks = [_slot("label", label, start, y - 2 - max(LINE, label.height))]
        if (outcome := captions.outcome[row]).lines:
            left = start + label.width + _SPACE * bool(label.lines)
            marks.append(mark_at("outcome", outcome, left, y - 2 - outcome.height))
        if (chance := captions.probability[row]).lines:
            left = start + float(self._chance_offsets[row])
            marks.append(mark_at("probability", chance, left, y - 2 - chance.height))
        if (yearly := captions.yearly[row]).lines:
            left = start + payoff.width + _SPACE * bool(payoff.lines)
            marks.append(mark_at("yearly", yearly, left, y + DROP))
        top = y + DROP + max(payoff.height, yearly.height)
        for part, text in captions.under_branch.get(row, ()):
            marks.append(mark_at(part, text, start, top + 2 * text.pill))
            top += depth_of(text)
        # An empty slot comes last, or it would part the other lines from their branch.
        marks.append(_slot("payoff", payoff, start, y + DROP if payoff.lines else top))
        return marks


class TextSizes(NamedTuple):
    width: Floats
    height: Floats


def in_line(first: Column, second: Column) -> TextSizes:
    """The room for two texts, one after the other."""
    width = first.width + second.width + _SPACE * ((first.width > 0) & (second.width > 0))
    return TextSizes(width, np.maximum(first.height, second.height))


def depth_of(text: Text) -> float:
    """The height that a text takes under a branch."""
    return text.height + (3 if text.pill else 1)


def mark_at(part: str, text: Text, left: float, top: float) -> Mark:
    return Mark(part, QRectF(left, top, text.width, text.height), text)


def _slot(part: str, text: Text, left: float, top: float) -> Mark:
    return Mark(part, QRectF(left, top, text.width or SLOT, text.height or LINE), text)
