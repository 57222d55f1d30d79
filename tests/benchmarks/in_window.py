"""The real window, drawn off screen at 1366 × 740."""

import gc
import itertools
import statistics
import subprocess
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from decisiontree import save
from decisiontree.editing import branches, variables
from ui.document.document import Document
from ui.window.studio import Studio

from .shapes import SHAPES, tree
from .timing import line, process, table, timed

ROOT = Path(__file__).parents[2]
# The real entry point, with the event loop replaced by one look at the window.
START = """
import os, sys, time
from pathlib import Path
from decisiontree.common.garbage import collector_paused
from decisiontree.launch import main

# In the launcher's order: once Qt is loaded, it reads the source of every later import.
with collector_paused():
    import decisiontree.solver.solution
from PySide6.QtWidgets import QApplication

def look(application):
    application.processEvents()
    (window,) = (each for each in application.topLevelWidgets() if hasattr(each, "files"))
    start = time.perf_counter()
    for name in names:
        window.files.open(Path(name))
    while not window.current_tab.document.scene:
        application.processEvents()
        time.sleep(0.005)
    application.processEvents()
    peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
    print(time.perf_counter() - start, int(peak) // 1024, flush=True)
    os._exit(0)

QApplication.exec = look
names, sys.argv[1:] = sys.argv[1:], []
main()
"""


def settle(document):
    """Wait until the solution is on screen. Gives the longest gap between turns of the loop."""
    turns = [time.perf_counter()]
    while not document.scene:
        time.sleep(0.001)
        QApplication.processEvents()
        turns.append(time.perf_counter())
    QApplication.processEvents()
    return max(b - a for a, b in itertools.pairwise([*turns, time.perf_counter()]))


def opened(studio, model):
    gc.collect()  # the last window is no part of this one's time
    window = studio.new_window([Document(model)])
    window.resize(1366, 740)
    settle(window.current_tab.document)
    QTest.qWait(300)  # a new window goes on to draw the gallery's thumbnails
    return window


def close(window):
    window.current_tab.document.history.setClean()
    window.close()
    QApplication.clipboard().clear()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def edits(studio, shape, size):
    window = opened(studio, tree(shape, size))
    document, canvas, values = (
        window.current_tab.document,
        window.current_tab.canvas,
        itertools.count(),
    )
    leaf = document.tree.of_kind("end")[0]
    node_id = document.tree.node(leaf).id
    document.point_out([document.tree.id_of(leaf)])
    settle(document)

    def edit(change):
        """The median time, and the longest that the window went without answering."""
        times, waits = [], []
        for _ in range(15 if size < 100_000 else 5):
            start = time.perf_counter()
            document.edit("", change)
            waits += [time.perf_counter() - start, settle(document)]
            times.append(time.perf_counter() - start)
        return statistics.median(times), max(waits)

    def every_figure(model):
        for child in model.children(model.root):
            model.update(child, payoff=next(values) / 7)
        for name in model.header.variables.keys() - {"p"}:
            variables.define(model, name, 1 + next(values) / 997)

    def frame(zoom):
        canvas.look(canvas.origin + QPointF(0, 3 / zoom), zoom)
        canvas.viewport().grab()

    times, waits = zip(
        edit(lambda model: model.update(node_id, payoff=next(values))),
        edit(every_figure),
        edit(lambda model: branches.add(model, model.root)),
        strict=True,
    )
    frames = []
    canvas.fit()
    crowded = max(range(len(document.tree) // 20, len(document.tree)), key=document.tree.depth)
    for zoom in (canvas.zoom, 0.05, 0.2, 0.4, 1):
        canvas.centre_on(document.scene.layout.centre(crowded) - QPointF(300 / zoom, 0), zoom)
        frames.append(timed(lambda zoom=zoom: frame(zoom))[0])
    close(window)
    line(shape, f"{size:,}", *times, max(waits), max(frames))


def run(folder):
    studio = Studio("en")
    kinds = ("Edit a number", "Change every figure", "Add a branch")
    table("Shape", "Nodes", *kinds, "Longest wait", "Slowest pan or zoom frame")
    for shape, size in [
        ("bushy", 30),
        *itertools.product(SHAPES, (1000, 10_000)),
        ("bushy", 100_000),
    ]:
        edits(studio, shape, size)
    studio.recovery.stop()

    table("Work", "ms", "Target, ms")
    line("Start to a usable window", process([sys.executable, "-c", START], 7)[0], 600)
    case = ROOT / "resources/cases/en/01_new_product.dtree"
    line(
        "`solve` on a gallery case",
        process([sys.executable, ROOT / "main.py", "solve", case], 7)[0],
        350,
    )
    for size, target in ((1000, 150), (100_000, "5,000 (600 MB)")):
        save(tree("formulas", size), path := Path(folder, "open.dtree"))
        seconds, memory = subprocess.check_output(
            [sys.executable, "-c", START, path], stderr=subprocess.DEVNULL
        ).split()
        line(f"Open and draw, {size:,} nodes ({int(memory)} MB in all)", float(seconds), target)
