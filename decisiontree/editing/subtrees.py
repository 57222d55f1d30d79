"""Move and link whole subtrees."""

from functools import partial

from msgspec.structs import replace

from ..common.errors import EditError
from ..common.text import tr
from ..formula.entry import is_remainder
from ..formula.scope import Scope
from ..model.graph import Model
from ..model.records import Entry, Node
from . import branches, events, forcing, sharing, structure, trials
from .structure import (
    as_link,
    branch_of,
    position,
    prune,
    relink,
    restructures,
    set_position,
    take_branch,
)


def attachment_point(model: Model, target: str) -> str:
    """The record that an arriving subtree joins: an end itself, or whatever holds the branches."""
    body = model.body(target)
    return target if body.kind == "end" else body.id


def receiving_end(model: Model, target: str, branch: Node, index: int | None = None) -> str:
    """The end that an arriving subtree takes over: the target, or a new branch like `branch`."""
    owner = model.body(target)
    if owner.kind == "end":
        return target
    spot = branches.add(model, target, label=branch.branch, index=index)
    figures = (
        "payoff",
        "set",
        "years",
        "yearly",
        "measures",
        "assumptions",
        *["when"] * (owner.kind == "decision"),
    )
    model.update(spot, **{name: getattr(branch, name) for name in figures})
    # A # is not carried over, as it would split the remainder with any # that is here.
    typed = branch.probability is not None and not is_remainder(branch.probability)
    if typed and model[spot].probability is not None:
        model.update(spot, probability=branch.probability)
    elif typed and owner.event and branch.id not in model:  # it was cut, and may be coming back
        _restore_probability(model, owner.event, branch.probability or 0)
    return spot


def _restore_probability(model: Model, name: str, chance: Entry) -> None:
    """Give the newest outcome of a prior this probability, if there is room for it."""
    event, number = model.header.events[name], Scope(model.header.variables).number_or_nan
    *others, _ = event.probabilities[0]
    total = sum(number(entry) for entry in (*others, chance) if not is_remainder(entry))
    if not event.given and total <= 1 + 1e-9:
        events.set_cells(model, name, {(0, len(others)): chance})


@restructures
def replace_end(model: Model, end: str, node: Node) -> None:
    """Put a node where an end is, on that end's branch."""
    take_branch(model, end, node)
    relink(model, end, node.id)
    prune(model, [end])


@restructures
def move(
    model: Model,
    node_id: str,
    target: str,
    index: int | None = None,
    *,
    new_trial: bool | None = None,
) -> str:
    """Make a subtree a branch of `target`, before its child at `index`; or continue an end.

    The old branch stays behind, as an end, where it is an outcome of a shared uncertainty
    or where the subtree continues an end and so has no use for it.
    Below one of its own events, it asks whether it is a `new_trial`. Returns `node_id`.
    """
    node, owner = model[node_id], model.body(target)
    if owner.id == node.parent:
        last = len(model.children(owner.id))
        index = last if index is None else index
        set_position(model, node_id, index - (index > position(model, node_id)))
        return node_id
    point = attachment_point(model, target)
    # It may lead back to nodes above its new place only if it did so from its old one.
    returns = model.holding([point]).intersection(
        model[each].link for each in structure.external_links(model, [node_id])
    )
    is_inside = node_id in (point, *model.ancestors(point))
    if node.parent is None or is_inside or returns - model.holding([node.parent]):
        raise EditError(tr("A subtree cannot be moved into itself."))
    if owner.kind == "end" and node.kind == "end":
        raise EditError(tr("This is an end already."))
    again = partial(move, node_id=node_id, target=target, index=index)
    if returns:
        with trials.closing_loop(model, new_trial, again):
            _transplant(model, node_id, target, index)
        return node_id
    known = trials.revealed_by(model, [point]) - trials.revealed_by(model, [node.parent])
    drawn = trials.drawn_by(model.subtree(node_id, through_links=True)) if known else set()
    if known & drawn and new_trial is None:
        raise trials.question(known & drawn, again)
    if known & drawn and new_trial:
        _cut_links(model, node_id)
        trials.switch_events(
            model, model.subtree(node_id), trials.repeat_events(model, drawn, known)
        )
    _transplant(model, node_id, target, index)
    return node_id


def _transplant(model: Model, node_id: str, target: str, index: int | None) -> None:
    node, joins = model[node_id], model.body(target).kind != "end"
    old_parent = node.parent or ""
    spot = receiving_end(model, target, node, index)
    stand_in = model.new_id()
    take_branch(model, node_id, Node(id=stand_in, kind="end"))
    replace_end(model, spot, replace(node, nudge=None))
    if joins and model[old_parent].event is None:
        model.discard(stand_in)
        branches.end_if_childless(model, old_parent)
    model.check_size()


def _cut_links(model: Model, top: str) -> None:
    """Write out every link between a subtree and the rest of the tree."""
    structure.write_out_external_links(model, [top])
    inside = {node.id for node in model.subtree(top)}
    outside = [c for m in inside for c in structure.copies_of(model, m) if c not in inside]
    for copy in sorted(outside):
        structure.write_out_external_links(model, [copy])


@restructures
def link(
    model: Model, master: str, target: str, index: int | None = None, branch: Node | None = None
) -> str:
    """Attach a copy that follows every edit of `master`, and return its id.

    A new branch is like the master's own, or else like `branch`. Below the master, it makes a loop.
    """
    source = model.body(master)
    if source.kind == "end":
        raise EditError(tr("Only a decision or a chance node can have linked copies."))
    if not makes_loop(model, master, target):
        sharing.share_all(model, model.subtree(source.id))
    node_id = model.new_id()
    spot = receiving_end(model, target, branch or model[master], index)
    replace_end(model, spot, Node(id=node_id, kind=source.kind, link=source.id))
    model.check_size()
    return node_id


def makes_loop(model: Model, master: str, target: str) -> bool:
    """Whether a link to `master` at `target` would lead back to itself."""
    return model.body(master).id in model.holding([attachment_point(model, target)])


@restructures
def loop_back(model: Model, node_id: str, target_id: str, *, new_trial: bool | None = None) -> str:
    """Make an end a link to a node above it, so that the tree goes round again from there.

    With an event on the way, it asks whether each round is a `new_trial`. Returns `node_id`.
    """
    node, master = model[node_id], model.body(target_id)
    if model.body(node_id).kind != "end":
        raise EditError(tr("Only an end can lead back to an earlier node."))
    if master.id not in model.holding([node.parent or ""]):
        raise EditError(tr("A loop must lead back to a node on the way to this end."))
    again = partial(loop_back, node_id=node_id, target_id=target_id)
    with trials.closing_loop(model, new_trial, again):
        model.put(replace(as_link(node, master), note=node.note, nudge=node.nudge))
        relink(model, node_id, master.id)
    return node_id


@restructures
def join_if_alike(model: Model, node_id: str, other: str) -> None:
    """Make a subtree a linked copy of another, if that changes nothing that it shows."""
    node, master = model[node_id], model.body(other)
    if node.link is not None or master.kind == "end":
        return
    if node_id in (master.id, *model.ancestors(master.id)):
        return
    waiting, seen = [(node_id, master.id)], set()
    while waiting:
        ours, theirs = map(model.body, waiting.pop())
        if ours is not theirs and (ours.id, theirs.id) not in seen:
            seen.add((ours.id, theirs.id))
            if _shown(model, ours) != _shown(model, theirs):
                return
            waiting += zip(model.children(ours.id), model.children(theirs.id), strict=True)
    with forcing.following(model):
        prune(model, model.children(node_id))
        relink(model, node_id, master.id)
        model.put(as_link(node, master))


def _shown(model: Model, body: Node) -> object:
    branches = [branch_of(model[child]) | {"parent": ""} for child in model.children(body.id)]
    return body.kind, body.name, body.event, body.note, branches
