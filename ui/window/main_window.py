"""A window: the toolbar, the open models in tabs, and the status bar."""

from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QMainWindow, QStackedWidget, QTabWidget

from decisiontree import Model
from decisiontree.common.text import tr

from ..commands.files import Files
from ..commands.interfaces import Program
from ..commands.search import CommandIndex
from ..commands.table import action_table
from ..common.overrides import guarded
from ..common.preferences import recalled_state, remember
from ..document.document import Document
from ..panels.library import Welcome
from ..widgets.controls import accepted, caption
from ..widgets.style import style_sheet
from .command_finder import CommandFinder
from .menus import Menus
from .model_tab import ModelTab
from .recovery import Recovery
from .solving_bar import SolvingBar

LEAST_SIZE = QSize(880, 460)  # fits a screen of 1366 × 768 at 150%


@guarded
class MainWindow(QMainWindow):
    closed = Signal(object)  # the window itself

    def __init__(self, program: Program, recovery: Recovery, documents: list[Document]) -> None:
        super().__init__()
        self.files, self._recovery = Files(program, self), recovery
        self.setStyleSheet(style_sheet())
        self.setAcceptDrops(True)
        self.setMinimumSize(LEAST_SIZE)
        self.tabs = QTabWidget(tabsClosable=True, movable=True, tabBarAutoHide=True)
        self.tabs.setAccessibleName(tr("Open models"))
        # Tab would stop at the bar of a single model, which is hidden and takes no focus.
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.welcome: Welcome | None = None
        self._stack = QStackedWidget()
        self._stack.addWidget(self.tabs)
        self.setCentralWidget(self._stack)
        self.status, self._zoom = QLabel(), QLabel()
        self.solving_bar = SolvingBar(lambda: self.current_tab.document)
        self.status.setContentsMargins(8, 0, 8, 0)
        self.statusBar().addWidget(self.status)
        self.statusBar().addWidget(self.solving_bar)
        self.statusBar().addPermanentWidget(self._zoom)
        self._table = partial(action_table, program, self, self.files)
        self.menus = Menus(self, self._table(), self.files.open)
        self.tabs.currentChanged.connect(self.refresh)
        self.tabs.tabCloseRequested.connect(lambda index: self.close_tab(self.model_tabs[index]))
        for document in documents or [Document(Model())]:
            self.add_document(document, replacing=False)
        if not self.restoreGeometry(recalled_state("geometry")):
            self.resize((self.screen().availableSize() - QSize(8, 36)).boundedTo(QSize(1440, 900)))

    @property
    def current_tab(self) -> ModelTab:
        return cast(ModelTab, self.tabs.currentWidget())

    @property
    def model_tabs(self) -> list[ModelTab]:
        return [cast(ModelTab, self.tabs.widget(index)) for index in range(self.tabs.count())]

    def add_document(self, document: Document, *, replacing: bool = True) -> None:
        """`replacing` lets it take the place of an untouched blank tab."""
        old = self.current_tab.document if replacing else None
        blank = (
            self.current_tab
            if old and not (len(old.tree) or old.history.count() or old.path)
            else None
        )
        tab = ModelTab(document)
        self.menus.attach(tab)
        self._recovery.watch(document)
        for signal in (document.changed, document.selected, tab.rearranged):
            signal.connect(self.refresh)
        document.history.indexChanged.connect(self._show_history)
        tab.library.case_chosen.connect(self._open_case)
        for view in (tab.canvas, tab.views.diagram):
            view.moved.connect(self._show_zoom)
        self.tabs.setCurrentIndex(self.tabs.addTab(tab, ""))
        if blank:
            self._remove(blank)
        self.hide_welcome()
        self.refresh()
        tab.setFocus()

    def show_document(self, document: Document) -> None:
        self.tabs.setCurrentWidget(next(tab for tab in self.model_tabs if tab.document is document))

    def close_current_tab(self) -> None:
        self.close_tab(self.current_tab)

    def close_tab(self, tab: ModelTab) -> None:
        self.tabs.setCurrentWidget(tab)
        self.finish_typing()
        if self.files.may_close(tab.document):
            if self.tabs.count() == 1:
                self.files.new()
            self._remove(tab)

    def _remove(self, tab: ModelTab) -> None:
        self.tabs.removeTab(self.tabs.indexOf(tab))
        tab.deleteLater()
        self._recovery.forget(tab.document)
        tab.document.close()

    def release_documents(self) -> list[Document]:
        """Hand the documents over, still open, to a window that replaces this one."""
        documents = [tab.document for tab in self.model_tabs]
        for tab in self.model_tabs:
            self.tabs.removeTab(0)
            tab.deleteLater()
        return documents

    def finish_typing(self) -> None:
        """Commit the field with the cursor in it, so that a command sees what the user sees."""
        self.current_tab.canvas.end_gesture(finish=False)
        self.current_tab.canvas.editor.close()
        focus = self.focusWidget()
        if focus is not None and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            self.current_tab.setFocus()

    @property
    def _is_settled(self) -> bool:
        """Qt removes a tab's widget before its label, and a panel may send a signal in between."""
        return self.tabs.widget(self.tabs.count() - 1) is not None

    def _show_history(self) -> None:
        """All that depends on the undo stack, which moves apart from the model."""
        if self._is_settled:
            for index, tab in enumerate(self.model_tabs):
                name = caption(tab.document.name)
                self.tabs.setTabText(index, name + " •" * tab.document.modified)
            document = self.current_tab.document
            self.setWindowTitle(f"{document.name}{' •' * document.modified} — Decision Tree Studio")
            self.menus.refresh_history()

    def refresh(self) -> None:
        if not self._is_settled:
            return
        self._show_history()
        document = self.current_tab.document
        if document.solving:
            state = tr("Solving…")
        elif document.cancelled:
            state = tr("Cancelled.")
        elif problems := document.problems:
            state = tr("Problems: {n:,}", n=len(problems))
        else:
            state = tr("Solved") if len(document.tree) else ""
        count = len(document.tree if document.tree.is_whole else document.model)
        self.status.setText("  ·  ".join(filter(None, (state, tr("Nodes: {n:,}", n=count)))))
        self.solving_bar.refresh()
        self._show_zoom()
        self.menus.refresh()

    def _show_zoom(self) -> None:
        if self.tabs.count():
            tab = self.current_tab
            self._zoom.setText(f"{tab.viewport.zoom:.0%}" if tab.place == "tree" else "")

    def find_command(self) -> None:
        finder = CommandFinder(self, CommandIndex(self._table), self.menus.actions)
        if accepted(finder) and finder.chosen:
            finder.chosen.trigger()

    def show_welcome(self) -> None:
        if self.welcome is None:
            self.welcome = Welcome()
            self.welcome.case_chosen.connect(self._open_case)
            self.welcome.dismissed.connect(lambda: self.add_document(Document(Model())))
            self._stack.addWidget(self.welcome)
        self._stack.setCurrentWidget(self.welcome)

    def hide_welcome(self) -> None:
        self._stack.setCurrentIndex(0)

    def _open_case(self, model: Model) -> None:
        self.add_document(Document(model))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menus.fit_toolbar(self.width())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        # After a move, the program that it came from would delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # Later, so that the program that was dragged from is not kept waiting.
        for path in paths:
            QTimer.singleShot(0, self, partial(self.files.open, path))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.tabs.count():
            self.finish_typing()
        for tab in self.model_tabs:
            if tab.document.modified:
                self.tabs.setCurrentWidget(tab)
            if not self.files.may_close(tab.document):
                event.ignore()
                return
        remember("geometry", self.saveGeometry())
        for tab in self.model_tabs:
            self._remove(tab)
        self.closed.emit(self)
        self.deleteLater()
