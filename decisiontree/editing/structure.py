"""The joinery under the other edits: it moves records and keeps links whole, and no more."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from ..model.graph import Model
from ..model.records import BRANCH_FIELDS, Entry, Node


def branch_of(node: Node) -> dict[str, Any]:
    return {name: getattr(node, name) for name in BRANCH_FIELDS}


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


def displace(model: Model, old: str, new: Node) -> None:
    """Give `new` the branch of `old`, which the caller must then move or remove."""
    index = position(model, old)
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


def relink(model: Model, master: str, successor: str) -> None:
    for copy in copies_of(model, master):
        model.update(copy, link=successor, kind=model[successor].kind)


def prune(model: Model, tops: list[str]) -> None:
    """Remove subtrees. A master among them lives on in the first of its surviving copies."""
    while True:
        doomed = {node.id: node for top in tops for node in model.subtree(top)}
        masters = (each for each in doomed if each in model.copies)
        master = next((doomed[m] for m in masters if not model.copies[m] <= doomed.keys()), None)
        if master is None:
            break
        heir = model[model.in_order(model.copies[master.id].difference(doomed))[0]]
        model.put(replace(master, id=heir.id, nudge=heir.nudge, **branch_of(heir)))
        for child in model.children(master.id):
            model.update(child, parent=heir.id)
        relink(model, master.id, heir.id)
    for node_id in reversed(doomed):
        model.discard(node_id)


def duplicate(model: Model, nodes: list[Node], ids: dict[str, str]) -> None:
    """Add the records under new ids. References among them follow."""
    for node in nodes:
        parent = node.parent and ids.get(node.parent, node.parent)
        link = node.link and ids.get(node.link, node.link)
        model.put(replace(node, id=ids[node.id], parent=parent, link=link))


def write_out_strays(model: Model, tops: list[str]) -> None:
    """Write out each linked copy in these subtrees whose master is outside them."""
    while found := strays(model, tops):
        for node_id in found:
            write_out(model, node_id)


def strays(model: Model, tops: list[str]) -> list[str]:
    nodes = {node.id: node for top in tops for node in model.subtree(top)}
    return [node.id for node in nodes.values() if node.link and node.link not in nodes]


def write_out(model: Model, node_id: str) -> None:
    """Turn a linked copy into a subtree of its own."""
    node = model[node_id]
    if node.link is not None:
        master, *below = model.subtree(model.body(node_id).id)
        ids = {record.id: model.new_id() for record in below} | {master.id: node_id}
        model.put(
            replace(master, id=node_id, folded=node.folded, nudge=node.nudge, **branch_of(node))
        )
        duplicate(model, below, ids)
