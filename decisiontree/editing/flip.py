"""Swap the order of two chance nodes. Their events carry the probabilities through Bayes."""

from functools import partial

from msgspec.structs import replace

from ..common.errors import EditError
from ..common.text import tr
from ..formula.entry import added
from ..formula.scope import names_behind
from ..formula.tokens import plain
from ..model.addresses import split
from ..model.graph import Model
from ..model.outcomes import outcomes_of
from ..model.records import Assumption, Event, Flows, Node
from . import assumptions, events, lookalikes, sharing
from .structure import copies_of, labels, restructures, write_out


@restructures
def flip(model: Model, node_id: str) -> None:
    """Put the chance node that follows every branch of this one before it."""
    first = model.body(node_id)
    middles = model.children(first.id)
    if (
        first.kind != "chance"
        or not middles
        or any(model.body(m).kind != "chance" for m in middles)
    ):
        raise EditError(
            tr("To flip, every branch of a chance node must lead to another chance node.")
        )
    looping = model.on_loops()
    if any(m in looping and (model[m].link or m in model.copies) for m in middles):
        raise EditError(
            tr("A loop starts at one of these chance nodes, so they cannot be flipped.")
        )
    if any(model[m].takes_time for m in middles):
        raise EditError(tr("Years pass between these chance nodes, so they cannot be flipped."))
    while linked := [c for m in middles for c in ([m] if model[m].link else copies_of(model, m))]:
        for copy in linked:
            write_out(model, copy)
    results = labels(model, middles[0])
    kinds = {(model[m].event, frozenset(labels(model, m)), len(model.children(m))) for m in middles}
    if len(kinds) > 1 or len(set(results)) < len(results) or not results:
        raise EditError(
            tr(
                "To flip, the chance nodes that follow must be one uncertainty, with the same "
                "outcomes."
            )
        )
    lookalikes.require_answered(model, [first.id, *middles])
    old_first = sharing.share(model, first.id)
    old_second = model[middles[0]].event or _share_given(
        model, middles, old_first, repeated=first.id in looping
    )
    if old_first == old_second:
        raise EditError(tr("The state and the test must be two different uncertainties."))
    pair = [events.named(model, name) for name in (old_first, old_second)]
    _refuse_order_dependent_sets(model, middles, *pair)

    before = [model[m] for m in middles]
    after = [{model[c].branch: model[c] for c in model.children(m)} for m in middles]
    has_sets = any(event.variable for event in pair) or any(
        node.set for m in middles for node in (model[m], *map(model.__getitem__, model.children(m)))
    )
    old_name = model[first.id].name
    model.update(first.id, event=old_second, name=before[0].name)
    for result in results:
        # A payoff that only this outcome decides stays on this outcome's branch.
        paid, *others = ((row[result].payoff, _said_of_payoff(row[result])) for row in after)
        own, said = paid if not has_sets and all(each == paid for each in others) else (0, ())
        middle = Node(
            id=model.new_id(),
            parent=first.id,
            branch=result,
            payoff=own,
            kind="chance",
            name=old_name,
            event=old_first,
            assumptions=said,
        )
        model.put(middle)
        for upper, row in zip(before, after, strict=True):
            lower = _without_payoff(row[result]) if own or said else row[result]
            model.put(
                replace(
                    lower,
                    parent=middle.id,
                    branch=upper.branch,
                    payoff=added(upper.payoff, lower.payoff),
                    set=upper.set | lower.set,
                    measures=_added_measures(upper, lower),
                    assumptions=assumptions.of_added_payoffs(upper, lower),
                )
            )
    notes = dict.fromkeys(filter(None, (first.note, *(node.note for node in before))))
    model.update(first.id, note="\n".join(notes))
    for middle_id in middles:
        model.discard(middle_id)


def _said_of_payoff(node: Node) -> tuple[Assumption, ...]:
    return tuple(each for each in node.assumptions if each.of == "payoff" and not each.name)


def _without_payoff(node: Node) -> Node:
    said = tuple(each for each in node.assumptions if each not in _said_of_payoff(node))
    return replace(node, payoff=0, assumptions=said)


def _share_given(model: Model, middles: list[str], given: str, *, repeated: bool) -> str:
    """Make plain chance nodes one event, whose table has each node's probabilities as a row."""
    results, cases = labels(model, middles[0]), outcomes_of(model.header, given)
    branches = {
        model[m].branch: {model[c].branch: model[c] for c in model.children(m)} for m in middles
    }
    if set(branches) != set(cases):
        raise EditError(tr("This needs a finished tree with no problems."))
    rows = [[branches[case][result] for result in results] for case in cases]
    table = [[node.probability or 0 for node in row] for row in rows]
    said = [[split(node.assumptions, "probability")[0] for node in row] for row in rows]
    same = all(row == table[0] for row in table) and all(row == said[0] for row in said)
    of_cells = tuple(
        replace(each, of="probabilities", case=(result,) if same else (case, result))
        for case, row in zip(cases[:1] if same else cases, said, strict=False)
        for result, of_cell in zip(results, row, strict=True)
        for each in of_cell
    )
    event = Event(results, [] if same else [given], table[:1] if same else table, repeated=repeated)
    name = events.create(model, model[middles[0]].name, replace(event, assumptions=of_cells))
    for node in (node for row in rows for node in row):
        model.update(node.id, probability=None)  # it is in the table now
    for middle in middles:
        sharing.reveal(model, middle, name)
    return name


def _refuse_order_dependent_sets(
    model: Model, middles: list[str], first: Event, second: Event
) -> None:
    """The events' variables change places, and the upper branch's `set` comes after both."""
    header = model.header
    behind = partial(names_behind, variables=header.variables)
    in_tables = behind(e for event in header.events.values() for e in event.entries())
    of_first, of_second = ({plain(e.variable)} if e.variable else set() for e in (first, second))
    for upper in map(model.__getitem__, middles):
        needed = behind([*upper.amounts(), *header.timing_entries()])
        set_above = of_first.union(map(plain, upper.set))
        too_late = set_above & behind(second.values)
        too_soon = of_second & (set_above | behind([*first.values, *upper.set.values()]))
        for child in model.children(upper.id):
            set_below = set(map(plain, model[child].set))
            for name in sorted(
                too_late
                | too_soon
                | ((set_below | of_second) & needed)
                | set_below.intersection(map(plain, upper.set))
                | ((set_above | set_below | of_second) & in_tables)
            ):
                raise EditError(
                    tr(
                        "These branches set “{name}”, so their order matters and they cannot be "
                        "flipped.",
                        name=name,
                    )
                )


def _added_measures(upper: Node, lower: Node) -> dict[str, Flows]:
    """The upper branch takes no time, so it has only payoffs."""
    measures = dict(lower.measures)
    for name, flows in upper.measures.items():
        own = measures.get(name, Flows())
        measures[name] = replace(own, payoff=added(flows.payoff, own.payoff))
    return measures
