"""The manual's window. It shows the bundled pages, and follows no link that leads elsewhere."""

from pathlib import PurePosixPath

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, QUrl
from PySide6.QtGui import QImage, QKeyEvent, QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QTextBrowser, QWidget

from decisiontree.common.text import tr

from ..common.overrides import guarded
from ..common.resources import MANUAL
from ..drawing.typeset import Face, font
from ..widgets.controls import button, column, row
from . import pages
from .typesetting import typeset


@guarded
class _Reader(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setOpenLinks(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFont(font(Face(14)))
        self.setAccessibleName(tr("Manual"))

    @property
    def picture_width(self) -> int:
        return max(200, self.width() - 70)  # less the margins and a scroll bar

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Only the manual's own pictures. Qt's scaling would leave their text jagged."""
        image = QImage(str(MANUAL / "images" / QUrl(name).fileName()))
        width = round(self.picture_width * self.devicePixelRatioF())
        smoothly = Qt.TransformationMode.SmoothTransformation
        return image if image.isNull() else image.scaledToWidth(width, smoothly)


@guarded
class ManualWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(f"{tr('Manual')} — Decision Tree Studio")
        self.page = ""
        self._visited: list[tuple[str, int]] = []  # with how far each was scrolled
        titles = pages.contents()
        self._names = list(titles)
        self.contents, self.reader, self.search = QListWidget(), _Reader(), QLineEdit()
        self.contents.addItems(list(titles.values()))
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setFrameShape(QFrame.Shape.NoFrame)
        self.contents.setStyleSheet(
            "QListWidget { background: transparent } QListWidget::item { padding: 5px }"
        )
        self.contents.currentRowChanged.connect(lambda number: self.turn_to(self._names[number]))
        self.reader.anchorClicked.connect(self._follow)
        self.search.setPlaceholderText(tr("Find on this page"))
        self.search.textEdited.connect(lambda: self._find(onward=False))
        self.search.returnPressed.connect(lambda: self._find(onward=True))
        self.back = button(tr("Go back"), self._go_back)
        side = QWidget()
        side.setFixedWidth(200)
        side.setLayout(column(self.search, self.contents, self.back, margin=9))
        self.setLayout(row(side, self.reader, spacing=0))
        QShortcut(QKeySequence.StandardKey.Back, self, self.back.click)
        self.resize(QSize(960, 820).boundedTo(self.screen().availableSize() - QSize(40, 70)))

    def event(self, event: QEvent) -> bool:
        """On a Mac the tree's menus stay above this window, and would act on its keys."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            passed = (QKeySequence.StandardKey.Back, QKeySequence.StandardKey.Quit)
            event.setAccepted(not (event.modifiers() and any(map(event.matches, passed))))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Find):
            self.search.setFocus()
        elif QKeySequence(event.keyCombination()).toString() in ("Esc", "Ctrl+W"):
            self.close()
        else:
            super().keyPressEvent(event)

    def turn_to(self, name: str, anchor: str = "") -> None:
        left = (self.page, self.reader.verticalScrollBar().value())
        if (anchor or name != self.page) and self._load(name):
            if left[0]:
                self._visited.append(left)
            self.reader.scrollToAnchor(anchor)
        self.back.setEnabled(bool(self._visited))

    def _load(self, name: str) -> bool:
        if (text := pages.markdown(name)) is None:
            return False
        self.page = name
        typeset(self.reader.document(), pages.with_own_keys(text), self.reader.picture_width)
        self.reader.moveCursor(QTextCursor.MoveOperation.Start)
        self.reader.verticalScrollBar().setValue(0)
        with QSignalBlocker(self.contents):
            self.contents.setCurrentRow(self._names.index(name) if name in self._names else -1)
        return True

    def _follow(self, link: QUrl) -> None:
        if link.isRelative() and not link.host():
            self.turn_to(PurePosixPath(link.path()).stem or self.page, link.fragment())

    def _go_back(self) -> None:
        name, scrolled = self._visited.pop()
        self._load(name)
        self.reader.document().size()  # lays the whole page out, so that it can scroll that far
        self.reader.verticalScrollBar().setValue(scrolled)
        self.back.setEnabled(bool(self._visited))

    def _find(self, *, onward: bool) -> None:
        if not (onward and self.reader.find(self.search.text())):
            self.reader.moveCursor(QTextCursor.MoveOperation.Start)
            self.reader.find(self.search.text())
