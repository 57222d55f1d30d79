"""The results: the overview, or one analysis. They have the window, or stand by the tree."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QStackedWidget, QToolButton, QWidget

from decisiontree.common.text import tr

from ..document.document import Document
from ..document.panel import Panel
from ..widgets.controls import caption, column, framed, row
from ..widgets.segments import Segments
from ..widgets.style import tool
from .analysis import Analysis
from .catalogue import catalogue, entries


class AnalysisPane(Panel):
    opened = Signal()  # the overview or an analysis
    docking_wanted = Signal(bool)  # to stand by the tree, or to have the whole window
    closed = Signal()
    node_wanted = Signal(str)  # the id of a node to show in the tree

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.name = ""  # of the analysis that is open; empty for the overview
        self._groups, self._entries = catalogue(), entries()
        self._made: dict[str, Analysis] = {}
        self._docked = False
        self.overview = QWidget()
        self._stack = QStackedWidget()
        self._stack.addWidget(self.overview)
        self._back = tool("arrow-left", tr("Overview"), self.show_overview, titled=True)
        self._related = Segments(self.open, "tabs")
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._list_analyses)
        self.all = tool("list", tr("All analyses"), titled=True)
        self.all.setMenu(self._menu)
        self.all.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._beside = tool(
            "columns-2", tr("Beside the tree"), partial(self.docking_wanted.emit, True), titled=True
        )
        self._whole = tool(
            "maximize-2", tr("Use the whole window"), partial(self.docking_wanted.emit, False)
        )
        self._close = tool("x", tr("Close"), self.closed.emit)
        tools = (self.all, self._beside, self._whole, self._close)
        top = framed(row(self._back, self._related, None, *tools, margin=3), "bar")
        self.setLayout(column(top, self._stack, spacing=0))

    @property
    def current(self) -> Analysis | None:
        return self._made.get(self.name)

    @property
    def busy(self) -> bool:
        return bool(self.current and self.current.busy)

    @property
    def most_height(self) -> int:
        """Not 0 for an analysis that stands under the tree, as its results are on the canvas."""
        return self.current.most_height if self.current else 0

    def open(self, name: str) -> Analysis:
        if name not in self._made:
            self._made[name] = self._entries[name].make(self.document)
            self._stack.addWidget(self._made[name])
        self._show(name, self._made[name])
        return self._made[name]

    def show_overview(self) -> None:
        self._show("", self.overview)

    def _show(self, name: str, page: QWidget) -> None:
        self.name = name
        self._stack.setCurrentWidget(page)
        self.opened.emit()
        self.refresh()

    def set_docked(self, docked: bool) -> None:
        self._docked = docked
        self.refresh()

    def refresh(self) -> None:
        name, docked = self.name, self._docked
        group = next((g.entries for g in self._groups.values() if name in g.entries), {})
        related = [
            (key, entry.title)
            for key, entry in group.items()
            if key == name or (not docked and entry.applies(self.document))
        ]
        self._related.offer(related, name)
        self._back.setVisible(bool(name))
        self._beside.setVisible(not docked)
        self._whole.setVisible(docked and not self.most_height)
        self._close.setVisible(docked)

    def _list_analyses(self) -> None:
        for old in self._menu.findChildren(QMenu):
            old.deleteLater()
        self._menu.clear()
        for title, group in self._groups.values():
            if offered := [name for name, entry in group.items() if entry.applies(self.document)]:
                submenu = self._menu.addMenu(title)
                for name in offered:
                    submenu.addAction(caption(group[name].title), partial(self.open, name))
