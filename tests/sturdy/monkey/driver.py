"""The run: it picks each action, answers dialogs, and notes every fault."""

import gc
import shutil
import sys
import traceback
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QLineEdit,
    QMessageBox,
)

from decisiontree import Sample, load
from decisiontree.editing import events
from decisiontree.formula.parser import parse
from ui.document.document import Document
from ui.panels.library import case_files

from ...building import MODELS
from ...journeys.user import no_printers
from ...large_models import FOR_THE_WINDOW
from ..noise import pasted
from . import checks
from .hands import Hands

SLOW = ("language_", "theme_", "new_window", "quit")  # each builds a whole window
MOST_NODES, MOST_TABS = 250, 3


def _unfinished(model, rng):
    """Now and then, with an event that has no outcomes, as while a sample is being typed."""
    if model.header.events and rng.random() < 0.3:
        blank = {"sample": Sample("binomial", "", [0.5]), "outcomes": [], "probabilities": []}
        events.update(model, rng.choice(list(model.header.events)), **blank)
    return model


def _empty_caches():
    """Apart from `footprint`: a sheet's cache of rows refers to its document."""
    for cache in [each for each in gc.get_objects() if type(each) is type(parse)]:
        if cache.cache_parameters()["maxsize"]:  # it would fill up, but no further
            cache.cache_clear()


class Monkey(Hands):
    findings_checked = 0.1  # the share of steps; working them out again is slow

    def __init__(self, seed, folder):
        self.folder, self.faults = folder, {}
        self._met, self._unused = [], []
        super().__init__(seed)

    @no_printers()
    def run(self, actions):
        """Faults are noted by where they arose, and the run goes on."""
        hook, sys.excepthook = sys.excepthook, lambda _, error, __: self._note(error)
        handler = qInstallMessageHandler(self._hear)
        lookout = QTimer(interval=2)
        lookout.timeout.connect(self._look_for_dialog)
        lookout.start()
        try:
            while self.done.total() < actions:
                self._step(self._in_window)
        finally:
            lookout.stop()
            sys.excepthook = hook
            qInstallMessageHandler(handler)
        while popup := QApplication.activePopupWidget():
            popup.close()

    def _note(self, error):
        where = traceback.extract_tb(error.__traceback__)[-1:]
        story = f"after {list(self.trail)}\n{''.join(traceback.format_exception(error)[-9:])}"
        self.faults.setdefault(f"{type(error).__name__} {where}", story)

    def _hear(self, kind, context, message):
        if "This plugin does not support" not in message:
            self.faults.setdefault(f"Qt: {message[:50]}", f"after {list(self.trail)}\n{message}")

    def _step(self, deed):
        try:
            deed()
            self.settle()
            self._check()
        except Exception as error:
            self._note(error)

    def settle(self):
        QApplication.processEvents()
        if not self.studio.windows:
            self.studio.new_window()
        while self.document.solving:
            QTest.qWait(1)
        front = QApplication.activeModalWidget() or self.window
        if not (front.isActiveWindow() or QApplication.activePopupWidget()):
            front.activateWindow()
            QApplication.processEvents()
        if not self._met:
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.document.solving:  # a held key or a change of focus has made another edit
            self.settle()

    def _check(self):
        tab = self.model_tab
        checks.nothing_unsaved_is_called_saved(tab.document)
        if not (tab.document.failure or tab.document.cancelled):
            checks.tree_and_advice(tab)
            checks.diagram(tab.views.diagram)
            checks.sheet(tab.inputs.sheet)
            if tab.analyses.current and self.rng.random() < self.findings_checked:
                checks.findings(tab.analyses.current)

    # In a window

    def _in_window(self):
        if QApplication.activePopupWidget():
            self._in_popup()
        elif len(self.studio.windows) > 1 and self.rng.random() < 0.2:
            self._did("close a window")
            self.studio.windows[0].close()
        elif len(self.window.model_tabs) > MOST_TABS or self._size() > MOST_NODES:
            self._trigger("close")
        else:
            away = self.model_tab.place != "tree"
            deeds = {
                lambda: self._trigger("tree_place"): 12 * away,
                lambda: self._trigger("inputs_place"): 2,
                self._command: 20, self._point: 14, self._drag: 9, self._key: 10, self._type: 6,
                self._control: 38, self._roll: 1, self._fill_clipboard: 1,
                self._open: 1 if len(self.document.tree) else 20,
                lambda: self._trigger("undo"): 8 if self.document.problems else 1,
            }  # fmt: skip
            self.rng.choices(list(deeds), list(deeds.values()))[0]()

    def _size(self):
        return len(self.document.drawn.visible.places if self.model.copies else self.model)

    def _command(self):
        """Dealt like cards, so that every action has its turn."""
        actions = self.window.menus.actions
        if not (ready := [name for name in self._unused if actions[name].isEnabled()]):
            self._unused += [
                name
                for name in actions
                if name not in self._unused
                and (not name.startswith(SLOW) or self.rng.random() < 0.15)
            ]
            return
        self._unused.remove(name := self.rng.choice(ready))
        self._trigger(name)

    def _open(self):
        if self.rng.random() < 0.3:
            make = self.rng.choice(FOR_THE_WINDOW)
            self._did("open", make.__name__)
            self.library.case_chosen.emit(make())
            return
        path = self.rng.choice([*case_files(), *sorted(MODELS.glob("*.dtree"))])
        self._did("open", path.name)
        if self.rng.random() < 0.5:
            self.library.case_chosen.emit(_unfinished(load(path), self.rng))
        else:
            self.window.files.open(Path(shutil.copy(path, self.folder)))

    # In a dialog

    def _look_for_dialog(self):
        dialog = QApplication.activeModalWidget()
        if dialog is not None and dialog not in self._met:
            self._met.append(dialog)
            QTimer.singleShot(0, lambda: self._in_dialog(dialog))

    def _in_dialog(self, dialog):
        rng = self.rng
        try:
            if dialog is not QApplication.activeModalWidget():
                return
            self._did(f"dialog {type(dialog).__name__}")
            if isinstance(dialog, QMessageBox):
                rng.choice(dialog.buttons()).click()
            elif isinstance(dialog, QFileDialog):
                self._name_a_file(dialog)
            elif dialog.inherits("QProgressDialog"):
                if rng.random() < 0.6:
                    self._met.append(dialog)  # left to finish
                    dialog.finished.connect(lambda: self._met.remove(dialog))
                    return
            elif not dialog.inherits("QPrintPreviewDialog"):  # whose buttons reach a real printer
                self._fill_in(dialog)
                if dialog.isVisible():
                    self._hit("Return", dialog)
            while popup := QApplication.activePopupWidget():
                popup.close()
            if dialog.isVisible():
                dialog.reject()
        finally:
            self._met.remove(dialog)

    def _fill_in(self, dialog):
        for _ in range(self.rng.randint(0, 10)):
            if dialog.isVisible():
                in_popup = QApplication.activePopupWidget()
                self._step(self._in_popup if in_popup else lambda: self._control(dialog))

    def _name_a_file(self, dialog):
        """Only ever in the scratch folder."""
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            dialog.selectNameFilter(self.rng.choice(dialog.nameFilters()))
            path = self.folder / f"方案 {self.rng.randrange(8)}"
        else:
            (self.folder / "table.csv").write_text(pasted(self.rng), encoding="utf-8")
            files = sorted(each for each in self.folder.iterdir() if each.is_file())
            path = self.rng.choice([self.folder / "table.csv", self.rng.choice(files)])
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    def _close_windows(self):
        """Apart from `footprint`, whose loop variables would otherwise keep the last one alive."""
        for window in list(self.studio.windows):
            for tab in window.model_tabs:
                tab.canvas.setFocus()  # commits what is being typed
                tab.document.history.setClean()
            window.close()

    def footprint(self):
        """What is left once every window has been replaced by a blank one."""
        self._close_windows()
        self._held = None  # the card that was dragged last refers to its document
        QApplication.clipboard().clear()
        _empty_caches()
        for _ in range(3):
            QTest.qWait(100)
            self.settle()
            gc.collect()
        objects = gc.get_objects()
        documents = sum(type(each) is Document for each in objects)
        desktop = 0x11  # the type of one widget that older Qt makes for itself when it needs it
        widgets = sum(int(each.windowType()) != desktop for each in QApplication.allWidgets())
        return widgets, documents, len(objects)
