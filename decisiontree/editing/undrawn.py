"""Draw an uncertain quantity where a formula reads it before it is known."""

from collections.abc import Iterable

from ..common.errors import EditError
from ..common.text import tr
from ..formula.scope import names_behind
from ..formula.tokens import plain
from ..model.graph import Model
from ..model.records import Entry, Node
from . import events, quantities, sharing, stages
from .structure import copies_of, restructures, write_out

_AMOUNTS = ("payoff", "years", "yearly", "measures")


@restructures
def draw_where_read(model: Model, event: str) -> None:
    """Reveal it as late as each path allows, so that no decision learns of it without need.

    An option whose amounts read it is followed by the event, and its amounts move on to the
    outcomes. Anything else that reads it is preceded by the event.
    """
    options, nodes = _readers(model, event)
    if not (options or nodes):
        raise EditError(tr("No branch reads “{name}” before it is known.", name=event))
    for option in options:
        _draw_after(model, option, event)
    for node_id in nodes:
        stages.insert_before(model, node_id, "chance", event)


def _readers(model: Model, event: str) -> tuple[list[str], list[str]]:
    """The first on each path to need the quantity: options, and nodes that need it beforehand."""
    header, name = model.header, plain(events.named(model, event).variable or "")

    def reads(entries: Iterable[Entry | None]) -> bool:
        return name in names_behind(entries, header.variables)

    def sets(branch: Node) -> bool:
        return name in map(plain, branch.set)

    options, nodes, seen = list[str](), list[str](), set[str]()
    waiting = [model.root] if model.root else []
    while waiting:
        node = model.body(waiting.pop())
        own = header.events.get(node.event or "")
        if node.id in seen or (own and plain(own.variable or "") == name):
            continue
        seen.add(node.id)
        children = [model[child] for child in model.children(node.id)]
        before = [entry for child in children for entry in (child.when, child.probability)]
        before += [*own.entries(), *own.values] if own else []
        reading = dict.fromkeys(
            c.id for c in children if reads(c.set.values()) or (reads(c.amounts()) and not sets(c))
        )
        if reads(before) or (reading and node.kind != "decision"):
            nodes.append(node.id)
        else:
            options += reading
            waiting += [c.id for c in children if c.id not in reading and not sets(c)]
    return options, nodes


def _draw_after(model: Model, option: str, event: str) -> None:
    if model.body(option).kind == "end":  # or its linked ends would continue with it
        for each in (option, *copies_of(model, option)):
            write_out(model, each)
    else:
        sharing.share_all(model, model.subtree(option, through_links=True))
    branch = model[quantities.draw_at(model, option, event)]
    header, name = model.header, plain(model.header.events[event].variable or "")
    moves_sets = name in names_behind(branch.set.values(), header.variables)
    late = {name, *map(plain, branch.set if moves_sets else ())}
    read = names_behind([*branch.amounts(), *header.timing_entries()], header.variables)
    moves_amounts = branch.takes_time or not late.isdisjoint(read)
    fields = (*_AMOUNTS * moves_amounts, *["set"] * moves_sets)
    said = tuple(each for each in branch.assumptions if each.of in fields)
    for child in model.children(branch.id):
        model.update(child, assumptions=said, **{key: getattr(branch, key) for key in fields})
    blank = Node(id="", kind="end")
    kept = tuple(each for each in branch.assumptions if each not in said)
    model.update(branch.id, assumptions=kept, **{key: getattr(blank, key) for key in fields})
