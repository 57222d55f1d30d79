"""Offer a test before a decision, and build the subtrees that follow each result."""

from dataclasses import dataclass

from ..errors import EditError
from ..formula.entry import as_literal
from ..model.graph import Model
from ..model.outcomes import outcomes_of
from ..model.records import Entry, Event, Node
from ..text import tr
from . import branches, events, sharing
from .structure import write_out


@dataclass(frozen=True)
class Offer:
    name: str
    event: Event  # given the uncertainty that it tests
    cost: Entry = 0
    linked: bool = True  # whether the subtree after each result follows edits to the original


def add_test(model: Model, decision: str, offer: Offer) -> str:
    """Put a choice between testing and not before `decision`. Returns that new choice's id."""
    original = model.body(decision)
    if original.kind != "decision":
        raise EditError(tr("A test can only be added before a decision."))
    sharing.share_all(model, model.subtree(original.id, through_links=True))
    name = events.create(model, offer.name, offer.event)
    choice = branches.insert(model, decision, "decision")
    tested = model.children(choice)[1]
    model.update(choice, name=tr("{name}?", name=name))
    model.update(decision, branch=tr("Without {name}", name=name))
    payoff = offer.cost if model.header.objective == "minimize" else _negated(offer.cost)
    model.update(tested, branch=name, payoff=payoff, kind="chance", event=name)
    for outcome in outcomes_of(model.header, name):
        copy = Node(
            id=model.new_id(), parent=tested, branch=outcome, kind="decision", link=original.id
        )
        model.put(copy)
    model.check_size()
    if not offer.linked:
        for copy_id in model.children(tested):
            write_out(model, copy_id)
    return choice


def _negated(cost: Entry) -> Entry:
    if not isinstance(cost, str):
        return -cost or 0
    formula = cost.strip().lstrip("=")
    simple = formula.isidentifier() or as_literal(formula) is not None
    return f"-{formula}" if simple else f"-({formula})"
