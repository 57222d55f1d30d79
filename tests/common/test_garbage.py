import gc
import subprocess
import sys
from pathlib import Path

import decisiontree
from decisiontree.common.garbage import collector_paused

IMPORTING = """
import gc, os, pkgutil, signal, sys, threading, warnings
from importlib import import_module

import networkx, numpy, scipy.optimize, scipy.stats, xlsxwriter  # what they set is their affair

def settings():
    return (
        gc.isenabled(), gc.get_threshold(), gc.get_freeze_count(), sys.getswitchinterval(),
        sys.getrecursionlimit(), sys.excepthook, list(sys.path), dict(os.environ), numpy.geterr(),
        list(warnings.filters), signal.getsignal(signal.SIGINT), threading.active_count(),
    )

before, calls = settings(), []
for name in ("enable", "disable", "freeze", "set_threshold"):
    setattr(gc, name, lambda *_, name=name: calls.append(name))
from decisiontree import *
import decisiontree

for module in pkgutil.walk_packages(decisiontree.__path__, "decisiontree."):
    import_module(module.name)
assert settings() == before
assert calls == [], calls
assert "PySide6" not in sys.modules
"""


def test_importing_the_library_changes_no_setting_even_for_a_moment():
    root = Path(__file__).parents[2]
    done = subprocess.run(
        [sys.executable, "-c", IMPORTING], cwd=root, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def test_names_that_load_on_first_use_are_listed_and_no_others_are_found():
    assert set(decisiontree.__all__) <= set(dir(decisiontree))
    assert not hasattr(decisiontree, "replace")


def test_the_collector_runs_again_only_after_the_outermost_pause():
    was_enabled = gc.isenabled()
    with collector_paused():
        with collector_paused():
            pass
        assert not gc.isenabled()
    assert gc.isenabled() == was_enabled
