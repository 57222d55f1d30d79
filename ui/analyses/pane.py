"""The pane under the canvas, which shows one analysis at a time."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QToolButton, QWidget

from decisiontree.common.text import tr

from ..document.document import Document
from ..widgets.controls import Choice, column, row
from ..widgets.style import icon
from .analysis import Analysis
from .catalogue import catalogue


def _tool(name: str, title: str, run: Callable[[bool], object]) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setToolTip(title)
    button.setAccessibleName(title)
    button.setIcon(icon(name))
    button.clicked.connect(lambda: run(button.isChecked()))
    return button


class AnalysisPane(QWidget):
    enlarged = Signal(bool)  # to take the canvas's room too
    opened = Signal(int)  # the most height that the analysis wants, or 0 for any

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._entries = {name: entry for group in catalogue() for name, entry in group.items()}
        self._made: dict[str, Analysis] = {}
        self._stack = QStackedWidget()
        self.choice = Choice(
            self.open, [(name, title) for name, (title, _) in self._entries.items()]
        )
        self.choice.setAccessibleName(tr("Analysis"))
        self.choice.setFixedWidth(250)
        self._enlarge = _tool("maximize-2", tr("Use the whole height"), self.enlarged.emit)
        self._enlarge.setCheckable(True)
        top = row(self.choice, None, self._enlarge, _tool("x", tr("Close"), self._close), margin=4)
        self.setLayout(column(top, self._stack, spacing=0))
        self.hide()

    @property
    def current(self) -> Analysis:
        return self._made[self.choice.key]

    def open(self, name: str) -> Analysis:
        if name not in self._made:
            self._made[name] = self._entries[name][1](self._document)
            self._stack.addWidget(self._made[name])
        self.choice.show_key(name)
        self._stack.setCurrentWidget(self._made[name])
        self.show()
        self.opened.emit(self._made[name].most_height)
        return self._made[name]

    def _close(self, _: bool) -> None:
        self._enlarge.setChecked(False)
        self.enlarged.emit(False)
        self.hide()
