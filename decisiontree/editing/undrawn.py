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
    if not (reader := _first_reader(model, event)):
        raise EditError(tr("No branch reads “{name}” before it is known.", name=event))
    while reader:
        node_id, is_option = reader
        if is_option:
            _draw_after(model, node_id, event)
        else:
            stages.insert_before(model, node_id, "chance", event)
        reader = _first_reader(model, event)


def _first_reader(model: Model, event: str) -> tuple[str, bool] | None:
    """A node that needs the quantity beforehand, or an option that does, and which it is."""
    header, name = model.header, plain(events.named(model, event).variable or "")

    def reads(entries: Iterable[Entry | None]) -> bool:
        return name in names_behind(entries, header.variables)

    waiting, seen = [model.root] if model.root else [], set()
    while waiting:
        if (node := model.body(waiting.pop())).id in seen or node.event == event:
            continue
        seen.add(node.id)
        children = [model[child] for child in model.children(node.id)]
        own = header.events.get(node.event or "")
        entries = [e for child in children for e in (child.when, child.probability)]
        if reads([*entries, *((*own.entries(), *own.values) if own else ())]):
            return node.id, False
        if own and plain(own.variable or "") == name:
            continue
        for child in children:
            if name not in map(plain, child.set):
                waiting.append(child.id)
            if reads([*child.set.values(), *(() if child.id not in waiting else child.amounts())]):
                return (child.id, True) if node.kind == "decision" else (node.id, False)
    return None


def _draw_after(model: Model, option: str, event: str) -> None:
    if model.body(option).kind == "end":  # or its linked ends would continue with it
        for each in (option, *copies_of(model, option)):
            write_out(model, each)
    else:
        sharing.share_all(model, model.subtree(option, through_links=True))
    branch = model[quantities.draw_at(model, option, event)]
    name = plain(model.header.events[event].variable or "")
    moves_sets = name in names_behind(branch.set.values(), model.header.variables)
    fields = (*_AMOUNTS, *["set"] * moves_sets)
    said = tuple(each for each in branch.assumptions if each.of in fields)
    for child in model.children(branch.id):
        model.update(child, assumptions=said, **{key: getattr(branch, key) for key in fields})
    blank = Node(id="", kind="end")
    kept = tuple(each for each in branch.assumptions if each not in said)
    model.update(branch.id, assumptions=kept, **{key: getattr(blank, key) for key in fields})
