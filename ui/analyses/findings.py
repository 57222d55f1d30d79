"""Show an analysis's words, tables, charts and trees, each ready to copy or export."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QWidget

from decisiontree.common.text import tr
from decisiontree.explain.findings import Block, Chart, Table, Trees, Words

from ..common.glossary import meanings
from ..common.overrides import guarded
from ..dialogs.saving import attempt, destination
from ..document.document import Document
from ..export.figures import clipboard_image, write_figure
from ..export.formats import picture_formats
from ..widgets.controls import Scrolling, column, framed, label, row, tip
from ..widgets.links import NodeLabel, link
from ..widgets.table_view import TableView
from .block_image import BlockImage

_LINKS = 26  # pixels, for the row of links under a chart


def _is_link(table: Table, row: int, column: int) -> bool:
    return column == 0 and row < len(table.nodes) and table.nodes[row] is not None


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
