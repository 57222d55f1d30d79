"""Every command of the window on 100,000 nodes, and the longest that each keeps it waiting."""

import itertools
import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from ui.window.studio import Studio

from .everything_else import case
from .in_window import close, opened
from .shapes import tree
from .timing import line, table

# These open other windows or a printer, or close this one.
SKIPPED = ("new", "close", "quit", "gallery", "language_", "theme_", "print")
PATIENCE = 1.5  # seconds that a dialog or an analysis is left to work
SHOWN = 8


def longest_wait(window, command):
    """Until the work is done, or has had its time. Any dialog is cancelled."""
    tab, beats = window.current_tab, [start := time.perf_counter()]

    def beat():
        beats.append(time.perf_counter())
        if beats[-1] - start > PATIENCE and (dialog := QApplication.activeModalWidget()):
            dialog.reject()

    def busy():
        working = tab.analyses.isVisible() and tab.analyses.busy
        return not tab.document.scene or (working and beats[-1] - start < PATIENCE)

    heart = QTimer(interval=1)
    heart.timeout.connect(beat)
    heart.start()
    command()
    done = len(beats)
    while busy() or len(beats) < done + 5:
        QApplication.processEvents()
        time.sleep(0.001)
    heart.stop()
    return max(b - a for a, b in itertools.pairwise(beats))


def waits(studio, model):
    window = opened(studio, model)
    tab, document = window.current_tab, window.current_tab.document
    choosing = document.tree.of_kind("decision")
    chosen = [document.tree.id_of(choosing[len(choosing) // 2])]
    for name, action in window.menus.actions.items():
        longest_wait(window, lambda: document.select(chosen))
        if action.isEnabled() and not name.startswith(SKIPPED):
            yield action.text(), longest_wait(window, action.trigger)
            tab.close_results()
            tab.canvas.editor.close()
            if document.history.canUndo():
                yield f"Undo {action.text()}", longest_wait(window, document.history.undo)
    tab.find_bar.line.setText("case 2")
    yield "Find", longest_wait(window, lambda: tab.find_bar.line.textEdited.emit("case 2"))
    close(window)


def run(folder):
    studio, worst = Studio("en"), {}
    for make in (lambda: tree("formulas", 100_000), lambda: case(3846)):
        for name, seconds in waits(studio, make()):
            worst[name] = max(seconds, worst.get(name, 0))
    studio.recovery.stop()
    ranked = sorted(worst, key=worst.get, reverse=True)
    table("Command, on 100,000 nodes", "Longest wait, ms")
    for name in ranked[:SHOWN]:
        line(name, worst[name])
    line(f"The median of all {len(ranked)}", worst[ranked[len(ranked) // 2]])
