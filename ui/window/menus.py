"""Build a window's menus and toolbar from the table of actions."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol, cast, get_args

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QMenu,
    QMenuBar,
    QSizePolicy,
    QToolBar,
    QToolButton,
    QWidget,
)

from decisiontree.common.text import tr

from ..canvas.view import Canvas
from ..commands import menu_layout
from ..commands.action import Action
from ..commands.interfaces import CommandTab, Place
from ..common.overrides import guarded
from ..common.preferences import recent_files
from ..widgets.button_row import ButtonRow
from ..widgets.controls import caption, framed, row
from ..widgets.style import icon

_ROOM_FOR_TITLES = 1140  # pixels


class MenuHost(Protocol):
    """What the menus need of their window."""

    @property
    def current_tab(self) -> CommandTab: ...

    @property
    def model_tabs(self) -> Sequence[CommandTab]:
        """Empty once a command has closed the window."""

    def window(self) -> QWidget: ...

    def menuBar(self) -> QMenuBar: ...

    def addToolBar(self, title: str, /) -> QToolBar: ...

    def finish_typing(self) -> None: ...

    def hide_welcome(self) -> None: ...


@guarded
class _CanvasKeys(QObject):
    """Keeps the canvas's shortcuts from firing while another widget has the keyboard.

    A Mac's menu bar ignores a shortcut's context. It fires unless the focused widget, or one of
    its parents, claims the key, so Delete in a table would delete the selected branch.
    """

    def __init__(self, window: QWidget, actions: list[QAction]) -> None:
        super().__init__(window)
        self._keys = [key for action in actions for key in action.shortcuts()]
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride):
            return False
        if isinstance(QApplication.activePopupWidget() or QApplication.focusWidget(), Canvas):
            return False
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        event.setAccepted(QKeySequence(modifiers.value | event.key()) in self._keys)
        return event.isAccepted()


class Menus:
    def __init__(
        self, window: MenuHost, table: dict[str, Action], open_file: Callable[[Path], None]
    ) -> None:
        self._window, self._table, self._open_file = window, table, open_file
        self._titled: list[QToolButton] = []
        self.actions = {name: self._create(name) for name in self._table}
        self._on_canvas = [self.actions[name] for name, a in self._table.items() if a.on_canvas]
        _CanvasKeys(window.window(), self._on_canvas)
        # A Mac moves these two to the application's menu. Qt guesses them only from English.
        self.actions["quit"].setMenuRole(QAction.MenuRole.QuitRole)
        self.actions["about"].setMenuRole(QAction.MenuRole.AboutRole)
        for title, names in menu_layout.menus().items():
            self._fill(window.menuBar().addMenu(title), names)
        self._submenus = [m for m in window.menuBar().findChildren(QMenu) if m.actions()]
        self._fill_toolbar()

    def _fill_toolbar(self) -> None:
        bar = self.toolbar = self._window.addToolBar(tr("Toolbar"))
        bar.setMovable(False)
        bar.setIconSize(QSize(18, 18))
        bar.toggleViewAction().setVisible(False)
        self.places = ButtonRow(lambda place: self._choose(f"{place}_place"), "places")
        self._titles = [(p, self._table[f"{p}_place"].title) for p in get_args(Place)]
        self.places.offer(self._titles, "tree")
        for place, button in self.places.buttons.items():
            button.setToolTip(self.actions[f"{place}_place"].toolTip())
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._fill(bar, menu_layout.TOOLBAR)
        spaced = framed(row(self.places))
        spaced.setContentsMargins(10, 0, 10, 0)
        bar.addWidget(spaced)
        tree_tools = QToolBar()
        tree_tools.setIconSize(bar.iconSize())
        self._fill(tree_tools, menu_layout.TREE_TOOLBAR)
        self._tree_tools = bar.addWidget(tree_tools)
        space = QWidget()
        space.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(space)
        self._fill(bar, menu_layout.TOOLBAR_END)

    def fit_toolbar(self, width: int) -> None:
        """In a narrow window the buttons lose their titles, so that none is cut off."""
        style = Qt.ToolButtonStyle
        for button in self._titled:
            button.setToolButtonStyle(
                style.ToolButtonTextBesideIcon
                if width >= _ROOM_FOR_TITLES
                else style.ToolButtonIconOnly
            )

    def attach(self, tab: CommandTab) -> None:
        tab.canvas.addActions(self._on_canvas)
        tab.canvas.menu_wanted.connect(self._pop_up)

    def refresh(self) -> None:
        tab = self._window.current_tab
        document = tab.document
        self.places.offer(self._titles, tab.place)
        self._tree_tools.setVisible(tab.place == "tree")
        for name, action in self._table.items():
            self.actions[name].setVisible(bool(action.visible(document)))
            self.actions[name].setEnabled(bool(action.enabled(document)))
            if action.checked:
                self.actions[name].setChecked(bool(action.checked(document)))
        for menu in self._submenus:
            menu.menuAction().setVisible(any(each.isVisible() for each in menu.actions()))
        self.refresh_history()

    def refresh_history(self) -> None:
        document = self._window.current_tab.document
        for name, step in (
            ("undo", document.history.undoText()),
            ("redo", document.history.redoText()),
        ):
            title = self._table[name].title
            self.actions[name].setEnabled(bool(self._table[name].enabled(document)))
            self.actions[name].setText(
                tr("{place}: {cause}", place=title, cause=step) if step else title
            )

    def _create(self, name: str) -> QAction:
        action = self._table[name]
        result = QAction(action.title, self._window.window())
        result.setIconText(action.title.removesuffix("…"))  # older Qt leaves it on a button
        if action.icon:
            result.setIcon(icon(action.icon))
        result.setCheckable(action.checked is not None)
        result.setShortcuts([QKeySequence(key) for key in action.keys])
        if keys := result.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            result.setToolTip(f"{result.iconText()}  ({keys})")
        if action.on_canvas:
            result.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        result.triggered.connect(lambda: self._choose(name))
        return result

    def _choose(self, name: str) -> None:
        action, tab = self._table[name], self._window.current_tab
        if action.on_canvas or name in menu_layout.ON_THE_TREE:
            tab.show_canvas()
        elif name in menu_layout.ZOOMS.split() and tab.place != "tree":
            tab.show_place("tree")
        if action.on_canvas or name in menu_layout.NODE_MENU.split():
            tab.canvas.typeahead.in_turn(partial(self._run, action))
        else:
            self._run(action)

    def _run(self, action: Action) -> None:
        window = self._window
        window.finish_typing()
        if action.enabled(window.current_tab.document):
            window.hide_welcome()
            action.run(window.current_tab)
        if window.model_tabs:
            self.refresh()

    def _fill(self, menu: QMenu | QToolBar, names: str) -> None:
        for name in names.split():
            if name == "|":
                menu.addSeparator()
            elif isinstance(menu, QMenu) and name.startswith(">"):
                title, inner = menu_layout.submenus()[name]
                submenu = menu.addMenu(title)
                self._fill(submenu, inner)
                if name == ">recent":
                    submenu.aboutToShow.connect(partial(self._list_recent, submenu))
            else:
                menu.addAction(self.actions[name])
                if isinstance(menu, QToolBar) and name in menu_layout.TITLED:
                    button = cast(QToolButton, menu.widgetForAction(self.actions[name]))
                    self._titled.append(button)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in recent_files():
            menu.addAction(
                caption(f"{path.name}   ({path.parent})"), partial(self._open_file, path)
            )
        if menu.isEmpty():
            menu.addAction(tr("Nothing")).setEnabled(False)

    def _pop_up(self, at: QPoint) -> None:
        menu = QMenu(self._window.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._fill(
            menu,
            menu_layout.NODE_MENU
            if self._window.current_tab.document.selection
            else menu_layout.CANVAS_MENU,
        )
        for action in menu.actions():  # a short menu of what applies here
            if not action.isEnabled():
                menu.removeAction(action)
        menu.popup(at)
