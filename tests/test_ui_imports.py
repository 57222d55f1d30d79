"""Importing `ui` tunes nothing. That is left to whatever starts the window."""

import json
import subprocess
import sys
from pathlib import Path

# In a process of its own, as this one has imported `ui` already.
SCRIPT = """
import gc, importlib, json, locale, os, pkgutil, signal, sys, threading, warnings

# What the libraries do on import is their own affair.
import docx, lucide, numpy, pptx, scipy.integrate, scipy.optimize, scipy.stats
from PySide6 import QtCore, QtGui, QtPrintSupport, QtSvg, QtWidgets

def settings():
    return {
        "switch interval": sys.getswitchinterval(),
        "recursion limit": sys.getrecursionlimit(),
        "collector": [gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()],
        "environment": dict(os.environ),
        "folder": os.getcwd(),
        "path": list(sys.path),
        "hooks": repr([sys.excepthook, threading.excepthook, signal.getsignal(signal.SIGINT)]),
        "streams": repr([sys.stdout, sys.stderr]),
        "warnings": repr(warnings.filters),
        "locale": locale.setlocale(locale.LC_ALL),
        "numpy errors": numpy.geterr(),
        "threads": threading.active_count(),
        "application": repr(QtCore.QCoreApplication.instance()),
    }

before = settings()
names = [module.name for module in pkgutil.walk_packages(["ui"], "ui.")]
for name in names:
    importlib.import_module(name)
print(json.dumps([names, before, settings()]))
"""


def test_importing_every_module_changes_no_setting():
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=Path(__file__).parents[1])
    names, before, after = json.loads(output)
    assert {"ui.common.background", "ui.window.start", "ui.export.report.word"} <= set(names)
    assert after == before
