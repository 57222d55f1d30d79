"""Add, change and delete nodes and their branches."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from ..common.errors import EditError
from ..common.text import tr
from ..formula.entry import REMAINDER
from ..model.graph import Model
from ..model.outcomes import outcomes_of
from ..model.records import Entry, Kind, Node
from . import events, forcing, sharing
from .asking import QuestionError
from .names import new_label
from .structure import (
    branch_of,
    chances,
    has_figures,
    labels,
    prune,
    relink,
    restructures,
    set_position,
    take_branch,
    topmost,
)


def start(model: Model, kind: Kind) -> str:
    """Put the first node into an empty model."""
    if model.root is not None:
        raise EditError(tr("There is a tree already. Drop onto one of its nodes or branches."))
    model.put(Node(id="root", kind="end"))
    convert(model, "root", kind)
    return "root"


def add(
    model: Model, parent: str, kind: Kind = "end", label: str = "", index: int | None = None
) -> str:
    """Add a branch that leads to a new node, and return that node's id."""
    owner = model.body(parent)
    if owner.kind == "end":
        raise EditError(
            tr("An end cannot have branches. Make it a decision or a chance node first.")
        )
    if owner.event is not None:
        events.complete_branches(model, owner.id)
        label = events.add_outcome(model, owner.event, label)
        events.complete_branches(model, owner.id)
        node_id = next(child for child in model.children(owner.id) if model[child].branch == label)
    else:
        node_id = model.new_id()
        label = label or new_label(owner.kind, labels(model, owner.id))
        chance = (
            events.probability_for_new_outcome(chances(model, owner.id))
            if owner.kind == "chance"
            else None
        )
        model.put(Node(id=node_id, parent=owner.id, branch=label, probability=chance, kind="end"))
    set_position(model, node_id, index)
    convert(model, node_id, kind)
    return node_id


def grow(model: Model, node_id: str, kind: Kind) -> str:
    """Turn an end into this kind of node, or give any other node a new branch to one."""
    if model.body(node_id).kind != "end":
        return add(model, node_id, kind)
    if kind == "end":
        raise EditError(tr("This is an end already."))
    convert(model, node_id, kind)
    return node_id


@restructures
def insert(model: Model, before: str, kind: Kind) -> str:
    """Put a new node on the branch to `before`, which becomes its first child."""
    if kind == "end":
        raise EditError(tr("An end cannot go in the middle of a branch."))
    node_id = model.new_id()
    take_branch(model, before, Node(id=node_id, kind=kind))
    chance = REMAINDER if kind == "chance" else None
    bare = Node(
        id=before, parent=node_id, branch=new_label(kind, []), probability=chance, kind=kind
    )
    model.update(before, **branch_of(bare))
    add(model, node_id)
    return node_id


@restructures
def convert(model: Model, node_id: str, kind: Kind) -> None:
    """Change a node's kind. An end loses what followed it; a former end gains two branches.

    Changing it back restores its probabilities or its event, or its options' conditions.
    """
    if kind == "end" and model[node_id].kind != "end":
        clear(model, node_id)
    node = model.body(node_id)
    if node.kind == kind:
        return
    children = [model[child] for child in model.children(node.id)]
    former = model.former.get(node.id, ())
    former = former if former and former[0].kind == kind else ()
    model.remember(node.id, [node, *children] if children else ())
    model.put(replace(node, kind=kind, event=None, separate=False))
    if not children:
        add(model, node.id)
        add(model, node.id)
    elif kind == "chance":
        _set_conditions(model, node.id, {})
        _restore_chances(model, node.id, former)
    else:
        set_probabilities(model, node.id, [None] * len(children))
        _set_conditions(model, node.id, {old.id: old.when for old in former[1:]})
    relink(model, node.id, node.id)


def _set_conditions(model: Model, node_id: str, by_id: Mapping[str, Entry | None]) -> None:
    for child in model.children(node_id):
        model.update(child, when=by_id.get(child))


def _restore_chances(model: Model, node_id: str, former: Sequence[Node]) -> None:
    """Bring back the `former` figures. Branches may have been added, deleted or renamed since."""
    was, *branches = former or [model[node_id]]
    name, now = was.event or "", sorted(labels(model, node_id))
    by_label = {old.branch: old.probability for old in branches}
    by_label |= sharing.prior_of(model.header, name)
    by_id = {old.id: by_label[old.branch] if name else old.probability for old in branches}
    found = [
        by_id.get(child, by_label.get(model[child].branch)) for child in model.children(node_id)
    ]
    filler = events.probability_for_new_outcome([entry for entry in found if entry is not None])
    set_probabilities(model, node_id, [filler if entry is None else entry for entry in found])
    model.update(node_id, separate=was.separate)
    outcomes = sorted(outcomes_of(model.header, name))
    untouched = now == sorted(old.branch for old in branches) and len(now) <= len(outcomes)
    if untouched or now == outcomes:
        sharing.reveal(model, node_id, name)


@restructures
def clear(model: Model, node_id: str) -> None:
    """Keep the branch, and end it here. Linked copies keep what followed."""
    node, stand_in = model[node_id], model.new_id()
    take_branch(model, node_id, Node(id=stand_in, kind="end"))
    prune(model, [node_id])
    take_branch(model, stand_in, Node(id=node_id, kind="end", note=node.note))
    model.discard(stand_in)


@restructures
def delete(model: Model, node_ids: Sequence[str], *, everywhere: bool = False) -> None:
    """Delete branches with all that follows them.

    Deleting an outcome of a shared event removes it from every node of that event, so it takes
    two steps: the first only turns its subtree into an end, and deleting that end removes it.
    If other nodes would lose figures, it raises `QuestionError`, unless told `everywhere`.
    """
    if not everywhere:
        _ask_about_other_nodes(model, node_ids)
    for node_id in topmost(model, node_ids):
        if node_id not in model:  # it went with an outcome, or with a master's branches
            continue
        node = model[node_id]
        name = None if node.parent is None else model[node.parent].event
        event = model.header.events.get(name or "")
        if node.parent and name and event and _stands_for_outcome(model, node, name):
            if node.kind == "end":
                events.remove_outcome(model, name, node.branch)
            else:
                clear(model, node_id)
        else:
            prune(model, [node_id])
            end_if_childless(model, node.parent)


def _ask_about_other_nodes(model: Model, node_ids: Sequence[str]) -> None:
    for node in map(model.__getitem__, topmost(model, node_ids)):
        name = None if node.parent is None else model[node.parent].event
        if name and node.kind == "end" and _stands_for_outcome(model, node, name):
            twins = (model[c] for other in model.revealing[name] for c in model.children(other))
            if any(
                has_figures(twin) or twin.kind != "end"
                for twin in twins
                if twin.branch == node.branch and twin.id not in node_ids
            ):
                question = tr(
                    "“{branch}” is an outcome of “{name}” at other nodes too. "
                    "What follows it there would go as well.",
                    branch=node.branch,
                    name=name,
                )
                answer = partial(delete, node_ids=node_ids, everywhere=True)
                raise QuestionError(question, {tr("Delete it everywhere"): answer})


def _stands_for_outcome(model: Model, node: Node, name: str) -> bool:
    once = labels(model, node.parent or "").count(node.branch) == 1
    return once and node.branch in outcomes_of(model.header, name)


def end_if_childless(model: Model, node_id: str | None) -> None:
    if node_id is not None and not model.children(node_id):
        model.update(node_id, kind="end", event=None, folded=False)
        relink(model, node_id, node_id)


def relabel(model: Model, node_id: str, label: str) -> None:
    """Rename a branch. An outcome of a shared uncertainty is renamed wherever it is drawn."""
    node = model[node_id]
    name = None if node.parent is None else model[node.parent].event
    if name is not None and _stands_for_outcome(model, node, name):
        events.rename_outcomes(model, name, {node.branch: label})
    else:
        model.update(node_id, branch=label.strip())


def rename(model: Model, node_id: str, name: str) -> None:
    """Rename a node or, where it is shown by its event's name, that event."""
    node = model.body(node_id)
    if node.event in model.header.events and not node.name:
        events.rename(model, node.event, name)
    else:
        model.update(node.id, name=name.strip())


def force(model: Model, node_id: str, forced: bool = True) -> None:
    """Make a decision take this branch whatever it is worth, or free it again."""
    parent = model[node_id].parent
    if parent is None or model[parent].kind != "decision":
        raise EditError(tr("Only a branch of a decision can be forced."))
    for child in model.children(parent):
        model.update(child, forced=forced and child == node_id)
    if forced:
        forcing.release_situations(model, parent)


def set_probabilities(model: Model, node_id: str, entries: Sequence[Entry | None]) -> None:
    for child, entry in zip(model.children(node_id), entries, strict=True):
        model.update(child, probability=entry, forced=False)
