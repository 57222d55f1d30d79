"""Type a few words, and run the command that they mean."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QColor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from decisiontree.common.text import tr

from ..commands import menu_layout
from ..commands.search import CommandIndex
from ..common.overrides import guarded
from ..widgets.controls import column, label, show_text
from ..widgets.style import theme

_SCROLLING = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_NAME = Qt.ItemDataRole.UserRole


@guarded
class CommandFinder(QDialog):
    """A dialog and not a pop-up, as some input methods do not work in those."""

    def __init__(
        self, window: QWidget, index: CommandIndex, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Find a command"))
        self._index, self._actions, self._paths = index, actions, menu_layout.paths()
        self.chosen: QAction | None = None
        self.line = QLineEdit()
        self.line.setAccessibleName(tr("Find a command"))
        self.line.setPlaceholderText(tr("Type what you want to do, such as “worst case”"))
        self.line.textChanged.connect(self._list)
        self.found = QTreeWidget(columnCount=3)
        self.found.setRootIsDecorated(False)
        self.found.setHeaderHidden(True)
        self.found.setAccessibleName(tr("Commands"))
        self.found.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.found.setColumnWidth(0, 270)
        self.found.setColumnWidth(1, 320)
        self.found.itemClicked.connect(self._choose)
        self.hint = label(role="hint")
        self.setLayout(column(self.line, self.found, self.hint, margin=10))
        self.resize(730, 380)
        self.move(window.mapToGlobal(QPoint((window.width() - self.width()) // 2, 70)))
        self._list("")

    def _list(self, text: str) -> None:
        """Commands that do not apply now come last, in grey, so that one learns that they exist."""
        names = [name for name in self._index.find(text) if name != "find_command"]
        ready = [name for name in names if self._actions[name].isEnabled()]
        others = [name for name in names if name not in ready] if text.strip() else []
        self.found.clear()
        self.found.addTopLevelItems([self._item(name) for name in ready + others])
        for number in range(len(ready), len(ready) + len(others)):
            if item := self.found.topLevelItem(number):
                item.setDisabled(True)
        if ready:
            self.found.setCurrentIndex(self.found.model().index(0, 0))
        grey = tr("Those in grey do not apply to this model, or to what is selected.")
        none = tr("No command has that name. Try another word.")
        show_text(self.hint, grey if others else "" if ready else none)

    def _item(self, name: str) -> QTreeWidgetItem:
        action = self._actions[name]
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        path = " › ".join(self._paths.get(name, []))
        item = QTreeWidgetItem([action.iconText(), path, keys])
        item.setData(0, _NAME, name)
        for side in (1, 2):
            item.setForeground(side, QColor(theme().muted))
        return item

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item and not item.isDisabled():
            self.chosen = self._actions[item.data(0, _NAME)]
            self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SCROLLING:
            self.found.keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(self.found.currentItem())
        else:
            super().keyPressEvent(event)
