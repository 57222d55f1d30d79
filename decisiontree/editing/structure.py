"""Low-level steps that the other edits share. They keep links valid, but know nothing of events."""

from collections.abc import Callable, Collection
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from msgspec.structs import replace

from ..model.graph import Model
from ..model.records import BRANCH_FIELDS, Entry, Node
from . import forcing

_P = ParamSpec("_P")
_T = TypeVar("_T")


def restructures(
    edit: Callable[Concatenate[Model, _P], _T],
) -> Callable[Concatenate[Model, _P], _T]:
    """Run an edit inside `Model.restructuring`, so that the tree is checked once, at its end."""

    @wraps(edit)
    def in_one_step(model: Model, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        is_outermost = not model.is_restructuring
        with model.restructuring():
            result = edit(model, *args, **kwargs)
        if is_outermost:
            forcing.drop_stale(model)
        return result

    return in_one_step


def branch_of(node: Node) -> dict[str, Any]:
    return {name: getattr(node, name) for name in BRANCH_FIELDS}


def has_figures(node: Node) -> bool:
    """Whether anything but a label and a probability is typed on its branch."""
    return bool(node.payoff or node.set or node.is_timed or node.when is not None)


def as_link(node: Node, master: Node) -> Node:
    """A linked copy of `master`, with the id and the branch of `node`."""
    return Node(id=node.id, kind=master.kind, link=master.id, **branch_of(node))


def labels(model: Model, parent: str) -> list[str]:
    return [model[child].branch for child in model.children(parent)]


def chances(model: Model, parent: str) -> list[Entry | None]:
    return [model[child].probability for child in model.children(parent)]


def position(model: Model, node_id: str) -> int:
    parent = model[node_id].parent
    return 0 if parent is None else model.children(parent).index(node_id)


def set_position(model: Model, node_id: str, index: int | None) -> None:
    if (parent := model[node_id].parent) is not None and index is not None:
        order = [child for child in model.children(parent) if child != node_id]
        model.reorder(parent, [*order[:index], node_id, *order[index:]])


def take_branch(model: Model, old: str, new: Node) -> None:
    """Put `new` on the branch of `old`. The caller, which `restructures`, then moves `old`."""
    index = position(model, old)
    forcing.hand_over(model, old, new.id)
    model.put(replace(new, **branch_of(model[old])))
    set_position(model, new.id, index)


def copies_of(model: Model, master: str) -> list[str]:
    return sorted(model.copies.get(master, ()))


def topmost(model: Model, node_ids: Collection[str]) -> list[str]:
    """Those that are not in the subtree of another, in order."""
    below: set[str] = set()
    tops = []
    for node_id in model.in_order(node_ids):
        if node_id not in below:
            tops.append(node_id)
            below.update(node.id for node in model.subtree(node_id))
    return tops


@restructures
def relink(model: Model, master: str, successor: str) -> None:
    """Point the copies of `master` at `successor`, and give them its kind."""
    for copy in copies_of(model, master):
        model.update(copy, link=successor, kind=model[successor].kind)


@restructures
def prune(model: Model, tops: list[str]) -> None:
    """Remove subtrees. A master with copies elsewhere is moved to the first of those copies."""
    while True:
        removed = {node.id: node for top in tops for node in model.subtree(top)}
        masters = (each for each in removed if each in model.copies)
        master = next((removed[m] for m in masters if not model.copies[m] <= removed.keys()), None)
        if master is None:
            break
        successor = model[model.in_order(model.copies[master.id].difference(removed))[0]]
        heir = replace(master, id=successor.id, nudge=successor.nudge, **branch_of(successor))
        with forcing.following(model):
            model.put(heir)
            for child in model.children(master.id):
                model.update(child, parent=heir.id)
            relink(model, master.id, heir.id)
            model.put(as_link(master, heir))  # a master above it may yet be kept too
    for node_id in reversed(removed):
        model.discard(node_id)


@restructures
def duplicate(model: Model, nodes: list[Node], ids: dict[str, str]) -> None:
    """Add the records under new ids. References among them follow."""
    for node in nodes:
        parent = node.parent and ids.get(node.parent, node.parent)
        link = node.link and ids.get(node.link, node.link)
        model.put(replace(node, id=ids[node.id], parent=parent, link=link))


@restructures
def write_out_external_links(model: Model, tops: list[str]) -> None:
    """Make these subtrees hold all that their links lead to.

    Each outside master is written out once, at its first link, so a loop stays a loop.
    """
    inside = {node.id: node.id for top in tops for node in model.subtree(top)}
    waiting = external_links(model, tops)[::-1]
    with forcing.following(model):
        while waiting:
            node, master = model[waiting[-1]], model.body(waiting.pop())
            if master.id in inside and master.kind != "end":
                model.update(node.id, link=inside[master.id])
                continue
            inside[master.id] = inside[node.id] = node.id
            _take_body(model, node, master)
            for child in model.children(master.id):
                below = model[child]
                copy = replace(below, id=model.new_id(), parent=node.id)
                if below.kind != "end":  # it is written out in its turn
                    copy = replace(as_link(copy, below), folded=below.folded, nudge=below.nudge)
                model.put(copy)
            waiting += [c for c in model.children(node.id)[::-1] if model[c].link is not None]


def external_links(model: Model, tops: list[str]) -> list[str]:
    """The linked copies in these subtrees whose masters are outside them."""
    nodes = {node.id: node for top in tops for node in model.subtree(top)}
    return [node.id for node in nodes.values() if node.link and node.link not in nodes]


@restructures
def write_out(model: Model, node_id: str) -> None:
    """Turn a linked copy into a subtree of its own. A loop then goes round inside that."""
    node = model[node_id]
    if node.link is not None:
        master, *below = model.subtree(model.body(node_id).id)
        ids = {record.id: model.new_id() for record in below} | {master.id: node_id}
        with forcing.following(model):
            _take_body(model, node, master)
            duplicate(model, below, ids)


def _take_body(model: Model, link: Node, master: Node) -> None:
    model.put(replace(master, id=link.id, folded=link.folded, nudge=link.nudge, **branch_of(link)))
