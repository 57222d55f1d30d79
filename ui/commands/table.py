"""The one table of actions. Menus, the toolbar, context menus and shortcuts all come from it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeySequence

from decisiontree.common.text import tr
from decisiontree.solver.grouping import large_samples

from ..analyses.catalogue import entries
from ..document.document import Document
from ..drawing.contents import Content, can_be_dated, contents
from ..panels.inspector import enclosing_link, unlink
from ..widgets.keys import either
from . import editing, exporting, help_menu, patterns, presenting, selected_node, stages, workbooks
from .action import Action, Condition, Key, has_tree
from .files import Files
from .interfaces import CommandTab, CommandWindow, Program


def _selected(document: Document) -> bool:
    return bool(document.selection)


def _analyse(tab: CommandTab, name: str) -> None:
    tab.analyse(name)


def _on_selection(
    title: str,
    run: Callable[[CommandTab], object],
    *keys: str | QKeySequence.StandardKey,
    icon: str = "",
    enabled: Condition = _selected,
) -> Action:
    return Action(title, run, keys, icon, enabled, on_canvas=True)


def _display_toggle(title: str, field: str, **also: bool) -> Action:
    """Toggles a field of the model's Display, and sets the fields in `also` to match."""

    def toggle(tab: CommandTab) -> None:
        on = not getattr(tab.document.model.header.display, field)
        editing.set_view(tab, **dict.fromkeys([field, *also], on))

    return Action(title, toggle, checked=lambda d: getattr(d.model.header.display, field))


def _content_toggle(field: str, content: Content) -> Action:
    toggle = _display_toggle(content.title, field)
    return replace(toggle, visible=lambda document: content.applies(document.drawn))


def action_table(program: Program, window: CommandWindow, files: Files) -> dict[str, Action]:
    def selected_or_empty(document: Document) -> bool:
        return _selected(document) or not has_tree(document)

    def preference(title: str, key: str, value: str) -> Action:
        return Action(
            title,
            lambda _: program.prefer(key, value),
            checked=lambda _: program.preferred[key] == value,
        )

    return {
        "new": Action(tr("New"), lambda _: files.new(), (Key.New,), "file-plus"),
        "new_window": Action(tr("New window"), lambda _: program.new_window(), ("Ctrl+Shift+N",)),
        "open": Action(tr("Open…"), lambda _: files.choose(), (Key.Open,), "folder-open"),
        "gallery": Action(tr("Case studies"), lambda _: window.show_welcome(), icon="book-open"),
        "save": Action(tr("Save"), lambda tab: files.save(tab.document), (Key.Save,), "save"),
        "save_as": Action(
            tr("Save as…"), lambda tab: files.save_as(tab.document), ("Ctrl+Shift+S",)
        ),
        "import": Action(tr("Import…"), lambda _: files.choose(foreign=True)),
        **exporting.actions(),
        **selected_node.actions(),
        **patterns.actions(),
        **stages.actions(),
        **presenting.actions(),
        **workbooks.actions(window),
        **{
            name: Action(entry.title, partial(_analyse, name=name), visible=entry.applies)
            for name, entry in entries().items()
        },
        "close": Action(tr("Close"), lambda _: window.close_current_tab(), ("Ctrl+W",)),
        "quit": Action(tr("Quit"), lambda _: program.quit(), ("Ctrl+Q",)),
        "undo": Action(
            tr("Undo"),
            lambda tab: tab.document.history.undo(),
            (Key.Undo,),
            "undo-2",
            lambda d: d.history.canUndo(),
        ),
        "redo": Action(
            tr("Redo"),
            lambda tab: tab.document.history.redo(),
            either("Ctrl+Y", mac="Ctrl+Shift+Z"),
            "redo-2",
            lambda d: d.history.canRedo(),
        ),
        "cut": _on_selection(tr("Cut"), editing.cut, Key.Cut, icon="scissors"),
        "copy": _on_selection(tr("Copy"), editing.copy, Key.Copy, icon="copy"),
        "paste": _on_selection(
            tr("Paste"),
            lambda _: editing.paste(window),
            Key.Paste,
            icon="clipboard-paste",
            enabled=lambda _: True,
        ),
        "paste_link": _on_selection(
            tr("Paste as a linked copy"),
            lambda _: editing.paste(window, linked=True),
            "Ctrl+Shift+V",
            icon="link",
        ),
        "unlink": _on_selection(
            tr("Unlink"), lambda tab: unlink(tab.document), icon="unlink", enabled=enclosing_link
        ),
        "delete": _on_selection(
            tr("Delete"), editing.delete, *either("Del", mac="Backspace"), icon="trash"
        ),
        "rename": _on_selection(tr("Edit in place"), editing.rename, "F2", icon="pencil"),
        "up": _on_selection(tr("Move up"), partial(editing.shift, step=-1), "Alt+Up"),
        "down": _on_selection(tr("Move down"), partial(editing.shift, step=1), "Alt+Down"),
        "all": _on_selection(
            tr("Select all"),
            lambda tab: tab.document.select(
                map(tab.document.tree.id_of, tab.document.tree.subtree())
            ),
            Key.SelectAll,
            enabled=has_tree,
        ),
        "ends": _on_selection(
            tr("Select the ends"), editing.select_ends, "Ctrl+Shift+A", enabled=has_tree
        ),
        "find": Action(
            tr("Find"), lambda tab: tab.open_find_bar(), (Key.Find,), "search", has_tree
        ),
        "child": _on_selection(
            tr("Add a branch"),
            editing.add_child,
            "Tab",
            icon="git-branch-plus",
            enabled=selected_or_empty,
        ),
        "sibling": _on_selection(
            tr("Add a branch below this one"),
            editing.add_sibling,
            "Return",
            "Enter",
            enabled=selected_or_empty,
        ),
        "decision": _on_selection(
            tr("Make it a decision"),
            partial(editing.convert, kind="decision"),
            "Ctrl+1",
            icon="decision",
            enabled=selected_or_empty,
        ),
        "chance": _on_selection(
            tr("Make it a chance node"),
            partial(editing.convert, kind="chance"),
            "Ctrl+2",
            icon="chance",
            enabled=selected_or_empty,
        ),
        "end": _on_selection(
            tr("Make it an end"), partial(editing.convert, kind="end"), "Ctrl+3", icon="end"
        ),
        "decision_before": _on_selection(
            tr("Insert a decision before it"), partial(editing.insert_before, kind="decision")
        ),
        "chance_before": _on_selection(
            tr("Insert a chance node before it"), partial(editing.insert_before, kind="chance")
        ),
        "test": Action(tr("Add a test…"), editing.add_test, ("Ctrl+T",), "flask-conical", has_tree),
        "text": Action(tr("Text box"), editing.add_text, icon="type", enabled=has_tree),
        "diagram": Action(
            tr("Influence diagram"), lambda tab: tab.show_diagram(), enabled=has_tree
        ),
        "zoom_in": Action(
            tr("Zoom in"), lambda tab: tab.viewport.zoom_by(1.25), ("Ctrl++", "Ctrl+="), "zoom-in"
        ),
        "zoom_out": Action(
            tr("Zoom out"), lambda tab: tab.viewport.zoom_by(0.8), ("Ctrl+-",), "zoom-out"
        ),
        "fit": Action(tr("Fit"), lambda tab: tab.viewport.fit(), ("Ctrl+0",), "maximize"),
        "fold": _on_selection(
            tr("Fold or unfold"), editing.toggle_fold, "Space", icon="fold-horizontal"
        ),
        "unfold": Action(tr("Unfold all"), editing.unfold_all, enabled=has_tree),
        "close_copies": Action(
            tr("Close all copies"),
            editing.close_copies,
            visible=lambda document: (
                document.opened and not (document.tree.is_whole or document.shows_stages)
            ),
        ),
        "reset": Action(tr("Reset nudges"), editing.reset_layout, enabled=has_tree),
        "ahead": _display_toggle(tr("Values ahead, not whole-path values"), "ahead"),
        "dated": replace(
            _display_toggle(tr("Values in the money of their own date"), "dated"),
            visible=lambda document: can_be_dated(document.drawn),
        ),
        **{f"show_{name}": _content_toggle(name, each) for name, each in contents().items()},
        "unsolved": _display_toggle(tr("Hide the solution"), "unsolved"),
        "best_only": _display_toggle(tr("Best strategy only"), "best_only"),
        "formulas": _display_toggle(tr("Formulas, not their results"), "formulas"),
        "every_count": replace(
            _display_toggle(tr("Every count"), "every_count"),
            visible=lambda document: large_samples(document.solved.scene.solution),
        ),
        "textbook": _display_toggle(tr("Chinese textbook style"), "textbook", ahead=True),
        "net": replace(
            _display_toggle(tr("Values net of the investment"), "net"),
            visible=lambda d: d.model.header.display.textbook and d.model.header.display.ahead,
        ),
        "tree_place": Action(tr("Tree"), lambda tab: tab.show_place("tree"), ("Ctrl+Shift+T",)),
        "inputs_place": Action(
            tr("Inputs"), lambda tab: tab.show_place("inputs"), ("Ctrl+Shift+I",)
        ),
        "results_place": Action(
            tr("Results"), lambda tab: tab.show_place("results"), ("Ctrl+Shift+R",)
        ),
        "palette": Action(
            tr("Show or hide the palette"), lambda tab: tab.toggle_palette(), icon="panel-left"
        ),
        "side": Action(
            tr("Show or hide the side panel"), lambda tab: tab.toggle_side(), icon="panel-right"
        ),
        "panels": Action(tr("Go to the panels, or back"), lambda tab: tab.switch_focus(), ("F6",)),
        "language_system": preference(tr("Follow the system"), "language", ""),
        "language_en": preference("English", "language", "en"),
        "language_zh": preference("简体中文", "language", "zh"),
        "theme_system": preference(tr("Follow the system"), "theme", ""),
        "theme_light": preference(tr("Light"), "theme", "light"),
        "theme_dark": preference(tr("Dark"), "theme", "dark"),
        "find_command": Action(
            tr("Find a command…"), lambda _: window.find_command(), ("Ctrl+K",), "command"
        ),
        **help_menu.actions(),
    }
