"""Say which chance nodes are one uncertainty, and which are separate."""

from collections.abc import Iterable

from ..errors import EditError
from ..formula.entry import REMAINDER
from ..model.graph import Model
from ..model.outcomes import outcome_key, outcomes_of
from ..model.records import Entry, Event, Node
from ..text import tr
from . import events
from .names import unused
from .structure import labels, prune


def share(model: Model, node_id: str) -> str:
    """The event of a chance node, made from its own probabilities if it has none yet."""
    node = model.body(node_id)
    if node.event is not None:
        return node.event
    outcomes: dict[str, Entry] = {}
    for number, child in enumerate(map(model.__getitem__, model.children(node.id)), 1):
        label = unused(child.branch or tr("Outcome {n}", n=number), outcomes)
        outcomes[label] = "" if child.probability is None else child.probability
        model.update(child.id, branch=label, probability=None)
    event = Event(list(outcomes), probabilities=[list(outcomes.values())])
    name = events.create(model, node.name, event)
    model.update(node.id, event=name, name="", separate=False)
    return name


def share_all(model: Model, nodes: Iterable[Node]) -> None:
    """Before nodes are copied, so that each copy stays the same uncertainty."""
    for node in nodes:
        if node.kind == "chance" and node.link is None and model.children(node.id):
            share(model, node.id)


def reveal(model: Model, node_id: str, name: str) -> None:
    """Make a chance node reveal an event. Branches are matched by label, and then in order."""
    node = model.body(node_id)
    outcomes = outcomes_of(model.header, name)
    unmatched = dict.fromkeys(outcomes)
    by_key = {outcome_key(outcome): outcome for outcome in outcomes}
    spare = []
    for child in model.children(node.id):
        label = model[child].branch
        match = label if label in unmatched else by_key.get(outcome_key(label))
        if match in unmatched:
            del unmatched[match]
            model.update(child, branch=match, probability=None)
        else:
            spare.append(child)
    for child, outcome in zip(spare, unmatched, strict=False):
        model.update(child, branch=outcome, probability=None)
    extra = spare[len(unmatched) :]
    if any(model[child].payoff or model[child].kind != "end" for child in extra):
        raise EditError(
            tr(
                "This node has more branches than “{name}” has outcomes. Delete the rest first.",
                name=name,
            )
        )
    prune(model, extra)
    # A name that only repeats the event's would go stale when the event is renamed.
    own_name = "" if outcome_key(node.name) == outcome_key(name) else node.name
    model.update(node.id, event=name, name=own_name, separate=False)
    events.complete_branches(model, node.id)


def unite(model: Model, node_ids: list[str]) -> str:
    """Make look-alikes one uncertainty: the first event among them, or else the first node's."""
    first = next((each for each in node_ids if model.body(each).event), node_ids[0])
    name = share(model, first)
    for node_id in node_ids:
        if model.body(node_id).event is None:
            reveal(model, node_id, name)
    return name


def keep_apart(model: Model, node_ids: list[str]) -> None:
    for node_id in node_ids:
        model.update(model.body(node_id).id, separate=True)


def detach(model: Model, node_id: str) -> None:
    """Make a chance node an uncertainty of its own, with a copy of its event's table."""
    node = model.body(node_id)
    if node.event is None:
        return
    event = model.header.events.get(node.event)
    if event and (event.given or event.sample):
        model.update(node.id, event=events.create(model, node.event, event))
        return
    prior = (
        dict(zip(event.outcomes, *events.table_of(model.header, node.event), strict=True))
        if event
        else {}
    )
    for child, label in zip(model.children(node.id), labels(model, node.id), strict=True):
        model.update(child, probability=prior.get(label, REMAINDER))
    model.update(node.id, event=None, name=node.name or node.event, separate=True)
