"""A small table of text and formulas that copies to, and pastes from, a spreadsheet."""

import csv
import math
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QKeyCombination,
    QModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QTableView,
    QWidget,
)

from decisiontree.common.text import shortened, tr

from ..common.glossary import meanings, with_meanings
from ..common.overrides import guarded
from ..drawing.typeset import BODY, COMPUTED, STRONG, font
from .cell_editor import CellEditor, Index
from .controls import tip
from .spreadsheet_text import as_spreadsheet, from_spreadsheet
from .style import theme
from .text_fields import Syntax

Edits = dict[tuple[int, int], str]
_ROOT = QModelIndex()
_ROW_HEIGHT = 26
_FILL_DOWN = QKeyCombination(Qt.KeyboardModifier.ControlModifier, Qt.Key.Key_D)
INDENT = "\u2003"


class Cell(NamedTuple):
    text: str
    syntax: Syntax | None = None
    editable: bool = True
    strong: bool = False
    hint: str = ""  # shown in place of the text while it is not being edited
    value: float | None = None  # what a copy holds, where the text is rounded
    tip: str = ""
    look: Literal["", "link", "wrong"] = ""
    indented: bool = False

    @property
    def copied(self) -> str:
        return self.text if self.value is None or math.isnan(self.value) else f"{self.value:.15g}"


Rows = Sequence[Sequence[Cell]]


@guarded
class _Cells(QAbstractTableModel):
    def __init__(self, grid: "Grid") -> None:
        super().__init__(grid)
        self.grid = grid
        self.rows: Rows = []
        self.titles: dict[Qt.Orientation, Sequence[str]] = {}

    def replace(self, rows: Rows, titles: dict[Qt.Orientation, Sequence[str]]) -> None:
        """Avoid resetting the model, which would close the editor and lose the cursor."""
        old, renamed = len(self.rows), titles != self.titles
        self.titles = titles
        if not (rows and old and len(rows[0]) == len(self.rows[0])):
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()
        elif len(rows) > old:
            self.beginInsertRows(_ROOT, old, len(rows) - 1)
            self.rows = rows
            self.endInsertRows()
        elif len(rows) < old:
            self.beginRemoveRows(_ROOT, len(rows), old - 1)
            self.rows = rows
            self.endRemoveRows()
        self.rows = rows
        for orientation, names in titles.items():
            if renamed and names and rows:
                self.headerDataChanged.emit(orientation, 0, len(names) - 1)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() or not self.rows else len(self.rows[0])

    def cell(self, index: Index) -> Cell:
        return self.rows[index.row()][index.column()]

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return (
            flags | Qt.ItemFlag.ItemIsEditable
            if index.isValid() and self.cell(index).editable
            else flags
        )

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        cell, roles = self.cell(index), Qt.ItemDataRole
        match role:
            case roles.DisplayRole:
                return INDENT * cell.indented + (cell.hint or cell.text)
            case roles.EditRole:
                return cell.text
            case roles.ToolTipRole:
                explained = with_meanings if len(cell.text) > 10 else meanings
                return tip(cell.tip or explained(cell.text)) or None
            case roles.FontRole:
                calculated = cell.hint or not (cell.editable or cell.look)
                return font(
                    STRONG
                    if cell.strong
                    else COMPUTED
                    if calculated and self.grid.editable
                    else BODY
                )
            case roles.TextAlignmentRole if cell.value is not None:
                return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            case roles.ForegroundRole if cell.look:
                return QColor(theme().accent if cell.look == "link" else theme().loss)
            case roles.ForegroundRole:
                typed = cell.syntax and not cell.hint
                return QColor(
                    theme().typed if typed else theme().muted if cell.hint else theme().ink
                )
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        titles = self.titles.get(orientation, ())
        if section < len(titles) and role == Qt.ItemDataRole.DisplayRole:
            return shortened(titles[section], 26 if self.grid.editable else 44)
        return (
            tip(with_meanings(titles[section]))
            if section < len(titles) and role == Qt.ItemDataRole.ToolTipRole
            else None
        )

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if value != self.cell(index).text:
            self.grid.store({(index.row(), index.column()): value})
        return True


@guarded
class Grid(QTableView):
    """`store` receives what was typed or pasted, by row and column."""

    refused = Signal(str)

    def __init__(
        self, name: str, store: Callable[[Edits], object] | None = None, *, grows: bool = False
    ) -> None:
        super().__init__()
        self.editable = store is not None
        self.store = store or (lambda _: None)
        self.most_rows: int | None = 12  # with None, it takes the height that it is given
        self.fewest_rows: int | None = None  # to which it may shrink, where room is short
        self._grows = grows  # whether a paste may run past the last row
        self._cells = _Cells(self)
        self.setModel(self._cells)
        self.setItemDelegate(CellEditor(self, lambda index: self._cells.cell(index).syntax))
        self.setAccessibleName(name)
        self.setWordWrap(False)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setFixedHeight(_ROW_HEIGHT)
        self.horizontalHeader().setMinimumSectionSize(62)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalScrollBar().rangeChanged.connect(self._fit)

    @property
    def rows(self) -> Rows:
        return self._cells.rows

    def show_cells(
        self, rows: Rows, columns: Sequence[str] = (), titles: Sequence[str] = ()
    ) -> None:
        self._cells.replace(
            rows, {Qt.Orientation.Horizontal: columns, Qt.Orientation.Vertical: titles}
        )
        self.viewport().update()
        self.horizontalHeader().setVisible(bool(columns))
        self.verticalHeader().setVisible(bool(titles))
        self._fit()

    def set_header_lines(self, lines: int) -> None:
        self.horizontalHeader().setFixedHeight(_ROW_HEIGHT + (lines - 1) * STRONG.leading)
        self._fit()

    def finish_typing(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)

    def _fit(self) -> None:
        if self.most_rows is None:
            return
        header, bar = self.horizontalHeader(), self.horizontalScrollBar()
        edges = 2 + (0 if header.isHidden() else header.maximumHeight())
        edges += bar.sizeHint().height() if bar.maximum() else 0
        most, fewest = (
            edges + self.verticalHeader().defaultSectionSize() * min(len(self.rows), count)
            for count in (self.most_rows, self.fewest_rows or self.most_rows)
        )
        self.setMinimumHeight(fewest)
        self.setMaximumHeight(most)

    def _tab_stop(self, step: int) -> QModelIndex | None:
        """The next or the previous cell, past those that cannot be typed in."""
        at, cells = self.currentIndex(), self._cells
        width = cells.columnCount()
        start = at.row() * width + at.column() if at.isValid() else -1
        for number in range(start + step, width * cells.rowCount() if step > 0 else -1, step):
            index = cells.index(*divmod(number, width))
            if cells.cell(index).editable or not self.editable:
                return index
        return None

    def moveCursor(self, action: QTableView.CursorAction, keys: Qt.KeyboardModifier) -> QModelIndex:
        step = {QTableView.CursorAction.MoveNext: 1, QTableView.CursorAction.MovePrevious: -1}.get(
            action
        )
        stop = self._tab_stop(step) if step else None
        return super().moveCursor(action, keys) if stop is None else stop

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab leaves the table after its last cell, where Qt would go round for ever."""
        if self._tab_stop(1 if next else -1) is None:
            return QWidget.focusNextPrevChild(self, next)
        return super().focusNextPrevChild(next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        elif event.matches(QKeySequence.StandardKey.Cut):
            self.copy()
            self._fill(lambda _: "")
        elif event.keyCombination() == _FILL_DOWN and (chosen := self.selectedIndexes()):
            top = self.rows[min(index.row() for index in chosen)]
            self._fill(lambda column: top[column].text)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._fill(lambda _: "")
        else:
            super().keyPressEvent(event)

    def _fill(self, text_in: Callable[[int], str]) -> None:
        chosen = [i for i in self.selectedIndexes() if self._cells.cell(i).editable]
        self.store({(index.row(), index.column()): text_in(index.column()) for index in chosen})

    def copy(self, *, whole: bool = False) -> None:
        """The selected cells or, with its titles, the whole table."""
        if whole:
            columns, titles = (
                self._cells.titles[way]
                for way in (Qt.Orientation.Horizontal, Qt.Orientation.Vertical)
            )
            table = [
                [*titles[n : n + 1], *(cell.copied for cell in row)]
                for n, row in enumerate(self.rows)
            ]
            table[:0] = [[""] * bool(titles) + list(columns)] if columns else []
        else:
            rows: dict[int, list[str]] = {}
            for index in sorted(self.selectedIndexes(), key=lambda i: (i.row(), i.column())):
                rows.setdefault(index.row(), []).append(self._cells.cell(index).copied)
            table = list(rows.values())
        QGuiApplication.clipboard().setText(as_spreadsheet(table))

    def paste(self) -> None:
        corners = [(index.row(), index.column()) for index in self.selectedIndexes()]
        top, left = min(corners, default=(0, 0))
        try:
            table = from_spreadsheet(QGuiApplication.clipboard().text())
        except csv.Error:
            table = []
        if table and self.rows and self.editable:
            self.put(table, top, left)

    def put(self, table: list[list[str]], top: int, left: int) -> None:
        """Store a pasted table. A single cell fills all that are selected."""
        if len(table) == len(table[0]) == 1 and len(self.selectedIndexes()) > 1:
            self._fill(lambda _: table[0][0])
            return
        height, width = len(table), max(map(len, table))
        if left + width > len(self.rows[0]) or (top + height > len(self.rows) and not self._grows):
            message = tr(
                "The copied table has {rows} × {columns} cells, which do not fit here.",
                rows=height,
                columns=width,
            )
            self.refused.emit(message)
            return
        self.store(
            {
                (top + down, left + across): text
                for down, row in enumerate(table)
                for across, text in enumerate(row)
                if self.rows[min(top + down, len(self.rows) - 1)][left + across].editable
            }
        )
