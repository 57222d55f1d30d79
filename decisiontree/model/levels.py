"""How much of a model is written out, when its linked copies are too many or never end.

The model's own nodes always are. A place whose copy is not is a stub, and the solver takes over
there. A stub is a link or, inside a copy, a node that other links lead to.
"""

import heapq
from collections.abc import Collection, Iterator
from typing import NamedTuple

from ..common import limits
from .graph import Model

_WHOLE, _WHOLE_TIMES = 2_000, 20  # nodes, or times the model's own, that are all written out
MOST_APART = 7  # with no more counts than this, each has its own branch
_FIRST_LEVELS = 300  # nodes beyond its own, of a larger tree


class _Copy(NamedTuple):
    """What opening one stub adds."""

    size: int
    stubs: list[tuple[int, str]]  # how far below it each is, and the node's own id


def stubs_to_open(model: Model, wanted: Collection[str], most: int | None) -> frozenset[str] | None:
    """The ids of the stubs to write out, or None for all of them.

    Those on the way to each `wanted` id are included. A tree of `most` nodes is written whole.
    """
    if most is None:
        most = min(limits.NODES, max(_WHOLE, _WHOLE_TIMES * len(model)))
        # A sample's many counts are drawn in groups by their plans, which must all be seen.
        events = model.header.events
        for name in (name for name, event in events.items() if event.sample):
            if any(
                len(model.children(node)) > MOST_APART for node in model.revealing.get(name, ())
            ):
                most = limits.NODES
    if not model.copies or model.written_out_size() <= most:
        return None
    opened = _first_levels(model)
    for node_id in wanted:
        opened.update(_on_the_way(model, node_id, opened))
    return frozenset(opened)


def _first_levels(model: Model) -> set[str]:
    """Whole levels, so that siblings are drawn alike."""
    copies: dict[str, _Copy] = {}
    waiting = [(depth, own, "") for depth, own in _copy(model, model.root or "", whole=True).stubs]
    heapq.heapify(waiting)
    opened, size = set[str](), 0
    while waiting:
        depth, level = waiting[0][0], []
        while waiting and waiting[0][0] == depth:
            _, own, prefix = heapq.heappop(waiting)
            if (master := model.body(own).id) not in copies:
                copies[master] = _copy(model, master, whole=False)
            size += copies[master].size
            level.append(prefix + own)
            prefix += f"{own}/" * (own != master)
            for below, stub in copies[master].stubs:
                heapq.heappush(waiting, (depth + below, stub, prefix))
        if size > _FIRST_LEVELS:
            break
        opened.update(level)
    return opened


def _copy(model: Model, top: str, *, whole: bool) -> _Copy:
    """With `whole`, only links end it."""
    size, stubs, waiting = 0, [], [(1, child) for child in model.children(top)]
    while waiting:
        depth, own = waiting.pop()
        size += 1
        if model[own].link is not None or (own in model.copies and not whole):
            stubs.append((depth, own))
        else:
            waiting += [(depth + 1, child) for child in model.children(own)]
    return _Copy(size, stubs)


def _on_the_way(model: Model, node_id: str, opened: Collection[str]) -> Iterator[str]:
    """The id and those above it, from the end back to one that is open already."""
    prefix, own = _split(model, node_id)
    while own is not None and (step := prefix + own) not in opened:
        yield step
        if not prefix:
            return
        outer, link = _split(model, prefix[:-1])
        parent = model[own].parent
        at_top = link is None or parent == model.body(link).id
        prefix, own = (outer, link) if at_top else (prefix, parent)


def _split(model: Model, node_id: str) -> tuple[str, str | None]:
    """The links' part of an id, and the node's own id, which may hold a slash too."""
    start = len(node_id)
    while start > 0:
        start = node_id.rfind("/", 0, start - 1) + 1
        if node_id[start:] in model:
            return node_id[:start], node_id[start:]
    return "", None
