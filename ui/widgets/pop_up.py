"""A menu of answers that opens at a point of the screen."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from .controls import caption, label

QUESTION_WIDTH = 320  # pixels, at least


def pop_up(
    parent: QWidget, at: QPoint, answers: Mapping[str, Callable[[], object]], question: str = ""
) -> None:
    """Esc, or a click elsewhere, gives no answer."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for title, answer in answers.items():
        menu.addAction(caption(title), answer)
    if question:
        _put_first(menu, question)
    menu.popup(at)


def _put_first(menu: QMenu, question: str) -> None:
    menu.setAccessibleName(question)
    text, width = label(question), max(QUESTION_WIDTH, menu.sizeHint().width())
    text.setMargin(9)
    text.setFixedSize(width, text.heightForWidth(width))
    heading = QWidgetAction(menu)
    heading.setDefaultWidget(text)
    heading.setEnabled(False)  # so that the arrow keys pass over it
    text.setEnabled(True)
    menu.insertAction(menu.insertSeparator(menu.actions()[0]), heading)
