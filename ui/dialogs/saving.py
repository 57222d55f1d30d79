"""The dialogs around any reading or writing of a file."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from decisiontree import DecisionTreeError
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.files import disk

from ..common.background import CancelledError, with_progress
from ..common.preferences import recalled_text, recent_files, remember
from ..document.document import Document
from ..widgets.controls import accepted, ask

_T = TypeVar("_T")
_D = TypeVar("_D", bound=QDialog)


def attempt(
    parent: QWidget, label: str, work: Callable[[Progress], _T], *, cancellable: bool = True
) -> _T | None:
    """Do slow work that may fail. None if it did, or was cancelled."""
    window = parent.window()
    try:
        return with_progress(window, label, work, cancellable=cancellable)
    except DecisionTreeError as error:
        ask(window, str(error))
    except CancelledError:
        pass
    return None


def closing_after(dialog: _D, handler: Callable[[_D], bool]) -> Callable[[], None]:
    """For a button whose handler says whether it did its work."""
    return lambda: dialog.accept() if handler(dialog) else None


def _starting_folder(document: Document | None) -> Path:
    known = [document.path] if document and document.path else recent_files()
    return known[0].parent if known else Path.home()


def _file_dialog(
    window: QWidget, title: str, filters: Iterable[str], document: Document | None = None
) -> QFileDialog:
    dialog = QFileDialog(window, title, str(_starting_folder(document)))
    dialog.setNameFilters(list(filters))
    # Qt's own Chinese lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))
    return dialog


def sources(
    parent: QWidget,
    title: str,
    filters: Iterable[str],
    document: Document | None = None,
    *,
    several: bool = False,
) -> list[Path]:
    """Ask which file to read, or which files. Empty if the user cancels."""
    dialog, modes = _file_dialog(parent.window(), title, filters, document), QFileDialog.FileMode
    dialog.setFileMode(modes.ExistingFiles if several else modes.ExistingFile)
    return list(map(Path, dialog.selectedFiles())) if accepted(dialog) else []


def destination(
    parent: QWidget, document: Document, title: str, kinds: dict[str, str], ending: str = ""
) -> Path | None:
    """Ask where to write. The name always ends in one of `kinds`.

    The one that is suggested is the document's, and then `ending`.
    """
    window, filters = (
        parent.window(),
        {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()},
    )
    dialog = _file_dialog(window, title, filters, document)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(re.sub(r'[\\/:*?"<>|]', "", document.name + ending))
    key = "dialogs/destination/" + "".join(kinds)
    for name, suffix in filters.items():
        if suffix == recalled_text(key):
            dialog.selectNameFilter(name)
    if not accepted(dialog):
        return None
    remember(key, chosen := filters.get(dialog.selectedNameFilter(), next(iter(kinds))))
    path = Path(dialog.selectedFiles()[0])
    if path.suffix.lower() in kinds:
        return path
    # The dialog has not asked about the longer name.
    path = path.with_name(path.name + chosen)
    question = tr("“{name}” exists already.", name=path.name)
    if (
        disk.exists(path)
        and ask(window, question, overwrite=tr("Overwrite it"), cancel=tr("Cancel")) == "cancel"
    ):
        return None
    return path
