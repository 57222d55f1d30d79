"""Make an event depend on another, or a probability hold only after some earlier outcomes."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from ..common import limits
from ..common.errors import EditError
from ..common.text import listed, shortened, tr
from ..model.graph import Model
from ..model.outcomes import conditions, outcomes_of
from ..model.tree import Tree
from . import events, lookalikes, sharing
from .asking import Answer, QuestionError

_MOST_SINGLY = 3  # this many of the latest outcomes on the path get an answer each


def depend(model: Model, name: str, on: str) -> None:
    """Give an event a row for each outcome of another. The rows start alike, so no value moves."""
    if name in events.with_ancestors(model.header, [on]):
        raise EditError(
            tr(
                "“{other}” depends on “{name}” already, so the arrow cannot run this way too.",
                name=name,
                other=on,
            )
        )
    if on not in (given := model.header.events[name].given):
        events.set_given(model, name, [*given, on])


def source_of(tree: Tree, branch: int) -> tuple[str, str]:
    """What a chance node's branch is an outcome of: an event, or else that node."""
    body = tree.body(tree.parent(branch))
    return ("event", body.event) if body.event is not None else ("node", body.id)


def outcomes_before(tree: Tree, place: int) -> list[int]:
    """The branches of chance nodes on the path to a place; of each source, only the first."""
    firsts: dict[tuple[str, str], int] = {}
    for step in tree.path(place):
        if tree.kind(tree.parent(step)) == "chance":
            firsts.setdefault(source_of(tree, step), step)
    return list(firsts.values())


def ask_where(tree: Tree, place: int, typing: Callable[[Model], None]) -> None:
    """Raise `QuestionError` if the edit `typing` would also hold after other outcomes."""
    name = tree.body(place).event or ""
    if name not in tree.header.events or not (steps := outcomes_before(tree, place)):
        return
    given = [("event", other) for other in tree.header.events[name].given]
    drawn, after = _drawn_after(tree, name, steps)
    # Only nodes that may use the same row of the table would change.
    alike = set(range(drawn))
    for step in steps:
        if source_of(tree, step) in given:
            alike -= after[step, False]
    looping = lookalikes.nodes_on_loops(tree)
    informative = [
        step
        for step in steps
        if source_of(tree, step) not in given
        and not _is_one_of_many_draws(tree, step, looping)
        and alike - after[step, True]
        and name
        not in events.with_ancestors(tree.header, [tree.body(tree.parent(step)).event or ""])
    ]
    cases = [informative] * (len(informative) > 1) + [
        [step] for step in informative[::-1][:_MOST_SINGLY]
    ]
    cells = sum(map(len, tree.header.events[name].probabilities))
    answers: dict[str, Answer] = {}
    for case in cases:
        if cells * math.prod(len(tree.children(tree.parent(s))) for s in case) <= (
            limits.EDITOR_CELLS
        ):
            title = tr("Only after {outcomes}", outcomes=listed(_worded(tree, s) for s in case))
            if len(case) > _MOST_SINGLY:
                title = tr("Only after all {n} outcomes on this path", n=len(case))
            branches = [tree.node(step).id for step in case]
            answers.setdefault(
                title, partial(edit_for_case, name=name, after=branches, typing=typing)
            )
    if not answers:
        return
    text = tr(
        "“{name}” is drawn at {n:,} nodes. Does the new probability hold at all of them, or "
        "only after what has happened on this path?",
        name=shortened(name, 30),
        n=drawn,
    )
    if not tree.is_whole:  # they are too many to count
        text = tr(
            "Does the new probability hold wherever “{name}” is drawn, or only after what has "
            "happened on this path?",
            name=shortened(name, 30),
        )
    if any(alike - after[step, True] - after[step, False] for step in informative):
        text += tr(" Where that is not known, it would become the weighted average of the cases.")
    raise QuestionError(text, answers | {tr("Everywhere"): typing})


def _is_one_of_many_draws(tree: Tree, step: int, looping: set[str]) -> bool:
    """Nothing can depend on such an outcome."""
    kind, source = source_of(tree, step)
    return events.is_repeated(tree.header, source) if kind == "event" else source in looping


def _drawn_after(
    tree: Tree, name: str, steps: list[int]
) -> tuple[int, dict[tuple[int, bool], set[int]]]:
    """The number of the event's nodes, and which of them follow each step.

    The key (step, True) gives those after the same outcome as that step, and (step, False)
    those after another outcome of the same source. Nodes are counted from 0, in tree order.
    A stub that leads to some of them counts as one.
    """
    chances = tree.of_kind("chance")
    drawn = [place for place in chances if tree.body(place).event == name]
    if not tree.is_whole:
        model = tree.model()
        leading = model.holding(model.revealing[name])
        stubs = (p for p in tree.subtree() if tree.is_stub(p) and tree.body(p).id in leading)
        drawn = sorted({*drawn, *stubs})
    ours = {source_of(tree, step): step for step in steps}
    after: dict[tuple[int, bool], set[int]] = defaultdict(set)
    for child in (child for place in chances for child in tree.children(place)):
        if step := ours.get(source_of(tree, child)):
            below = range(bisect_left(drawn, child), bisect_left(drawn, tree.subtree(child).stop))
            after[step, tree.node(child).branch == tree.node(step).branch].update(below)
    return len(drawn), after


def _worded(tree: Tree, step: int) -> str:
    body = tree.body(tree.parent(step))
    name, outcome = shortened(body.event or body.name, 24), shortened(tree.label(step), 24)
    return f"{name} = {outcome}" if name else outcome


def edit_for_case(
    model: Model, name: str, after: Sequence[str], typing: Callable[[Model], object]
) -> None:
    """Make an edit to an event's table, but only for the case that these branches are taken."""
    owners = [model[branch].parent or "" for branch in after]
    lookalikes.require_answered(model, owners)
    before, old = model.header.events[name].given, events.table_of(model.header, name)
    old_rows = dict(zip(conditions(model.header, before), old, strict=True))
    typing(model)
    case = {
        sharing.share(model, owner): model[branch].branch
        for owner, branch in zip(owners, after, strict=True)
    }
    case = {other: seen for other, seen in case.items() if seen in outcomes_of(model.header, other)}
    events.set_given(model, name, [*before, *case])
    rows = zip(
        conditions(model.header, [*before, *case]), events.table_of(model.header, name), strict=True
    )
    table = [
        row if key[len(before) :] == tuple(case.values()) else old_rows[key[: len(before)]]
        for key, row in rows
    ]
    events.update(model, name, probabilities=table)
