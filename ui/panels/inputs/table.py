"""The grid of the sheet, which makes a row only when it is looked at."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QWidget

from decisiontree.common.text import tr

from ...common.overrides import guarded
from ...widgets.grid import Cell, Edits, Grid
from .cells import Heading, titles

_SHARES = (27, 17, 6, 6, 8, 10, 9, 17)  # of the width, in percent


class LazyRows(Sequence[Sequence[Cell]]):
    def __init__(self, count: int, make: Callable[[int], Sequence[Cell]]) -> None:
        self._numbers, self._make = range(count), lru_cache(256)(make)

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, number: Any) -> Any:
        return self._make(self._numbers[number])


@guarded
class FiguresTable(Grid):
    """Pasted rows that begin with names are matched by name, wherever the cursor is."""

    named_rows_pasted = Signal(list)
    followed = Signal(int)  # the row whose uses the user wants to see

    def __init__(self, store: Callable[[Edits], object]) -> None:
        super().__init__(tr("Figures"), store)
        self.most_rows = None
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        header.setStretchLastSection(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sectionPressed.disconnect()  # a click sorts, and does not select the column
        self.clicked.connect(self._follow)

    def share_width(self) -> None:
        for part, share in zip(Heading, _SHARES, strict=True):
            self.setColumnWidth(part, self.viewport().width() * share // 100)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.share_width()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entering = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if entering and self.state() != Grid.State.EditingState:
            self._follow()
        super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes down a row, as in a spreadsheet. The last row begins with its name."""
        super().closeEditor(editor, hint)
        at, last = self.currentIndex(), len(self.rows) - 1
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache and at.row() < last:
            if at.row() + 1 < last:
                self.setCurrentIndex(at.siblingAtRow(at.row() + 1))
            elif at.column() != Heading.NAME:
                self.setCurrentIndex(at.sibling(last, Heading.NAME))
            else:
                self.setCurrentIndex(at.siblingAtColumn(Heading.VALUE))

    def _follow(self) -> None:
        if self.currentIndex().column() == Heading.USES:
            self.followed.emit(self.currentIndex().row())

    def put(self, table: list[list[str]], top: int, left: int) -> None:
        in_last_row = top == len(self.rows) - 1
        if left == Heading.NAME and (in_last_row or max(map(len, table)) > 1):
            heading = [title.casefold() for title in table[0][:2]]
            self.named_rows_pasted.emit(table[heading == [t.casefold() for t in titles()[:2]] :])
        else:
            super().put(table, top, left)
