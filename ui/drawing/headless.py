"""Drawing with no display."""

import sys
from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

# With DirectWrite, Chinese in a PDF is all bold or never bold, as the first of it is.
WINDOWS_PLATFORM = "windows:fontengine=freetype"


@cache
def start() -> QCoreApplication:
    """Fonts need an application object, which the cache keeps alive."""
    # On Windows, the offscreen platform finds none of the system's fonts.
    platform = WINDOWS_PLATFORM if sys.platform == "win32" else "offscreen"
    return QGuiApplication.instance() or QGuiApplication(["decisiontree", "-platform", platform])
