"""The commands that question the tree from one of its nodes."""

from collections.abc import Callable

from decisiontree import Solution
from decisiontree.analysis.dials import payoff_dial, probability_dial
from decisiontree.common.text import tr
from decisiontree.editing import branches
from decisiontree.editing.flip import flip
from decisiontree.model.records import Node
from decisiontree.solver.dial import Dial
from decisiontree.solver.grouping import one_count_only

from ..analyses.sensitivity import OneWayPanel
from ..dialogs.quantity import QuantityDialog
from ..document.document import Document
from ..document.observing import observe
from ..widgets.plain import accepted
from .action import Action
from .page import Page


def _node(document: Document) -> Node:
    return document.tree.node(document.place or 0)


def _above(document: Document) -> Node | None:
    """The node that the selected branch leaves."""
    place = document.place
    return document.tree.body(document.tree.parent(place)) if place else None


def _is_observed(document: Document) -> bool:
    above = _above(document)
    return (
        above is not None
        and document.model.header.observed.get(above.event or "") == _node(document).branch
    )


def _toggle_observed(page: Page) -> None:
    document = page.document
    if document.scene and document.place in document.scene.annotations.grouping.groups:
        label = document.scene.shown.solution.tree.label(document.place or 0)
        document.said.emit(str(one_count_only(label)))
    elif (above := _above(document)) and above.event:
        observe(document, above.event, None if _is_observed(document) else _node(document).branch)


def _toggle_forced(page: Page) -> None:
    node = _node(page.document)
    page.document.edit(
        tr("Force this branch"), lambda m: branches.force(m, node.id, not node.forced)
    )
    if not node.forced and len(page.document.tree.copies(node.id)) > 1:
        page.document.said.emit(
            tr("It is forced in every linked copy. To force one alone, unlink it first.")
        )


def _flip(page: Page) -> None:
    node = _node(page.document)
    page.document.edit(tr("Flip with the next chance node"), lambda model: flip(model, node.id))


def _vary(find: Callable[[Solution, int], Dial]) -> Callable[[Page], None]:
    def run(page: Page) -> None:
        node_id = page.document.selection[-1]
        if isinstance(panel := page.analyse("one_way"), OneWayPanel):
            panel.vary(lambda solution: find(solution, solution.place_of(node_id)))

    return run


def _add_quantity(page: Page) -> None:
    dialog = QuantityDialog(page.document, page)
    accepted(dialog)
    page.document.select_record(dialog.created)


def actions() -> dict[str, Action]:
    def under(kind: str) -> Callable[[Document], bool]:
        return lambda document: (above := _above(document)) is not None and above.kind == kind

    return {
        "vary_payoff": Action(tr("Vary this payoff"), _vary(payoff_dial), enabled=_above),
        "vary_probability": Action(
            tr("Vary this probability"), _vary(probability_dial), enabled=under("chance")
        ),
        "force": Action(
            tr("Force this branch"),
            _toggle_forced,
            enabled=under("decision"),
            checked=lambda d: d.selection and _node(d).forced,
        ),
        "observe": Action(
            tr("Mark as observed"),
            _toggle_observed,
            enabled=lambda d: (above := _above(d)) and above.event,
            checked=_is_observed,
        ),
        "flip": Action(
            tr("Flip with the next chance node"),
            _flip,
            enabled=lambda d: d.selection and _node(d).kind == "chance",
        ),
        "quantity": Action(
            tr("Continuous uncertainty…"),
            _add_quantity,
            enabled=lambda d: d.selection or not len(d.tree),
        ),
    }
