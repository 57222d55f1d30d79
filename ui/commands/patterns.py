"""The commands that build a condition or a loop from a short form."""

from functools import partial

from decisiontree.common.text import tr

from ..dialogs import patterns
from ..dialogs.short_form import FormMaker
from ..document.document import Document
from ..widgets.controls import accepted
from .action import Action
from .interfaces import CommandTab


def _kind(document: Document) -> str:
    """The kind of the selected node, or else of the root. Empty if there is no tree."""
    return document.tree.kind(document.place or 0) if len(document.tree) else ""


def _ask(tab: CommandTab, make: FormMaker) -> None:
    dialog = make(tab.document, tab.window())
    if accepted(dialog):
        tab.document.select_record(dialog.created)
        tab.canvas.fit(with_text=True)


def actions() -> dict[str, Action]:
    def action(
        title: str, make: FormMaker, kinds: tuple[str, ...] = ("", "end", "decision")
    ) -> Action:
        return Action(title, partial(_ask, make=make), enabled=lambda d: _kind(d) in kinds)

    return {
        "price_option": action(tr("An option to wait, expand or abandon…"), patterns.OptionForm),
        "repeat": action(tr("Repeat this stage…"), patterns.RepeatForm, ("decision", "chance")),
        "any_order": action(tr("Tests in any order…"), patterns.AnyOrderForm),
        "budget": action(tr("Projects within a budget…"), patterns.BudgetForm),
        "sample_until_sure": action(tr("Sample until sure…"), patterns.SamplingForm),
    }
