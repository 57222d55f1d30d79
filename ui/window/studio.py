"""The running program: its windows, its language and theme, and its unsaved work."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from decisiontree.common.text import tr

from ..common.language import LANGUAGES, system_language, use_language
from ..common.preferences import recalled_text, remember
from ..document.document import Document
from ..drawing.theme import DARK, LIGHT
from ..export.clipboard import clean_copied_words
from ..widgets.controls import ask
from ..widgets.style import use_theme
from .application import Application
from .main_window import MainWindow
from .recovery import Recovery


class Studio(QObject):
    def __init__(self, language: str | None = None) -> None:
        super().__init__()
        self.windows: list[MainWindow] = []
        self.preferred = {
            "language": language or recalled_text("language"),
            "theme": recalled_text("theme"),
        }
        self.recovery = Recovery(self)
        self._apply_preferences()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._rebuild)
        QGuiApplication.clipboard().dataChanged.connect(self._copied)
        if isinstance(application := QApplication.instance(), Application):
            application.file_sent.connect(self._open_sent)

    def begin(self, files: list[Path]) -> MainWindow:
        window = self.new_window()
        if not recalled_text("started"):
            window.show_welcome()
            remember("started", "yes")
        self._offer_leftovers(window)
        for path in files:
            window.files.open(path)
        return window

    def new_window(self, documents: list[Document] | None = None) -> MainWindow:
        window = MainWindow(self, self.recovery, documents or [])
        window.closed.connect(self._forget)
        self.windows.append(window)
        window.show()
        return window

    def _forget(self, window: MainWindow) -> None:
        self.windows.remove(window)

    def _open_sent(self, path: Path) -> None:
        """Open a file that the system has sent, once no dialog is in the way."""

        def when_free() -> None:
            if QApplication.activeModalWidget() or not self.windows:
                QTimer.singleShot(200, self, when_free)
                return
            window = next((w for w in self.windows if w.isActiveWindow()), self.windows[-1])
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
            window.finish_typing()
            window.files.open(path)

        QTimer.singleShot(0, self, when_free)

    def bring_forward(self, path: Path) -> bool:
        """Show the tab that has this file open, if one has."""
        for window in self.windows:
            for tab in window.model_tabs:
                if tab.document.path == path:
                    window.tabs.setCurrentWidget(tab)
                    window.hide_welcome()
                    window.activateWindow()
                    return True
        return False

    def quit(self) -> None:
        for window in list(self.windows):
            if not window.close():
                return

    def prefer(self, key: str, value: str) -> None:
        self.preferred[key] = value
        remember(key, value)
        QTimer.singleShot(0, self, self._rebuild)  # once the menu that asked for it has closed

    def _copied(self) -> None:
        clean_copied_words()

    def _apply_preferences(self) -> None:
        language = self.preferred["language"]
        use_language(language if language in LANGUAGES else system_language())
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        themes = {"light": LIGHT, "dark": DARK}
        use_theme(themes.get(self.preferred["theme"], DARK if system_is_dark else LIGHT))

    def _rebuild(self) -> None:
        """Rebuild each window around the same documents, in the new language or theme."""
        if QApplication.activeModalWidget():  # its window must outlive it
            QTimer.singleShot(500, self, self._rebuild)
            return
        self._apply_preferences()
        for old in list(self.windows):
            old.finish_typing()
            current, old_tabs = old.tabs.currentIndex(), old.model_tabs
            remember("geometry", old.saveGeometry())
            window = self.new_window(old.release_documents())
            old.close()
            for tab, old_tab in zip(window.model_tabs, old_tabs, strict=True):
                tab.document.refresh()
                tab.arrange_like(old_tab)
            window.tabs.setCurrentIndex(current)

    def _offer_leftovers(self, window: MainWindow) -> None:
        found = self.recovery.leftovers()
        documents = [document for each in found for document in each.documents]
        answer = "discard"
        if documents:
            answer = ask(
                window,
                tr("The program ended before this work was saved:"),
                "\n".join(document.name for document in documents),
                recover=tr("Recover it"),
                discard=tr("Discard it"),
                later=tr("Ask next time"),
            )
        for document in documents:
            if answer == "recover":
                window.add_document(document)
            else:
                document.close()
        # The old copies go only once new ones are on the disk.
        if answer == "discard" or (answer == "recover" and self.recovery.keep(wait=True)):
            for each in found:
                each.discard()
