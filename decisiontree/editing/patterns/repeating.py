"""Make a part of the tree go round several times."""

from collections.abc import Collection
from functools import partial

from msgspec.structs import replace

from ...common import limits
from ...common.errors import EditError
from ...common.text import tr
from ...model.graph import Model
from ...model.records import Entry
from .. import trials
from ..structure import as_link, restructures, write_out, write_out_external_links
from .assembly import Assembly


def endings(model: Model, stage: str) -> list[str]:
    """The labels of the branches with which a node's paths end."""
    below = model.subtree(model.body(stage).id, through_links=True)
    return list(dict.fromkeys(node.branch for node in below if node.kind == "end"))


@restructures
def repeat_stage(
    model: Model,
    stage: str,
    rounds: Entry,
    *,
    years: Entry = 0,
    final: Collection[str] = (),
    may_stop: bool = False,
) -> str:
    """Lead the ends after `stage` back to it, for so many `rounds` in all. Returns its id.

    Ends whose labels are `final` stay ends. `years` pass between rounds. Each round is a new
    trial, but an event that others depend on keeps its one outcome.
    """
    top, add = model.body(stage), Assembly(model)
    add.count(tr("number of rounds"), rounds, 2, limits.PATTERN_ROUNDS)
    add.number(tr("years between rounds"), years, 0)
    if top.kind == "end":
        raise EditError(tr("Select the decision or the chance node with which the stage begins."))
    if model.on_loops() & {node.id for node in model.subtree(top.id, through_links=True)}:
        raise EditError(tr("There is a loop here already."))
    if not set(endings(model, top.id)) - set(final):
        raise EditError(tr("At least one end must lead to another round."))
    _set_apart(model, top.id)
    most, turn = add.variable(tr("number of rounds"), rounds), add.variable(tr("round"), 1)
    first, *others = (n for n in model.subtree(top.id) if n.kind == "end" and n.branch not in final)
    again = partial(repeat_stage, stage=stage, rounds=rounds)
    with trials.closing_loop(model, True, again):
        model.put(gate := replace(first, kind="decision", name=tr("Another round?")))
        for end in others:
            model.put(replace(as_link(end, gate), note=end.note, nudge=end.nudge))
        terms = {"when": f"{turn} < {most}", "set": {turn: f"{turn} + 1"}, "years": years or None}
        add.link(gate.id, tr("Again"), top.id, **terms)
        add.branch(gate.id, tr("Stop"), when=None if may_stop else f"{turn} >= {most}")
    return top.id


def _set_apart(model: Model, top: str) -> None:
    """Give the stage ends of its own, so that no other part of the tree goes round with it."""
    write_out_external_links(model, [top])
    while True:
        inside = {node.id for node in model.subtree(top)}
        shared = [
            copy
            for master in sorted(inside & model.copies.keys() - {top})
            for copy in sorted(model.copies[master])
            if copy not in inside or model[master].kind == "end"
        ]
        if not shared:
            return
        for copy in shared:
            write_out(model, copy)
        model.check_size()
