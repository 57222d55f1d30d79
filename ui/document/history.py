"""A document's undo stack, and whether it holds anything to save."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, cast

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from decisiontree import DecisionTreeError, Edit, Model

from ..common.overrides import guarded


class Undoable(Protocol):
    """What undo needs of a document."""

    model: Model
    selection: list[str]

    def refresh(self) -> None: ...


@guarded
class _Step(QUndoCommand):
    """An edit knows its inverse, so undo and redo are the same swap."""

    def __init__(
        self, document: Undoable, title: str, undo: Edit, *, alters_file: bool = True
    ) -> None:
        super().__init__(title)
        self.alters_file = alters_file
        self.is_replaceable = False  # true of an adjustment, until it is undone
        self._document, self._edit, self._selection = document, undo, document.selection
        self._made = True  # the edit was tried before it was pushed, so redo cannot raise

    def replace(self, record: Callable[[], Edit]) -> None:
        self._document.model.apply(self._edit)
        self._edit = Edit()  # stays, if the new edit is refused
        with suppress(DecisionTreeError):
            self._edit = record()

    def redo(self) -> None:
        if not self._made:
            self.undo()
        self._made = False

    def undo(self) -> None:
        document, self.is_replaceable = self._document, False
        self._edit = document.model.apply(self._edit)
        self._selection, document.selection = document.selection, self._selection
        document.refresh()


class History(QUndoStack):
    def __init__(self, document: Undoable) -> None:
        super().__init__(cast(QObject, document))
        self._document = document

    def _step(self, index: int) -> _Step:
        return cast(_Step, self.command(index))

    @property
    def modified(self) -> bool:
        """Whether the saved file would differ. Qt gives -1 for a save that undo cannot reach."""
        first, last = sorted((self.cleanIndex(), self.index()))
        return first < 0 or any(self._step(index).alters_file for index in range(first, last))

    def add(self, title: str, undo: Edit, *, alters_file: bool = True) -> None:
        """Record an edit that has just been made, unless it changed nothing."""
        if self._document.model.is_changed_by(undo):
            stays_saved = not (alters_file or self.modified)
            self.push(_Step(self._document, title, undo, alters_file=alters_file))
            if stays_saved:  # the push may have dropped the step that was saved
                self.setClean()
            self._document.refresh()

    @property
    def adjusting(self) -> bool:
        """Whether the last step is an adjustment that the next may replace."""
        is_last = self.canUndo() and not (self.isClean() or self.canRedo())
        return is_last and self._step(self.index() - 1).is_replaceable

    def adjust(self, title: str, record: Callable[[], Edit]) -> None:
        """`record` makes an edit and returns its inverse. It replaces the last adjustment."""
        if not self.adjusting:
            self.push(step := _Step(self._document, title, Edit()))
            step.is_replaceable = True
        self._step(self.index() - 1).replace(record)
        self._document.refresh()
