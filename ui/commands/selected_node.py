"""Commands on the selected node: vary, force, observe or flip it, loop back, or add a quantity."""

from collections.abc import Callable
from functools import partial

from decisiontree import Model, Solution
from decisiontree.analysis.dials import payoff_dial, probability_dial
from decisiontree.common.text import tr
from decisiontree.editing import branches, forcing, subtrees
from decisiontree.editing.asking import QuestionError
from decisiontree.editing.flip import flip
from decisiontree.model.naming import numbered
from decisiontree.model.records import Node
from decisiontree.solver.dial import Dial
from decisiontree.solver.grouping import one_count_only

from ..analyses.sensitivity import OneWayPanel
from ..dialogs.quantity import QuantityDialog
from ..document.document import Document
from ..document.observing import observe
from ..widgets.controls import accepted
from .action import Action
from .interfaces import CommandTab

_MOST_TARGETS = 30  # the nearest nodes that a loop may go back to


def _node(document: Document) -> Node:
    return document.tree.node(document.place or 0)


def _parent(document: Document) -> Node | None:
    """The node that the selected branch leaves."""
    place = document.place
    return document.tree.body(document.tree.parent(place)) if place else None


def _is_observed(document: Document) -> bool:
    parent = _parent(document)
    return (
        parent is not None
        and document.model.header.observed.get(parent.event or "") == _node(document).branch
    )


def _toggle_observed(tab: CommandTab) -> None:
    document = tab.document
    if document.scene and document.place in document.scene.annotations.grouping.groups:
        label = document.scene.shown.solution.tree.label(document.place or 0)
        document.said.emit(str(one_count_only(label)))
    elif (parent := _parent(document)) and parent.event:
        observe(document, parent.event, None if _is_observed(document) else _node(document).branch)


def _toggle_forced(tab: CommandTab) -> None:
    document = tab.document
    tree, place = document.tree, document.place or 0
    node, here = tree.node(place), tree.id_of(place)

    def everywhere(model: Model) -> None:
        for rival in map(tree.id_of, tree.children(tree.parent(place))):
            forcing.unforce_here(model, rival)  # or it would win over this one
        branches.force(model, node.id)

    def change(model: Model) -> None:
        if here in model.header.forced:
            forcing.unforce_here(model, here)
        elif tree.is_forced(place):
            branches.force(model, node.id, False)
        elif model.holding([node.parent or ""], through_links=False).isdisjoint(model.copies):
            everywhere(model)
        else:
            raise QuestionError(
                tr("This decision comes up in several situations. Where is the branch forced?"),
                {
                    tr("Only here"): partial(forcing.force_here, path_id=here),
                    tr("In every situation"): everywhere,
                },
            )

    document.edit(tr("Force this branch"), change)


def _loop_back(tab: CommandTab) -> None:
    tree, node = tab.document.tree, _node(tab.document)

    def answer(model: Model, target: str) -> None:
        subtrees.loop_back(model, node.id, target)

    def ask(_: Model) -> None:
        above = list(tree.above(tree.place_of(node.id)))[:_MOST_TARGETS][::-1]
        titles = numbered([tree.title(place) for place in above])
        raise QuestionError(
            tr("Which node does it go back to? A horizon or a condition must end the loop."),
            {t: partial(answer, target=tree.id_of(p)) for t, p in zip(titles, above, strict=True)},
        )

    tab.document.edit(tr("Loop back"), ask)


def _flip(tab: CommandTab) -> None:
    node = _node(tab.document)
    tab.document.edit(tr("Flip with the next chance node"), lambda model: flip(model, node.id))


def _vary(find: Callable[[Solution, int], Dial]) -> Callable[[CommandTab], None]:
    def run(tab: CommandTab) -> None:
        node_id = tab.document.selection[-1]
        if isinstance(panel := tab.analyse("one_way"), OneWayPanel):
            panel.vary(lambda solution: find(solution, solution.place_of(node_id)))

    return run


def _add_quantity(tab: CommandTab) -> None:
    dialog = QuantityDialog(tab.document, tab.window(), tab.document.records)
    if accepted(dialog) and dialog.created:
        tab.document.select_record(dialog.created)


def actions() -> dict[str, Action]:
    def under(kind: str) -> Callable[[Document], bool]:
        return lambda document: (parent := _parent(document)) is not None and parent.kind == kind

    return {
        "vary_payoff": Action(tr("Vary this payoff"), _vary(payoff_dial), enabled=_parent),
        "vary_probability": Action(
            tr("Vary this probability"), _vary(probability_dial), enabled=under("chance")
        ),
        "force": Action(
            tr("Force this branch"),
            _toggle_forced,
            enabled=under("decision"),
            checked=lambda d: d.selection and d.tree.is_forced(d.place or 0),
        ),
        "observe": Action(
            tr("Mark as observed"),
            _toggle_observed,
            enabled=lambda d: (parent := _parent(d)) and parent.event,
            checked=_is_observed,
        ),
        "flip": Action(
            tr("Flip with the next chance node"),
            _flip,
            enabled=lambda d: d.selection and _node(d).kind == "chance",
        ),
        "loop": Action(
            tr("Loop back to…"),
            _loop_back,
            enabled=lambda d: d.place and d.tree.kind(d.place) == "end",
        ),
        "quantity": Action(tr("Uncertain quantities…"), _add_quantity),
    }
