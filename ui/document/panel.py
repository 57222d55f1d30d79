"""The base of every widget that shows a document."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ..common.overrides import guarded
from ..widgets.grid import Edits, Grid
from .document import Document


@guarded
class Panel(QWidget):
    """Follows a document, and spends no time on it while out of sight."""

    def __init__(self, document: Document, *, follows_selection: bool = False) -> None:
        super().__init__()
        self.document = document
        document.changed.connect(self._follow)
        if follows_selection:
            document.selected.connect(self._follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def grid(self, name: str, store: Callable[[Edits], object], *, grows: bool = False) -> Grid:
        grid = Grid(name, store, grows=grows)
        grid.refused.connect(self.document.said)
        return grid

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
