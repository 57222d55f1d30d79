"""Add, change, rename and remove variables."""

import re
from contextlib import suppress
from typing import Any, TypeVar

from msgspec.structs import replace

from ..common.errors import DecisionTreeError, EditError
from ..common.text import tr
from ..distributions.families import read_call, renamed_in_distribution
from ..formula.rewriting import renamed
from ..formula.scope import Scope, names_in
from ..formula.tokens import is_name, plain
from ..model import addresses
from ..model.graph import Model
from ..model.records import (
    Assumption,
    Correlation,
    Entry,
    Flows,
    Header,
    InForce,
    Utility,
    Variable,
)
from ..model.workbooks import is_from_workbook, link_of
from .events import changing_outcomes
from .study_formulas import with_names

_T = TypeVar("_T")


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


def substitute(model: Model, names: dict[str, str]) -> None:
    """Change names wherever they are defined, set or used."""
    _rewrite_entries(model, names)
    model.configure(studies=with_names(model.header.studies, names))

    def with_new_keys(items: dict[str, _T]) -> dict[str, _T]:
        return {names.get(name, name): item for name, item in items.items()}

    links = [
        replace(link, inputs=with_new_keys(link.inputs), outputs=with_new_keys(link.outputs))
        for link in model.header.workbooks
    ]
    model.configure(variables=with_new_keys(model.header.variables), workbooks=links)
    for node in model.nodes():
        if not names.keys().isdisjoint(map(plain, node.set)):
            model.update(node.id, set={names.get(plain(k), k): v for k, v in node.set.items()})


def _rewrite_entries(model: Model, names: dict[str, str]) -> None:
    def rewrite(entry: Entry) -> Entry:
        used = not (is_from_workbook(entry) or names.keys().isdisjoint(names_in(entry)))
        return renamed(str(entry), names) if used else entry

    def rewrite_optional(entry: Entry | None) -> Entry | None:
        return None if entry is None else rewrite(entry)

    def rewrite_yearly(yearly: Entry | list[Entry] | None) -> Entry | list[Entry] | None:
        return list(map(rewrite, yearly)) if isinstance(yearly, list) else rewrite_optional(yearly)

    def rewrite_ranges(assumptions: tuple[Assumption, ...]) -> tuple[Assumption, ...]:
        return tuple(
            replace(
                each,
                name=names.get(each.name, each.name)
                if each.of in addresses.OF_A_VARIABLE
                else each.name,
                low=rewrite_optional(each.low),
                high=rewrite_optional(each.high),
                scenarios={name: rewrite(entry) for name, entry in each.scenarios.items()},
            )
            for each in assumptions
        )

    for node in model.nodes():
        assigned = {name: rewrite(entry) for name, entry in node.set.items()}
        new = replace(
            node,
            payoff=rewrite(node.payoff),
            probability=rewrite_optional(node.probability),
            when=rewrite_optional(node.when),
            set=assigned,
            years=rewrite_optional(node.years),
            yearly=rewrite_yearly(node.yearly),
            measures={
                name: Flows(rewrite(flows.payoff), rewrite_yearly(flows.yearly))
                for name, flows in node.measures.items()
            },
            assumptions=rewrite_ranges(node.assumptions),
        )
        if new != node:
            model.put(new)
    for node_id, records in list(model.former.items()):
        kept = [
            replace(r, probability=rewrite_optional(r.probability), when=rewrite_optional(r.when))
            for r in records
        ]
        model.remember(node_id, kept)
    header, now = model.header, model.header.in_force
    variables = {
        name: replace(
            v,
            value=rewrite(v.value),
            low=rewrite_optional(v.low),
            high=rewrite_optional(v.high),
            distribution=v.distribution and renamed_in_distribution(v.distribution, names),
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
                lot=rewrite_optional(sample.lot),
                rates=rates,
                fixed_cost=rewrite(sample.fixed_cost),
                unit_cost=rewrite(sample.unit_cost),
            )
        variable = event.variable and names.get(plain(event.variable), event.variable)
        values = list(map(rewrite, event.values))
        events[name] = replace(
            event,
            probabilities=rows,
            sample=sample,
            variable=variable,
            values=values,
            assumptions=rewrite_ranges(event.assumptions),
        )
    if utility := header.utility:
        points = [(rewrite(total), rewrite(level)) for total, level in utility.points]
        tolerance, exponent = (
            rewrite_optional(utility.risk_tolerance),
            rewrite_optional(utility.exponent),
        )
        utility = Utility(utility.kind, tolerance, rewrite(utility.wealth), exponent, points)
    model.configure(
        variables=variables,
        events=events,
        assumptions=rewrite_ranges(header.assumptions),
        correlations=[
            Correlation(names.get(c.first, c.first), names.get(c.second, c.second), c.rank)
            for c in header.correlations
        ],
        scenarios={
            scenario: {names.get(plain(k), k): rewrite(entry) for k, entry in own.items()}
            for scenario, own in header.scenarios.items()
        },
        in_force=now
        and InForce(
            now.name,
            {
                names.get(k, k): renamed_in_distribution(d, names)
                for k, d in now.distributions.items()
            },
        ),
        utility=utility,
        discount_rate=rewrite(header.discount_rate),
        horizon=rewrite_optional(header.horizon),
        measures={
            name: replace(
                each, price=rewrite(each.price), discount_rate=rewrite(each.discount_rate)
            )
            for name, each in header.measures.items()
        },
    )
