"""The Help menu."""

import sys
from functools import partial

from PySide6.QtWidgets import QMessageBox

from decisiontree import DecisionTreeError, __version__
from decisiontree.common.text import tr

from ..common.resources import RESOURCES
from ..widgets.controls import ask
from ..widgets.keys import either
from .action import Action
from .interfaces import CommandTab


def actions() -> dict[str, Action]:
    """In the order of the menu."""
    table = {
        "manual": Action(
            tr("Manual"), _open_manual, either("F1", mac="Ctrl+?"), "circle-question-mark"
        ),
        "keys": Action(
            tr("Mouse and keyboard"), partial(_open_manual, name="keys"), icon="keyboard"
        ),
        "glossary": Action(tr("Glossary"), partial(_open_manual, name="glossary")),
    }
    if sys.platform == "linux":
        table["register"] = Action(tr("Add to the applications menu"), _register)
    return table | {"about": Action(tr("About"), _about)}


def _open_manual(tab: CommandTab, name: str = "") -> None:
    """With no name, where the reader left off."""
    from ..help.window import ManualWindow

    manual = tab.window().findChild(ManualWindow) or ManualWindow(tab.window())
    manual.showNormal()
    manual.turn_to(name or manual.page or "tutorial")
    manual.raise_()
    manual.activateWindow()
    manual.reader.setFocus()


def _register(tab: CommandTab) -> None:
    from ..common import desktop

    try:
        desktop.register(desktop.own_command())
    except DecisionTreeError as error:
        ask(tab.window(), str(error))
    else:
        tab.document.said.emit(
            tr("The program is now in your applications menu, and opens .dtree files.")
        )


def _about(tab: CommandTab) -> None:
    lines = (
        "Decision Tree Studio",
        tr("Version {version}. Free software under the MIT licence.", version=__version__),
        tr(
            "It uses Qt and PySide6, © The Qt Company Ltd. and others, under the GNU LGPL "
            "version 3. The licence is in {path}.",
            path=RESOURCES / "licences",
        ),
    )
    QMessageBox.about(tab.window(), tr("About"), "\n\n".join(lines))
