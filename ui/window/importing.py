"""Bring tables and SilverDecisions files into a window."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from decisiontree import Imported, Model
from decisiontree.common.progress import Progress
from decisiontree.common.text import shortened, tr
from decisiontree.files.imported import in_brief
from decisiontree.files.silver.trees import SilverFile
from decisiontree.files.tables.kinds import TableKind, likeliest_kind, likeliest_sheet
from decisiontree.files.tables.sheets import Sheet

from ..dialogs.import_table import ImportDialog
from ..dialogs.saving import attempt
from ..document.document import Document
from ..widgets.plain import accepted, ask, caption
from .action import Action

if TYPE_CHECKING:
    from .main_window import MainWindow


def actions(window: MainWindow) -> dict[str, Action]:
    """In the order of the menu."""
    return {"import": Action(tr("Import…"), lambda _: window.files.choose(foreign=True))}


def _adopt(window: MainWindow, model: Model) -> None:
    """The document has no path, so that saving asks for one and leaves the source alone."""
    document = Document(model)
    document.history.resetClean()
    window.add_document(document)


def table(window: MainWindow, read: Callable[[], list[Sheet]]) -> bool:
    """Preview the sheets. Says whether one was imported."""
    page = window.page
    header = page.document.model.header

    def survey(_: Progress) -> tuple[list[Sheet], int, TableKind]:
        sheets = read()
        first = likeliest_sheet(sheets)
        return sheets, first, likeliest_kind(sheets[first], header)

    if not (found := attempt(window, tr("Opening…"), survey)):
        return False
    dialog = ImportDialog(*found, page.document, window)
    imported = accepted(dialog)
    if dialog.model is not None:
        _adopt(window, dialog.model)
    elif imported:
        window.hide_welcome()
        page.show_panel(page.variables if dialog.kind.key == "variables" else page.events)
        page.canvas.fit()
    return imported


def silver(window: MainWindow, file: SilverFile) -> bool:
    """A tab for each tree. Says whether they were opened."""
    criterion = None
    if file.obstacle:
        first, second = (
            caption(tr("Use only “{name}”", name=shortened(name, 30))) for name in file.criteria
        )
        answer = ask(window, file.obstacle, first=first, second=second, cancel=tr("Cancel"))
        if answer == "cancel":
            return False
        criterion = 1 if answer == "first" else 2

    def convert(progress: Progress) -> list[Imported]:
        trees = []
        for done in range(len(file)):
            progress(done / len(file))
            trees.append(file.tree(done + 1, criterion))
        return trees

    if not (trees := attempt(window, tr("Opening…"), convert)):
        return False
    for each in trees:
        _adopt(window, each.model)
    window.tabs.setCurrentIndex(window.tabs.count() - len(trees))
    if notes := [note for each in trees for note in each.notes]:
        ask(window, tr("Some things differ from SilverDecisions:"), in_brief(notes))
    return True
