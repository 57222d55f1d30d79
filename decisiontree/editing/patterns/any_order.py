"""Offer several tests or ventures, each once and in any order. Each tells of the same events."""

from collections.abc import Sequence
from typing import NamedTuple

from ...common import limits
from ...common.errors import EditError
from ...common.text import tr
from ...formula.entry import REMAINDER
from ...model.graph import Model
from ...model.outcomes import row_count
from ...model.records import Entry, Event
from .. import branches, events
from ..structure import restructures
from .assembly import Assembly, refusal, require_names


class Attempt(NamedTuple):
    """`chances` are those of its success, for each outcome of what it tells of."""

    name: str
    cost: Entry
    chances: Sequence[Entry]
    pays: Entry = 0  # if it succeeds


def signal(
    model: Model, name: str, about: Sequence[str], chances: Sequence[Entry], outcomes: Sequence[str]
) -> Event:
    """An event with two outcomes, of which the first has these chances. The model is only read."""
    if len(chances) != row_count(model.header, [n for n in about if events.named(model, n)]):
        raise refusal(name, tr("it needs a chance for each outcome of what it tells of."))
    if not all(outcomes) or len(set(outcomes)) != 2:
        raise EditError(tr("The two results need two different names."))
    add = Assembly(model)
    for chance in chances:
        add.number(tr("Chance for “{name}”", name=name), chance, 0, 1)
    return Event(list(outcomes), list(about), [[chance, REMAINDER] for chance in chances])


@restructures
def offer_in_any_order(
    model: Model,
    target: str | None,
    about: Sequence[str],
    attempts: Sequence[Attempt],
    outcomes: Sequence[str] = (),
) -> str:
    """Returns the id of the decision on what to try next.

    It starts the tree, continues an end, or goes before the decision `target`, which then follows
    on stopping. `about` names events of the model. `outcomes` name success and failure.
    """
    add, outcomes = Assembly(model), outcomes or (tr("Succeeds"), tr("Fails"))
    require_names([each.name for each in attempts], limits.ANY_ORDER)
    onward = target if target is not None and model.body(target).kind == "decision" else None
    if onward is None:
        top = add.decision_at(target, tr("What next?"), "")
        add.branch(top, tr("Stop"))
    else:
        if not model.body(onward).name:  # it would be called by its new branch
            model.update(model.body(onward).id, name=tr("Decision"))
        top = branches.insert(model, onward, "decision")
        model.discard(model.children(top)[1])
        model.update(top, name=tr("What next?"))
        model.update(onward, branch=tr("Decide now"))
    for name, cost, chances, pays in attempts:
        add.number(tr("cost of {name}", name=name), cost, 0)
        add.number(tr("Payoff of “{name}”", name=name), pays)
        event = events.create(model, name, signal(model, name, about, chances, outcomes))
        tried = add.variable(tr("tried {name}", name=name), 0)
        terms = {"payoff": add.cost(cost), "when": f"{tried} = 0", "set": {tried: 1}}
        result = add.branch(top, tr("Try {name}", name=name), "chance", event=event, **terms)
        add.link(result, outcomes[0], top, payoff=add.gain(pays))
        add.link(result, outcomes[1], top)
    model.check_size()
    return top
