"""The Help menu."""

import sys
from functools import partial

from PySide6.QtWidgets import QMessageBox

from decisiontree import DecisionTreeError, __version__
from decisiontree.common.text import tr

from ..common.resources import RESOURCES
from ..widgets.keys import either
from ..widgets.plain import ask
from .action import Action
from .page import Page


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


def _open_manual(page: Page, name: str = "") -> None:
    """With no name, where the reader left off."""
    from ..help.window import ManualWindow

    manual = page.window().findChild(ManualWindow) or ManualWindow(page.window())
    manual.showNormal()
    manual.turn_to(name or manual.page or "tutorial")
    manual.raise_()
    manual.activateWindow()
    manual.reader.setFocus()


def _register(page: Page) -> None:
    from . import desktop

    try:
        desktop.register(desktop.own_command())
    except DecisionTreeError as error:
        ask(page.window(), str(error))
    else:
        page.canvas.notice.say(
            tr("The program is now in your applications menu, and opens .dtree files.")
        )


def _about(page: Page) -> None:
    lines = (
        "Decision Tree Studio",
        tr("Version {version}. Free software under the MIT licence.", version=__version__),
        tr(
            "It uses Qt and PySide6, © The Qt Company Ltd. and others, under the GNU LGPL "
            "version 3. The licence is in {path}.",
            path=RESOURCES / "licences",
        ),
    )
    QMessageBox.about(page.window(), tr("About"), "\n\n".join(lines))
