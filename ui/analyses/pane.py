"""The results: the overview, or one analysis. They have the window, or stand by the tree."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QToolButton, QWidget

from decisiontree.common.text import tr

from ..common.overrides import guarded
from ..document.document import Document
from ..document.panel import Panel
from ..widgets.button_row import ButtonRow
from ..widgets.controls import caption, column, framed, row
from ..widgets.style import tool
from .analysis import Analysis
from .catalogue import Group, catalogue, entries
from .overview import AnswerCards

_TAB_PADDING, _NARROWEST = 32, 460
_ICONS = {"bayes": "sigma", "studies": "chart-spline"}


@guarded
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
        self.overview = AnswerCards(document)
        self.overview.analysis_wanted.connect(self.open)
        self.overview.tree_wanted.connect(self.closed)
        for card in self.overview.cards.values():
            card.findings.node_wanted.connect(self.node_wanted)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.overview)
        self._back = tool("arrow-left", tr("Overview"), self.show_overview, titled=True)
        self._related = ButtonRow(self.open, "tabs")
        self.all = self._menu_button("list", tr("All analyses"), list(self._groups.values()))
        # The groups that have no card are named on the overview.
        self._others = [
            self._menu_button(_ICONS.get(key, "list"), group.title, [group])
            for key, group in self._groups.items()
            if key not in self.overview.cards
        ]
        self._beside = tool(
            "columns-2", tr("Beside the tree"), partial(self.docking_wanted.emit, True), titled=True
        )
        self._whole = tool(
            "maximize-2", tr("Use the whole window"), partial(self.docking_wanted.emit, False)
        )
        self._close = tool("x", tr("Close"), self.closed.emit)
        tools = (self.all, self._beside, self._whole, self._close)
        top = framed(row(self._back, self._related, *self._others, None, *tools, margin=3), "bar")
        self.setLayout(column(top, self._stack, spacing=0))
        self.setMinimumWidth(_NARROWEST)

    @property
    def current(self) -> Analysis | None:
        return self._made.get(self.name)

    @property
    def busy(self) -> bool:
        return (self.current or self.overview).busy

    @property
    def most_height(self) -> int:
        """The height of an analysis that stands under the tree, such as What if. 0 for others."""
        return self.current.most_height if self.current else 0

    def open(self, name: str) -> Analysis:
        if name not in self._made:
            self._made[name] = self._entries[name].make(self.document)
            self._made[name].findings.node_wanted.connect(self.node_wanted)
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
        if self.current:
            self.current.yields = docked and not self.most_height
        self.refresh()

    def refresh(self) -> None:
        name, docked = self.name, self._docked
        group = next((g.entries for g in self._groups.values() if name in g.entries), {})
        titles = {
            key: e.title for key, e in group.items() if key == name or e.applies(self.document)
        }
        taken = sum(each.sizeHint().width() for each in (self._back, self.all, self._beside))
        wanted = sum(
            self.fontMetrics().horizontalAdvance(t) + _TAB_PADDING for t in titles.values()
        )
        if name and (docked or wanted + taken > self.width()):  # the others are in the menu
            titles = {name: titles[name]}
        self._related.offer(titles.items(), name)
        self._back.setVisible(bool(name))
        for button in self._others:
            button.setVisible(not (name or docked))
        style = Qt.ToolButtonStyle
        self.all.setToolButtonStyle(
            style.ToolButtonIconOnly if docked else style.ToolButtonTextBesideIcon
        )
        self._beside.setVisible(not docked)
        self._whole.setVisible(docked and not self.most_height)
        self._close.setVisible(docked)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _menu_button(self, icon: str, title: str, groups: list[Group]) -> QToolButton:
        button = tool(icon, f"{title} ▾", titled=True)
        button.setAccessibleName(title)
        button.setToolTip(title)
        button.setMenu(menu := QMenu(button))
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        menu.aboutToShow.connect(partial(self._list, menu, groups))
        return button

    def _list(self, menu: QMenu, groups: list[Group]) -> None:
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        menu.clear()
        for title, group in groups:
            offered = [name for name, entry in group.items() if entry.applies(self.document)]
            within = menu.addMenu(title) if offered and len(groups) > 1 else menu
            for name in offered:
                within.addAction(caption(group[name].title), partial(self.open, name))
