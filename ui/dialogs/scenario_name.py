"""Ask for the name of a scenario, to add it or to rename it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from decisiontree import Model
from decisiontree.common.text import tr
from decisiontree.editing import scenarios

from ..document.document import Document
from ..widgets.controls import accepted, form, label
from ..widgets.validating_dialog import ValidatingDialog


def _ask_name(
    parent: QWidget, title: str, name: str, hint: str, use: Callable[[str], object]
) -> None:
    line = QLineEdit(name)
    line.selectAll()
    dialog = ValidatingDialog(parent, title, lambda: use(line.text()))
    dialog.arrange(form((tr("Name"), line)), label(hint, "hint"))
    line.setFocus()
    accepted(dialog)


def new_scenario(
    parent: QWidget, document: Document, make: Callable[[Model, str], object] = scenarios.add
) -> None:
    """`make` adds the scenario, under the name that the user gives."""
    known, title = document.model.header.scenarios, tr("New scenario")
    name = next(
        (each for each in (tr("Downside case"), tr("Upside case")) if each not in known), ""
    )
    hint = tr(
        "While it is in force, the figures that you type belong to it, and not to the base case."
    )
    _ask_name(
        parent, title, name, hint, lambda text: document.require(title, lambda m: make(m, text))
    )


def rename_scenario(parent: QWidget, document: Document) -> None:
    """Rename the scenario that is in force."""
    old, title = scenarios.in_force(document.model) or "", tr("Rename the scenario")

    def rename(text: str) -> None:
        document.require(title, partial(scenarios.rename, old=old, wanted=text))

    _ask_name(parent, title, old, "", rename)
