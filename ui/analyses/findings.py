"""Show an analysis's words, tables, charts and trees, each ready to copy or export."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QFontMetrics, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QWidget

from decisiontree.common.text import shortened, tr
from decisiontree.explain.findings import Block, Chart, Figure, Table, Trees, Words

from ..common.glossary import meanings
from ..common.overrides import guarded
from ..dialogs.saving import attempt, destination
from ..document.document import Document
from ..drawing.typeset import STRONG, font
from ..export.figures import clipboard_image, write_figure
from ..export.formats import picture_formats
from ..widgets.controls import Scrolling, column, framed, label, row, tip
from ..widgets.grid import INDENT, Cell, Grid
from ..widgets.links import NodeLabel, link
from .block_image import BlockImage

_PADDING = 18
_LONG_TITLE = 28  # letters; a shorter one has its link right beside it
_LINKS = 26  # pixels, for the row of links under a chart
_NARROWEST = 510  # the room for findings on a laptop's screen


def _is_link(table: Table, row: int, column: int) -> bool:
    return column == 0 and row < len(table.nodes) and table.nodes[row] is not None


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
        title.setVisible(bool(table.title))
        top = row(title, link(tr("Copy"), lambda: self.grid.copy(whole=True)), None)
        top.setStretch(0, 9 * title.wordWrap())
        if any(table.nodes):
            self.grid.setToolTip(tr("Click the first cell of a row to show it in the tree"))
        self.setLayout(column(top, self.grid, spacing=2))


class PictureView(QWidget):
    def __init__(self, block: Chart | Trees, picture: BlockImage, document: Document) -> None:
        super().__init__()
        self._block, self.picture, self._document = block, picture, document
        self.picture.setToolTip(tip(meanings(block.title)))
        self._data: TableView | None = None
        links = [link(tr("Copy"), self._copy), link(tr("Export…"), self._export)]
        if isinstance(block, Chart):
            links.append(link(tr("Data"), lambda: self._toggle_data(block)))
        self._column = column(self.picture, row(*links, None), spacing=0)
        self.setLayout(self._column)

    def _toggle_data(self, chart: Chart) -> None:
        if self._data is None:
            self._data = TableView(chart.data())
            self._column.addWidget(self._data)
        else:
            self._data.setVisible(self._data.isHidden())

    def _copy(self) -> None:
        block = self._block
        if image := attempt(self, tr("Exporting…"), lambda _: clipboard_image(block)):
            QGuiApplication.clipboard().setImage(image)

    def _export(self) -> None:
        block, window = self._block, self.window()  # new findings may delete this view meanwhile
        if (path := destination(window, self._document, tr("Export"), picture_formats())) is None:
            return
        attempt(window, tr("Exporting…"), partial(write_figure, block, path))


@guarded
class FindingsView(Scrolling):
    """A `brief` one is for a card: its chart fills the room that the words leave."""

    node_wanted = Signal(str)  # the user has clicked on something that stands for this node

    def __init__(self, document: Document, *, brief: bool = False) -> None:
        super().__init__()
        self._document, self._brief = document, brief
        self.blocks: Sequence[Block] = []
        self.images: list[BlockImage] = []
        self._scrolled = 0  # kept while short interim findings are shown
        self.setAccessibleName(tr("Findings"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_back)
        self.verticalScrollBar().actionTriggered.connect(self._note_scrolling)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        self.blocks, self.images = blocks, []
        margin, spacing = (0, 3) if self._brief else (12, 9)
        views = column(*map(self._view, blocks), None, margin=margin, spacing=spacing)
        self.show_instead(framed(views, "page"))

    def _note_scrolling(self) -> None:
        self._scrolled = self.verticalScrollBar().sliderPosition()

    def _scroll_back(self) -> None:
        self.verticalScrollBar().setValue(self._scrolled)

    def _view(self, block: Block) -> QWidget:
        if isinstance(block, Words):
            return self._words(block)
        if isinstance(block, Table):
            table = TableView(block)
            table.grid.clicked.connect(partial(self._click_cell, block))
            return table
        image = BlockImage(block, self._room_for, brief=self._brief)
        image.node_wanted.connect(self.node_wanted)
        self.images.append(image)
        return image if self._brief else PictureView(block, image, self._document)

    def _words(self, block: Words) -> QWidget:
        if block.node is not None:
            return NodeLabel(block.text, block.style, partial(self.node_wanted.emit, block.node))
        words = label(block.text, block.style)
        words.setToolTip(tip(meanings(block.text)))
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return words

    def _click_cell(self, table: Table, cell: QModelIndex) -> None:
        """Only a row's name leads to the tree, so that its figures can be selected and copied."""
        if _is_link(table, cell.row(), cell.column()):
            self.node_wanted.emit(table.nodes[cell.row()])

    def _room_for(self, image: QWidget) -> int:
        """A chart that starts in the first screenful should end in it, and any should fit one."""
        page, height = self.widget(), self.viewport().height()
        if page is None or not page.isAncestorOf(image):  # it has just been replaced
            return image.height()
        top = image.mapTo(page, QPoint()).y()
        if self._brief:
            return height - top
        first = image is self.images[0] and top < height * 2 // 3
        return height - (top if first else 0) - _LINKS

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for image in self.images:
            image.fit()
