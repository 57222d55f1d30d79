"""Force an option in one situation only. `branches.force` does so in all.

An option is known here by its id through its links, as `Tree.id_of` gives it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate, pairwise

from ..common.errors import EditError, UnknownNodeError
from ..common.text import tr
from ..model.graph import Model

_Decision = tuple[str, ...]  # the links on the way to it, and its own id


def force_here(model: Model, path_id: str) -> None:
    """Make the decision take this option here, in place of any other that is forced here."""
    if not _steps(model, path_id):
        raise UnknownNodeError(path_id)
    if (decision := _decision_of(model, path_id)) is None:
        raise EditError(tr("Only a branch of a decision can be forced."))
    forced = model.header.forced
    kept = [each for each in forced if each == path_id or _decision_of(model, each) != decision]
    _keep(model, [*kept, path_id])


def unforce_here(model: Model, path_id: str) -> None:
    _keep(model, [each for each in model.header.forced if each != path_id])


def release_situations(model: Model, decision: str) -> None:
    """Free a decision wherever it is forced in just one situation."""
    forced = model.header.forced
    _keep(model, [each for each in forced if (_decision_of(model, each) or [""])[-1] != decision])


def release_all(model: Model) -> None:
    """Free every decision, whether it is forced in one situation or in all."""
    _keep(model, [])
    for node in model.nodes():
        if node.forced:
            model.update(node.id, forced=False)


def drop_stale(model: Model) -> None:
    """Keep only the ids that still lead to an option, and one for each decision."""
    by_decision = {_decision_of(model, each): each for each in model.header.forced}
    _keep(model, [each for decision, each in by_decision.items() if decision])


def hand_over(model: Model, old: str, new: str) -> None:
    """Call this before another node takes the branch of `old`."""
    _keep(
        model,
        [
            each.removesuffix(old) + new if _steps(model, each)[-1:] == [old] else each
            for each in model.header.forced
        ],
    )


def spread(model: Model, original: str, copies: Sequence[str]) -> None:
    """A branch has been split. What was forced after it is forced after its new siblings too."""
    added = [
        _id_along(model, [copy if each == original else each for each in way])
        for way in _ways(model)
        if original in way
        for copy in copies
    ]
    _keep(model, [*model.header.forced, *added])


@contextmanager
def following(model: Model) -> Iterator[None]:
    """For a block that changes which nodes are links, but not the tree that they stand for."""
    routes = [
        (root, [model.children(model[each].parent or "").index(each) for each in branches])
        for root, *branches in _ways(model)
    ]
    yield
    ways = (
        accumulate(positions, lambda at, n: model.children(model.body(at).id)[n], initial=root)
        for root, positions in routes
    )
    _keep(model, [_id_along(model, list(way)) for way in ways])


def _steps(model: Model, path_id: str) -> list[str]:
    """The links that an id passes through, then the node's own id. Empty if it leads nowhere."""
    steps: list[str] = []
    step = None
    for part in path_id.split("/"):  # a node's own id may hold a slash too
        step = part if step is None else f"{step}/{part}"
        if step in model and model[step].link is not None:
            steps.append(step)
            step = None
    steps += [] if step is None else [step]
    if steps[-1] not in model:
        return []
    for link, below in set(pairwise(steps)):
        if model.body(link).id not in model.ancestors(below):
            return []
    return steps


def _decision_of(model: Model, path_id: str) -> _Decision | None:
    steps = _steps(model, path_id)
    parent = model[steps[-1]].parent if steps else None
    return (*steps[:-1], parent) if parent and model[parent].kind == "decision" else None


def _ways(model: Model) -> Iterator[list[str]]:
    """For each forced option, the own id of every node from the root to it."""
    for steps in filter(None, (_steps(model, each) for each in model.header.forced)):
        way = [steps[0], *model.ancestors(steps[0])][::-1]
        for link, step in pairwise(steps):
            upwards = [step, *model.ancestors(step)]
            way += upwards[: upwards.index(model.body(link).id)][::-1]
        yield way


def _id_along(model: Model, way: list[str]) -> str:
    return "/".join([*(each for each in way[:-1] if model[each].link is not None), way[-1]])


def _keep(model: Model, path_ids: list[str]) -> None:
    if (forced := list(dict.fromkeys(path_ids))) != model.header.forced:
        model.configure(forced=forced)
