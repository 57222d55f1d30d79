"""Sections laid out on pages: a summary on the first, and no page left half empty."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import TypeAlias

from PySide6.QtCore import QRectF, QSizeF

from decisiontree.common.text import shortened, tr
from decisiontree.explain.findings import Block, Chart, Table, Trees, Words

from ...drawing import charts
from ...drawing.typeset import wrapped
from ..pages import READABLE
from ..picture import Picture
from .drawings import is_whole
from .paper import (
    FittedTable,
    Leaf,
    Paper,
    Passage,
    Piece,
    Placed,
    fitted_tables,
    scale_in,
    source_of,
)
from .section import Content, Drawing, Section

MOST_PAGES = 8  # before the appendix
_Item: TypeAlias = Passage | FittedTable | Chart | Drawing
_LEADING_IN = ("title", "heading", "label", "finding", "caption")  # kept with what follows
_UNBROKEN = 260  # a table up to this height is kept on one page
_CURVES, _LEAST_CURVES = 260, 220  # the height of a chart that has no level bars
_FOR_OFFICE = 28  # what its bar charts need more than ours
_GAP, _ABOVE_A_DRAWING = 12, 130
_FULL_ENOUGH, _WELL_FILLED = 0.6, 0.7  # shares of a page
_SUMMARY_SHARE = 0.95  # of the page, as Word sets text a little differently
_STRETCHES = (1, 0.85, 1.2, 0.7, 1.4, 1.6)  # of charts, to even out the pages
# How far down pages are filled, to leave enough for the last.
_DEPTHS = (1, 0.93, 0.86, 0.8, 0.73, 0.66)
_COMFORTABLE = 0.75  # the scale of a drawing that gains nothing from turning the page


def lay_out(title: str, date: str, sections: Sequence[Section], paper: Paper) -> list[Leaf]:
    """Where the pages would be too many, the last sections move to the appendix."""
    setter = _Setter(paper)
    summary = setter.summary(title, date, sections)
    told = [(each, setter.section(each)) for each in sections if each.body]
    main = [items for each, items in told if each.standing != "appendix"]
    appendix = [items for each, items in told if each.standing == "appendix"]
    while main and len(_filled(paper, summary, main, []).leaves) > MOST_PAGES:
        appendix.insert(0, main.pop())
    for items in appendix:
        heading = items[0]
        assert isinstance(heading, Passage)
        items[0] = heading._replace(text=tr("Appendix: {title}", title=heading.text))
    tried = []
    for depth, stretch in product(_DEPTHS, _STRETCHES):
        flow = _filled(paper, summary, main, appendix, stretch, depth)
        if flow.main_pages <= MOST_PAGES:
            tried.append(flow)
            if min(flow.fills) >= _WELL_FILLED:
                break
    return max(tried or [flow], key=lambda each: min(each.fills)).leaves


def lay_out_in_order(
    title: str, line: str, sections: Sequence[Section], paper: Paper
) -> list[Leaf]:
    """With no summary and no appendix. The `line` stands under the title."""
    setter, flow = _Setter(paper), _Flow(paper)
    flow.add(setter.top(title, line))
    for section in sections:
        flow.add(setter.section(section))
    return flow.leaves


def _filled(
    paper: Paper,
    summary: list[_Item],
    main: list[list[_Item]],
    appendix: list[list[_Item]],
    stretch: float = 1,
    depth: float = 1,
) -> "_Flow":
    flow = _Flow(paper)
    flow.add(summary)
    flow.start_part(0.5)
    flow.stretch, flow.depth = stretch, depth
    flow.add(item for items in main for item in items)
    flow.main_pages = len(flow.leaves)
    if stretch == depth == 1:  # else pages are being evened out, and a short appendix runs on
        flow.start_part(0.75)
    flow.add(item for items in appendix for item in items)
    return flow


class _Setter:
    """Sets findings in the paper's type."""

    def __init__(self, paper: Paper) -> None:
        self._paper, self._width = paper, paper.body.width()

    def _passages(self, text: str, role: str) -> Iterator[Passage]:
        """One for each paragraph. One that would fill half a page is cut in several."""
        style = self._paper.styles[role]
        most = max(1, int(self._paper.body.height() / 2 / style.leading))
        for paragraph in filter(None, text.split("\n")):
            lines = wrapped(paragraph, style.face, self._width)
            runs = [" ".join(lines[n : n + most]) for n in range(0, len(lines), most)]
            yield from (Passage(run, role, style) for run in (runs if runs[1:] else [paragraph]))

    def _items(self, blocks: Iterable[Content], headlines: str = "finding") -> Iterator[_Item]:
        for block in blocks:
            if isinstance(block, Words):
                role = headlines if block.style == "headline" else block.style
                yield from self._passages(block.text, role)
            elif isinstance(block, Table):
                for table in fitted_tables(block, self._width, self._paper.styles["cell"].face):
                    yield from self._passages(table.title, "caption")
                    yield table
            elif isinstance(block, Trees):
                yield from (Drawing.of("", Picture.of([model])) for model in block.models)
            else:
                yield block

    def section(self, section: Section) -> list[_Item]:
        return [
            *self._passages(section.title, "heading"),
            *self._passages(section.headline, "finding"),
            *self._items(section.body),
        ]

    def top(self, title: str, line: str) -> list[_Item]:
        return [*self._passages(shortened(title, 150), "title"), *self._passages(line, "hint")]

    def summary(self, title: str, date: str, sections: Sequence[Section]) -> list[_Item]:
        """The fullest that fits one page.

        Its chart goes first, then lines, extra sections, the plan's rules and the last sections.
        """
        every = [each for each in sections if each.brief]
        main = [each for each in every if each.standing != "extra"]
        ways = [(every, lines, 12, chart) for chart in (True, False) for lines in (8, 4)]
        ways += [(kept, lines, 7, False) for kept in (every, main) for lines in (2, 1)]
        ways += [(main[:count], 1, 1, False) for count in range(len(main), -1, -1)]
        for briefs, lines, rules, with_chart in ways:
            items: list[_Item] = [*self.top(title, date)]
            for each in briefs:
                blocks = [b for b in each.brief if with_chart or not isinstance(b, Chart)]
                items += self._passages(each.title, "label")
                items += self._items(
                    blocks if each is briefs[0] else _cut(blocks, lines, rules), "headline"
                )
            (flow := _Flow(self._paper)).add(items)
            if len(flow.leaves) == 1 and flow.fills[0] <= _SUMMARY_SHARE:
                break
        return items


def _cut(blocks: Sequence[Block], of_text: int, of_rules: int) -> list[Block]:
    """Each passage with at most so many lines, and a pointer to the rest."""
    kept: list[Block] = []
    for block in blocks:
        lines = block.text.split("\n") if isinstance(block, Words) else []
        most = of_rules if any(line.startswith("•") for line in lines) else of_text
        if isinstance(block, Words) and len(lines) > most + 1:
            kept.append(replace(block, text="\n".join(lines[:most])))
            kept.append(Words(tr("The rest is in the pages that follow."), "hint"))
        else:
            kept.append(block)
    return kept


class _Flow:
    """Fills pages from the top. A drawing that does not fit waits for the next page."""

    def __init__(self, paper: Paper) -> None:
        self._paper, self._body = paper, paper.body
        self.leaves, self.fills = [Leaf(paper.size)], [0.0]
        self.stretch, self.depth, self.main_pages = 1.0, 1.0, 0
        self._y = self._body.top()
        self._leading_in: list[Passage] = []
        self._waiting: list[Drawing] = []

    def start_part(self, full: float) -> None:
        """What comes next begins a page, if this one is so full. Else it runs on."""
        if self.fills[-1] >= full:
            self._start(self._paper)
            self.leaves[-1].is_fresh = True

    def add(self, items: Iterable[_Item]) -> None:
        for item in items:
            if isinstance(item, Passage) and item.role in _LEADING_IN:
                self._leading_in.append(item)
            elif isinstance(item, Passage):
                self._make_room(self._height(item))
                self._write(item)
            elif isinstance(item, FittedTable):
                self._table(item)
            elif isinstance(item, Chart):
                self._chart(item)
            else:
                self._drawing(item)
        if self._leading_in:
            self._make_room(0)
        while self._waiting:
            self._new_page()
        self._drop_blank_page()

    def _drop_blank_page(self) -> None:
        if not self.leaves[-1].placed and len(self.leaves) > 1:
            del self.leaves[-1], self.fills[-1]
            self._y = math.inf

    def _height(self, passage: Passage) -> float:
        return passage.style.before + passage.height(self._body.width()) + passage.style.after

    def _room(self) -> float:
        bottom = self._body.top() + self.depth * self._body.height()
        return bottom - self._y - sum(map(self._height, self._leading_in))

    def _make_room(self, height: float) -> None:
        while self._room() < height and self.leaves[-1].placed:
            self._new_page()
        for passage in self._leading_in:
            self._write(passage)
        self._leading_in = []

    def _start(self, paper: Paper) -> None:
        self._drop_blank_page()
        self.leaves.append(Leaf(paper.size, is_fresh=self.depth < 1))
        self.fills.append(0)
        self._body = paper.body
        self._y = self._body.top()

    def _new_page(self) -> None:
        self._start(self._paper)
        if self._waiting:
            drawing = self._waiting.pop(0)
            paper, picture = self._best_way_up(drawing)
            self._start(paper)
            self._draw(drawing, picture)
            if paper is not self._paper:
                self._new_page()

    def _put(self, piece: Piece, size: QSizeF, gap: float) -> None:
        left = self._body.center().x() - size.width() / 2
        self.leaves[-1].placed.append(Placed(piece, QRectF(left, self._y, *size.toTuple())))
        self.fills[-1] = (self._y + size.height() - self._body.top()) / self._body.height()
        self._y += size.height() + gap

    def _write(self, passage: Passage) -> None:
        width = self._body.width()
        self._y += passage.style.before if self.leaves[-1].placed else 0
        self._put(passage, QSizeF(width, passage.height(width)), passage.style.after)

    def _table(self, table: FittedTable) -> None:
        whole = table.height <= _UNBROKEN
        self._make_room(table.height if whole else sum(row.height for row in table.rows[:3]))
        while True:
            part, table = table.split(self._room())
            self._put(part, QSizeF(self._body.width(), part.height), _GAP)
            if len(table.rows) < 2:
                return
            self._make_room(self._body.height() / 8 + self._room())

    def _chart(self, chart: Chart) -> None:
        width = round(self._body.width())
        least = charts.least_height(chart, width) + _FOR_OFFICE if chart.sideways else _LEAST_CURVES
        wanted = least + 7 * len(chart.categories) if chart.sideways else _CURVES
        self._make_room(least + _GAP / 2)
        self._y += _GAP / 2
        height = min(self._room(), max(least, wanted * self.stretch))
        self._put(chart, QSizeF(width, int(height)), _GAP / 2)

    def _best_way_up(self, drawing: Drawing) -> tuple[Paper, Picture]:
        """The page is turned where that makes a small drawing much larger."""
        room = self._paper.body.size() - QSizeF(0, _ABOVE_A_DRAWING)
        picture, turned = drawing.to_fit(room), self._paper.turned()
        if (scale := scale_in(picture, room)) >= _COMFORTABLE and is_whole(picture):
            return self._paper, picture
        room = turned.body.size() - QSizeF(0, 40)
        other = drawing.to_fit(room)
        larger = min(drawing.largest, scale_in(other, room))
        fills = (
            larger * source_of(other).height() > _FULL_ENOUGH * room.height() or scale < READABLE
        )
        gains = (is_whole(other), larger) > (is_whole(picture), 1.15 * min(scale, 1))
        return (turned, other) if gains and fills else (self._paper, picture)

    def _drawing(self, drawing: Drawing) -> None:
        paper, picture = self._best_way_up(drawing)
        scale = min(
            _COMFORTABLE, scale_in(picture, paper.body.size() - QSizeF(0, _ABOVE_A_DRAWING))
        )
        height = scale * source_of(picture).height() + 40
        is_roomy = self._room() > (1 - _FULL_ENOUGH) * self._body.height()
        if paper is not self._paper or self._waiting or (is_roomy and self._room() < height):
            self._make_room(0)
            self._waiting.append(drawing)
        else:
            self._make_room(height)
            self._draw(drawing, picture)

    def _draw(self, drawing: Drawing, picture: Picture) -> None:
        if drawing.caption:
            self._write(Passage(drawing.caption, "caption", self._paper.styles["caption"]))
        room = QSizeF(self._body.width(), self._body.bottom() - self._y - _GAP)
        scale = min(
            max(_COMFORTABLE, drawing.largest * min(1, self.stretch)), scale_in(picture, room)
        )
        self._put(picture, source_of(picture).size() * scale, _GAP)
