"""The dialogs around any writing of a file."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from decisiontree import DecisionTreeError
from decisiontree.progress import Progress
from decisiontree.text import tr

from .background import CancelledError, with_progress
from .document import Document
from .preferences import recent_files
from .widgets.plain import ask

_T = TypeVar("_T")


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


def picture_kinds() -> dict[str, str]:
    return {".png": tr("PNG picture"), ".svg": tr("SVG drawing"), ".pdf": tr("PDF document")}


def starting_folder(document: Document | None = None) -> Path:
    known = [document.path] if document and document.path else recent_files()
    return known[0].parent if known else Path.home()


def destination(
    parent: QWidget, document: Document, title: str, kinds: dict[str, str]
) -> Path | None:
    """Ask where to write. The name always ends in one of `kinds`."""
    window, filters = (
        parent.window(),
        {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()},
    )
    dialog = QFileDialog(window, title, str(starting_folder(document)))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(filters))
    dialog.selectFile(re.sub(r'[\\/:*?"<>|]', "", document.name))
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    if not accepted:
        return None
    path = Path(dialog.selectedFiles()[0])
    if path.suffix.lower() in kinds:
        return path
    # The dialog has not asked about the longer name.
    path = path.with_name(path.name + filters.get(dialog.selectedNameFilter(), next(iter(kinds))))
    question = tr("“{name}” exists already.", name=path.name)
    if (
        path.exists()
        and ask(window, question, overwrite=tr("Overwrite it"), cancel=tr("Cancel")) == "cancel"
    ):
        return None
    return path
