"""Offer a test before a decision, and build the subtrees that follow each result."""

from dataclasses import dataclass

from ..common.errors import EditError
from ..common.text import tr
from ..formula.entry import negated
from ..model.graph import Model
from ..model.outcomes import outcomes_of
from ..model.records import Entry, Event, Node
from . import branches, events, sharing
from .structure import restructures, write_out


@dataclass(frozen=True)
class Offer:
    name: str
    event: Event  # given the uncertainty that it tests
    cost: Entry = 0
    linked: bool = True  # whether the subtree after each result follows edits to the original


def add_test(model: Model, decision: str, offer: Offer) -> str:
    """Put a choice between testing and not before `decision`. Returns that new choice's id."""
    name = events.create(model, offer.name, offer.event)
    return offer_before(model, decision, name, offer.cost, linked=offer.linked)


@restructures
def offer_before(
    model: Model, decision: str, name: str, cost: Entry, *, linked: bool = True
) -> str:
    """As `add_test`, for a test whose event exists."""
    original = model.body(decision)
    if original.kind != "decision":
        raise EditError(tr("A test can only be added before a decision."))
    sharing.share_all(model, model.subtree(original.id, through_links=True))
    if not original.name:  # unnamed, it and its copies would be called "Without…"
        model.update(original.id, name=tr("Decision"))
    choice = branches.insert(model, decision, "decision")
    tested = model.children(choice)[1]
    model.update(choice, name=tr("{name}?", name=name))
    model.update(decision, branch=tr("Without {name}", name=name))
    model.update(
        tested, branch=name, payoff=price_as_payoff(model, cost), kind="chance", event=name
    )
    for outcome in outcomes_of(model.header, name):
        copy = Node(
            id=model.new_id(), parent=tested, branch=outcome, kind="decision", link=original.id
        )
        model.put(copy)
    model.check_size()
    if not linked:
        for copy_id in model.children(tested):
            write_out(model, copy_id)
    return choice


def price_as_payoff(model: Model, cost: Entry) -> Entry:
    """A cost is a negative payoff, unless payoffs are costs already."""
    return cost if model.header.sign < 0 else negated(cost)
