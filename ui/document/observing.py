"""Mark a result as observed."""

from decisiontree import EditError, Model, Node, solve
from decisiontree.common.text import tr
from decisiontree.editing import events

from .document import Document


def observe(document: Document, name: str, outcome: str | None) -> None:
    """None forgets it. An outcome that cannot occur, given the other observations, is refused."""
    document.edit(tr("Observe"), lambda model: _checked(model, name, outcome))


def _checked(model: Model, name: str, outcome: str | None) -> None:
    events.observe(model, name, outcome)
    if outcome is not None:
        alone = solve(Model([Node(id="root", kind="end")], model.header))
        if not alone.can_be_observed:
            raise EditError(alone.problems[-1].message)
