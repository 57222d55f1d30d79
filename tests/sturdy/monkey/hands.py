"""Random use of the mouse, the keyboard and the controls."""

import random
from collections import Counter, deque

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollBar,
    QTabBar,
    QTableView,
    QWidget,
)

from decisiontree.editing import variables
from ui.panels.library import Card

from ...journeys.user import CTRL, LEFT, NONE, SHIFT, User
from ..noise import formula, pasted

KEYS = [
    "Tab", "Tab", "Return", "Return", "Escape", "Up", "Down", "Left", "Right", "Shift+Down",
    "Shift+Tab", "F2", "Space", "Del", "Backspace", "Home", "End", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y",
    "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X", "F6",
]  # fmt: skip
CONTROLS = (
    QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit,
    QTabBar, QTableView,
)  # fmt: skip


def _position(widget):
    return widget.mapToGlobal(QPoint()).toTuple(), type(widget).__name__


class Hands(User):
    """`done` counts the actions of each kind, and `trail` has the last few."""

    def __init__(self, seed):
        self.rng, self.done, self.trail = random.Random(seed), Counter(), deque(maxlen=12)
        super().__init__(None)

    def _did(self, kind, detail=""):
        self.done[kind] += 1
        self.trail.append(f"{kind} {detail}"[:70].strip())

    def _trigger(self, name):
        self._did(f"action {name}")
        self.window.menus.actions[name].trigger()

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
