"""Edits to a stage: a node that is drawn once, however many paths lead to it."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial

from ..common.errors import EditError
from ..common.text import tr
from ..formula.functions import TIME
from ..formula.scope import names_behind
from ..formula.tokens import plain
from ..model.graph import Model
from ..model.records import Kind, Node
from ..model.stages import StageGraph
from . import branches, forcing, lookalikes, sharing, subtrees
from .structure import as_link, branch_of, prune, relink, restructures, take_branch


def insert_before(model: Model, node_id: str, kind: Kind, event: str | None = None) -> str:
    """Put a new node on every path to this one, and return its id. Loops do not go back to it.

    A chance node reveals `event`, or else a new one.
    """
    graph, stage = StageGraph(model.nodes()), model.body(node_id).id
    return _insert(model, graph.entering.get(stage) or [node_id], kind, event)


def insert_after(model: Model, node_id: str, kind: Kind, event: str | None = None) -> str:
    """Put a new node after every branch of this one. They must all end, or lead to one node."""
    children = model.children(model.body(node_id).id)
    if not children or len({_next(model, child) for child in children}) > 1:
        raise EditError(tr("These branches lead to different nodes, so none can follow them all."))
    return _insert(model, children, kind, event)


def append(model: Model, kind: Kind, event: str | None = None) -> str:
    """Put a new node at the end of every path, or start an empty model with it."""
    if model.root is None:
        model.put(Node(id="root", kind="end"))
    return _insert(model, [node.id for node in model.nodes() if node.kind == "end"], kind, event)


def _next(model: Model, branch: str) -> str | None:
    """The stage that a branch leads to, or None if it ends."""
    return None if (body := model.body(branch)).kind == "end" else body.id


@restructures
def _insert(model: Model, on: Sequence[str], kind: Kind, event: str | None) -> str:
    if kind == "end" or not on:
        raise EditError(tr("An end cannot go in the middle of a branch."))
    following = _next(model, on[0])
    _point_at_masters(model)
    if following is None:
        first = node_id = on[0]
        for end in on:
            model.update(end, link=None)
        branches.convert(model, node_id, kind)
    else:
        if following not in model.copies:
            sharing.share_all(model, model.subtree(following))
        first = following if following in on else on[0]
        node_id = branches.insert(model, first, kind)
    for other in on:
        if other != first:
            model.update(other, kind=kind, link=node_id, name="", folded=False)
    if event is not None:
        sharing.reveal(model, node_id, event)
    if following is not None:
        others = [child for child in model.children(node_id) if child != first]
        for child in others:
            model.put(as_link(model[child], model[following]))
        forcing.spread(model, first, others)
    if kind == "chance":
        sharing.share(model, node_id)  # it is one uncertainty on all the paths
    model.check_size()
    return node_id


def _point_at_masters(model: Model) -> None:
    """A link to a link would follow that one to wherever it is pointed next."""
    for middle in [each for each in model.copies if model[each].link is not None]:
        relink(model, middle, model.body(middle).id)


@restructures
def add_branch(model: Model, node_id: str, index: int | None = None) -> str:
    """As `branches.add`. If the other branches all lead to one node, so does the new one."""
    others = model.children(model.body(node_id).id)
    added = branches.add(model, node_id, index=index)
    following, *different = {_next(model, other) for other in others} or {None}
    if following is not None and len(others) > 1 and not different:
        model.put(as_link(model[added], model[following]))
    return added


def lead_to(model: Model, end: str, node_id: str) -> str:
    """Make an end go on to a stage, or back to it. Returns the id of its branch."""
    if subtrees.makes_loop(model, node_id, end):
        return subtrees.loop_back(model, end, node_id)
    return subtrees.link(model, node_id, end)


@restructures
def remove(model: Model, node_id: str) -> None:
    """Take a node off every path. They go on where its branches join again, or else end."""
    if (stage := model.body(node_id)).kind == "end":
        raise EditError(tr("This is an end already."))
    following = StageGraph(model.nodes()).rejoining(stage.id)
    _point_at_masters(model)
    if following is None:
        for each in [*sorted(model.copies.get(stage.id, ())), stage.id]:
            model.put(Node(id=each, kind="end", **branch_of(model[each])))
        prune(model, model.children(stage.id) if stage.parent else [stage.id])
        return
    relink(model, stage.id, following)
    if stage.id in model.ancestors(following):
        take_branch(model, stage.id, model[following])
        prune(model, [stage.id])
    else:
        prune(model, model.children(stage.id))
        model.put(as_link(stage, model[following]))


@restructures
def move(model: Model, node_id: str, before: str) -> str:
    """Have a chance node turn out just before another node, and return its id there.

    One that moves earlier stays where it was too, with its outcome known, if its branches do
    something that cannot move with it.
    """
    graph = StageGraph(model.nodes())
    stage, target = model.body(node_id), model.body(before).id
    earlier = (
        target in graph.branches and target != stage.id and stage.id in graph.following([target])
    )
    _require_movable(model, graph, stage, target, earlier=earlier)
    between = graph.following([target] if earlier else graph.onward(stage.id), stage.id)
    if not earlier:
        between &= graph.following([stage.id], target)
    event = sharing.share(model, stage.id)
    read, written = _names_used(model, graph, between)
    if written & names_behind(_tables(model), model.header.variables):
        raise EditError(
            tr("A branch on the way changes a table, so “{name}” cannot move.", name=event)
        )
    own = [model[child] for child in graph.branches[stage.id]]
    needs, sets = _names_used(model, graph, [stage.id])
    takes_all = (
        len({_next(model, node.id) for node in own}) == 1
        and not any(node.payoff or node.is_timed or node.id in graph.on_loops for node in own)
        and not (sets & (read | written) or needs & written)
        and (target in graph.always_before(stage.id) or not earlier)
    )
    if not (takes_all or earlier):
        raise EditError(
            tr("What follows “{name}” needs its outcome, so it cannot move later.", name=event)
        )
    moved = insert_before(model, target, "chance", event)
    if takes_all:
        children = {model[child].branch: child for child in model.children(moved)}
        for node in (node for node in own if node.branch in children):
            model.update(children[node.branch], set=node.set, assumptions=node.assumptions)
        model.update(moved, name=model[stage.id].name, note=stage.note)
        remove(model, stage.id)
    return moved


def _require_movable(
    model: Model, graph: StageGraph, stage: Node, target: str, *, earlier: bool
) -> None:
    if stage.kind != "chance":
        raise EditError(tr("Only a chance node can be moved between stages."))
    if not earlier and stage.id not in graph.always_before(target):
        raise EditError(tr("Drop it before a node that is on the same paths."))
    lookalikes.require_answered(model, [stage.id])
    if sharing.is_fresh_draw(model, stage.id):
        raise EditError(tr("It turns out afresh each time, so it cannot be known beforehand."))
    known = {model[each].event for each in graph.always_before(target)} | {*model.header.observed}
    if earlier and stage.event is not None and stage.event in known:
        raise EditError(tr("“{name}” is known there already.", name=stage.event))


def _tables(model: Model) -> Iterable[str]:
    entries = (entry for event in model.header.events.values() for entry in event.entries())
    return (entry for entry in entries if isinstance(entry, str))


def _names_used(
    model: Model, graph: StageGraph, stages: Collection[str]
) -> tuple[set[str], set[str]]:
    """The names that these stages read, and those that they set."""
    header = model.header
    behind = partial(names_behind, variables=header.variables)
    nodes = [model[branch] for stage in stages for branch in graph.branches[stage]]
    events = [event for s in stages if (event := header.events.get(model[s].event or ""))]
    read = behind(entry for node in nodes for entry in node.entries())
    read |= behind([*header.timing_entries(), *(v for event in events for v in event.values)])
    read |= behind(_tables(model))
    written = {plain(name) for node in nodes for name in node.set}
    written |= {plain(event.variable) for event in events if event.variable}
    return read, written | ({TIME} if any(node.takes_time for node in nodes) else set())
