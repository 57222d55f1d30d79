"""What an action is."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QKeySequence

from ..document.document import Document
from .page import Page

Key = QKeySequence.StandardKey
Test = Callable[[Document], object]


@dataclass(frozen=True)
class Action:
    title: str
    run: Callable[[Page], object]
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    icon: str = ""
    enabled: Test = lambda _: True
    checked: Test | None = None
    visible: Test = lambda _: True  # false for what the model has no use for
    on_canvas: bool = False  # its keys work only there; in a text field they act on the text


def drawn(document: Document) -> bool:
    return len(document.tree) > 0
