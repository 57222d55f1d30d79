"""Show an analysis's words, tables, charts and trees, each ready to copy or export."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QGuiApplication, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QToolButton, QWidget

from decisiontree import DecisionTreeError
from decisiontree.common.text import shortened, tr
from decisiontree.explain.findings import Block, Chart, Figure, Table, Trees, Words

from ..common.background import LatestJob
from ..common.glossary import meanings
from ..common.overrides import guarded
from ..dialogs.saving import attempt, destination
from ..document.document import Document
from ..drawing import charts
from ..drawing.typeset import STRONG, font
from ..export.figures import clipboard_image, figure_image, write_figure
from ..export.formats import picture_formats
from ..widgets.controls import Scrolling, column, framed, label, row, tip
from ..widgets.grid import Cell, Grid
from ..widgets.style import theme

_PADDING = 18
_NARROWEST = 510  # the room for findings on a laptop's screen


def _link(title: str, run: Callable[[], object]) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setText(title)
    button.setProperty("role", "link")
    button.clicked.connect(lambda: run())
    return button


def _grid(table: Table) -> Grid:
    grid = Grid(table.title)
    grid.most_rows = 16
    grid.show_cells(
        [
            [
                Cell(c.text, editable=False, strong=(r, n) in table.strong, value=c.value)
                if isinstance(c, Figure)
                else Cell(c, editable=False, strong=(r, n) in table.strong)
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
        top = row(
            label(table.title, "strong"), _link(tr("Copy"), lambda: self.grid.copy(whole=True))
        )
        self.setLayout(column(top, self.grid, spacing=2))


@guarded
class _BlockImage(QWidget):
    """An image that is made in the background, for the width that it has."""

    def __init__(self, block: Chart | Trees) -> None:
        super().__init__()
        self._block, self.image, self._drawn_width = block, QImage(), 0
        self._worker = LatestJob(self)
        self._worker.finished.connect(self._receive)
        self.setAccessibleName(block.title)
        self.setFixedHeight(charts.height_of(block) if isinstance(block, Chart) else 200)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, ratio, colours = min(self.width(), 900), self.devicePixelRatioF(), theme()
        if abs(width - self._drawn_width) > 12 and width > 200:  # more than a scroll bar
            self._drawn_width = width
            block = self._block
            self._worker.start(lambda _: figure_image(block, width, ratio, colours))

    def _receive(self, future: Future[QImage]) -> None:
        try:
            self.image = future.result()
        except DecisionTreeError as error:
            self.setLayout(column(label(str(error))))
            return
        self.setFixedHeight(round(self.image.height() / self.devicePixelRatioF()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.image.isNull():
            size = self.image.size().toSizeF() / self.devicePixelRatioF()
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(
                    QRectF(0, 0, min(size.width(), self.width()), size.height()), self.image
                )


class PictureView(QWidget):
    def __init__(self, block: Chart | Trees, document: Document) -> None:
        super().__init__()
        self._block, self._document = block, document
        self.picture = _BlockImage(block)
        self.picture.setToolTip(tip(meanings(block.title)))
        self._data: TableView | None = None
        links = [_link(tr("Copy"), self._copy), _link(tr("Export…"), self._export)]
        if isinstance(block, Chart):
            links.append(_link(tr("Data"), lambda: self._toggle_data(block)))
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


class FindingsView(Scrolling):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.blocks: Sequence[Block] = []
        self._scrolled = 0  # kept while short interim findings are shown
        self.setAccessibleName(tr("Findings"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_back)
        self.verticalScrollBar().actionTriggered.connect(self._note_scrolling)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        self.blocks = blocks
        self.show_instead(
            framed(column(*map(self._view, blocks), None, margin=12, spacing=9), "page")
        )

    def _note_scrolling(self) -> None:
        self._scrolled = self.verticalScrollBar().sliderPosition()

    def _scroll_back(self) -> None:
        self.verticalScrollBar().setValue(self._scrolled)

    def _view(self, block: Block) -> QWidget:
        if isinstance(block, Words):
            words = label(block.text, block.style)
            words.setToolTip(tip(meanings(block.text)))
            words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            return words
        return TableView(block) if isinstance(block, Table) else PictureView(block, self._document)
