"""The outline as a PDF. Trees stay drawings, and text can be searched."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from decisiontree.common.progress import Progress, stage
from decisiontree.common.text import shortened, tr
from decisiontree.explain.findings import Chart, Words

from ...drawing.layout import Mark
from ...drawing.painter import paint_marks, pen
from ...drawing.theme import LIGHT
from ...drawing.typeset import SMALL, Text, figure, typeset, wrapped
from ..images import as_pdf
from ..options import Options
from ..pages import PaperPage
from ..picture import Picture
from . import paper
from .outline import Section
from .paper import BODY, CELL, PAGE, STYLES, FittedTable

Stroke = Callable[[QPainter], object]
_WHOLE = QRectF(QPointF(), PAGE)
_UNBROKEN = 260  # a table up to this height is kept on one page


def pdf(title: str, date: str, sections: Sequence[Section], progress: Progress) -> bytes:
    flow = _Flow()
    flow.words(title, "title")
    flow.words(date, "hint")
    for number, section in enumerate(sections):
        if section.new_page:
            flow.new_page()
        flow.headings.append((section.title, "heading"))
        for piece in paper.pieces(section.blocks):
            progress(0.7 * number / len(sections))
            if isinstance(piece, Words):
                flow.words(piece.text, piece.style)
            elif isinstance(piece, FittedTable):
                flow.table(piece)
            elif isinstance(piece, Chart):
                flow.chart(piece)
            else:
                flow.tree(piece)
    for number, strokes in enumerate(flow.pages, 1):
        name = figure(shortened(title, 50), SMALL, "muted")
        count = figure(tr("Page {n} of {count}", n=number, count=len(flow.pages)), SMALL, "muted")
        strokes.append(_text(name, BODY.left(), BODY.bottom() + 22))
        strokes.append(_text(count, BODY.right() - count.width, BODY.bottom() + 22))
    pages = [partial(_paint, strokes) for strokes in flow.pages]
    return as_pdf(title, PAGE, pages, stage(progress, 0.7, 0.3))


def _paint(strokes: Iterable[Stroke], painter: QPainter) -> None:
    for stroke in strokes:
        stroke(painter)


def _text(text: Text, left: float, top: float) -> Stroke:
    mark = Mark("text", QRectF(left, top, text.width, text.height), text)
    return lambda painter: paint_marks(painter, LIGHT, [mark], _WHOLE)


def _rule(y: float, colour: str) -> Stroke:
    def draw(painter: QPainter) -> None:
        painter.setPen(pen(colour, 0.8))
        painter.drawLine(QLineF(BODY.left(), y, BODY.right(), y))

    return draw


class _Flow:
    """Fills pages from the top. A heading is kept on the page of what follows it."""

    def __init__(self) -> None:
        self.pages: list[list[Stroke]] = [[]]
        self.headings: list[tuple[str, str]] = []
        self._y = BODY.top()

    def new_page(self) -> None:
        if self.pages[-1]:
            self.pages.append([])
            self._y = BODY.top()

    def _make_room(self, height: float) -> None:
        headings, self.headings = self.headings, []
        for text, name in headings:
            face, ink, before, after = STYLES[name]
            height += before + typeset(text, face, ink, BODY.width()).height + after + 3
        if self._y + height > BODY.bottom():
            self.new_page()
        for text, name in headings:
            self.words(text, name)

    def _put(self, stroke: Stroke, height: float = 0) -> None:
        self.pages[-1].append(stroke)
        self._y += height

    def words(self, text: str, name: str) -> None:
        face, ink, before, after = STYLES[name]
        self._make_room(2 * (face.leading + 1))
        self._y += before if self.pages[-1] else 0
        for paragraph in text.split("\n"):
            for line in wrapped(paragraph, face, BODY.width()):
                self._make_room(face.leading)
                self._put(_text(figure(line, face, ink), BODY.left(), self._y), face.leading + 1)
            self._y += after

    def _caption(self, title: str) -> None:
        if title:
            self.headings.append((title, "caption"))

    def table(self, table: FittedTable) -> None:
        face, padding = STYLES["cell"].face, CELL.left() + CELL.right()
        rows = [
            [
                typeset(text, face._replace(bold=table.is_strong(r, c)), "ink", width - padding)
                for c, (text, width) in enumerate(zip(row, table.widths, strict=True))
            ]
            for r, row in enumerate(table.rows)
        ]
        heights = [
            max(face.leading, *(text.height for text in row)) + CELL.top() + CELL.bottom()
            for row in rows
        ]
        self._caption(table.title)
        self._make_room(sum(heights) if sum(heights) <= _UNBROKEN else sum(heights[:3]))
        for number, (row, height) in enumerate(zip(rows, heights, strict=True)):
            if number and self._y + height > BODY.bottom():
                self.new_page()
                self._row(table, rows[0], heights[0], heading=True)
            self._row(table, row, height, heading=not number)
        self._y += 8

    def _row(self, table: FittedTable, row: list[Text], height: float, *, heading: bool) -> None:
        left, band = BODY.left(), QRectF(BODY.left(), self._y, BODY.width(), height)
        if heading:
            self._put(lambda painter: painter.fillRect(band, QColor(LIGHT.panel)))
        for text, width, numeric in zip(row, table.widths, table.numeric, strict=True):
            for number, words in enumerate(text.lines):
                line = figure(words, text.face)
                x = left + (width - CELL.right() - line.width if numeric else CELL.left())
                self._put(_text(line, x, self._y + CELL.top() + number * text.face.leading))
            left += width
        self._put(_rule(band.bottom(), LIGHT.line if heading else LIGHT.rule), height)

    def _frame(self, size: QSizeF) -> QRectF:
        self._make_room(size.height() + 6)
        corner = QPointF(BODY.left(), self._y + 6)
        self._y += size.height() + 14
        return QRectF(corner, size)

    def chart(self, chart: Chart) -> None:
        data, size = paper.chart_picture(chart)
        image, frame = QImage.fromData(data), self._frame(size)
        self._put(lambda painter: painter.drawImage(frame, image))

    def tree(self, picture: Picture) -> None:
        source, scale = paper.source_of(picture), paper.scale_of(picture)
        self._caption(picture.caption)
        page = PaperPage(PAGE, source, self._frame(source.size() * scale).topLeft(), scale)
        self._put(lambda painter: page.paint(painter, picture, Options(transparent=True)))
