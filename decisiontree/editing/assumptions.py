"""Retype a figure, or say what it is, wherever it is typed."""

from typing import Any, TypeVar

from msgspec.structs import replace

from ..common.errors import EditError
from ..common.text import tr
from ..distributions.families import split_call
from ..formula.constants import constants_in
from ..formula.entry import added, as_operand, as_text
from ..formula.tokens import plain
from ..model.addresses import (
    OF_UTILITY,
    UNSAID,
    Address,
    cell_of,
    entry_at,
    holder_of,
    said_in,
    split,
)
from ..model.base import Record
from ..model.graph import Model
from ..model.records import Assumption, Entry, Event, Flows, Header, Node
from . import events, variables

_Record = TypeVar("_Record", bound=Record)
_STATED = ("label", "unit", "source", "low", "high", "scenarios")


def retype(model: Model, address: Address, entry: Entry) -> None:
    """Put an entry in place of the one at the address, and change nothing else."""
    record, header, of, name = _holder(model, address), model.header, address.of, address.name
    if address.number is not None:
        formula = str(entry_at(model, address.whole))
        entry = constants_in(formula)[address.number].replaced(formula, as_operand(entry))

    def changed(old: _Record) -> _Record:
        if not isinstance(items := getattr(old, of), list):
            return replace(old, **{of: entry})
        return replace(old, **{of: [*items[: address.item], entry, *items[address.item + 1 :]]})

    if address.holder == "variable" or of == "value":
        variables.define(model, address.key or name, entry)
    elif of == "distribution":
        family, parameters = split_call(header.variables[name].distribution or "")
        parameters[address.item] = as_text(entry)
        variables.describe(model, name, distribution=f"{family}({', '.join(parameters)})")
    elif isinstance(record, Event):
        _retype_in_event(model, address, entry)
    elif isinstance(record, Node) and of == "set":
        model.update(
            record.id, set={k: entry if plain(k) == name else e for k, e in record.set.items()}
        )
    elif isinstance(record, Node) and name:
        model.update(record.id, measures=record.measures | {name: changed(record.measures[name])})
    elif isinstance(record, Node):
        model.put(changed(record))
    elif of in OF_UTILITY and header.utility:
        model.configure(utility=changed(header.utility))
    elif name:
        model.configure(measures=header.measures | {name: changed(header.measures[name])})
    else:
        model.configure(**{of: entry})


def _retype_in_event(model: Model, address: Address, entry: Entry) -> None:
    name, event = address.key, model.header.events[address.key]
    if address.of == "values":
        values = list(event.values)
        values[cell_of(model.header, address)[1]] = entry
        events.update(model, name, values=values)
    elif event.sample and address.of != "rates":
        events.set_sample(model, name, replace(event.sample, **{address.of: entry}))
    else:
        events.set_cells(model, name, {cell_of(model.header, address): entry})


def describe(model: Model, address: Address, /, **fields: Any) -> None:
    """Change a figure's `label`, `unit`, `source`, `low`, `high` or `scenarios`."""
    record = _holder(model, address)
    if address.holder == "variable":
        variables.describe(model, address.key, **fields)
        return
    if address.of == "values" and address.number is None and "unit" in fields:
        events.update(model, address.key, unit=fields.pop("unit"))
    old = said_in(record, address)
    new = replace(old if old.of else address.unsaid(), **fields)
    if new == old:
        return
    # It keeps its place, so that switching scenarios leaves the saved file as it was.
    said = [new if each is old else each for each in record.assumptions] + [new] * (not old.of)
    store(model, address, tuple(each for each in said if each != address.unsaid()))


def store(model: Model, holder: Address, said: tuple[Assumption, ...]) -> None:
    """Replace all the assumptions of a node, an event or the model."""
    if holder.holder == "node":
        model.update(holder.key, assumptions=said)
    elif holder.holder == "event":
        events.update(model, holder.key, assumptions=said)
    else:
        model.configure(assumptions=said)


def stated(said: Assumption) -> dict[str, Any]:
    """The fields for `describe` that are not blank."""
    return {
        key: getattr(said, key) for key in _STATED if getattr(said, key) != getattr(UNSAID, key)
    }


def of_added_payoffs(first: Node, second: Node) -> tuple[Assumption, ...]:
    """The assumptions of one branch that has the figures of both, with their payoffs added."""
    measures = first.flows() | second.flows()
    others = (each for node in (first, second) for each in split(node.assumptions, "payoff")[1])
    return (*others, *(each for name in measures for each in _of_sum(first, second, name)))


def _of_sum(first: Node, second: Node, measure: str) -> list[Assumption]:
    """A label or a range is not true of a sum, so a sum keeps only its value in each scenario."""
    address, nodes = Address("node", of="payoff", name=measure), (first, second)
    a, b = (node.flows().get(measure, Flows()).payoff for node in nodes)
    in_a, in_b = (said_in(node, address).scenarios for node in nodes)
    of_a, of_b = ([x for x in n.assumptions if address.at(x).whole == address] for n in nodes)
    if not (a or in_a):
        return of_b if b or of_b else of_a
    if not (b or in_b):
        return of_a
    sums = {name: added(in_a.get(name, a), in_b.get(name, b)) for name in in_a | in_b}
    return [replace(address.unsaid(), scenarios=sums)] if sums else []


def _holder(model: Model, address: Address) -> Node | Event | Header:
    if (record := holder_of(model, address)) is None or entry_at(model, address) is None:
        raise EditError(tr("That figure is no longer in the model."))
    return record
