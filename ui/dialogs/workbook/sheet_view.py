"""A workbook's sheets as Excel shows them, to click on."""

from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QItemSelection, QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabBar,
    QTableView,
    QWidget,
)

from decisiontree.common.text import shortened, tr
from decisiontree.files import linked
from decisiontree.spreadsheet.addresses import Area, CellAddress, column_name
from decisiontree.spreadsheet.book import is_formula, split_array, text_of
from decisiontree.spreadsheet.calculation import missing_results
from decisiontree.spreadsheet.labels import CellLabels
from decisiontree.spreadsheet.looks import CellLook, read_looks
from decisiontree.spreadsheet.number_formats import Formatted, formatted
from decisiontree.spreadsheet.xlsx import ExcelFile, read_excel

from ...common.overrides import guarded
from ...drawing.theme import LIGHT
from ...drawing.typeset import BODY, font
from ...widgets.cell_editor import Index
from ...widgets.controls import caption, column, label

_ROOT = QModelIndex()
_ROW_HEIGHT, _CHARACTER, _PADDING = 21, 7.6, 3
_FURTHEST_TEXT = 12  # columns over which a long text may run
_SIDES = {"left": Qt.AlignmentFlag.AlignLeft, "right": Qt.AlignmentFlag.AlignRight}


class OpenWorkbook(NamedTuple):
    """All that the dialog needs of a file. It is read in the background."""

    path: Path
    modified: str
    file: ExcelFile
    looks: list[CellLook]
    labels: CellLabels
    shown: dict[CellAddress, Any]

    @classmethod
    def read(cls, path: Path) -> "OpenWorkbook":
        file = read_excel(linked.read_workbook(path))
        typed = {cell: entry for cell, entry in file.book.cells.items() if not is_formula(entry)}
        results = file.results if any(file.results.values()) else missing_results(file.book)
        looks, labels = read_looks(file.package), CellLabels(file)
        return cls(path, linked.modified(path), file, looks, labels, typed | results)

    def look(self, cell: CellAddress) -> CellLook:
        style = self.file.styles.get(cell, 0)
        return self.looks[style] if 0 <= style < len(self.looks) else CellLook()

    def text(self, cell: CellAddress) -> Formatted:
        value = self.shown.get(cell, "")
        if isinstance(value, float):
            return formatted(value, self.look(cell).number_format)
        return Formatted(" ".join(text_of(value).splitlines()) or str(value).upper())


@guarded
class _SheetCells(QAbstractTableModel):
    def __init__(self, parent: QWidget, workbook: OpenWorkbook, sheet: str) -> None:
        super().__init__(parent)
        self.workbook, self.sheet = workbook, sheet
        cells = [cell for cell in workbook.file.book.cells if cell.sheet == sheet]
        self._rows = max([40, *(cell.row + 2 for cell in cells)])
        self._columns = max([16, *(cell.column + 2 for cell in cells)])

    def cell(self, index: Index) -> CellAddress:
        return CellAddress(self.sheet, index.row() + 1, index.column() + 1)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._columns

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        is_text = role == Qt.ItemDataRole.DisplayRole
        return self.workbook.text(self.cell(index)).text if is_text else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        is_column = orientation == Qt.Orientation.Horizontal
        return column_name(section + 1) if is_column else str(section + 1)


@guarded
class _CellPainter(QStyledItemDelegate):
    """Paints cells on white in any theme, as the workbook's colours were chosen for white."""

    def __init__(self, view: "SheetView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, rect = self._view, option.rect
        cell = view.cells.cell(index)
        look, has_grid = view.workbook.look(cell), view.workbook.file.layouts[cell.sheet].has_grid
        painter.save()
        painter.setClipRect(rect)
        painter.fillRect(rect, QColor(look.fill or LIGHT.paper))
        corners = {
            "top": (rect.topLeft(), rect.topRight()),
            "left": (rect.topLeft(), rect.bottomLeft()),
            "bottom": (rect.bottomLeft(), rect.bottomRight()),
            "right": (rect.topRight(), rect.bottomRight()),
        }
        for side, ends in corners.items():
            if side in look.rules or (has_grid and not look.fill and side in ("bottom", "right")):
                painter.setPen(QColor(LIGHT.muted if side in look.rules else LIGHT.rule))
                painter.drawLine(*ends)
        self._write(painter, *self._text_over(cell, rect))
        marked = view.marks.get(cell)
        if option.state & QStyle.StateFlag.State_Selected or marked:
            colour = QColor(marked or LIGHT.accent)
            painter.setPen(colour)
            colour.setAlpha(45)
            painter.setBrush(colour)
            painter.drawRect(rect.adjusted(0, 0, -1, -1))
        painter.restore()

    def _text_over(self, cell: CellAddress, rect: QRect) -> tuple[CellAddress, QRect]:
        """The cell whose text shows here, and its room. A text runs on over empty cells."""
        table, workbook = self._view.table, self._view.workbook
        for number in range(cell.column, max(0, cell.column - _FURTHEST_TEXT), -1):
            if (owner := cell._replace(column=number)) in workbook.shown:
                runs_on = workbook.look(owner).alignment in ("", "general", "left")
                if not (runs_on and text_of(workbook.shown[owner])):
                    break
                left = table.columnViewportPosition(number - 1)
                return owner, QRect(left, rect.y(), 4000, rect.height())
        return cell, rect

    def _write(self, painter: QPainter, cell: CellAddress, room: QRect) -> None:
        workbook = self._view.workbook
        look, (text, is_red) = workbook.look(cell), workbook.text(cell)
        face = QFont(font(BODY))
        face.setPixelSize(12)
        face.setBold(look.bold)
        face.setItalic(look.italic)
        room = room.adjusted(_PADDING + 9 * look.indent, 0, -_PADDING, 0)
        is_number = isinstance(value := workbook.shown.get(cell), float)
        if is_number and QFontMetrics(face).horizontalAdvance(text.strip()) > room.width():
            text = text.strip() if look.number_format else f"{value:.5g}"
            face.setStretch(80)  # a number with its first digits cut off would mislead
            text = QFontMetrics(face).elidedText(text, Qt.TextElideMode.ElideRight, room.width())
        usual = _SIDES["right" if is_number else "left"]
        side = Qt.AlignmentFlag.AlignHCenter if look.alignment.startswith("center") else usual
        painter.setFont(face)
        painter.setPen(QColor(LIGHT.loss if is_red else look.colour or LIGHT.ink))
        painter.drawText(
            room, _SIDES.get(look.alignment, side) | Qt.AlignmentFlag.AlignVCenter, text[:500]
        )


class SheetView(QWidget):
    picked = Signal(object)  # the Area that the user has selected

    def __init__(self, workbook: OpenWorkbook) -> None:
        super().__init__()
        self.workbook, layouts = workbook, workbook.file.layouts
        self.marks: dict[CellAddress, str] = {}  # colours
        self._sheets = [name for name, each in layouts.items() if not each.hidden] or [*layouts]
        self._bar, self._is_pointing = label(role="hint"), False
        self._bar.setWordWrap(False)
        self.table = QTableView(showGrid=False, cornerButtonEnabled=False)
        self.table.setTabKeyNavigation(False)
        self.table.setAccessibleName(tr("Cells"))
        self.table.setItemDelegate(_CellPainter(self))
        self.table.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.table.horizontalHeader().setMinimumSectionSize(4)
        self.table.horizontalHeader().setDefaultSectionSize(72)
        rows = self.table.verticalHeader()
        rows.setMinimumSectionSize(_ROW_HEIGHT)
        rows.setDefaultSectionSize(_ROW_HEIGHT)
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.tabs = QTabBar(shape=QTabBar.Shape.RoundedSouth, expanding=False, drawBase=False)
        self.tabs.setAccessibleName(tr("Sheet"))
        for name in self._sheets:
            self.tabs.addTab(caption(name))
        self.tabs.currentChanged.connect(self._show_sheet)
        self.setLayout(column(self._bar, self.table, self.tabs, spacing=2))
        self._show_sheet(0)

    def _show_sheet(self, number: int) -> None:
        sheet, table, file = self._sheets[number], self.table, self.workbook.file
        self.cells = _SheetCells(self, self.workbook, sheet)
        table.setModel(None)  # which forgets the last sheet's widths and hidden rows
        table.clearSpans()
        table.setModel(self.cells)
        for position, width in file.layouts[sheet].widths.items():
            if position <= self.cells.columnCount():
                table.setColumnWidth(position - 1, round((width or 9) * _CHARACTER) + 2 * _PADDING)
                table.setColumnHidden(position - 1, not width)
        for row in (row for own, row in file.book.hidden_rows if own == sheet):
            table.setRowHidden(row - 1, True)
        taken = set[CellAddress]()
        for area in file.layouts[sheet].merged[:1000]:  # Qt cannot take two that overlap
            if 1 < area.size < 1000 and taken.isdisjoint(cells := list(area.cells())):
                taken.update(cells)
                table.setSpan(area.top - 1, area.left - 1, area.height, area.width)
        table.selectionModel().selectionChanged.connect(self._selected)

    def _selected(self) -> None:
        if (ranges := self.table.selectionModel().selection()).isEmpty():
            return
        first = self.cells.cell(ranges.first().topLeft())
        area = Area(*first, ranges.last().bottom() + 1, ranges.last().right() + 1)
        area = first.area if area in self.workbook.file.layouts[first.sheet].merged else area
        entry = self.workbook.file.book.cells.get(first, "")
        typed = split_array(str(entry))[1] if is_formula(entry) else self.workbook.text(first).text
        self._bar.setText(f"{area.local}    {shortened(typed, 120)}")
        if not self._is_pointing:
            self.picked.emit(area)

    def point_at(self, area: Area) -> None:
        """Bring cells into view and select them, without emitting `picked`."""
        if area.sheet not in self._sheets:
            self._sheets.append(area.sheet)
            self.tabs.addTab(caption(area.sheet))
        self.tabs.setCurrentIndex(self._sheets.index(area.sheet))
        first = self.cells.index(area.top - 1, area.left - 1)
        last, chooser = (
            self.cells.index(area.bottom - 1, area.right - 1),
            self.table.selectionModel(),
        )
        self._is_pointing = True
        chooser.select(QItemSelection(first, last), chooser.SelectionFlag.ClearAndSelect)
        self._is_pointing = False
        self.table.showRow(first.row())
        self.table.showColumn(first.column())
        self.table.scrollTo(first)

    def mark(self, marks: dict[CellAddress, str]) -> None:
        self.marks = marks
        self.table.viewport().update()
