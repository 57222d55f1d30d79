"""Keep a copy of unsaved work, and find the copies that a crash has left behind."""

import json
import shutil
import uuid
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer

from decisiontree import DecisionTreeError, loads
from decisiontree.common.text import tr
from decisiontree.files import disk
from decisiontree.files.dtree import SUFFIX, encode
from decisiontree.model.tree import Tree

from ..common.background import submit
from ..document.document import Document

INTERVAL = 2000  # milliseconds


def recovery_folder() -> Path:
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(data, "decisiontree-studio", "recovery")


def _lock(folder: Path) -> QLockFile | None:
    """Lock a recovery folder. None if the program that owns it is still running."""
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)
    return lock if lock.tryLock(0) else None


@dataclass
class Leftovers:
    """The unsaved work of a program that is no longer running."""

    folder: Path
    lock: QLockFile
    documents: list[Document]
    whole: bool  # whether every copy could be read

    def discard(self) -> None:
        self.lock.unlock()
        if self.whole:
            shutil.rmtree(self.folder, ignore_errors=True)


class Recovery(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.folder = recovery_folder() / uuid.uuid4().hex
        with suppress(OSError):  # the first autosave will say so
            self.folder.mkdir(mode=0o700, parents=True)
        self._lock = _lock(self.folder)
        self._kept: dict[Document, int | None] = {}  # the revision that is on disk
        self._warned: dict[Document, int | None] = {}  # the last revision that failed
        self._writes: dict[Document, Future[None]] = {}
        self._disk = ThreadPoolExecutor(1)  # one thread keeps writes and removals in order
        self._timer = QTimer(self, interval=INTERVAL)
        self._timer.timeout.connect(self.keep)
        self._timer.start()

    def watch(self, document: Document) -> None:
        self._kept.setdefault(document, None)

    def forget(self, document: Document) -> None:
        self._kept.pop(document, None)
        self._warned.pop(document, None)
        self._writes.pop(document, None)
        self._disk.submit(self._remove, document.token)

    def keep(self, *, wait: bool = False) -> bool:
        """Bring the copies up to date. With `wait`, says whether they all are."""
        for document, revision in self._kept.items():
            if (write := self._writes.get(document)) and not (write.done() or wait):
                continue
            error = self._writes.pop(document).exception() if write else None
            if error and self._warned.get(document) != revision:
                self._warned[document] = revision
                document.said.emit(tr("Unsaved work cannot be protected. {why}", why=error))
            wanted = document.revision if document.modified else None
            if wanted is None and revision is not None:
                self._disk.submit(self._remove, document.token)
            elif wanted != revision or (error and wanted is not None):
                origin = [str(document.path or ""), (document.fingerprint or b"").hex()]
                job = partial(self._write, document.token, document.tree, origin)
                self._writes[document] = submit(job, self._disk)
            self._kept[document] = wanted
        return wait and not any(write.exception() for write in self._writes.values())

    def leftovers(self) -> list[Leftovers]:
        found = []
        with suppress(OSError):  # the folder may be on a share that has dropped
            for folder in sorted(recovery_folder().glob("*/")):
                if folder != self.folder and (lock := _lock(folder)):
                    paths = sorted(folder.glob(f"*{SUFFIX}"))
                    documents = [document for path in paths if (document := _restore(path))]
                    found.append(Leftovers(folder, lock, documents, len(documents) == len(paths)))
        return found

    def stop(self) -> None:
        """Copies of documents that were not closed stay, to be offered next time."""
        self._timer.stop()
        self._disk.shutdown()
        if self._lock:
            self._lock.unlock()
        with suppress(OSError):
            self.folder.rmdir()

    def _write(self, token: str, tree: Tree, origin: list[str]) -> None:
        disk.write(self.folder / f"{token}.json", json.dumps(origin).encode())
        disk.write(self.folder / f"{token}{SUFFIX}", encode(tree.header, tree.records()))

    def _remove(self, token: str) -> None:
        for path in self.folder.glob(f"{token}.*"):
            disk.discard(path)


def _restore(path: Path) -> Document | None:
    try:
        document = Document(loads(disk.read(path)))  # its tab will read any workbooks
    except DecisionTreeError:
        return None
    with suppress(DecisionTreeError, ValueError):
        name, fingerprint = json.loads(disk.read(path.with_suffix(".json")))
        document.path, document.fingerprint = (
            Path(name) if name else None,
            bytes.fromhex(fingerprint),
        )
    document.history.resetClean()
    return document
