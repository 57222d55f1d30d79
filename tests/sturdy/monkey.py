"""Someone who does things at random to the real window."""

import gc
import random
import shutil
import sys
import traceback
from collections import Counter, deque
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QScrollBar,
    QTabBar,
    QTableView,
    QWidget,
)

from decisiontree import DecisionTreeError, Sample, dumps, load, loads
from decisiontree.common.progress import unwatched
from decisiontree.editing import events, variables
from decisiontree.explain.advice import advise
from decisiontree.explain.findings import Table, Words
from decisiontree.formula.parser import parse
from decisiontree.model.tree import Tree
from ui.analyses.sensitivity import OneWayPanel
from ui.document.document import Document
from ui.document.solving import solve_and_draw
from ui.drawing.typeset import unbroken
from ui.panels.library import Card, case_files

from ..building import MODELS
from ..journeys.user import CTRL, LEFT, NONE, SHIFT, User, no_printers
from ..large_models import FOR_THE_WINDOW
from .noise import formula, pasted

KEYS = [
    "Tab", "Tab", "Return", "Return", "Escape", "Up", "Down", "Left", "Right", "Shift+Down",
    "Shift+Tab", "F2", "Space", "Del", "Backspace", "Home", "End", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y",
    "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X", "F6",
]  # fmt: skip
CONTROLS = (
    QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit,
    QTabBar, QTableView,
)  # fmt: skip
SLOW = ("language_", "theme_", "new_window", "quit")  # each builds a whole window
MOST_NODES, MOST_TABS = 250, 3


def _text_of(scene):
    marks = [mark for place in scene.visible.places for mark in scene.layout.marks(place)]
    return [mark.text.lines for mark in marks + scene.marks]


def _figures_of(blocks):
    return [repr(block) for block in blocks if isinstance(block, Words | Table)]


def _unfinished(model, rng):
    """Now and then, with an event that has no outcomes, as while a sample is being typed."""
    if model.header.events and rng.random() < 0.3:
        blank = {"sample": Sample("binomial", "", [0.5]), "outcomes": [], "probabilities": []}
        events.update(model, rng.choice(list(model.header.events)), **blank)
    return model


def _position(widget):
    return widget.mapToGlobal(QPoint()).toTuple(), type(widget).__name__


class Monkey(User):
    def __init__(self, seed, folder):
        self.rng, self.folder = random.Random(seed), folder
        self.done, self.trail, self.faults = Counter(), deque(maxlen=12), {}
        self._met, self._unused = [], []
        super().__init__(None)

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

    def _did(self, kind, detail=""):
        self.done[kind] += 1
        self.trail.append(f"{kind} {detail}"[:70].strip())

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

    def _check(self):
        """What is on the screen is what the saved file would give."""
        document, advice = self.document, self.model_tab.advice
        if document.failure or document.cancelled:
            return
        tree = Tree(loads(dumps(self.model)), document.opened)
        fresh = solve_and_draw(tree, document.opened, document.steps).scene
        assert _text_of(self.canvas._scene) == _text_of(fresh)
        if advice.card.isVisible() and advice.headline.isVisible():
            wanted = advise(fresh.annotations)
            assert advice.headline.text() == unbroken(wanted.headline)
            assert advice.summary.text() == unbroken(wanted.summary)
        if self.model_tab.analyses.current and self.rng.random() < 0.1:
            self._check_findings(self.model_tab.analyses.current)

    def _check_findings(self, analysis):
        if analysis.busy or analysis._again.isVisible() or not analysis.findings.isVisible():
            return
        shown = analysis.findings.blocks
        if isinstance(analysis, OneWayPanel) and len(shown) == 1:
            return  # why a branch cannot be varied is said only once
        try:
            wanted = analysis.prepare()(unwatched)
        except DecisionTreeError as error:
            wanted = [Words(str(error))]
        assert _figures_of(shown) == _figures_of(wanted), (type(analysis), shown[:2], wanted[:2])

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

    def _trigger(self, name):
        self._did(f"action {name}")
        self.window.menus.actions[name].trigger()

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

    def _spot(self):
        rng, scene, view = self.rng, self.document.scene, self.canvas.viewport()
        if scene and len(scene.tree) and rng.random() < 0.85:
            place = rng.choice(scene.visible.places)
            centre, marks = scene.layout.centre(place), [*scene.layout.marks(place)]
            marks += scene.marks if rng.random() < 0.1 else []
            spots = [centre, centre, centre + QPointF(18, 0), *(m.rect.center() for m in marks)]
            if point := self.canvas.to_screen().map(rng.choice(spots)).toPoint():
                return point
        return QPoint(rng.randint(1, view.width() + 1), rng.randint(1, view.height() + 1))

    def _point(self):
        how = self.rng.choice(["click"] * 4 + ["double click", "right click", "hover"])
        point, view = self._spot(), self.canvas.viewport()
        if not view.isVisible():
            return
        self._did(how, point.toTuple())
        if how == "right click":
            reason = QContextMenuEvent.Reason.Mouse
            QApplication.sendEvent(view, QContextMenuEvent(reason, point, view.mapToGlobal(point)))
        elif how == "hover":
            QTest.mouseMove(view, point)
            QApplication.sendEvent(view, QHelpEvent(QEvent.Type.ToolTip, point, point))
        elif how == "click":
            self.click(point, self.rng.choice([NONE, NONE, NONE, CTRL]))
        else:
            QTest.mouseDClick(view, LEFT, NONE, point)
            QTest.mouseRelease(view, LEFT, NONE, point)

    def _drag(self):
        rng, library = self.rng, self.library
        if not self.canvas.isVisible():
            return
        modifiers = rng.choice([NONE, NONE, CTRL, SHIFT])
        cases = rng.sample(library.cases, 1) if library.drawer.isVisible() else []
        card = rng.choice([None] * 5 + [*library.items.values(), *cases])
        self._did("drop" if card else "drag", card.text() if card else "")
        self.hold(QPoint(20, 15) if card else self._spot(), self._spot(), modifiers, card)
        if rng.random() < 0.2:
            self._key()
        self.release(modifiers)

    def _roll(self):
        self._did("wheel")
        at, turn = QPointF(self._spot()), QPoint(0, self.rng.choice([-1200, -120, 120, 1200]))
        event = QWheelEvent(
            at, at, QPoint(), turn, Qt.MouseButton.NoButton, self.rng.choice([NONE, CTRL]),
            Qt.ScrollPhase.NoScrollPhase, False,
        )  # fmt: skip
        QApplication.sendEvent(self.canvas.viewport(), event)

    def _fill_clipboard(self):
        text = pasted(self.rng)
        self._did("clipboard", repr(text))
        QApplication.clipboard().setText(text)

    def _hit(self, key, widget=None):
        combination = QKeySequence(key)[0]
        QTest.keyClick(widget or self._focus(), combination.key(), combination.keyboardModifiers())

    def _key(self):
        key = self.rng.choice(KEYS)
        self._did("key", key)
        self._hit(key)

    def _type(self, *, over=False):
        text = formula(self.rng, [*variables.all_names(self.model), "time()", "year()"])
        text = self.rng.choice([text] * 12 + ["2", "1; 2", "5%"])  # years, lists and rates
        self._did("type", repr(text))
        if over:
            self._hit("Ctrl+A")
        for piece in filter(None, (text[:1], text[1:])):  # the first letter may open an editor
            QApplication.sendEvent(self._focus(), QKeyEvent(QEvent.Type.KeyPress, 0, NONE, piece))
        if ending := self.rng.choice(["Return", "Return", "Tab", "Tab", ""]):
            self._hit(ending)

    def _control(self, within=None):
        rng = self.rng
        if within is None:
            tab = self.model_tab
            areas = [tab.inputs if tab.place == "inputs" else tab.side] * 2 + [tab, self.window]
            within = rng.choice(areas + [tab.analyses] * 5 * tab.analyses.isVisible())
        # Not findChildren: PySide would then keep a dialog that has just closed for ever.
        controls = [
            each
            for each in sorted(filter(QWidget.isVisible, QApplication.allWidgets()), key=_position)
            if isinstance(each, CONTROLS)
            and within.isAncestorOf(each)
            and each.isEnabled()
            and not isinstance(each, QScrollBar)
            and not (isinstance(each, Card) and rng.random() < 0.9)
        ]
        if controls:
            self._use(rng.choice(controls))

    def _use(self, control):
        rng = self.rng
        title = control.text() if isinstance(control, QAbstractButton) else control.accessibleName()
        self._did(f"use {type(control).__name__}", title)
        control.setFocus()
        if isinstance(control, QAbstractButton):
            if menu := hasattr(control, "menu") and control.menu():
                menu.popup(control.mapToGlobal(QPoint()))
            else:
                control.click()
        elif isinstance(control, QTabBar):
            control.setCurrentIndex(rng.randrange(control.count()))
        elif isinstance(control, QComboBox):
            if control.count():
                control.setCurrentIndex(rng.randrange(control.count()))
                control.activated.emit(control.currentIndex())
        elif isinstance(control, QAbstractSlider | QAbstractSpinBox):
            self._hit(rng.choice(["Up", "Down", "PgUp", "PgDown", "Home", "End"]), control)
        elif isinstance(control, QTableView):
            cells = control.model()
            if cells.rowCount() and cells.columnCount():
                at = rng.randrange(cells.rowCount()), rng.randrange(cells.columnCount())
                control.setCurrentIndex(cells.index(*at))
                rng.choice([self._type] * 4 + [self._key, self._paste])()
        else:
            self._type(over=True)

    def _paste(self):
        self._fill_clipboard()
        self._hit("Ctrl+V")

    def _in_popup(self):
        popup = QApplication.activePopupWidget()
        actions = popup.actions() if isinstance(popup, QMenu) else []
        actions = [each for each in actions if each.isEnabled() and each.text()]
        if actions and self.rng.random() < 0.9:
            action = self.rng.choice(actions)
            self._did("menu", action.text())
            popup.setActiveAction(action)
            self._hit("Return", popup)
        elif self.rng.random() < 0.5:
            self._key()
        else:
            popup.close()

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
                for _ in range(rng.randint(0, 10)):
                    if dialog.isVisible():
                        self._step(self._in_popup if QApplication.activePopupWidget() else
                                   lambda: self._control(dialog))  # fmt: skip
                if dialog.isVisible():
                    self._hit("Return", dialog)
            while popup := QApplication.activePopupWidget():
                popup.close()
            if dialog.isVisible():
                dialog.reject()
        finally:
            self._met.remove(dialog)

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

    def footprint(self):
        """What is left once every window has been replaced by a blank one."""
        for window in list(self.studio.windows):
            for tab in window.model_tabs:
                tab.canvas.setFocus()  # commits what is being typed
                tab.document.history.setClean()
            window.close()
        QApplication.clipboard().clear()
        for cache in [each for each in gc.get_objects() if type(each) is type(parse)]:
            if cache.cache_parameters()["maxsize"]:  # it would fill up, but no further
                cache.cache_clear()
        for _ in range(3):
            QTest.qWait(100)
            self.settle()
            gc.collect()
        objects = gc.get_objects()
        documents = sum(type(each) is Document for each in objects)
        desktop = 0x11  # the type of one widget that older Qt makes for itself when it needs it
        widgets = sum(int(each.windowType()) != desktop for each in QApplication.allWidgets())
        return widgets, documents, len(objects)
