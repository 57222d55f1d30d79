"""Move and link whole subtrees."""

from functools import partial

from msgspec.structs import replace

from ..common.errors import EditError
from ..common.text import tr
from ..formula.entry import is_remainder
from ..formula.scope import Scope
from ..model.graph import Model
from ..model.records import Entry, Node
from . import branches, events, sharing, structure, trials
from .structure import branch_of, position, prune, relink, restructures, set_position, take_branch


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
    model.update(spot, payoff=branch.payoff, set=branch.set)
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
    if node.parent is None or node_id in model.holding([attachment_point(model, target)]):
        raise EditError(tr("A subtree cannot be moved into itself."))
    if owner.id == node.parent:
        last = len(model.children(owner.id))
        index = last if index is None else index
        set_position(model, node_id, index - (index > position(model, node_id)))
        return node_id
    if owner.kind == "end" and node.kind == "end":
        raise EditError(tr("This is an end already."))
    known = trials.revealed_by(model, [attachment_point(model, target)])
    known -= trials.revealed_by(model, [node.parent])
    drawn = trials.drawn_by(model.subtree(node_id, through_links=True)) if known else set()
    if known & drawn and new_trial is None:
        raise trials.question(
            known & drawn, partial(move, node_id=node_id, target=target, index=index)
        )
    if known & drawn and new_trial:
        _cut_links(model, node_id)
        trials.switch_events(
            model, model.subtree(node_id), trials.repeat_events(model, drawn, known)
        )
        node = model[node_id]
    old_parent = node.parent or ""
    spot = receiving_end(model, target, node, index)
    stand_in = model.new_id()
    take_branch(model, node_id, Node(id=stand_in, kind="end"))
    replace_end(model, spot, replace(node, nudge=None))
    if owner.kind != "end" and model[old_parent].event is None:
        model.discard(stand_in)
        branches.end_if_childless(model, old_parent)
    model.check_size()
    return node_id


def _cut_links(model: Model, top: str) -> None:
    """Write out every link between a subtree and the rest of the tree."""
    structure.write_out_external_links(model, [top])
    inside = {node.id for node in model.subtree(top)}
    while outside := [c for m in inside for c in structure.copies_of(model, m) if c not in inside]:
        for copy in sorted(outside):
            structure.write_out(model, copy)


@restructures
def link(
    model: Model, master: str, target: str, index: int | None = None, branch: Node | None = None
) -> str:
    """Attach a copy that follows every edit of `master`, and return its id.

    A new branch is like the master's own, or else like `branch`.
    """
    source = model.body(master)
    if source.kind == "end":
        raise EditError(tr("Only a decision or a chance node can have linked copies."))
    if source.id in model.holding([attachment_point(model, target)]):
        raise EditError(tr("A linked copy cannot be inside its own master."))
    sharing.share_all(model, model.subtree(source.id))
    node_id = model.new_id()
    spot = receiving_end(model, target, branch or model[master], index)
    replace_end(model, spot, Node(id=node_id, kind=source.kind, link=source.id))
    model.check_size()
    return node_id


@restructures
def loop_back(model: Model, node_id: str, target_id: str) -> str:
    """Make an end a link to a node above it, so that the tree goes round again from there.

    Returns `node_id`.
    """
    node, master = model[node_id], model.body(target_id)
    if model.body(node_id).kind != "end":
        raise EditError(tr("Only an end can lead back to an earlier node."))
    if master.id not in model.holding([node.parent or ""]):
        raise EditError(tr("A loop must lead back to a node on the way to this end."))
    model.update(node_id, kind=master.kind, link=master.id, name="", event=None)
    relink(model, node_id, master.id)
    return node_id


@restructures
def join_if_alike(model: Model, node_id: str, other: str) -> None:
    """Make a subtree a linked copy of another, if that changes nothing that it shows."""
    node, master = model[node_id], model.body(other)
    if node.link is not None or master.id == node_id or master.kind == "end":
        return
    waiting = [(node_id, master.id)]
    while waiting:
        ours, theirs = map(model.body, waiting.pop())
        if ours is not theirs:
            if _shown(model, ours) != _shown(model, theirs):
                return
            waiting += zip(model.children(ours.id), model.children(theirs.id), strict=True)
    prune(model, model.children(node_id))
    relink(model, node_id, master.id)
    model.put(Node(id=node_id, kind=master.kind, link=master.id, **branch_of(node)))


def _shown(model: Model, body: Node) -> object:
    branches = [branch_of(model[child]) | {"parent": ""} for child in model.children(body.id)]
    return body.kind, body.name, body.event, body.note, branches
