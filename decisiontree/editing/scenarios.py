"""Scenarios: named sets of figures that stand in for those of the base case.

A variable's figure in a scenario is kept in the header, and any other figure's in its `Assumption`,
so that it follows its branch through every edit. To put a scenario in force is to swap its figures
with the model's. The base case's then wait in its place, and a second swap brings them back.
"""

from collections.abc import Iterator

from ..common import limits
from ..common.errors import EditError
from ..common.text import listed, tr
from ..formula.tokens import plain
from ..model.addresses import Address, entry_at, said_at
from ..model.graph import Model
from ..model.records import Assumption, Entry, Header, InForce
from . import assumptions, variables


def in_force(model: Model) -> str | None:
    """None in the base case."""
    return now.name if (now := model.header.in_force) else None


def _described(model: Model) -> Iterator[tuple[Address, Assumption]]:
    header = model.header
    records = [
        (Address("model"), header.assumptions),
        *((Address("event", name), event.assumptions) for name, event in header.events.items()),
        *((Address("node", n.id), n.assumptions) for n in model.nodes() if n.assumptions),
    ]
    return ((holder.at(each), each) for holder, own in records for each in own)


def values_of(header: Header, variable: str) -> dict[str, Entry]:
    """By scenario, of those that change the variable."""
    typed = ((name, *pair) for name, own in header.scenarios.items() for pair in own.items())
    return {name: entry for name, key, entry in typed if plain(key) == variable}


def held_by(model: Model, name: str) -> dict[Address, Entry]:
    """A scenario's own figures or, while it is in force, those of the base case that it hides."""
    _require(model, name)
    found = {at: said.scenarios[name] for at, said in _described(model) if name in said.scenarios}
    typed = model.header.scenarios[name].items()
    return found | {Address("variable", plain(variable)): entry for variable, entry in typed}


def base_entry(model: Model, address: Address) -> Entry | None:
    """What the base case has there, if the scenario in force has something else."""
    if (name := in_force(model)) is None:
        return None
    if isinstance(said := said_at(model, address), Assumption):
        return said.scenarios.get(name)
    return model.header.scenarios[name].get(address.key)


def hold(model: Model, name: str, address: Address, entry: Entry | None) -> None:
    """Keep a figure under a scenario's name or, with None, keep none."""
    said, known = said_at(model, address), model.header.scenarios
    if address.holder == "variable":
        own = {plain(variable): each for variable, each in known[name].items()}
        model.configure(scenarios=known | {name: _with(own, address.key, entry)})
    elif isinstance(said, Assumption):
        assumptions.describe(model, address, scenarios=_with(said.scenarios, name, entry))


def _with(entries: dict[str, Entry], key: str, entry: Entry | None) -> dict[str, Entry]:
    if entry is None:
        return {other: each for other, each in entries.items() if other != key}
    return entries | {key: entry}


def _swap(model: Model, name: str) -> None:
    for address, entry in held_by(model, name).items():
        if (own := entry_at(model, address)) is not None:
            assumptions.retype(model, address, entry)
            hold(model, name, address, own)
        elif address.holder == "variable":
            cause = tr("There is no variable “{name}” to set.", name=address.key)
            raise EditError(tr("Scenario “{name}”: {cause}", name=name, cause=cause))


def switch(model: Model, name: str | None) -> None:
    """Put a scenario in force or, with None, the base case. A saved file is the same either way.

    A variable that the scenario gives a value has no distribution meanwhile.
    """
    if old := model.header.in_force:
        for variable, distribution in old.distributions.items():
            variables.describe(model, variable, distribution=distribution)
        _swap(model, old.name)
        model.configure(in_force=None)
    if name is not None:
        _swap(model, name)
        model.configure(in_force=InForce(name))
        for variable in model.header.scenarios[name]:
            set_aside_distribution(model, variable, model.header.variables[variable].distribution)


def set_aside_distribution(model: Model, variable: str, distribution: str | None) -> None:
    """Until the scenario in force is left."""
    if distribution and (now := model.header.in_force):
        model.configure(in_force=InForce(now.name, now.distributions | {variable: distribution}))
        variables.describe(model, variable, distribution=None)


def in_scenario(model: Model, name: str | None) -> Model:
    """A copy with that scenario in force, or the model itself if it is so already."""
    if in_force(model) != name:
        switch(model := model.copy(), name)
    return model


def _require(model: Model, name: str) -> None:
    if name not in (known := model.header.scenarios):
        message = tr("There is no scenario “{name}”.", name=name)
        if known:
            message += tr(" The scenarios are {names}.", names=listed(known))
        raise EditError(message)


def _free_name(model: Model, wanted: str) -> str:
    if not (name := " ".join(wanted.split())):
        raise EditError(tr("A scenario needs a name."))
    if name.casefold() in map(str.casefold, (*model.header.scenarios, tr("Base case"))):
        raise EditError(tr("The name “{name}” is already in use.", name=name))
    return name


def add(model: Model, wanted: str) -> None:
    """Put a new scenario in force. It starts with the figures of the one that was."""
    name, source, known = _free_name(model, wanted), in_force(model), model.header.scenarios
    if len(known) >= limits.SCENARIOS:
        raise EditError(tr("A model can have up to {n:,} scenarios.", n=limits.SCENARIOS))
    switch(model, None)
    model.configure(scenarios=model.header.scenarios | {name: {}})
    _clear(model, name)  # a pasted branch may bring figures under this name
    for address, entry in held_by(model, source).items() if source else ():
        if entry_at(model, address) is not None:
            hold(model, name, address, entry)
    switch(model, name)


def _clear(model: Model, name: str) -> None:
    for address in held_by(model, name):
        if entry_at(model, address) is not None:
            hold(model, name, address, None)


def remove(model: Model, name: str) -> None:
    if in_force(model) == name:
        switch(model, None)
    _clear(model, name)
    model.configure(scenarios={k: v for k, v in model.header.scenarios.items() if k != name})


def rename(model: Model, old: str, wanted: str) -> None:
    """It is left in force, and keeps its place among the others."""
    order = list(model.header.scenarios)
    if " ".join(wanted.split()) != old:
        switch(model, old)
        add(model, wanted)
        order[order.index(old)] = in_force(model) or ""
        remove(model, old)
        model.configure(scenarios={name: model.header.scenarios[name] for name in order})
