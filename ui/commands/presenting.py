"""The command that presents the rollback on the whole screen."""

from decisiontree.common.text import tr

from ..dialogs.presenting.presentation import Presentation
from ..widgets.controls import accepted
from ..widgets.keys import either
from .action import Action, has_tree
from .interfaces import CommandTab


def _present(tab: CommandTab) -> None:
    document = tab.document
    if problems := document.problems:
        document.said.emit(tr("Mend this first: {problem}", problem=problems[0].message))
    elif document.solution is None:
        document.said.emit(tr("It can be presented once it is solved."))
    else:
        accepted(Presentation(tab.window(), document))


def actions() -> dict[str, Action]:
    keys = either("F5", mac="Ctrl+Return")
    return {"present": Action(tr("Present"), _present, keys, enabled=has_tree)}
