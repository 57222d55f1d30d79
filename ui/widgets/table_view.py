"""A table of results, with its title and a link that copies it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QHeaderView, QWidget

from decisiontree.common.text import shortened, tr
from decisiontree.explain.findings import Figure, Table

from ..common.glossary import meanings
from ..drawing.typeset import STRONG, font
from .controls import column, label, row, tip
from .grid import INDENT, Cell, Grid
from .links import link

_PADDING = 18
_LONG_TITLE = 28  # letters; a shorter one has its link right beside it
_NARROWEST = 510  # the room for findings on a laptop's screen


def _grid(table: Table) -> Grid:
    grid = Grid(table.title)
    grid.most_rows = 16
    # Text is set left and figures right, so text right after a figure would read as one with it.
    figures = {n for cells in table.rows for n, c in enumerate(cells) if isinstance(c, Figure)}
    apart = {n + 1 for n in figures} - figures
    grid.show_cells(
        [
            [
                Cell(c.text, editable=False, strong=(r, n) in table.strong, value=c.value)
                if isinstance(c, Figure)
                else Cell(c, editable=False, indented=n in apart, strong=(r, n) in table.strong)
                for n, c in enumerate(cells)
            ]
            for r, cells in enumerate(table.rows)
        ],
        table.columns,
    )
    header = grid.horizontalHeader()
    header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
    measure = QFontMetrics(font(STRONG)).horizontalAdvance
    titles = [shortened(title, 44) for title in table.columns]
    cells = [
        max((measure(each[number].text) for each in grid.rows[:60]), default=0)
        + measure(INDENT * (number in apart))
        for number in range(len(titles))
    ]
    widths = [max(measure(title), cell) for title, cell in zip(titles, cells, strict=True)]
    if sum(widths) + _PADDING * len(widths) > _NARROWEST:  # titles take two lines
        widths = [
            max(_half(title, measure), cell) for title, cell in zip(titles, cells, strict=True)
        ]
        header.setDefaultAlignment(
            Qt.AlignmentFlag(Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value)
        )
        grid.set_header_lines(2)
    header.setMinimumSectionSize(40)
    for number, width in enumerate(widths):
        header.resizeSection(number, min(420, _PADDING + width))
    grid.setMaximumWidth(header.length() + (16 if len(table.rows) > grid.most_rows else 4))
    return grid


def _half(title: str, measure: Callable[[str], int]) -> int:
    """The least width that holds the title on two lines."""
    breaks = [n for n, letter in enumerate(title) if letter == " " or letter > "\u2e7f"]
    return min(max(measure(title[:n]), measure(title[n:].strip())) for n in (0, *breaks))


class TableView(QWidget):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.grid = _grid(table)
        self.setToolTip(tip(meanings(table.title)))
        title = label(table.title, "strong")
        title.setWordWrap(len(table.title) > _LONG_TITLE)
        top = row(title, link(tr("Copy"), lambda: self.grid.copy(whole=True)), None)
        top.setStretch(0, 9 * title.wordWrap())
        if any(table.nodes):
            self.grid.setToolTip(tr("Click the first cell of a row to show it in the tree"))
        self.setLayout(column(top, self.grid, spacing=2))
        title.setVisible(bool(table.title))  # only now: with no parent, it would open as a window
