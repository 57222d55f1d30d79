"""Someone at the window, with a mouse, a keyboard and eyes."""

import io
import re
import warnings
from contextlib import contextmanager, redirect_stdout

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QPushButton, QToolButton

from decisiontree import dumps
from ui.analyses.block_image import BlockImage
from ui.analyses.catalogue import catalogue
from ui.cli.printing import print_blocks
from ui.document.document import Document
from ui.window.studio import Studio

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@contextmanager
def no_printers():
    """Without its plugins Qt asks no print server, and prints to PDF."""
    paths = QApplication.libraryPaths()
    QApplication.setLibraryPaths([])
    try:
        yield
    finally:
        QApplication.setLibraryPaths(paths)


def drag_entering(point, *rest):
    """Qt 6.9 takes only whole pixels here, which 6.12 deprecates."""
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        return QDragEnterEvent(point.toPoint(), *rest)


class User:
    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.studio = Studio("en")
        self.studio.new_window().resize(1366, 740)
        self.settle()

    @property
    def window(self):
        return self.studio.windows[-1]

    @property
    def model_tab(self):
        return self.window.current_tab

    @property
    def canvas(self):
        return self.model_tab.canvas

    @property
    def document(self):
        return self.model_tab.document

    @property
    def model(self):
        return self.document.model

    @property
    def saved(self):
        return dumps(self.model)

    @property
    def value(self):
        self.settle()
        return self.document.scene.solution.value

    @property
    def notice(self):
        return self.canvas.notice.text()

    @property
    def library(self):
        return self.model_tab.library

    def leave(self):
        for window in self.studio.windows:
            for tab in window.model_tabs:
                tab.document.history.setClean()
        self.studio.quit()
        self.studio.recovery.stop()
        self.studio.deleteLater()
        QApplication.clipboard().clear()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def settle(self):
        """Wait for the solution and the inputs, and give the window the keyboard after a dialog."""
        QApplication.processEvents()
        if self.studio.windows:
            self.qtbot.waitUntil(
                lambda: not (self.document.solving or self.model_tab.inputs.sheet.busy),
                timeout=30_000,
            )
            front = QApplication.activeModalWidget() or self.window
            if not (front.isActiveWindow() or QApplication.activePopupWidget()):
                front.activateWindow()
            QApplication.processEvents()

    def start_with(self, model):
        self.window.add_document(Document(model))
        self.settle()
        self.canvas.fit()

    def go(self, place):
        """To the place "tree", "inputs" or "results"."""
        if self.model_tab.place != place:
            QTest.mouseClick(self.window.menus.places.buttons[place], LEFT)
            self.settle()

    def face(self, widget):
        """Go to the place that holds a widget, if it is out of sight."""
        tab = self.model_tab
        if not widget.isVisible() and tab.isAncestorOf(widget):
            places = {"inputs": tab.inputs, "results": tab.analyses}
            self.go(next((key for key, p in places.items() if p.isAncestorOf(widget)), "tree"))

    def case(self, number):
        """Its card in the drawer."""
        if not self.library.drawer.isVisible():
            self.go("tree")
            self.click(QPoint(8, 8), widget=self.library.handle)
        self.library.drawer.ensureWidgetVisible(self.library.cases[number])
        return self.library.cases[number]

    # Eyes

    def place(self, name):
        tree = self.document.tree
        if name in tree:
            return tree.place_of(name)
        return next(p for p in tree.subtree() if tree.node(p).branch == name)

    def at(self, name, part="node"):
        """Where a node, or a part of its branch, is on the screen."""
        self.face(self.canvas)
        self.settle()
        layout, place = self.document.scene.layout, self.place(name)
        point = layout.centre(place)
        if part == "handle":
            point += QPointF(18, 0)
        elif part != "node":
            point = next(mark.rect.center() for mark in layout.marks(place) if mark.part == part)
        return self.canvas.to_screen().map(point).toPoint()

    def sees(self, name=None):
        """The text on the canvas, or that beside one node."""
        self.settle()
        scene = self.document.scene
        places = scene.visible.places if name is None else [self.place(name)]
        marks = [mark for place in places for mark in scene.layout.marks(place)]
        marks += scene.marks if name is None else []
        return [" ".join(mark.text.lines) for mark in marks if mark.text.lines]

    def reads(self, widget):
        self.face(widget)
        self.settle()
        return "\n".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())

    def right_click(self, point, title):
        view = self.canvas.viewport()
        QApplication.sendEvent(
            view, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, view.mapToGlobal(point))
        )
        self.pick(title)

    def analyse(self, title):
        groups = catalogue().values()
        group = next(g for g in groups if title in [entry.title for entry in g.entries.values()])
        self.menu("Analysis", group.title, title)
        return self.model_tab.analyses.current

    def await_results(self):
        """Until the open results are worked out, and their charts are drawn."""
        pane = self.model_tab.analyses

        def done():
            images = pane.findChildren(BlockImage)
            return not (pane.busy or any(each.busy for each in images if each.isVisible()))

        for _ in range(2):  # a chart is fitted again if a scroll bar appears
            self.settle()
            self.qtbot.waitUntil(done, timeout=60_000)

    def findings(self, kind=None):
        """The open analysis's blocks of one kind or, with none, its words and tables as text."""
        self.face(self.model_tab.analyses)
        self.settle()
        analysis = self.model_tab.analyses.current
        self.qtbot.waitUntil(lambda: not analysis.busy, timeout=60_000)
        blocks = analysis.findings.blocks
        if kind:
            return [block for block in blocks if isinstance(block, kind)]
        with redirect_stdout(io.StringIO()) as text:
            print_blocks(blocks)
        return re.sub(" +", " ", text.getvalue())

    # Keyboard

    def press(self, *keys):
        for key in keys:
            self.hurry(key)
            self.settle()

    def hurry(self, *keys):
        """Press keys without waiting for the window."""
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self._focus(), combination.key(), combination.keyboardModifiers())

    def press_on_a_mac(self, key):
        """Its menu bar fires an item whatever has the focus, unless a widget claims the key."""
        sequence = QKeySequence(key)
        items = self.window.menus.actions.values()
        item = next((a for a in items if a.isEnabled() and sequence in a.shortcuts()), None)
        claim = QKeyEvent(
            QEvent.Type.ShortcutOverride, sequence[0].key(), sequence[0].keyboardModifiers()
        )
        claim.ignore()
        QApplication.sendEvent(QApplication.focusObject(), claim)
        if item and not claim.isAccepted():
            item.trigger()
        else:
            self.hurry(key)
        self.settle()

    def compose(self, letters="", chosen=""):
        """One step of an input method: the word that was chosen, and the letters of the next."""
        focus = QApplication.focusWidget()
        assert focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        event = QInputMethodEvent(letters, [])
        event.setCommitString(chosen)
        QApplication.sendEvent(focus, event)
        QApplication.processEvents()
        # On Windows, a move of the focus leaves the letters behind as Latin text.
        assert not letters or QApplication.focusWidget() is focus

    def spell(self, letters, chosen):
        for count in range(1, len(letters) + 1):
            self.compose(letters[:count])
        self.compose(chosen=chosen)

    def type(self, text):
        """A tab is the Tab key, and a new line is Enter."""
        for letter in text:
            if letter in "\t\n":
                self.press("Tab" if letter == "\t" else "Return")
            elif letter.isascii():
                QTest.keyClicks(self._focus(), letter)
            else:
                QApplication.sendEvent(
                    self._focus(), QKeyEvent(QEvent.Type.KeyPress, 0, NONE, letter)
                )
        self.settle()

    def _focus(self):
        return QApplication.activePopupWidget() or QApplication.focusWidget() or self.window

    # Mouse

    def click(self, point, modifiers=NONE, widget=None):
        self.face(widget or self.canvas)
        QTest.mouseClick(widget or self.canvas.viewport(), LEFT, modifiers, point)
        self.settle()

    def double_click(self, point):
        self.click(point)
        QTest.mouseDClick(self.canvas.viewport(), LEFT, NONE, point)
        QTest.mouseRelease(self.canvas.viewport(), LEFT, NONE, point)
        self.settle()

    def hold(self, start, end, modifiers=NONE, source=None):
        """Press on the canvas, or on a card, and move to a point of the canvas."""
        view = self.canvas.viewport()
        self._held = source or view
        self._to = self._held.mapFromGlobal(view.mapToGlobal(end))
        QTest.mousePress(self._held, LEFT, modifiers, start)
        for point in ((start + self._to) / 2, self._to):
            event = QMouseEvent(
                QEvent.Type.MouseMove,
                point,
                self._held.mapToGlobal(point),
                Qt.MouseButton.NoButton,
                LEFT,
                modifiers,
            )
            QApplication.sendEvent(self._held, event)
        view.repaint()

    def release(self, modifiers=NONE):
        QTest.mouseRelease(self._held, LEFT, modifiers, self._to)
        self.settle()

    def drag(self, start, end, modifiers=NONE, source=None):
        self.hold(start, end, modifiers, source)
        self.release(modifiers)

    def drop(self, item, point):
        card = self.library.items[item] if isinstance(item, str) else item
        self.drag(QPoint(20, 15), point, source=card)

    def push(self, title, within=None):
        self.face(within or self.window)
        within = within or QApplication.activeModalWidget() or self.window
        buttons = [b for b in within.findChildren(QAbstractButton) if b.isVisible()]
        button = next(b for b in buttons if b.text().replace("&", "") == title)
        if (
            isinstance(button, QPushButton | QToolButton) and button.menu()
        ):  # its own click would not return
            button.menu().popup(button.mapToGlobal(QPoint()))
        else:
            self.click(QPoint(8, button.height() // 2), widget=button)

    def fill(self, line, text):
        self.click(QPoint(5, 5), widget=line)
        self.press("Ctrl+A", "Backspace")
        self.type(text)

    def cell(self, grid, row, column):
        self.face(grid)
        self.settle()
        self.click(
            grid.visualRect(grid.model().index(row, column)).center(), widget=grid.viewport()
        )

    def choose(self, box, title):
        self.face(box)
        box.setFocus()
        wanted = next(n for n in range(box.count()) if title in box.itemText(n))
        self.press("Space")
        for key in (Qt.Key.Key_Home, *[Qt.Key.Key_Down] * wanted, Qt.Key.Key_Return):
            QTest.keyClick(box.view(), key)
        self.settle()
        assert title in box.currentText()

    def tab(self, title):
        """A page of the inputs."""
        bar = self.model_tab.inputs.tabs.tabBar()
        self.face(bar)
        index = next(n for n in range(bar.count()) if bar.tabText(n) == title)
        self.click(bar.tabRect(index).center(), widget=bar)

    def pick(self, title):
        """From the menu that is open."""
        menu = QApplication.activePopupWidget()
        assert isinstance(menu, QMenu)
        action = next(each for each in menu.actions() if each.text() == title)
        submenu = next((m for m in menu.findChildren(QMenu) if m.title() == title), None)
        self.click(menu.actionGeometry(action).center(), widget=menu)
        if submenu:
            self.qtbot.waitUntil(submenu.isVisible)

    def menu(self, name, *titles):
        bar = self.window.menuBar()
        action = next(each for each in bar.actions() if each.text().replace("&", "") == name)
        self.click(bar.actionGeometry(action).center(), widget=bar)
        for title in titles:
            self.pick(title)

    @contextmanager
    def answering(self, *replies):
        """Each reply meets the next dialog: a button's title, or a function of the dialog."""
        waiting, answered, failures = list(replies), [], []

        def look():
            dialog = QApplication.activeModalWidget()
            if dialog is None or dialog in answered or dialog.inherits("QProgressDialog"):
                return
            answered.append(dialog)
            QTimer.singleShot(0, lambda: reply(dialog))

        def reply(dialog):
            try:
                self.settle()
                how = waiting.pop(0)
                self.push(how, dialog) if isinstance(how, str) else how(dialog)
                assert not dialog.isVisible(), self.reads(dialog)
            except Exception as error:
                failures.append(error)
                dialog.done(0)

        timer = QTimer(interval=5)
        timer.timeout.connect(look)
        timer.start()
        try:
            yield
        finally:
            timer.stop()
        if failures:
            raise failures[0]
        assert not waiting

    def naming(self, path):
        """A reply to a file dialog."""

        def reply(dialog):
            self.press("Ctrl+A")
            self.type(str(path))
            if popup := QApplication.activePopupWidget():
                popup.hide()
            self.press("Return")

        return reply
