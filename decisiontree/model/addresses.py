"""The address of a typed figure, by which its entry and what is said of it are found.

An address is made of ids, names and outcomes, so it holds while the rest of the model is edited.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from ..common.errors import FormulaError
from ..distributions.families import split_call
from ..formula.constants import constants_in
from ..formula.scope import names_in
from ..formula.tokens import plain
from .graph import Model
from .outcomes import outcomes_of
from .records import Assumption, Entry, Event, Header, Node, Variable

# Values of `Assumption.of`. For the first two groups, its `name` is a variable's or a measure's.
OF_A_VARIABLE = ("set", "value", "distribution")
OF_A_MEASURE = ("price", "discount_rate", "payoff", "yearly")
OF_UTILITY = ("risk_tolerance", "wealth", "exponent")
UNSAID = Assumption("")


class Address(NamedTuple):
    """From `of` on, the fields are those of an `Assumption`."""

    holder: Literal["variable", "node", "event", "model"]
    key: str = ""  # the variable's name, the node's id or the event's name
    of: str = ""
    name: str = ""
    case: tuple[str, ...] = ()
    item: int = 0
    number: int | None = None

    @property
    def whole(self) -> "Address":
        """That of the formula, if this is one of its numbers."""
        return self._replace(number=None)

    def unsaid(self) -> Assumption:
        return Assumption(self.of, self.name, self.case, self.item, self.number)

    def at(self, each: Assumption) -> "Address":
        """That of the figure which an assumption of the same holder describes."""
        return Address(*self[:2], each.of, each.name, each.case, each.item, each.number)

    def is_of(self, each: Assumption) -> bool:
        return self[2:] == (each.of, each.name, each.case, each.item, each.number)


def said_in(record: Node | Event | Header, address: Address) -> Assumption:
    """What the record says of one of its figures. It is blank if it says nothing."""
    return next(filter(address.is_of, record.assumptions), UNSAID)


def split(
    assumptions: Sequence[Assumption], of: str
) -> tuple[tuple[Assumption, ...], tuple[Assumption, ...]]:
    """Those of the figures that are typed under one key, and the rest."""
    own = tuple(each for each in assumptions if each.of == of)
    return own, tuple(each for each in assumptions if each.of != of)


def holder_of(model: Model, address: Address) -> Node | Event | Header | None:
    if address.holder == "node":
        if address.key not in model:
            return None
        return model[address.key]
    return model.header.events.get(address.key) if address.holder == "event" else model.header


def said_at(model: Model, address: Address) -> Assumption | Variable:
    """A figure's label, unit, source, low and high. An event's values share its unit."""
    if address.holder == "variable":
        return model.header.variables.get(address.key, UNSAID)
    if (record := holder_of(model, address)) is None:
        return UNSAID
    said = said_in(record, address)
    shares_unit = isinstance(record, Event) and address.of == "values" and address.number is None
    return replace(said, unit=model.header.events[address.key].unit) if shares_unit else said


def entry_at(model: Model, address: Address) -> Entry | None:
    """The figure as it is typed, or None if it is there no longer."""
    try:
        entry = _whole_entry(model, address)
        if address.number is None:
            return entry
        if not names_in(entry):
            return None
        return str(entry)[slice(*constants_in(str(entry))[address.number].span)]
    except (LookupError, ValueError, FormulaError):
        return None


def _whole_entry(model: Model, address: Address) -> Entry | None:
    header, of, name = model.header, address.of, address.name
    record: Any = holder_of(model, address)
    if address.holder == "variable" or of == "value":
        return header.variables[address.key or name].value
    if of == "distribution":
        return split_call(header.variables[name].distribution or "")[1][address.item]
    if isinstance(record, Event):
        return _in_event(header, record, address)
    if of == "set" and record:
        return next((entry for key, entry in record.set.items() if plain(key) == name), None)
    if of in OF_UTILITY:
        record = header.utility
    elif name and record:
        record = record.measures[name]
    entry: Entry | list[Entry] | None = getattr(record, of, None)
    return entry[address.item] if isinstance(entry, list) else entry


def _in_event(header: Header, event: Event, address: Address) -> Entry | None:
    if address.of == "values":
        return event.values[cell_of(header, address)[1]]
    if address.of == "probabilities":
        row, column = cell_of(header, address)
        return event.probabilities[row][column]
    if address.of == "rates" and event.sample:
        return event.sample.rates[cell_of(header, address)[0]]
    return getattr(event.sample, address.of, None)


def cell_of(header: Header, address: Address) -> tuple[int, int]:
    """Its row and column in its event's table. Raises ValueError if there is no such case."""
    given, row = [] if address.of == "values" else header.events[address.key].given, 0
    cases = address.case if address.of == "rates" else address.case[:-1]
    for name, outcome in zip(given, cases, strict=True):
        outcomes = outcomes_of(header, name)
        row = row * len(outcomes) + outcomes.index(outcome)
    if address.of == "rates":
        return row, 0
    return row, outcomes_of(header, address.key).index(address.case[-1])


def without(
    assumptions: Iterable[Assumption], name: str, *, of: Iterable[str]
) -> tuple[Assumption, ...]:
    """Less those that have this `name` and are `of` these keys."""
    return tuple(each for each in assumptions if not (each.name == name and each.of in of))


def renamed(
    assumptions: Iterable[Assumption], old: str, new: str, *, of: Iterable[str]
) -> tuple[Assumption, ...]:
    """With another `name`, in those that are `of` these keys."""
    return tuple(
        replace(each, name=new) if each.name == old and each.of in of else each
        for each in assumptions
    )
