"""The field in which a cell of a grid is typed."""

from collections.abc import Callable

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ..common.overrides import guarded
from .text_fields import LineField, Syntax

Index = QModelIndex | QPersistentModelIndex


@guarded
class CellEditor(QStyledItemDelegate):
    def __init__(self, grid: QWidget, syntax_at: Callable[[Index], Syntax | None]) -> None:
        super().__init__(grid)
        self._syntax_at = syntax_at

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        line = LineField(parent)
        line.syntax = self._syntax_at(index)
        return line

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        """A long formula is edited in more room than its cell has."""
        super().updateEditorGeometry(editor, option, index)
        if view := editor.parentWidget():
            text = index.data(Qt.ItemDataRole.EditRole) or ""
            needed = editor.fontMetrics().horizontalAdvance(text) + 40
            if needed > editor.width() + 30:
                width = min(needed, view.width())
                editor.setGeometry(
                    min(editor.x(), view.width() - width), editor.y(), width, editor.height()
                )

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if not (isinstance(editor, LineField) and editor.isModified()):
            super().setEditorData(editor, index)
            editor.setProperty("stored", index.data(Qt.ItemDataRole.EditRole))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        """Store only what was typed. Qt also commits an untouched editor when its table is
        hidden, and by then the cell may stand for something else, or for nothing."""
        if (
            isinstance(editor, LineField)
            and index.isValid()
            and editor.text() != editor.property("stored")
        ):
            model.setData(index, editor.understood)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            entering = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            if entering and isinstance(watched, LineField) and watched.show_error():
                return True
        return super().eventFilter(watched, event)
