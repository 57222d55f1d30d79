"""Sections laid out on slides of any size, each under the headline that states its finding."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF

from decisiontree.common.text import shortened, tr
from decisiontree.explain.findings import Chart, Table, Words

from ...drawing.typeset import Face
from .drawings import is_whole
from .paper import Leaf, Passage, Placed, Style, fitted_tables, scale_in, source_of
from .section import Drawing, Section

MOST_SLIDES = 12
_BODY, _CELL, _HINT = (22, 15), (20, 13), (14, 12)  # the largest and least sizes of letters
_FEW_ROWS = 3  # of a table that goes below a chart, and not beside it
_GAP, _LARGEST_TREE = 24, 1.5
_FOR_A_ROOM = 1.16  # how much larger than on paper a tree must be, to be read on a slide
_LONGEST_HEADLINE = 220
INSETS = QMarginsF(10, 5, 10, 5)  # from the edge of a placeholder to its text


class SlideForm(NamedTuple):
    """Where a slide's headline and its content go, and the headline's usual size."""

    size: QSizeF
    title: QRectF
    room: QRectF
    title_size: float

    @property
    def unit(self) -> float:
        """How much larger all is than on a slide of PowerPoint's usual size."""
        return min(self.size.height() / 720, self.size.width() / 1060)


def lay_out_slides(
    title: str, date: str, sections: Sequence[Section], form: SlideForm
) -> list[Leaf]:
    """A cover, a summary, and a slide for each section that has one."""
    composer = _Composer(form)
    lead = next((each for each in sections if each.headline), None)
    # A section with only words for its slide needs none: the summary has its headline.
    shown = [each for each in sections if not all(isinstance(b, Words) for b in each.slide)]
    leaves = [composer.cover(title, date)]
    others = [each for each in sections if each.brief and each is not lead]
    if lead and (others or lead not in shown):
        rows = [[each.title, each.headline] for each in others]
        findings = [Table("", [tr("Topic"), tr("Finding")], rows)] * bool(rows)
        notes = [] if lead in shown else lead.slide
        leaves.append(composer.slide(replace(lead, slide=[*notes, *findings])))
    while len(leaves) + len(shown) > MOST_SLIDES:
        shown.remove(max(reversed(shown), key=lambda each: each.standing == "extra"))
    return leaves + [composer.slide(each) for each in shown]


def fitted(text: str, role: str, room: QSizeF, largest: float, least: float) -> Passage:
    """Set text in the largest letters that fit. If even the smallest do not, cut it short."""
    is_heading = role in ("title", "headline")
    for size in range(round(largest), max(1, round(min(least, largest))) - 1, -1):
        face, ink = Face(size, bold=is_heading), "muted" if role == "hint" else "ink"
        passage = Passage(text, role, Style(face, ink, 0, size * 0.5 * (role == "body"), 1.22))
        if passage.height(room.width()) <= room.height():
            return passage
    lines = text.split("\n")
    while len(lines) > 1 and passage.height(room.width()) > room.height():
        lines.pop()
        passage = passage._replace(text="\n".join([*lines, tr("The report gives the rest.")]))
    return passage


class _Composer:
    def __init__(self, form: SlideForm) -> None:
        self._form, self._unit, self._gap = form, form.unit, _GAP * form.unit

    def _text(self, text: str, role: str, rect: QRectF, sizes: tuple[float, float]) -> Placed:
        passage = fitted(text, role, rect.size(), *(size * self._unit for size in sizes))
        height = passage.height(rect.width())
        return Placed(passage, QRectF(rect.topLeft(), QSizeF(rect.width(), height)))

    def cover(self, title: str, date: str) -> Leaf:
        room = self._form.room
        top = self._text(
            shortened(title, 200),
            "title",
            room.adjusted(0, room.height() / 4, 0, -room.height() / 3),
            (52, 20),
        )
        below = QRectF(top.rect.bottomLeft() + QPointF(0, self._gap), room.bottomRight())
        return Leaf(self._form.size, [top, self._text(date, "hint", below, _BODY)])

    def slide(self, section: Section) -> Leaf:
        form, blocks = self._form, section.slide
        headline = shortened(section.headline, _LONGEST_HEADLINE)
        title = fitted(
            headline,
            "headline",
            (form.title - INSETS).size(),
            min(form.title_size, 36 * self._unit),
            14 * self._unit,
        )
        placed, room = [Placed(title, form.title)], QRectF(form.room)
        words, hints = (
            "\n".join(
                b.text
                for b in blocks
                if isinstance(b, Words) and b.text and (b.style == "hint") == is_hint
            )
            for is_hint in (False, True)
        )
        if hints:
            note = self._text(hints, "hint", _upper(room, 0.15), _HINT)
            note.rect.moveBottom(room.bottom())
            room.setBottom(note.rect.top() - self._gap / 3)
            placed.append(note)
        table = next((block for block in blocks if isinstance(block, Table)), None)
        main = next((block for block in blocks if isinstance(block, Chart | Drawing)), None)
        if isinstance(main, Drawing):
            placed += self._with_drawing(main, words, room)
        elif main and table and len(table.rows) > _FEW_ROWS:
            half = QRectF(room.topLeft(), QSizeF((room.width() - self._gap) * 0.42, room.height()))
            placed.append(Placed(main, half))
            placed += self._with_table(
                table, words, room.adjusted(half.width() + self._gap, 0, 0, 0)
            )
        elif main and table:
            lower = self._table(table, _upper(room, 0.5), airiness=0.3)
            shift = room.bottom() - max(each.rect.bottom() for each in lower)
            placed += [Placed(piece, rect.translated(0, shift)) for piece, rect in lower]
            placed += self._with_chart(
                main, words, room.adjusted(0, 0, 0, shift - room.height() - self._gap / 2)
            )
        elif main:
            placed += self._with_chart(main, words, room)
        else:
            placed += self._with_table(table, words, room)
        return Leaf(form.size, placed, 1.3 * self._unit)

    def _with_table(self, table: Table | None, words: str, room: QRectF) -> list[Placed]:
        above = (
            [self._text(words, "body", _upper(room, 0.25 if table else 1), _BODY)] if words else []
        )
        rest = room.adjusted(0, sum(each.rect.height() + self._gap / 2 for each in above), 0, 0)
        return above + (self._table(table, rest) if table else [])

    def _beside(self, room: QRectF) -> tuple[QRectF, QRectF]:
        """The room for an exhibit, and a column for words to its right."""
        cut = room.width() * 0.29
        column = room.adjusted(room.width() - cut, self._gap / 2, 0, 0)
        return room.adjusted(0, 0, -cut - self._gap, 0), column

    def _with_chart(self, chart: Chart, words: str, room: QRectF) -> list[Placed]:
        if not words:
            return [Placed(chart, room)]
        left, column = self._beside(room)
        return [Placed(chart, left), self._text(words, "body", column, (20, _BODY[1]))]

    def _with_drawing(self, drawing: Drawing, words: str, room: QRectF) -> list[Placed]:
        """The words go beside it or below it, whichever leaves it more complete, or larger."""
        ways: list[tuple[QRectF, list[Placed]]] = [(room, [])]
        if words:
            left, column = self._beside(room)
            below = self._text(words, "body", _upper(room, 0.24), (18, _BODY[1]))
            below.rect.moveBottom(room.bottom())
            ways = [(left, [self._text(words, "body", column, (20, _BODY[1]))])]
            if isinstance(below.piece, Passage) and below.piece.text == words:
                ways.append((room.adjusted(0, 0, 0, -below.rect.height() - self._gap / 2), [below]))
        tried = [
            (drawing.to_fit(rect.size() / (_FOR_A_ROOM * self._unit)), rect, text)
            for rect, text in ways
        ]
        picture, rect, text = max(
            tried,
            key=lambda each: (
                is_whole(each[0]),
                min(self._unit, scale_in(each[0], each[1].size())),
            ),
        )
        scale = min(_LARGEST_TREE * self._unit, scale_in(picture, rect.size()))
        spot = QRectF(QPointF(), source_of(picture).size() * scale)
        spot.moveCenter(rect.center())
        return [Placed(picture, spot), *text]

    def _table(self, table: Table, room: QRectF, airiness: float = 1.4) -> list[Placed]:
        """Set the table in the largest letters that fit, or else leave out its last rows."""
        largest, least = (max(1, round(size * self._unit)) for size in _CELL)
        for size in range(largest, least - 1, -1):
            grid = next(fitted_tables(table, room.width(), Face(size), 0.25 * size))
            if (spare := room.height() - grid.height) >= 0:
                extra = min(spare / len(grid.rows), airiness * size)
                rows = [row._replace(height=row.height + extra) for row in grid.rows]
                grid = replace(grid, rows=rows)
                return [Placed(grid, QRectF(room.topLeft(), QSizeF(room.width(), grid.height)))]
        grid, rest = grid.split(room.height() - self._gap)
        rect = QRectF(room.topLeft(), QSizeF(room.width(), grid.height))
        more = tr("… and {n:,} more.", n=len(rest.rows) - 1)
        below = QRectF(rect.bottomLeft(), QSizeF(room.width(), self._gap))
        return [
            Placed(grid, rect),
            *[self._text(more, "hint", below, _HINT)] * (len(rest.rows) > 1),
        ]


def _upper(room: QRectF, share: float) -> QRectF:
    return QRectF(room.topLeft(), QSizeF(room.width(), room.height() * share))
