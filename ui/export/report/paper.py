"""Pages and slides as placed pieces: passages, tables, charts and pictures, with their measures."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

import numpy as np
from PySide6.QtCore import QMarginsF, QRectF, QSizeF

from decisiontree.explain.findings import Chart, Figure, Table

from ...drawing.scene import MARGIN
from ...drawing.typeset import Face, Text, figure, typeset, wrapped
from ..options import PAPERS
from ..picture import Picture

CELL = QMarginsF(8, 2.5, 8, 2.5)
_MOST_COLUMNS = 8


class Style(NamedTuple):
    face: Face
    ink: str = "ink"
    before: float = 0
    after: float = 0
    spacing: float = 1.36  # from line to line, over the size of the letters

    @property
    def leading(self) -> float:
        return self.face.size * self.spacing


STYLES = {
    "title": Style(Face(26, bold=True), "ink", 0, 2),
    "heading": Style(Face(17, bold=True), "ink", 20, 4),
    "label": Style(Face(13, bold=True), "best", 10, 2),
    "headline": Style(Face(20, bold=True), "ink", 0, 5),
    "finding": Style(Face(14, bold=True), "best", 0, 5),
    "body": Style(Face(14), "ink", 0, 4),
    "hint": Style(Face(12), "muted", 2, 4),
    "caption": Style(Face(13, bold=True), "ink", 10, 4),
    "cell": Style(Face(12)),
}


@dataclass(frozen=True)
class Paper:
    size: QSizeF = field(default_factory=lambda: QSizeF(*PAPERS["a4"]))
    margins: QMarginsF = field(default_factory=lambda: QMarginsF(64, 60, 64, 76))
    styles: Mapping[str, Style] = field(default_factory=STYLES.copy)

    @property
    def body(self) -> QRectF:
        return QRectF(0, 0, self.size.width(), self.size.height()) - self.margins

    def turned(self) -> "Paper":
        return replace(self, size=self.size.transposed())


class Passage(NamedTuple):
    """Each line of the text is a paragraph."""

    text: str
    role: str
    style: Style

    def lines(self, width: float) -> Iterator[tuple[str, float]]:
        """Each line as it wraps, and how far down it begins."""
        top = 0.0
        for paragraph in self.text.split("\n"):
            for line in wrapped(paragraph, self.style.face, width):
                yield line, top
                top += self.style.leading
            top += self.style.after

    def height(self, width: float) -> float:
        return max(top for _, top in self.lines(width)) + self.style.leading


class FittedRow(NamedTuple):
    texts: list[str]
    cells: list[Text]  # the same, wrapped
    height: float


@dataclass(frozen=True)
class FittedTable:
    """A table that fits across the page. Its first row is the heading."""

    title: str
    rows: list[FittedRow]
    widths: list[float]
    numeric: list[bool]
    continues: bool = False  # it goes on from the page before

    @property
    def height(self) -> float:
        return sum(row.height for row in self.rows)

    def split(self, height: float) -> tuple["FittedTable", "FittedTable"]:
        """The rows that fit, which are at least one, and the rest under the same heading."""
        fitting = np.searchsorted(np.cumsum([row.height for row in self.rows]), height, "right")
        count = max(2, int(fitting))
        rest = replace(self, rows=[self.rows[0], *self.rows[count:]], continues=True)
        return replace(self, rows=self.rows[:count]), rest


Piece: TypeAlias = Passage | FittedTable | Chart | Picture


class Placed(NamedTuple):
    piece: Piece
    rect: QRectF


@dataclass
class Leaf:
    """One page or slide."""

    size: QSizeF
    placed: list[Placed] = field(default_factory=list)
    chart_zoom: float = 1  # how much larger than on the screen a chart's letters are
    is_fresh: bool = False  # it must begin a page, though the one before has room


def source_of(picture: Picture) -> QRectF:
    """The picture without its own margin, as the page has one."""
    return picture.bounds - (QMarginsF() + (MARGIN - 2))


def scale_in(picture: Picture, room: QSizeF) -> float:
    source = source_of(picture)
    return min(room.width() / source.width(), room.height() / source.height())


def fitted_tables(
    table: Table, width: float, face: Face, padding: float = CELL.top()
) -> Iterator[FittedTable]:
    """A table with many columns is set in several, each beginning with its first column."""
    others = range(1, len(table.columns))
    for start in range(0, len(others) or 1, _MOST_COLUMNS - 1):
        columns = [0, *others[start : start + _MOST_COLUMNS - 1]]
        cells = [[row[n] for n in columns] for row in (table.columns, *table.rows)]
        texts = [[c.text if isinstance(c, Figure) else c for c in row] for row in cells]
        numeric = [any(isinstance(c, Figure) for c in each) for each in zip(*cells, strict=True)]
        widths, rows = _widths(texts, numeric, width, face), []
        for number, row in enumerate(texts):
            bold = (not number or (number - 1, n) in table.strong for n in columns)
            rows.append(_row(row, (face._replace(bold=each) for each in bold), widths, padding))
        yield FittedTable(table.title, rows, widths, numeric)


def _row(texts: list[str], faces: Iterable[Face], widths: list[float], padding: float) -> FittedRow:
    cells = [
        typeset(text or " ", face, "ink", width - CELL.left() - CELL.right())
        for text, face, width in zip(texts, faces, widths, strict=True)
    ]
    return FittedRow(texts, cells, max(cell.height for cell in cells) + 2 * padding)


def _widths(rows: list[list[str]], numeric: list[bool], width: float, face: Face) -> list[float]:
    """Figures stay on one line. The widest words are the first to wrap."""
    face, padding = face._replace(bold=True), CELL.left() + CELL.right() + 4
    sizes = np.array([[figure(text, face).width + padding for text in row] for row in rows[:400]])
    wanted = sizes.max(axis=0)
    least = np.where(numeric, sizes[1:].max(axis=0, initial=0), 0)
    caps = np.arange(width, 0, -2)[:, None]
    tried = np.maximum(least, np.minimum(wanted, caps))
    fitting = tried[tried.sum(axis=1) <= width]
    widths = fitting[0] if len(fitting) and fitting[0].min() >= padding else np.ones_like(wanted)
    spare = (width - widths.sum()) / len(widths)
    return [float(each + spare) for each in widths]
