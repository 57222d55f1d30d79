"""How a chart's text fits its room. Sizes are estimates in pixels, so matplotlib need not load."""

import re
import textwrap
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from decisiontree.explain.findings import Chart
from decisiontree.model.numbers import amount

LINE = 15
_LETTER = 6.6  # a Latin letter's width; a Chinese one takes two
_KEY = 42  # the width of a legend's sample, and of the gaps around it
_WIDEST_ENTRY, _MOST_ENTRIES = 290, 12


def width_of(text: str) -> float:
    return _LETTER * (len(text) + sum(unicodedata.east_asian_width(c) in "WF" for c in text))


def lines_of(name: str, room: float) -> list[str]:
    """Wrap a name to three lines. Its start and end are kept, as either may set it apart."""
    letters = room * len(name) / width_of(name) if name else 1
    lines = textwrap.wrap(name, max(1, round(letters))) or [""]
    return lines if len(lines) <= 3 else [lines[0] + "…", *lines[-2:]]


def axis_lines(label: str, room: float) -> list[str]:
    """A label that is too long breaks before its unit.

    >>> axis_lines("Expected value ($ thousand)", 120)
    ['Expected value', '($ thousand)']
    """
    parts = re.split(" ?(?=[(（])", label, maxsplit=1) if width_of(label) > room else [label]
    return [line for part in parts for line in lines_of(part, room)]


class Legend(NamedTuple):
    entries: list[list[str]]  # the lines of each
    columns: int
    height: int


def legend_of(chart: Chart, width: int) -> Legend:
    """Lay the legend out in as many columns as fit. Regions come before series."""
    names = [series.label for series in chart.series if series.label]
    if regions := chart.regions:
        names[:0] = [regions.labels[n] for n in np.unique(regions.winners) if n >= 0]
    room = min(_WIDEST_ENTRY, width - 2 * _KEY)
    entries = [lines_of(name, room) for name in names[:_MOST_ENTRIES]]
    if not entries:
        return Legend([], 1, 0)
    widths = [_KEY + max(map(width_of, lines)) for lines in entries]
    fitting = (
        count
        for count in range(min(4, len(entries)), 1, -1)
        if sum(map(max, np.array_split(widths, count))) <= width
    )
    columns = next(fitting, 1)
    heights = [LINE * len(lines) + 4 for lines in entries]
    return Legend(entries, columns, 12 + int(max(map(sum, np.array_split(heights, columns)))))


def tick_texts(ticks: Sequence[float]) -> list[str]:
    """Write the ticks with the same decimals. Ticks are round numbers, so none is rounded.

    >>> tick_texts([-0.05, 1e-17, 0.05, 0.1]), tick_texts([0, 2500])
    (['−0.05', '0.00', '0.05', '0.10'], ['0', '2,500'])
    """
    largest = max(map(abs, ticks), default=0)
    values = [float(f"{tick:.12g}") if abs(tick) > 1e-12 * largest else 0 for tick in ticks]
    if not 1e-6 < largest < 1e15:
        return list(map(amount, values))
    places = next((n for n in range(12) if all(round(v, n) == v for v in values)), 12)
    return [amount(value, places) for value in values]
