"""One command of the menus: its title and keys, when it applies, and what it does."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QKeySequence

from ..document.document import Document
from .interfaces import CommandTab

Key = QKeySequence.StandardKey
Condition = Callable[[Document], object]


@dataclass(frozen=True)
class Action:
    title: str
    run: Callable[[CommandTab], object]
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    icon: str = ""
    enabled: Condition = lambda _: True
    checked: Condition | None = None
    visible: Condition = lambda _: True  # false for what the model has no use for
    on_canvas: bool = False  # its keys work only there; in a text field they act on the text


def has_tree(document: Document) -> bool:
    return len(document.tree) > 0
