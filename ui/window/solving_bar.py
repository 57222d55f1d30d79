"""The status bar's progress of a solve, with a way to stop it and to start it again."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from decisiontree.common.text import tr

from ..document.document import Document
from ..widgets.controls import button, row


class SolvingBar(QWidget):
    def __init__(self, current: Callable[[], Document]) -> None:
        super().__init__()
        self._current = current
        self._solving: Document | None = None
        self.bar = QProgressBar(maximum=0, textVisible=False)
        self.bar.setAccessibleName(tr("Solving…"))
        self.bar.setFixedSize(120, 12)
        self._cancel = button(tr("Cancel"), lambda: current().cancel_solving())
        self._again = button(tr("Solve again"), lambda: current().solve_again())
        for each in (self._cancel, self._again):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the typing as it is
            each.setFixedHeight(self.fontMetrics().height() + 2)  # or the canvas would jump
        self.setLayout(row(self.bar, self._cancel, self._again, None))
        self._ticker = QTimer(self, singleShot=True, interval=150)
        self._ticker.timeout.connect(self._tick)

    def refresh(self) -> None:
        document = self._current()
        self.bar.setVisible(document.solving)
        self._cancel.setVisible(document.solving)
        self._again.setVisible(document.cancelled)
        self._solving = document if document.solving else None
        self._tick()

    def _tick(self) -> None:
        share = self._solving.share_solved if self._solving else 0
        self.bar.setMaximum(100 if share else 0)
        self.bar.setValue(round(100 * share))
        if self._solving:
            self._ticker.start()
