"""Make an event an uncertain quantity, or a fresh draw at each of its nodes."""

from ..common.errors import EditError
from ..common.text import listed, tr
from ..model.graph import Model
from ..model.records import Entry
from . import events, variables


def set_variable(model: Model, event: str, name: str | None) -> None:
    """Name the quantity that revealing the event sets or, with None, have it set none.

    A change of name reaches every formula. First values are the labels that are numbers.
    """
    old = events.named(model, event).variable
    if name is None or not name.strip():
        events.update(model, event, variable=None, values=[])
        return
    name = variables.checked_name(name)
    if name in model.header.variables:
        raise EditError(tr("The name “{name}” is already in use.", name=name))
    if old is None or old in model.header.variables:  # the formulas then mean the model's
        events.update(model, event, variable=name, values=events.values_of(model.header, event))
    else:
        variables.rename(model, old, name)


def set_value(model: Model, event: str, position: int, entry: Entry) -> None:
    """Give the event's variable this value at the outcome in this position."""
    if events.named(model, event).variable is None:
        raise EditError(tr("First name the variable that “{name}” sets.", name=event))
    values = events.values_of(model.header, event)
    if not 0 <= position < len(values):
        raise EditError(tr("“{name}” has no outcome {n}.", name=event, n=position + 1))
    values[position] = entry
    events.update(model, event, values=values)


def set_repeated(model: Model, event: str, flag: bool) -> None:
    """Make each node of the event a fresh draw, or all of them one outcome."""
    events.named(model, event)
    if flag and (users := events.dependants(model, event)):
        raise EditError(
            tr(
                "“{name}” cannot be drawn afresh each time, as it is needed by {others}.",
                name=event,
                others=listed(users),
            )
        )
    events.update(model, event, repeated=flag)
