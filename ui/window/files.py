"""Open, save and export, with the questions that keep work from being lost."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtWidgets import QDialog, QFileDialog

from decisiontree import DecisionTreeError, Model, dumps, loads
from decisiontree.analysis.highlights import Highlights
from decisiontree.analysis.solution import Solution
from decisiontree.files import disk
from decisiontree.files.dtree import SUFFIX
from decisiontree.text import tr

from ..background import CancelledError, Progress, with_progress
from ..document import Document
from ..drawing import pictures
from ..drawing.scene import Scene
from ..widgets.plain import ask
from .preferences import add_recent, recent_files

if TYPE_CHECKING:
    from .main_window import MainWindow

_T = TypeVar("_T")


def _fingerprint(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


class Files:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def new(self) -> None:
        self._window.add_document(Document(Model()), replacing=False)

    def choose(self) -> None:
        kinds = f"{tr('Decision trees')} (*{SUFFIX});;{tr('All files')} (*)"
        for name in QFileDialog.getOpenFileNames(
            self._window, tr("Open"), str(self._folder()), kinds
        )[0]:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        path = path.resolve()
        if self._window.studio.bring_forward(path):
            return

        def read(_: Progress) -> tuple[Model, bytes]:
            data = disk.read(path)
            return loads(data, str(path)), _fingerprint(data)

        if opened := self.attempt(tr("Opening…"), read):
            document = Document(opened[0], path)
            document.fingerprint = opened[1]
            self._window.add_document(document)
            add_recent(path)

    def save(self, document: Document) -> bool:
        if document.path is None:
            return self.save_as(document)
        if self._changed_elsewhere(document, document.path):
            answer = ask(
                self._window,
                tr(
                    "Another program has changed “{name}” since it was opened here.",
                    name=document.path.name,
                ),
                copy=tr("Save under another name…"),
                overwrite=tr("Overwrite it"),
                cancel=tr("Cancel"),
            )
            if answer != "overwrite":
                return answer == "copy" and self.save_as(document)
        return self._write(document, document.path)

    def save_as(self, document: Document) -> bool:
        path = self.destination(document, tr("Save as"), {SUFFIX: tr("Decision trees")})
        return path is not None and self._write(document, path.resolve())

    def may_close(self, document: Document) -> bool:
        if not document.modified:
            return True
        answer = ask(
            self._window,
            tr("Save the changes to “{name}”?", name=document.name),
            save=tr("Save"),
            discard=tr("Discard them"),
            cancel=tr("Cancel"),
        )
        return answer == "discard" or (answer == "save" and self.save(document))

    def export(self, document: Document) -> None:
        kinds = {".png": tr("PNG picture"), ".svg": tr("SVG drawing"), ".pdf": tr("PDF document")}
        if (path := self.destination(document, tr("Export"), kinds)) is None:
            return
        tree = document.tree

        def write(progress: Progress) -> bool:
            pictures.export(Scene(Highlights(Solution(tree))), path, progress)
            return True

        if self.attempt(tr("Exporting…"), write):
            document.said.emit(tr("Exported to {path}", path=path))

    def attempt(
        self, label: str, work: Callable[[Progress], _T], *, cancellable: bool = True
    ) -> _T | None:
        """Do slow work that may fail. None if it did, or was cancelled."""
        try:
            return with_progress(self._window, label, work, cancellable=cancellable)
        except DecisionTreeError as error:
            ask(self._window, str(error))
        except CancelledError:
            pass
        return None

    def destination(self, document: Document, title: str, kinds: dict[str, str]) -> Path | None:
        """Ask where to write. The name always ends in one of `kinds`."""
        filters = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
        dialog = QFileDialog(self._window, title, str(self._folder(document)))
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
        path = path.with_name(
            path.name + filters.get(dialog.selectedNameFilter(), next(iter(kinds)))
        )
        question = tr("“{name}” exists already.", name=path.name)
        if (
            path.exists()
            and ask(self._window, question, overwrite=tr("Overwrite it"), cancel=tr("Cancel"))
            == "cancel"
        ):
            return None
        return path

    def _folder(self, document: Document | None = None) -> Path:
        known = [document.path] if document and document.path else recent_files()
        return known[0].parent if known else Path.home()

    def _changed_elsewhere(self, document: Document, path: Path) -> bool:
        try:
            return path.exists() and _fingerprint(disk.read(path)) != document.fingerprint
        except DecisionTreeError:
            return True

    def _write(self, document: Document, path: Path) -> bool:
        def write(_: Progress) -> bytes:
            data = dumps(document.model)
            disk.write(path, data)
            return _fingerprint(data)

        if (fingerprint := self.attempt(tr("Saving…"), write, cancellable=False)) is None:
            return False
        document.path, document.fingerprint = path, fingerprint
        document.history.setClean()
        add_recent(path)
        self._window.refresh()
        return True
