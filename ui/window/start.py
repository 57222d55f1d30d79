"""Start the window, and keep the user's work if something unforeseen goes wrong."""

import gc
import os
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon

from decisiontree.common.text import tr

from ..common.resources import DESKTOP_NAME, ICON
from ..widgets.controls import ask
from .application import Application
from .studio import Studio


def start(files: list[Path], language: str | None, no_display: Callable[[], str]) -> int:
    """Returns the exit status. `no_display` words the message for a display out of reach."""
    _restart_in_utf8()
    switch_threads_often()
    application = _application(no_display)
    application.setApplicationName("Decision Tree Studio")
    application.setDesktopFileName(DESKTOP_NAME)
    application.setWindowIcon(QIcon(str(ICON)))
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    studio = Studio(language)
    sys.excepthook = _UncaughtErrorHandler(studio)
    gc.freeze()  # the collector need not look through the libraries again
    studio.begin(files)
    status = application.exec() if studio.windows else 0
    studio.recovery.stop()
    return status


def switch_threads_often() -> None:
    """Keep the window responsive while a worker thread is busy.

    Each call into Qt gives up the interpreter's lock, and may wait a whole switch interval to
    get it back. At the default of 5 ms, a repaint of a few hundred calls would take a second.
    """
    sys.setswitchinterval(0.0005)


def _restart_in_utf8() -> None:
    """Qt takes file names as UTF-8 in every locale, and Python must agree with it."""
    if sys.getfilesystemencoding() != "utf-8" and not getattr(sys, "frozen", False):
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def _application(no_display: Callable[[], str]) -> Application:
    """Qt aborts when it cannot reach the display. Leave with a message before it does."""
    said: list[str] = []

    def listen(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(*said[:2], no_display(), sep="\n", file=sys.stderr, flush=True)
            os._exit(1)
        said.append(message)

    qInstallMessageHandler(listen)
    application = Application(sys.argv)  # or a Mac would send the files named there a second time
    qInstallMessageHandler(None)
    return application


class _UncaughtErrorHandler:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._told = studio, False

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        traceback.print_exception(kind, error, trace)
        if not self._told:
            self._told = True
            # Not from here: the fault may have come in the middle of painting.
            QTimer.singleShot(0, self._studio, lambda: self._tell(f"{kind.__name__}: {error}"))

    def _tell(self, detail: str) -> None:
        text = tr("Something went wrong in the program. Save your work under a new name.")
        if self._studio.recovery.keep(wait=True):
            text += tr(" A copy of unsaved work is in {path}.", path=self._studio.recovery.folder)
        ask(None, text, detail)
