"""Time the product, and print the tables of docs/speed.md: ./run bench [PART ...]"""

import gc
import importlib
import os
import sys
import tempfile

with tempfile.TemporaryDirectory() as folder:
    os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder)
    from PySide6.QtCore import QEvent, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    from ui.window.start import switch_threads_often

    switch_threads_often()
    application = QApplication([])
    qInstallMessageHandler(lambda *_: None)
    for part in sys.argv[1:] or [
        "beside_peers",
        "real_size",
        "tornadoes",
        "workbooks",
        "in_window",
        "everything_else",
        "waiting",
    ]:
        module = importlib.import_module(f"tests.benchmarks.{part}")
        gc.collect()
        gc.freeze()  # as the program does once it has started
        module.run(folder)
    application.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # the closed windows
