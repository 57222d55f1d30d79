"""Add, change, rename and remove variables."""

import re
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from ..common.errors import DecisionTreeError, EditError
from ..common.text import tr
from ..distributions.families import read_call
from ..formula.scope import Scope
from ..formula.tokens import is_name, plain
from ..model import addresses
from ..model.graph import Model
from ..model.records import (
    Entry,
    Header,
    Variable,
)
from ..model.workbooks import is_from_workbook, link_of
from .events import changing_outcomes
from .substitution import substitute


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


def name_from(words: str) -> str:
    """A name for formulas.

    >>> [name_from(words) for words in ("Unit cost ($/t)", "2026 sales", "R&D spend")]
    ['Unit_cost', '_2026_sales', 'R_D_spend']
    """
    name = "_".join(re.findall(r"\w+", re.sub(r"(?<=.)\(.*\)\s*$", "", plain(words))))
    return checked_name(name if is_name(name) or not name else f"_{name}")


def define(model: Model, name: str, value: Entry) -> None:
    """Add a variable, or give one a new value."""
    name, variables = checked_name(name), model.header.variables
    if name not in variables and (event := quantities(model.header).get(name)):
        raise EditError(
            tr("“{name}” takes its values from the uncertainty “{event}”.", name=name, event=event)
        )
    variable = replace(variables[name], value=value) if name in variables else Variable(value)
    with changing_outcomes(model):  # it may be the size of a sample
        model.configure(variables=variables | {name: variable})


def fix(model: Model, name: str, value: Entry) -> None:
    """Give a variable that must already exist this value, in place of any distribution too."""
    if plain(name) not in model.header.variables:
        raise EditError(tr("There is no variable “{name}” to set.", name=name))
    define(model, name, value)
    describe(model, plain(name), distribution=None)


def describe(model: Model, name: str, **fields: Any) -> None:
    """Change a variable's range, distribution, label, unit or source."""
    variables = model.header.variables
    model.configure(variables=variables | {name: replace(variables[name], **fields)})


def give_distribution(model: Model, name: str, text: str) -> None:
    """A variable that has no value of its own yet takes the mean."""
    known = model.header.variables
    if name not in known or known[name].value in (0, ""):
        mean = 0.0
        with suppress(DecisionTreeError):  # it shows up as a problem
            mean = read_call(text, Scope(known)).mean()
        define(model, name, float(f"{mean:.12g}"))
    describe(model, name, distribution=text)


def remove(model: Model, name: str) -> None:
    """An input of a workbook that has a value of its own goes back to its cell's."""
    header = model.header
    own, link = header.variables.get(name), link_of(header, name)
    if link and own and is_from_workbook(own.value):
        message = tr(
            "“{name}” comes from “{file}”. Change the link to remove it.",
            name=name,
            file=link.file_name,
        )
        raise EditError(message)
    said = addresses.without(header.assumptions, name, of=addresses.OF_A_VARIABLE)
    kept = {k: v for k, v in header.variables.items() if k != name}
    pairs = [each for each in header.correlations if name not in (each.first, each.second)]
    scenarios = {
        scenario: {k: entry for k, entry in own.items() if plain(k) != name}
        for scenario, own in header.scenarios.items()
    }
    model.configure(variables=kept, assumptions=said, correlations=pairs, scenarios=scenarios)


def rename(model: Model, old: str, new: str) -> None:
    """Rename a variable, in every formula too."""
    new = checked_name(new)
    if new != old and new in all_names(model):
        raise EditError(tr("The name “{name}” is already in use.", name=new))
    substitute(model, {old: new})


def rename_setting(model: Model, node_id: str, old: str, new: str) -> None:
    """Make one branch set another name, and change nothing else."""
    node = model[node_id]
    typed = {new if plain(name) == old else name: v for name, v in node.set.items()}
    said = addresses.renamed(node.assumptions, old, new, of=["set"])
    model.update(node_id, set=typed, assumptions=said)


def set_on_branch(model: Model, node_id: str, name: str, entry: Entry | None) -> None:
    """Have a branch set a name or, with None, no longer. A new name is set last."""
    node, name = model[node_id], checked_name(name)
    key = next((typed for typed in node.set if plain(typed) == name), name)
    if entry is not None:
        model.update(node_id, set=node.set | {key: entry})
    elif key in node.set:
        said = addresses.without(node.assumptions, name, of=["set"])
        model.update(node_id, set={k: v for k, v in node.set.items() if k != key}, assumptions=said)


def all_names(model: Model) -> list[str]:
    """Model variables, then the names that only events or branches set."""
    assigned = (plain(name) for node in model.nodes() for name in node.set)
    return list(dict.fromkeys((*model.header.variables, *quantities(model.header), *assigned)))


def quantities(header: Header) -> dict[str, str]:
    """The names that events set, each with an event that does."""
    return {plain(e.variable): name for name, e in header.events.items() if e.variable}
