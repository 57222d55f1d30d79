"""The one table of actions. Menus, the toolbar, context menus and shortcuts all come from it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from decisiontree.common.text import tr
from decisiontree.solver.grouping import large_samples

from ..analyses.catalogue import catalogue
from ..document.document import Document
from ..panels.inspector import enclosing_link, unlink
from ..widgets.keys import either
from . import commands, exporting, helping, importing, probing
from .action import Action, Key, Test, drawn
from .page import Page

if TYPE_CHECKING:
    from .main_window import MainWindow


_ICONS = {"risk": "chart-column", "tornado": "tornado"}


def _selected(document: Document) -> bool:
    return bool(document.selection)


def _on_selection(
    title: str,
    run: Callable[[Page], object],
    *keys: str | QKeySequence.StandardKey,
    icon: str = "",
    enabled: Test = _selected,
) -> Action:
    return Action(title, run, keys, icon, enabled, on_canvas=True)


def _view(title: str, field: str, **also: bool) -> Action:
    def toggle(page: Page) -> None:
        on = not getattr(page.document.model.header.display, field)
        commands.set_view(page, **dict.fromkeys([field, *also], on))

    return Action(title, toggle, checked=lambda d: getattr(d.model.header.display, field))


def action_table(window: MainWindow) -> dict[str, Action]:
    files, studio = window.files, window.studio

    def anywhere(document: Document) -> bool:
        return _selected(document) or not drawn(document)

    def preference(title: str, key: str, value: str) -> Action:
        return Action(
            title,
            lambda _: studio.prefer(key, value),
            checked=lambda _: studio.preferred[key] == value,
        )

    return {
        "new": Action(tr("New"), lambda _: files.new(), (Key.New,), "file-plus"),
        "new_window": Action(tr("New window"), lambda _: studio.new_window(), ("Ctrl+Shift+N",)),
        "open": Action(tr("Open…"), lambda _: files.choose(), (Key.Open,), "folder-open"),
        "gallery": Action(tr("Case studies"), lambda _: window.show_welcome(), icon="book-open"),
        "save": Action(tr("Save"), lambda p: files.save(p.document), (Key.Save,), "save"),
        "save_as": Action(tr("Save as…"), lambda p: files.save_as(p.document), ("Ctrl+Shift+S",)),
        **importing.actions(window),
        **exporting.actions(),
        **probing.actions(),
        **{
            name: Action(title, partial(Page.analyse, name=name), icon=_ICONS.get(name, ""))
            for group in catalogue()
            for name, (title, _) in group.items()
        },
        "close": Action(tr("Close"), window.close_page, ("Ctrl+W",)),
        "quit": Action(tr("Quit"), lambda _: studio.quit(), ("Ctrl+Q",)),
        "undo": Action(
            tr("Undo"),
            lambda p: p.document.history.undo(),
            (Key.Undo,),
            "undo-2",
            lambda d: d.history.canUndo(),
        ),
        "redo": Action(
            tr("Redo"),
            lambda p: p.document.history.redo(),
            either("Ctrl+Y", mac="Ctrl+Shift+Z"),
            "redo-2",
            lambda d: d.history.canRedo(),
        ),
        "cut": _on_selection(tr("Cut"), commands.cut, Key.Cut, icon="scissors"),
        "copy": _on_selection(tr("Copy"), commands.copy, Key.Copy, icon="copy"),
        "paste": _on_selection(
            tr("Paste"), commands.paste, Key.Paste, icon="clipboard-paste", enabled=lambda _: True
        ),
        "paste_link": _on_selection(
            tr("Paste as a linked copy"),
            partial(commands.paste, linked=True),
            "Ctrl+Shift+V",
            icon="link",
        ),
        "unlink": _on_selection(
            tr("Unlink"), lambda p: unlink(p.document), icon="unlink", enabled=enclosing_link
        ),
        "delete": _on_selection(
            tr("Delete"), commands.delete, *either("Del", mac="Backspace"), icon="trash"
        ),
        "rename": _on_selection(tr("Edit in place"), commands.rename, "F2", icon="pencil"),
        "up": _on_selection(tr("Move up"), partial(commands.shift, step=-1), "Alt+Up"),
        "down": _on_selection(tr("Move down"), partial(commands.shift, step=1), "Alt+Down"),
        "all": _on_selection(
            tr("Select all"),
            lambda p: p.document.select(map(p.document.tree.id_of, p.document.tree.subtree())),
            Key.SelectAll,
            enabled=drawn,
        ),
        "ends": _on_selection(
            tr("Select the ends"), commands.select_ends, "Ctrl+Shift+A", enabled=drawn
        ),
        "find": Action(tr("Find"), lambda p: p.find_bar.open(), (Key.Find,), "search", drawn),
        "child": _on_selection(
            tr("Add a branch"), commands.add_child, "Tab", icon="git-branch-plus", enabled=anywhere
        ),
        "sibling": _on_selection(
            tr("Add a branch below this one"),
            commands.add_sibling,
            "Return",
            "Enter",
            enabled=anywhere,
        ),
        "decision": _on_selection(
            tr("Make it a decision"),
            partial(commands.convert, kind="decision"),
            "Ctrl+1",
            icon="decision",
            enabled=anywhere,
        ),
        "chance": _on_selection(
            tr("Make it a chance node"),
            partial(commands.convert, kind="chance"),
            "Ctrl+2",
            icon="chance",
            enabled=anywhere,
        ),
        "end": _on_selection(
            tr("Make it an end"), partial(commands.convert, kind="end"), "Ctrl+3", icon="end"
        ),
        "decision_before": _on_selection(
            tr("Insert a decision before it"), partial(commands.insert_before, kind="decision")
        ),
        "chance_before": _on_selection(
            tr("Insert a chance node before it"), partial(commands.insert_before, kind="chance")
        ),
        "test": Action(tr("Add a test…"), commands.add_test, ("Ctrl+T",), "flask-conical", drawn),
        "text": Action(tr("Text box"), commands.add_text, icon="type", enabled=drawn),
        "zoom_in": Action(
            tr("Zoom in"), lambda p: p.canvas.zoom_by(1.25), ("Ctrl++", "Ctrl+="), "zoom-in"
        ),
        "zoom_out": Action(
            tr("Zoom out"), lambda p: p.canvas.zoom_by(0.8), ("Ctrl+-",), "zoom-out"
        ),
        "fit": Action(tr("Fit"), lambda p: p.canvas.fit(), ("Ctrl+0",), "maximize"),
        "fold": _on_selection(
            tr("Fold or unfold"), commands.toggle_fold, "Space", icon="fold-horizontal"
        ),
        "unfold": Action(tr("Unfold all"), commands.unfold_all, enabled=drawn),
        "reset": Action(tr("Reset nudges"), commands.reset_layout, enabled=drawn),
        "ahead": _view(tr("Values ahead, not whole-path values"), "ahead"),
        "unsolved": _view(tr("Hide the solution"), "unsolved"),
        "best_only": _view(tr("Best strategy only"), "best_only"),
        "formulas": _view(tr("Formulas, not their results"), "formulas"),
        "every_count": replace(
            _view(tr("Every count"), "every_count"),
            visible=lambda document: large_samples(document.drawn.solution),
        ),
        "textbook": _view(tr("Chinese textbook style"), "textbook", ahead=True),
        "panels": Action(tr("Go to the panels, or back"), window.switch_focus, ("F6",)),
        "language_system": preference(tr("Follow the system"), "language", ""),
        "language_en": preference("English", "language", "en"),
        "language_zh": preference("简体中文", "language", "zh"),
        "theme_system": preference(tr("Follow the system"), "theme", ""),
        "theme_light": preference(tr("Light"), "theme", "light"),
        "theme_dark": preference(tr("Dark"), "theme", "dark"),
        **helping.actions(),
    }


def menus(window: MainWindow) -> dict[str, str]:
    """The names of each menu's actions. | is a separator, and a name with > opens a submenu."""
    ways_in, ways_out = " ".join(importing.actions(window)), " ".join(exporting.actions())
    return {
        tr("&File"): f"new new_window open >recent gallery {ways_in} "
        f"| save save_as | {ways_out} | close quit",
        tr(
            "&Edit"
        ): "undo redo | cut copy paste paste_link unlink delete | rename up down | all ends find",
        tr("&Insert"): "child sibling | decision chance end | decision_before chance_before "
        "| test quantity text",
        tr("&Analysis"): " | ".join([*map(" ".join, catalogue()), ">branch"]),
        tr("&View"): "zoom_in zoom_out fit | fold unfold reset "
        "| ahead unsolved best_only formulas every_count textbook | panels >theme >language",
        tr("&Help"): " ".join(helping.actions()),
    }


def submenus() -> dict[str, tuple[str, str]]:
    return {
        ">recent": (tr("Open recent"), ""),
        ">branch": (tr("The selected node"), PROBES),
        ">theme": (tr("Theme"), "theme_system theme_light theme_dark"),
        ">language": ("Language · 语言", "language_system language_en language_zh"),
    }


PROBES = "vary_payoff vary_probability force observe flip"
TOOLBAR = (
    "new open save | undo redo | child test | risk tornado | zoom_out zoom_in fit find | export"
)
TITLED = {"child", "test", "risk", "tornado", "export"}  # toolbar buttons that show their title too
NODE_MENU = (
    "child rename | decision chance end decision_before chance_before test quantity "
    f"| {PROBES} | cut copy paste paste_link unlink delete | ends fold"
)
CANVAS_MENU = "paste text test | fit unfold reset | export"
