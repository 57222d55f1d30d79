"""New, open and save, with the questions that keep work from being lost."""

import hashlib
from functools import partial
from pathlib import Path

from decisiontree import DecisionTreeError, Model, dumps
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.files import disk, linked
from decisiontree.files.dtree import SUFFIX
from decisiontree.files.opening import (
    SILVER_SUFFIX,
    TABLE_SUFFIXES,
    Contents,
    contents_of,
    is_calculation,
)
from decisiontree.files.silver.trees import SilverFile

from ..common.preferences import add_recent
from ..dialogs.saving import attempt, destination, sources
from ..document.document import Document
from ..widgets.controls import ask
from . import importing, workbooks
from .interfaces import CommandWindow, Program


def _fingerprint(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def _overwrite_warning(path: Path, fingerprint: bytes | None, _: Progress) -> str:
    """Why saving over the file might lose someone's work; empty if it would not."""
    try:
        if not disk.exists(path) or _fingerprint(disk.read(path)) == fingerprint:
            return ""
    except DecisionTreeError as error:
        return str(error)
    return tr("Another program has changed “{name}” since it was opened here.", name=path.name)


class Files:
    def __init__(self, program: Program, window: CommandWindow) -> None:
        self._program, self._window = program, window
        self._opening: list[Path] = []

    def new(self) -> None:
        self._window.add_document(Document(Model()), replacing=False)

    def choose(self, *, foreign: bool = False) -> None:
        """Ask which files to open. With `foreign`, the first filter leaves out .dtree files."""
        kinds = {
            tr("Decision trees"): [SUFFIX],
            tr("Tables"): list(TABLE_SUFFIXES),
            "SilverDecisions": [SILVER_SUFFIX],
        }
        readable = [each for group in kinds.values() for each in group]
        kinds = {tr("Trees and tables"): readable[foreign:], **kinds, tr("All files"): [""]}
        filters = (f"{name} (*{' *'.join(suffixes)})" for name, suffixes in kinds.items())
        for path in sources(self._window.window(), tr("Open"), filters, several=True):
            self.open(path)

    def open(self, path: Path) -> None:
        path = disk.real(path)
        if self._program.bring_forward(path):
            return
        if self._opening:  # several files were dropped, and each preview must wait its turn
            self._opening.append(path)
            return
        self._opening = [path]
        try:
            for each in self._opening:
                if self._open(each):
                    add_recent(each)
        finally:
            self._opening = []

    def _open(self, path: Path) -> bool:
        def read(_: Progress) -> tuple[Contents | None, bytes]:
            data = disk.read(path)
            return None if is_calculation(data) else contents_of(data, path), _fingerprint(data)

        if not (opened := attempt(self._window.window(), tr("Opening…"), read)):
            return False
        contents, fingerprint = opened
        if contents is None:
            return workbooks.link(self._window, path, into_open_tree=False)
        if isinstance(contents, SilverFile):
            return importing.silver(self._window, contents)
        if isinstance(contents, list):
            return importing.table(self._window, lambda: contents)
        linked.locate(contents, path.parent)
        document = Document(contents, path)
        document.fingerprint = fingerprint
        self._window.add_document(document)
        return True

    def save(self, document: Document) -> bool:
        """False if the user cancelled, or has been told why it failed."""
        if document.path is None:
            return self.save_as(document)
        check = partial(_overwrite_warning, document.path, document.fingerprint)
        if warning := attempt(self._window.window(), tr("Saving…"), check, cancellable=False):
            answer = ask(
                self._window.window(),
                warning,
                copy=tr("Save under another name…"),
                overwrite=tr("Overwrite it"),
                cancel=tr("Cancel"),
            )
            if answer != "overwrite":
                return answer == "copy" and self.save_as(document)
        return self._write(document, document.path)

    def save_as(self, document: Document) -> bool:
        path = destination(
            self._window.window(), document, tr("Save as"), {SUFFIX: tr("Decision trees")}
        )
        return path is not None and self._write(document, disk.real(path))

    def may_close(self, document: Document) -> bool:
        if not document.modified:
            return True
        answer = ask(
            self._window.window(),
            tr("Save the changes to “{name}”?", name=document.name),
            save=tr("Save"),
            discard=tr("Discard them"),
            cancel=tr("Cancel"),
        )
        return answer == "discard" or (answer == "save" and self.save(document))

    def _write(self, document: Document, path: Path) -> bool:
        def write(_: Progress) -> bytes:
            data = dumps(document.model, path.parent)
            disk.write(path, data)
            return _fingerprint(data)

        if (
            fingerprint := attempt(self._window.window(), tr("Saving…"), write, cancellable=False)
        ) is None:
            return False
        document.note_saved(path, fingerprint)
        add_recent(path)
        self._window.refresh()
        return True
