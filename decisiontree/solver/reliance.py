"""How a tree's figures rely on the variables that have distributions."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

import networkx as nx

from ..formula.functions import TIME
from ..formula.linearity import Dependence, dependence, together
from ..formula.parser import parse
from ..formula.scope import names_in
from ..formula.tokens import plain
from ..model.records import Entry
from .attitudes import NEUTRAL, Extreme
from .inputs import Inputs

_CONSTANT = Dependence()


class Reliance(NamedTuple):
    """Sets of the variables that have distributions.

    A variable that enters the payoffs only linearly can be replaced by its mean, if the attitude is
    neutral. One that is in a probability or a nonlinear term, or under a utility, must be drawn.
    So must those that are correlated, as the mean of x·y is then not the product of their means.
    """

    everything: frozenset[str] = frozenset()  # all that a payoff or a probability reads
    of_chances: frozenset[str] = frozenset()  # those that a probability reads
    to_draw: frozenset[str] = frozenset()
    of_conditions: frozenset[str] = frozenset()  # which no decision may see
    of_years: frozenset[str] = frozenset()  # those on which it depends how long a branch lasts
    of_rate: frozenset[str] = frozenset()  # those that the discount rate reads


def reliance(inputs: Inputs, fixed: Collection[str] = ()) -> Reliance:
    """`fixed` names variables that are given a number, in place of a formula or distribution."""
    drawn = inputs.at_means.distributions.keys() - fixed
    if not drawn:
        return Reliance()
    tree, known = inputs.tree, _of_names(inputs, drawn, fixed)
    payoffs = _of_entries((node.payoff for node in tree.flat.nodes), known)
    if timed := [tree.node(place) for place in inputs.entries.timed]:
        amounts = _of_entries((entry for node in timed for entry in node.amounts()), known)
        timing = _of_entries(
            [*tree.header.timing_entries(), *(node.years for node in timed)], known
        )
        payoffs = together([payoffs, amounts, Dependence(timing.names, timing.names)])
    conditions = _of_entries((tree.node(place).when for place in inputs.entries.setters), known)
    tables = (entry for event in tree.header.events.values() for entry in event.entries())
    chances = _of_entries([*tables, *(node.probability for node in tree.flat.nodes)], known).names
    curved = not (inputs.attitude is NEUTRAL or isinstance(inputs.attitude, Extreme))
    to_draw = chances | (payoffs.names if curved else payoffs.nonlinear)
    years, rate = known.get(TIME, _CONSTANT), _of_entries([tree.header.discount_rate], known)
    everything = payoffs.names | chances
    to_draw = to_draw.union(inputs.at_means.copula.among(everything).names)
    return Reliance(everything, chances, to_draw, conditions.names, years.names, rate.names)


def _of_names(inputs: Inputs, drawn: set[str], fixed: Collection[str]) -> dict[str, Dependence]:
    """How each name depends on the drawn variables.

    A name that branches set is taken to have all its definitions at once. That may draw a variable
    needlessly, but never misses one.
    """
    definitions: dict[str, set[Entry]] = {
        name: set() if name in fixed else {each.value}
        for name, each in inputs.at_means.variables.items()
    }
    for place in inputs.entries.setters:
        for name, entry in inputs.tree.node(place).set.items():
            definitions.setdefault(plain(name), set()).add(entry)
    definitions[TIME] = {inputs.tree.node(place).years or 0 for place in inputs.entries.timed}
    for event in inputs.tree.header.events.values():
        definitions.setdefault(plain(event.variable or ""), set()).update(event.values)
    readers: nx.DiGraph[str] = nx.DiGraph()
    readers.add_nodes_from(drawn)
    for name, entries in definitions.items():
        readers.add_edges_from((used, name) for entry in entries for used in names_in(entry))
    known = {name: Dependence(frozenset([name])) for name in drawn}
    waiting = dict.fromkeys(reader for name in drawn for reader in readers[name])
    while waiting:  # until nothing grows, as a branch may set a name from itself
        del waiting[name := next(iter(waiting))]
        before = known.get(name, _CONSTANT)
        known[name] = together([before, _of_entries(definitions[name], known)])
        if known[name] != before:
            waiting |= dict.fromkeys(readers[name])
    return known


def _of_entries(entries: Iterable[Entry | None], known: dict[str, Dependence]) -> Dependence:
    found = set()
    for entry in set(entries):
        if isinstance(entry, str) and not known.keys().isdisjoint(names := names_in(entry)):
            found.add(_of_formula(entry, *[known.get(name, _CONSTANT) for name in names]))
    return together(found)


@lru_cache(maxsize=1 << 17)
def _of_formula(text: str, *of_names: Dependence) -> Dependence:
    formula = parse(text)
    return dependence(
        formula.expression, dict(zip(formula.names, of_names, strict=True)).__getitem__
    )
