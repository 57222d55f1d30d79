"""Dialogs that check what was typed before they close."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QWidget

from decisiontree import DecisionTreeError

from .controls import column, label
from .grid import Cell, Edits, Grid
from .text_fields import Syntax


class ValidatingDialog(QDialog):
    """Stays open, and says why, while `submit` raises DecisionTreeError."""

    def __init__(self, parent: QWidget, title: str, submit: Callable[[], object]) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setMinimumWidth(480)
        self._submit = submit
        self.message = label(role="error")
        standard = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self.buttons.accepted.connect(self._try)
        self.buttons.rejected.connect(self.reject)

    def arrange(self, *items: QWidget | QLayout) -> None:
        self.setLayout(column(*items, self.message, None, self.buttons, margin=14))

    def _try(self) -> None:
        self.setFocus()  # commits a field that is being typed in
        try:
            self._submit()
        except DecisionTreeError as error:
            self.message.setText(str(error))
        else:
            self.accept()


class GridDialog(ValidatingDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        hint: str,
        columns: Sequence[str],
        rows: Sequence[str],
        syntax: Syntax | None,
        submit: Callable[[list[list[str]]], object],
    ) -> None:
        super().__init__(parent, title, lambda: submit(self._texts))
        self._texts = [[""] * len(columns) for _ in rows]
        self._titles, self._syntax = (columns, rows), syntax
        self.table = Grid(title, self._store)
        self.table.refused.connect(self.message.setText)
        self.arrange(label(hint), self.table)
        self._store({})
        self.table.setCurrentIndex(self.table.model().index(0, 0))
        self.table.setFocus()

    def _store(self, edits: Edits) -> None:
        for (row, number), text in edits.items():
            self._texts[row][number] = text
        cells = [[Cell(text, self._syntax) for text in row] for row in self._texts]
        self.table.show_cells(cells, *self._titles)
