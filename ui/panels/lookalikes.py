"""Ask whether look-alike chance nodes are one uncertainty, and apply the answer."""

from functools import partial

from decisiontree.checked_editing import uniting
from decisiontree.common.text import tr
from decisiontree.editing import sharing

from ..document.document import Document
from ..document.slow_edits import edit_slowly


def asked_about(document: Document) -> list[int]:
    """The look-alikes of the selected node, itself first, if the question is still open."""
    scene, place = document.scene, document.place
    if not scene or place is None or not (question := scene.annotations.question_at.get(place)):
        return []
    return [place, *(other for other in question.members if other != place)]


def wording(document: Document) -> str:
    places, tree = asked_about(document), document.tree
    if not places:
        return ""
    text = tr(
        "{n} chance nodes have these outcomes. Are they one uncertainty, which turns out the "
        "same way on every path? The value of information depends on the answer.",
        n=len(places),
    )
    at = document.drawn.solution.at
    spreads = {
        frozenset(
            (tree.node(c).branch.casefold(), f"{at(c).probability:.9g}")
            for c in tree.children(place)
        )
        for place in places
    }
    if len(spreads) > 1:
        text += tr(
            " Their probabilities differ. If earlier outcomes explain that, as with posteriors "
            "after a test, each node keeps its own."
        )
    return text


def answer(document: Document, *, same: bool) -> None:
    bodies = [document.tree.body(place) for place in asked_about(document)]
    if not bodies:
        return
    if same:
        # Nodes already called separate stay so, unless they are all that there is to join.
        open_ones = [body for body in bodies if not body.separate or body is bodies[0]]
        ids = list(dict.fromkeys(b.id for b in (open_ones if len(open_ones) > 1 else bodies)))
        if note := edit_slowly(
            document, tr("One uncertainty"), partial(uniting.unite, node_ids=ids)
        ):
            document.said.emit(note)
    else:
        ids = [body.id for body in bodies if not body.event]
        document.edit(tr("Separate ones"), partial(sharing.keep_apart, node_ids=ids))
