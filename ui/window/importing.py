"""The File menu's ways in, other than Open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .action import Action

if TYPE_CHECKING:
    from .main_window import MainWindow


def actions(window: MainWindow) -> dict[str, Action]:
    """In the order of the menu."""
    return {}
