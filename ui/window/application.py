"""Qt's application object, set up for this system."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from ..common.overrides import guarded
from ..drawing.headless import WINDOWS_PLATFORM


@guarded
class Application(QApplication):
    file_sent = Signal(Path)  # by the Finder or the Dock, which pass no arguments

    def __init__(self, arguments: list[str]) -> None:
        if sys.platform == "win32":
            os.environ.setdefault("QT_QPA_PLATFORM", WINDOWS_PLATFORM)
        super().__init__(arguments)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_sent.emit(Path(event.file()))
            return True
        return super().event(event)
