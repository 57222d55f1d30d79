"""Paint a page or a slide: for a PDF, a printer or a preview."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from decisiontree.explain.findings import Chart

from ...drawing.chart_painting import paint_chart
from ...drawing.layout import Mark
from ...drawing.painter import paint_marks, pen
from ...drawing.theme import LIGHT
from ...drawing.typeset import Text, typeset
from ..options import Options
from ..pages import PaperPage
from .paper import CELL, FittedTable, Leaf, Passage, source_of


def paint_leaf(leaf: Leaf, painter: QPainter) -> None:
    marks: list[Mark] = []
    for piece, rect in leaf.placed:
        if isinstance(piece, Passage):
            marks += _passage(piece, rect)
        elif isinstance(piece, FittedTable):
            marks += _table(painter, piece, rect)
        elif isinstance(piece, Chart):
            paint_chart(painter, piece, rect, leaf.chart_zoom)
        else:
            source = source_of(piece)
            page = PaperPage(leaf.size, source, rect.topLeft(), rect.width() / source.width())
            page.paint(painter, piece, Options(transparent=True))
    paint_marks(painter, LIGHT, marks, QRectF(QPointF(), leaf.size))


def _mark(text: Text, left: float, top: float) -> Mark:
    return Mark("text", QRectF(left, top, text.width, text.height), text)


def _passage(passage: Passage, rect: QRectF) -> list[Mark]:
    marks = []
    for line, top in passage.lines(rect.width()):
        text = typeset(line, passage.style.face, passage.style.ink, limit=1e5)
        left = rect.right() - text.width if passage.role == "number" else rect.left()
        marks.append(_mark(text, left, rect.top() + top))
    return marks


def _table(painter: QPainter, table: FittedTable, rect: QRectF) -> list[Mark]:
    """Paints its lines, and returns its text."""
    top, marks = rect.top(), []
    painter.fillRect(
        QRectF(rect.left(), top, rect.width(), table.rows[0].height), QColor(LIGHT.panel)
    )
    for row in table.rows:
        left, inset = rect.left(), (row.height - max(cell.height for cell in row.cells)) / 2
        for cell, width, numeric in zip(row.cells, table.widths, table.numeric, strict=True):
            for number, words in enumerate(cell.lines):
                line = typeset(words, cell.face, limit=1e5)
                x = left + (width - CELL.right() - line.width if numeric else CELL.left())
                marks.append(_mark(line, x, top + inset + number * cell.face.leading))
            left += width
        top += row.height
        painter.setPen(pen(LIGHT.line if row is table.rows[0] else LIGHT.rule, 0.8))
        painter.drawLine(QLineF(rect.left(), top, rect.right(), top))
    return marks
