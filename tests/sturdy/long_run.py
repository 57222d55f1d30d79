"""Run the monkey for long, and watch for leaks.

On Linux: python -m tests.sturdy.long_run SEED ACTIONS
"""

import ctypes
import faulthandler
import os
import re
import sys
import tempfile
import warnings
from collections import Counter
from pathlib import Path

from PySide6.QtWidgets import QApplication

from ui.window.start import switch_threads_often

from .monkey.errands import ErrandMonkey


def main(seed, actions):
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(HOME=folder, XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder)
        application = QApplication(["monkey", "-platform", "offscreen"])
        application.setQuitOnLastWindowClosed(False)
        warnings.simplefilter("error")
        faulthandler.enable()
        switch_threads_often()
        monkey, told = ErrandMonkey(seed, Path(folder)), 0
        at_first = monkey.footprint()[:2]
        while (done := monkey.done.total()) < actions:
            faulthandler.dump_traceback_later(90, exit=True)
            monkey.run(done + 100)
            for story in list(monkey.faults.values())[told:]:
                print("FAULT", story, flush=True)
            told, now = len(monkey.faults), monkey.done.total()
            if now // 1000 > done // 1000:
                left = monkey.footprint()
                ctypes.CDLL(None).malloc_trim(0)  # or freed memory would count
                memory = re.findall(r"VmRSS:\s*(.*)", Path("/proc/self/status").read_text())
                print(now, "actions; widgets, documents, objects:", left, *memory, flush=True)
        print(sorted(monkey.done.items()))
        if leaked := (left := monkey.footprint()[:2]) != at_first:
            windows = Counter(type(each).__name__ for each in QApplication.topLevelWidgets())
            print("LEAK of widgets and documents:", at_first, "became", left, windows)
        monkey.leave()
    return 1 if monkey.faults or leaked else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
