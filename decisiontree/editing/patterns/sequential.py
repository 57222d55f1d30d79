"""Sample one item at a time, and stop once sure enough to decide."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ...common import limits
from ...common.errors import EditError
from ...common.text import tr
from ...formula.entry import is_remainder
from ...model.graph import Model
from ...model.numbers import percentage
from ...model.records import Entry, Event
from .. import events
from ..names import unused
from ..structure import labels, restructures
from .any_order import signal
from .assembly import Assembly, require_names


class Possibility(NamedTuple):
    name: str
    chance: Entry
    payoff: Entry  # of accepting, were this the truth


@restructures
def add_acceptance(
    model: Model, target: str | None, name: str, cases: Sequence[Possibility], rejecting: Entry
) -> tuple[str, str]:
    """A decision to accept or reject something unknown. Returns its id, and the new event."""
    add = Assembly(model)
    require_names([each.name for each in cases], limits.PATTERN_ROWS)
    add.number(tr("Payoff of “{name}”", name=tr("Reject")), rejecting)
    total = 0.0
    for case in cases:
        add.number(tr("Payoff of “{name}”", name=case.name), case.payoff)
        if not is_remainder(case.chance):
            total += add.number(tr("Chance for “{name}”", name=case.name), case.chance, 0, 1)
    if total > 1 + 1e-9 or not (total > 1 - 1e-9 or any(is_remainder(c.chance) for c in cases)):
        raise EditError(tr("The chances add up to {total}, not 100%.", total=percentage(total)))
    prior = Event([each.name for each in cases], probabilities=[[each.chance for each in cases]])
    event = events.create(model, name, prior)
    top = add.decision_at(target, tr("Accept it?"), tr("Accept or reject"))
    accepted = add.branch(top, tr("Accept"), "chance", event=event)
    for case in cases:
        add.branch(accepted, case.name, payoff=case.payoff)
    add.branch(top, tr("Reject"), payoff=rejecting)
    return top, event


@restructures
def sample_until_sure(
    model: Model,
    decision: str,
    about: str,
    chances: Sequence[Entry],
    cost: Entry,
    most: Entry,
    outcomes: Sequence[str] = (),
) -> str:
    """Give a decision the option to look at one more item and decide again. Returns its id.

    `chances` are those of the first of the `outcomes`, for each outcome of the event `about`.
    """
    top, add = model.body(decision), Assembly(model)
    outcomes = outcomes or (tr("Defective"), tr("Sound"))
    if top.kind != "decision":
        raise EditError(tr("Only a decision can wait for a sample."))
    add.number(tr("cost of one item"), cost, 0)
    add.count(tr("largest sample"), most, 1, limits.PATTERN_ROUNDS)
    item = replace(signal(model, tr("Item"), [about], chances, outcomes), repeated=True)
    event = events.create(model, tr("Item"), item)
    price = add.variable(tr("cost of one item"), cost, model.header.unit)
    limit, seen = add.variable(tr("largest sample"), most), add.variable(tr("sample so far"), 0)
    terms = {"payoff": add.cost(price), "when": f"{seen} < {limit}", "set": {seen: f"{seen} + 1"}}
    label = unused(tr("Look at one more"), labels(model, top.id))
    draw = add.branch(top.id, label, "chance", event=event, **terms)
    for outcome in outcomes:
        add.link(draw, outcome, top.id)
    return top.id
