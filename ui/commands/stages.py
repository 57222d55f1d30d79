"""Commands of the Stages view: choose it, and put a node on every path."""

from functools import partial

from decisiontree.common.text import tr
from decisiontree.model.records import Kind
from decisiontree.model.stages import can_show_stages

from ..canvas.drops import NewNode
from ..document.document import Document
from .action import Action
from .interfaces import CommandTab


def _toggle(tab: CommandTab) -> None:
    tab.document.show_as("tree" if tab.document.shows_stages else "stages")


def _add_stage(tab: CommandTab, kind: Kind) -> None:
    document = tab.document
    drop = NewNode(kind).on_every_path(document.tree, document.selected_stage)
    if tab.canvas.make(drop):
        tab.canvas.editor.open(document.place or 0, "name")


def _in_stages(document: Document) -> bool:
    return document.shows_stages


def actions() -> dict[str, Action]:
    titles: dict[Kind, str] = {
        "decision": tr("Add a decision to every path"),
        "chance": tr("Add a chance node to every path"),
    }
    return {
        "stages": Action(
            tr("Stages: each node once"),
            _toggle,
            enabled=lambda document: can_show_stages(document.tree),
            checked=_in_stages,
        ),
        **{
            f"{kind}_stage": Action(title, partial(_add_stage, kind=kind), visible=_in_stages)
            for kind, title in titles.items()
        },
    }
