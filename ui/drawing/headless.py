"""Drawing with no display."""

from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication


@cache
def start() -> QCoreApplication:
    """Fonts need an application object, which the cache keeps alive."""
    return QGuiApplication.instance() or QGuiApplication(["decisiontree", "-platform", "offscreen"])
