"""A window: the library, the open models in tabs, and the status bar."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLabel, QMainWindow, QProgressBar, QStackedWidget, QTabWidget

from decisiontree import Model
from decisiontree.common.text import tr

from ..common.overrides import guarded
from ..common.preferences import recalled_state, remember, remembered_splitter
from ..document.document import Document
from ..panels.library import Library, Welcome
from ..widgets.plain import caption
from ..widgets.style import style_sheet
from .files import Files
from .menus import Menus
from .page import Page

if TYPE_CHECKING:
    from .studio import Studio


@guarded
class MainWindow(QMainWindow):
    def __init__(self, studio: Studio, documents: list[Document]) -> None:
        super().__init__()
        self.studio, self.files = studio, Files(self)
        self.setStyleSheet(style_sheet())
        self.setAcceptDrops(True)
        self.tabs = QTabWidget(tabsClosable=True, movable=True, tabBarAutoHide=True)
        self.tabs.setAccessibleName(tr("Open models"))
        self.library = Library(lambda: self.page.canvas)
        self.library.setMinimumWidth(150)
        self.library.case_chosen.connect(self._open_case)
        self.welcome: Welcome | None = None
        self._stack = QStackedWidget()
        self._stack.addWidget(
            remembered_splitter(
                "window", Qt.Orientation.Horizontal, {self.library: 182, self.tabs: 1150}, 1
            )
        )
        self.setCentralWidget(self._stack)
        self.status, self._zoom, self._busy = QLabel(), QLabel(), QProgressBar(maximum=0)
        self._busy.setFixedSize(120, 12)
        self.status.setContentsMargins(8, 0, 8, 0)
        self.statusBar().addWidget(self.status)
        self.statusBar().addWidget(self._busy)
        self.statusBar().addPermanentWidget(self._zoom)
        self.menus = Menus(self)
        self.tabs.currentChanged.connect(self.refresh)
        self.tabs.tabCloseRequested.connect(lambda index: self.close_page(self.pages[index]))
        for document in documents or [Document(Model())]:
            self.add_document(document, replacing=False)
        if not self.restoreGeometry(recalled_state("geometry")):
            self.resize((self.screen().availableSize() - QSize(8, 36)).boundedTo(QSize(1440, 900)))

    @property
    def page(self) -> Page:
        return cast(Page, self.tabs.currentWidget())

    @property
    def pages(self) -> list[Page]:
        return [cast(Page, self.tabs.widget(index)) for index in range(self.tabs.count())]

    def add_document(self, document: Document, *, replacing: bool = True) -> None:
        """`replacing` lets it take the place of an untouched blank page."""
        old = self.page.document if replacing else None
        blank = (
            self.page if old and not (len(old.tree) or old.history.count() or old.path) else None
        )
        page = Page(document)
        self.menus.attach(page)
        self.studio.recovery.watch(document)
        for signal in (document.changed, document.selected, document.history.indexChanged):
            signal.connect(self.refresh)
        page.canvas.moved.connect(self._show_zoom)
        self.tabs.setCurrentIndex(self.tabs.addTab(page, ""))
        if blank:
            self._remove(blank)
        self.hide_welcome()
        self.refresh()
        page.canvas.setFocus()

    def close_page(self, page: Page) -> None:
        self.tabs.setCurrentWidget(page)
        self.finish_typing()
        if self.files.may_close(page.document):
            if self.tabs.count() == 1:
                self.files.new()
            self._remove(page)

    def _remove(self, page: Page) -> None:
        self.tabs.removeTab(self.tabs.indexOf(page))
        page.deleteLater()
        self.studio.recovery.forget(page.document)
        page.document.close()

    def release_documents(self) -> list[Document]:
        """Hand the documents over, still open, to a window that replaces this one."""
        documents = [page.document for page in self.pages]
        for page in self.pages:
            self.tabs.removeTab(0)
            page.deleteLater()
        return documents

    def finish_typing(self) -> None:
        """Commit the field with the cursor in it, so that a command sees what the user sees."""
        self.page.canvas.end_gesture(finish=False)
        self.page.canvas.editor.close()
        focus = self.focusWidget()
        if focus is not None and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            self.page.canvas.setFocus()

    def switch_focus(self, page: Page) -> None:
        (page.tabs if page.canvas.hasFocus() else page.canvas).setFocus()

    def refresh(self) -> None:
        # Qt removes a page before its tab, and a panel that hides meanwhile may ask for this.
        if self.tabs.widget(self.tabs.count() - 1) is None:
            return
        for index, page in enumerate(self.pages):
            self.tabs.setTabText(index, caption(page.document.name) + " •" * page.document.modified)
        document = self.page.document
        self.setWindowTitle(f"{document.name}{' •' * document.modified} — Decision Tree Studio")
        solving = document.scene is None and not document.failure
        if solving:
            state = tr("Solving…")
        elif problems := document.problems:
            state = tr("Problems: {n:,}", n=len(problems))
        else:
            state = tr("Solved") if len(document.tree) else ""
        self.status.setText(
            "  ·  ".join(filter(None, (state, tr("Nodes: {n:,}", n=len(document.tree)))))
        )
        self._busy.setVisible(solving)
        self._show_zoom()
        self.menus.refresh()

    def _show_zoom(self) -> None:
        if self.tabs.count():
            self._zoom.setText(f"{self.page.canvas.zoom:.0%}")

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

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(
            Qt.DropAction.CopyAction
        )  # a move would have the source delete the file
        event.accept()
        # Later, so that the program that was dragged from is not kept waiting.
        for path in paths:
            QTimer.singleShot(0, self, partial(self.files.open, path))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.tabs.count():
            self.finish_typing()
        for page in self.pages:
            if page.document.modified:
                self.tabs.setCurrentWidget(page)
            if not self.files.may_close(page.document):
                event.ignore()
                return
        remember("geometry", self.saveGeometry())
        for page in self.pages:
            self._remove(page)
        self.studio.windows.remove(self)
        self.deleteLater()
