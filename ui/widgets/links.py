"""Buttons that take no more room than their words."""

from collections.abc import Callable

from PySide6.QtWidgets import QToolButton

from .controls import caption


def link(text: str, run: Callable[[], object], meaning: str = "") -> QToolButton:
    """`meaning` says in full what a short `text` does."""
    result = QToolButton(autoRaise=True)
    result.setText(caption(text))
    result.setToolTip(meaning)
    result.setAccessibleName(meaning)
    result.setProperty("role", "link")
    result.clicked.connect(lambda: run())
    return result
