"""Bring tables and SilverDecisions files into a window."""

from collections.abc import Callable

from decisiontree import Imported, Model
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.files.imported import in_brief
from decisiontree.files.silver.trees import SilverFile
from decisiontree.files.tables.kinds import TableKind, likeliest_kind, likeliest_sheet
from decisiontree.files.tables.sheets import Sheet

from ..dialogs.import_table import ImportDialog
from ..dialogs.saving import attempt
from ..document.document import Document
from ..widgets.controls import accepted, ask
from .interfaces import CommandWindow


def open_unsaved(window: CommandWindow, model: Model) -> Document:
    """The document has no path, so that saving asks for one and leaves the source alone."""
    document = Document(model)
    document.history.resetClean()
    window.add_document(document)
    return document


def table(window: CommandWindow, read: Callable[[], list[Sheet]]) -> bool:
    """Preview the sheets. Says whether one was imported."""
    tab = window.current_tab
    header = tab.document.model.header

    def read_and_guess(_: Progress) -> tuple[list[Sheet], int, TableKind]:
        sheets = read()
        first = likeliest_sheet(sheets)
        return sheets, first, likeliest_kind(sheets[first], header)

    if not (found := attempt(window.window(), tr("Opening…"), read_and_guess)):
        return False
    dialog = ImportDialog(*found, tab.document, window.window())
    imported = accepted(dialog)
    if dialog.model is not None:
        open_unsaved(window, dialog.model)
    elif imported:
        window.hide_welcome()
        if dialog.kind.key == "variables":
            tab.show_variables()
        else:
            tab.show_events()
        tab.canvas.fit()
    return imported


def silver(window: CommandWindow, file: SilverFile) -> bool:
    """A tab for each tree. Says whether they were opened."""

    def convert(progress: Progress) -> list[Imported]:
        trees = []
        for done in range(len(file)):
            progress(done / len(file))
            trees.append(file.tree(done + 1))
        return trees

    if not (trees := attempt(window.window(), tr("Opening…"), convert)):
        return False
    documents = [open_unsaved(window, each.model) for each in trees]
    window.show_document(documents[0])
    if notes := [note for each in trees for note in each.notes]:
        ask(window.window(), tr("Some things differ from SilverDecisions:"), in_brief(notes))
    return True
