"""Add, change, rename and remove variables."""

from typing import Any

from msgspec.structs import replace

from ..continuous.renaming import with_names
from ..errors import EditError
from ..formula.scope import names_in
from ..formula.tokens import is_name, plain, renamed
from ..model.graph import Model
from ..model.records import Entry, Utility, Variable
from ..text import tr
from .events import changing_outcomes


def checked_name(text: str) -> str:
    name = "_".join(plain(text).split())
    if not is_name(name):
        raise EditError(
            tr(
                "“{name}” cannot be a name. Use letters, digits and _, and start with a letter.",
                name=text,
            )
        )
    return name


def define(model: Model, name: str, value: Entry) -> None:
    """Add a variable, or give one a new value."""
    name, variables = checked_name(name), model.header.variables
    variable = replace(variables[name], value=value) if name in variables else Variable(value)
    with changing_outcomes(model):  # it may be the size of a sample
        model.configure(variables=variables | {name: variable})


def override(model: Model, name: str, value: Entry) -> None:
    """Give a new value to a variable that must already exist."""
    if plain(name) not in model.header.variables:
        raise EditError(tr("There is no variable “{name}” to set.", name=name))
    define(model, name, value)


def describe(model: Model, name: str, **fields: Any) -> None:
    """Change a variable's `low`, `high` or `distribution`."""
    variables = model.header.variables
    model.configure(variables=variables | {name: replace(variables[name], **fields)})


def remove(model: Model, name: str) -> None:
    model.configure(variables={k: v for k, v in model.header.variables.items() if k != name})


def rename(model: Model, old: str, new: str) -> None:
    """Rename a variable, in every formula too."""
    new = checked_name(new)
    if new != old and new in all_names(model):
        raise EditError(tr("The name “{name}” is already in use.", name=new))
    substitute(model, {old: new})


def all_names(model: Model) -> list[str]:
    """Model variables, then the names that only branches set."""
    assigned = (plain(name) for node in model.nodes() for name in node.set)
    return list(dict.fromkeys((*model.header.variables, *assigned)))


def substitute(model: Model, names: dict[str, str]) -> None:
    """Change names wherever they are defined, set or used."""
    _rewrite_entries(model, names)
    model.configure(studies=with_names(model.header.studies, names))
    model.configure(variables={names.get(k, k): v for k, v in model.header.variables.items()})
    for node in model.nodes():
        if not names.keys().isdisjoint(map(plain, node.set)):
            model.update(node.id, set={names.get(plain(k), k): v for k, v in node.set.items()})


def _rewrite_entries(model: Model, names: dict[str, str]) -> None:
    def rewrite(entry: Entry) -> Entry:
        used = isinstance(entry, str) and not names.keys().isdisjoint(names_in(entry))
        return renamed(str(entry), names) if used else entry

    def maybe(entry: Entry | None) -> Entry | None:
        return None if entry is None else rewrite(entry)

    for node in model.nodes():
        assigned = {name: rewrite(entry) for name, entry in node.set.items()}
        new = replace(
            node, payoff=rewrite(node.payoff), probability=maybe(node.probability), set=assigned
        )
        if new != node:
            model.put(new)
    header = model.header
    variables = {
        name: Variable(
            rewrite(v.value),
            maybe(v.low),
            maybe(v.high),
            v.distribution and renamed(v.distribution, names),
        )
        for name, v in header.variables.items()
    }
    events = {}
    for name, event in header.events.items():
        rows = [list(map(rewrite, row)) for row in event.probabilities]
        if sample := event.sample:
            rates = list(map(rewrite, sample.rates))
            sample = replace(
                sample,
                size=rewrite(sample.size),
                lot=maybe(sample.lot),
                rates=rates,
                fixed_cost=rewrite(sample.fixed_cost),
                unit_cost=rewrite(sample.unit_cost),
            )
        events[name] = replace(event, probabilities=rows, sample=sample)
    if utility := header.utility:
        points = [(rewrite(total), rewrite(level)) for total, level in utility.points]
        tolerance, exponent = maybe(utility.risk_tolerance), maybe(utility.exponent)
        utility = Utility(utility.kind, tolerance, rewrite(utility.wealth), exponent, points)
    model.configure(variables=variables, events=events, utility=utility)
