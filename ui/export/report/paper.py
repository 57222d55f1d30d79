"""The page, the type and the fitting of tables and pictures, which both writers share."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QMarginsF, QRectF, QSizeF

from decisiontree.explain.findings import Block, Chart, Figure, Table, Trees, Words

from ...drawing import charts
from ...drawing.scene import MARGIN
from ...drawing.typeset import Face, figure
from ..options import PAPERS
from ..picture import Picture

PAGE = QSizeF(*PAPERS["a4"])
BODY = QRectF(64, 60, PAGE.width() - 128, PAGE.height() - 136)
_PICTURE = QSizeF(BODY.width(), BODY.height() - 90)  # leaves room for headings
_PART_SCALE = 0.72  # all parts of a tree are drawn alike, and small ones share a page
TREE_ROOM = _PICTURE / _PART_SCALE - QSizeF(0, 130)  # less the subtitle and the legend
CELL = QMarginsF(8, 2.5, 8, 2.5)
_MOST_COLUMNS = 8


class Style(NamedTuple):
    face: Face
    ink: str
    before: int
    after: int


STYLES = {
    "title": Style(Face(26, bold=True), "ink", 0, 2),
    "heading": Style(Face(16, bold=True), "ink", 18, 5),
    "headline": Style(Face(22, bold=True), "best", 0, 5),
    "body": Style(Face(14), "ink", 0, 4),
    "hint": Style(Face(12), "muted", 2, 4),
    "caption": Style(Face(13, bold=True), "ink", 10, 4),
    "cell": Style(Face(12), "ink", 0, 0),
}


@dataclass(frozen=True)
class FittedTable:
    """A table that fits across the page. Its first row is the heading."""

    title: str
    rows: list[list[str]]
    widths: list[float]
    numeric: list[bool]
    strong: frozenset[tuple[int, int]]

    def is_strong(self, row: int, column: int) -> bool:
        return not row or (row, column) in self.strong


Piece = Words | FittedTable | Chart | Picture


def pieces(blocks: Iterable[Block | Picture]) -> Iterator[Piece]:
    for block in blocks:
        if isinstance(block, Table):
            yield from _fitted_tables(block)
        elif isinstance(block, Trees):
            yield from (Picture.of([model]) for model in block.models)
        else:
            yield block


def source_of(picture: Picture) -> QRectF:
    """The picture without its own margin, as the page has one."""
    return picture.bounds - (QMarginsF() + (MARGIN - 2))


def scale_of(picture: Picture) -> float:
    source = source_of(picture)
    largest = _PART_SCALE if picture.caption else 1
    return min(largest, _PICTURE.width() / source.width(), _PICTURE.height() / source.height())


def chart_picture(chart: Chart) -> tuple[bytes, QSizeF]:
    width = int(BODY.width())
    size = QSizeF(width, charts.height_of(chart))
    return charts.render(chart, "png", width=width), size * min(
        1, _PICTURE.height() / size.height()
    )


def _fitted_tables(table: Table) -> Iterator[FittedTable]:
    """A table with many columns is set in several, each beginning with its first column."""
    others = range(1, len(table.columns))
    for start in range(0, len(others) or 1, _MOST_COLUMNS - 1):
        columns = [0, *others[start : start + _MOST_COLUMNS - 1]]
        cells = [[row[n] for n in columns] for row in (table.columns, *table.rows)]
        rows = [[c.text if isinstance(c, Figure) else c for c in row] for row in cells]
        numeric = [any(isinstance(c, Figure) for c in each) for each in zip(*cells, strict=True)]
        strong = frozenset((r + 1, columns.index(c)) for r, c in table.strong if c in columns)
        yield FittedTable(table.title, rows, _widths(rows, numeric), numeric, strong)


def _widths(rows: list[list[str]], numeric: list[bool]) -> list[float]:
    """Figures stay on one line. The widest words are the first to wrap."""
    face = STYLES["cell"].face._replace(bold=True)
    padding = CELL.left() + CELL.right() + 4
    sizes = np.array([[figure(text, face).width + padding for text in row] for row in rows[:400]])
    wanted = sizes.max(axis=0)
    least = np.where(numeric, sizes[1:].max(axis=0, initial=0), 0)
    caps = np.arange(BODY.width(), 0, -2)[:, None]
    tried = np.maximum(least, np.minimum(wanted, caps))
    fitting = tried[tried.sum(axis=1) <= BODY.width()]
    widths = (
        fitting[0] if len(fitting) and fitting[0].min() > padding + 10 else np.ones_like(wanted)
    )
    spare = (BODY.width() - widths.sum()) / len(widths)
    return [float(width + spare) for width in widths]
