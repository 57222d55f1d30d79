"""Commands for a user’s workbook. Their dialogs load only when they are used."""

from pathlib import Path

from decisiontree.common.text import tr
from decisiontree.files.opening import read_sheets

from ..document.document import Document
from . import importing
from .action import Action
from .interfaces import CommandTab, CommandWindow


def link(window: CommandWindow, path: Path, *, into_open_tree: bool) -> bool:
    """Says whether anything came of it."""
    from ..dialogs.workbook import linking

    document = window.current_tab.document
    if not (dialog := linking.link(window.window(), document, path, into_open_tree=into_open_tree)):
        return False
    if dialog.wants_table:
        return importing.table(window, lambda: read_sheets(path))
    if dialog.model is not None:
        importing.open_unsaved(window, dialog.model)
    window.hide_welcome()
    window.current_tab.canvas.fit()
    return True


def _choose_and_link(window: CommandWindow) -> None:
    from ..dialogs.workbook import linking

    if path := linking.choose_file(window.window(), window.current_tab.document):
        link(window, path, into_open_tree=True)


def _write_path(tab: CommandTab) -> None:
    from ..dialogs.workbook import linking

    linking.write_path(tab.window(), tab.document)


def _is_path_picked(document: Document) -> bool:
    return len(document.selection) == 1 and document.solution is not None


def actions(window: CommandWindow) -> dict[str, Action]:
    return {
        "link_workbook": Action(tr("Link a workbook…"), lambda _: _choose_and_link(window)),
        "path_to_workbook": Action(
            tr("Write this path to a copy of the workbook…"),
            _write_path,
            enabled=_is_path_picked,
            visible=lambda document: document.model.header.workbooks,
        ),
    }
