"""Edits that solve the model to check themselves, which can take seconds on a large one."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QApplication

from decisiontree import DecisionTreeError, Edit, EditError, Model
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr

from ..common.background import CancelledError, with_progress
from .document import Document

_T = TypeVar("_T")


def edit_slowly(document: Document, title: str, change: Callable[[Model], _T]) -> _T | None:
    """Like `Document.edit`, but worked out on a copy, behind a progress dialog."""
    if document.tree.is_whole:
        return document.edit(title, change)
    copy, revision = document.model.copy(), document.revision

    def work(_: Progress) -> tuple[_T, Edit] | DecisionTreeError:
        try:
            with copy.recording() as undo:
                result = change(copy)
        except DecisionTreeError as error:
            return error
        return result, copy.apply(undo)

    try:
        outcome = with_progress(QApplication.activeWindow(), tr("Working…"), work)
    except CancelledError:
        return None

    def replay(model: Model) -> _T:
        if document.revision != revision:
            raise EditError(tr("That edit was not made, as the tree changed meanwhile."))
        if isinstance(outcome, DecisionTreeError):
            raise outcome
        model.apply(outcome[1])
        return outcome[0]

    return document.edit(title, replay)
