"""The ruler of years above a tree in which time passes.

Each column of nodes holds one date, so the ruler is true of every path below it. A path that ends
early stops under its own date. Where there are too many dates for that, or some are uncertain,
there is no ruler and each node gives its own date.
"""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF

from decisiontree.common.arrays import Flags, Floats, Ints
from decisiontree.explain.dates import date, periods
from decisiontree.model.outline import Outline
from decisiontree.model.records import Display

from .typeset import BODY, SMALL_STRONG, Text, figure

_MOST_DATES = 16
_TICK, _BETWEEN = 5, 14
RULER_HEIGHT = SMALL_STRONG.leading + 2 * _TICK + 2


class Ruler:
    """`labels` has one for each date, from the left, and is empty where there is no ruler.

    `own_date` marks the rows that the ruler does not speak for, and that must give their date.
    """

    def __init__(self, outline: Outline, times: Floats, display: Display) -> None:
        self._shape, self.times = outline.shape, times
        self.labels: list[Text] = []
        self.own_date: Flags = np.zeros(len(times), dtype=bool)
        if not times.any():
            return
        dates, self._date_of = np.unique(times.round(9), return_inverse=True)
        if display.ruler and len(dates) <= _MOST_DATES and not np.isnan(dates).any():
            self.labels = self._labels(dates.tolist())
            dragged = [bool(node.nudge and node.nudge[0]) for node in outline.nodes]
            self.own_date = self._shape.within(np.array(dragged))
        elif display.ruler or display.dated:
            self.own_date = ~np.isnan(times) & ~self._shape.is_end

    def _labels(self, dates: list[float]) -> list[Text]:
        return [figure(date(each), SMALL_STRONG, "muted") for each in dates]

    def _gaps(self, widths: Floats) -> Floats:
        """The least room between neighbouring dates, for labels of these widths."""
        return (widths[:-1] + widths[1:]) / 2 + _BETWEEN

    def columns(self, *, from_left: bool) -> tuple[Ints, Floats]:
        """The column of each row, from the left, and the least room before each column.

        Within a date the last nodes line up, or else `from_left` the first ones.
        """
        date_of, parents = self._date_of, self._shape.parents
        same = np.flatnonzero(date_of[1:] == date_of[parents[1:]]) + 1
        steps = [0] * len(parents)
        pairs = list(zip(same.tolist(), parents[same].tolist(), strict=True))
        if from_left:
            for row, parent in pairs:
                steps[row] = steps[parent] + 1
        else:
            for row, parent in reversed(pairs):
                steps[parent] = max(steps[parent], steps[row] + 1)
        counts = np.ones(date_of.max() + 1, dtype=np.intp)
        np.maximum.at(counts, date_of, np.add(steps, 1))
        self._lasts = np.cumsum(counts) - 1
        self._firsts = self._lasts - counts + 1
        room, widths = np.zeros(counts.sum()), np.array([text.width for text in self.labels])
        room[self._firsts[1:]] = self._gaps(widths)
        columns = self._firsts[date_of] + steps if from_left else self._lasts[date_of] - steps
        return columns.astype(np.intp), room

    def drawn(self, at: list[float], bottom: float) -> tuple[list[QPointF], list[QLineF]]:
        """The top left corner of each label, and the lines, for columns that stand `at` these x."""
        y = bottom - 2 * _TICK
        corners, lines = [], [QLineF(at[0], y, at[-1], y)]
        for text, first, last in zip(self.labels, self._firsts, self._lasts, strict=True):
            left, right = at[first], at[last]
            corners.append(QPointF((left + right - text.width) / 2, y - _TICK - text.height + 2))
            # A date that takes several columns is a closed band over them.
            lines += [QLineF(x, y, x, y + _TICK) for x in {left, right}]
            if right > left:
                lines.append(QLineF(left, y + _TICK, right, y + _TICK))
        return corners, lines


class PeriodRuler(Ruler):
    """A textbook's: it labels the stretches between dates, and not the dates."""

    def _labels(self, dates: list[float]) -> list[Text]:
        return [figure(text, BODY) for text in periods(dates)]

    def _gaps(self, widths: Floats) -> Floats:
        return widths + _BETWEEN

    def drawn(self, at: list[float], bottom: float) -> tuple[list[QPointF], list[QLineF]]:
        y, edges = bottom - _TICK - 2, [at[first] for first in self._firsts]
        corners = [
            QPointF((left + right - text.width) / 2, y - 2 - text.height)
            for text, (left, right) in zip(self.labels, pairwise(edges), strict=True)
        ]
        ticks = [QLineF(x, y - _TICK, x, y + _TICK) for x in edges]
        return corners, [QLineF(edges[0], y, edges[-1], y), *ticks]
