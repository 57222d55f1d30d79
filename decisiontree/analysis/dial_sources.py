"""The dials for each kind of figure: variables, settings, tables and branches."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..common.errors import DecisionTreeError
from ..distributions.families import quantiles, read_call, split_call
from ..formula.constants import constants_in
from ..formula.entry import as_text, is_remainder
from ..formula.scope import Scope, names_behind, names_in
from ..formula.tokens import plain
from ..model.records import Entry, Node
from ..solver.dial import Dial
from ..solver.effects import by_effect
from ..solver.probabilities import is_blank, read_distribution
from ..solver.solution import Solution

_OF_UTILITY = {
    "exponential": ["risk_tolerance"],
    "logarithmic": ["wealth"],
    "power": ["wealth", "exponent"],
    "points": [],
}


def sample_sizes(solution: Solution) -> set[str]:
    """The variables that set the size of a sample or its lot. These cannot be varied."""
    header = solution.tree.header
    samples = [event.sample for event in header.events.values() if event.sample]
    return names_behind(
        [entry for each in samples for entry in (each.size, each.lot)], header.variables
    )


def loop_counters(solution: Solution) -> set[str]:
    """The set names that conditions read, in a model with a loop. They are its bookkeeping."""
    if not solution.has_loop:
        return set()
    conditions = (node.when for node in solution.tree.records())
    return names_behind(conditions, solution.tree.header.variables) & solution.set_names


def _in_percent(entry: Entry | None) -> bool:
    return plain(as_text(entry)).endswith("%") and not names_in(entry)


def of_variable(solution: Solution, name: str) -> Dial:
    """Its range is as stated or, if it has a distribution, from the 5th to the 95th percentile."""
    scope, variables = solution.scope, solution.tree.header.variables
    variable, drawn = variables[name], solution.at_means.distributions
    low, high = (
        None if entry is None else scope.number(entry) for entry in (variable.low, variable.high)
    )
    if variable.distribution and (low is None or high is None):
        ends = quantiles(read_call(variable.distribution, Scope(variables)), [0.05, 0.95]).tolist()
        low, high = ends[0] if low is None else low, ends[1] if high is None else high
    return Dial(
        "variable",
        name,
        label=name,
        base=scope.number(name),
        stated=(low, high),
        elsewhere=_largest_value(solution, name),
        serves_as_chance=name in solution.usage.typed_chances,
        in_percent=_in_percent(variable.value),
        uncertain=bool(drawn and names_behind([name], variables) & drawn.keys()),
    )


def _largest_value(solution: Solution, name: str) -> float:
    """A name's value furthest from 0, at the root or on the first branches that set it."""
    places = solution.usage.setters.get(name, [])[:20]
    values = [solution.at(place).scope.number_or_nan(name) for place in (0, *places)]
    return max((value for value in values if not math.isnan(value)), key=abs, default=0)


def with_siblings(dial: Dial, chances: Sequence[float]) -> Dial:
    """A probability's dial, with the others of its node keeping their proportions as it moves."""
    base = chances[dial.cell[1]]
    return replace(dial, base=base, row=tuple(chances), room=1 - base)


def can_be_typed_alone(entry: Entry, entries: Sequence[Entry]) -> bool:
    """Whether the entry is a plain number, beside a # that can make up for a change in it."""
    return not (is_remainder(entry) or names_in(entry)) and any(map(is_remainder, entries))


def typed_alone(dial: Dial, entries: Sequence[Entry], scope: Scope) -> Dial:
    """A probability's dial, with only # making up the difference, so that formulas are kept."""
    typed = math.fsum(scope.number_or_nan(e) for e in entries if not is_remainder(e))
    room = max(0, 1 - typed) if math.isfinite(typed) else 1
    return replace(dial, base=scope.number(entries[dial.cell[1]]), room=room)


def _row_dials(dials: list[Dial], entries: Sequence[Entry], scope: Scope) -> list[Dial]:
    """The dials of one node's probabilities. A 0 or a 1 is taken as deliberate, and not varied."""
    if any(map(names_in, entries)):
        typed = zip(dials, entries, strict=True)
        found = [
            typed_alone(dial, entries, scope) for dial, e in typed if can_be_typed_alone(e, entries)
        ]
        inside = [
            each
            for dial, entry in zip(dials, entries, strict=True)
            if names_in(entry) and any(map(is_remainder, entries))
            for each in _figure_dials(dial, entry, scope)
        ]
        return [dial for dial in found if 0 < dial.base < 1] + inside
    if is_blank(entries):
        return []
    try:
        chances = tuple(read_distribution(entries, scope))
    except DecisionTreeError:  # the node is never reached
        return []
    found = [with_siblings(dial, chances) for dial in dials if 0 < chances[dial.cell[1]] < 1]
    if len(found) == 2:  # varying one is the same as varying the other
        return [min(found, key=lambda dial: is_remainder(entries[dial.cell[1]]))]
    return found


def _figure_dials(whole: Dial, entry: Entry, scope: Scope) -> list[Dial]:
    """One dial for a plain figure, or one for each number in a formula that uses variables."""
    if names_in(entry):
        return [
            replace(whole, constant=n, base=each.value, in_percent=each.in_percent)
            for n, each in enumerate(constants_in(str(entry)))
        ]
    return [replace(whole, base=scope.number_or_nan(entry), in_percent=_in_percent(entry))]


def set_on_branch(solution: Solution, place: int) -> list[Dial]:
    node = solution.tree.node(place)
    unread = {each.name for each in solution.usage.unread if each.place == place}
    unread |= loop_counters(solution)
    return [
        replace(
            dial,
            elsewhere=0 if dial.base else _largest_value(solution, name),
            serves_as_chance=dial.constant is None and name in solution.usage.typed_chances,
        )
        for typed, entry in node.set.items()
        if (name := plain(typed)) not in unread | sample_sizes(solution)
        for dial in _figure_dials(Dial("set", node.id, name=name), entry, solution.scope)
    ]


def of_variables(solution: Solution) -> Iterator[Dial]:
    sizes, scope = sample_sizes(solution) | loop_counters(solution), solution.scope
    for name, each in solution.tree.header.variables.items():
        if name not in sizes and solution.usage.is_read(name):
            ranged = each.low is not None or each.high is not None or each.distribution
            if not ranged and names_in(each.value):
                yield from _figure_dials(Dial("variable", name), each.value, scope)
            elif not math.isnan(scope.number_or_nan(name)):
                yield of_variable(solution, name)


def of_settings(solution: Solution) -> Iterator[Dial]:
    """The numbers of the utility, of time, of measures, of events and of distributions."""
    header, scope = solution.tree.header, solution.scope
    typed: list[tuple[Dial, Entry | None]] = []
    if (utility := header.utility) and header.criterion == "expected":
        fields = _OF_UTILITY[utility.kind]
        typed += [(Dial("utility", field), getattr(utility, field)) for field in fields]
    for name, event in header.events.items():
        if sample := event.sample:
            dial = Dial("rate", name, serves_as_chance=sample.model != "poisson")
            typed += [(replace(dial, cell=(0, n)), rate) for n, rate in enumerate(sample.rates)]
    for name, event in header.events.items():
        typed += [(Dial("value", name, (0, n)), each) for n, each in enumerate(event.values)]
    typed += [(Dial("header", key), getattr(header, key)) for key in ("discount_rate", "horizon")]
    for name, measure in header.measures.items():
        keys = ("price", "discount_rate") if measure.price else ()
        typed += [(Dial("header", key, name=name), getattr(measure, key)) for key in keys]
    for name in filter(solution.usage.is_read, solution.at_means.distributions):
        parameters = split_call(header.variables[name].distribution or "")[1]
        typed += [(Dial("parameter", name, (0, n)), each) for n, each in enumerate(parameters)]
    for dial, entry in typed:
        if (entry is not None and dial.kind in ("value", "header") and names_in(entry)) or (
            entry is not None and not names_in(entry) and scope.number_or_nan(entry)
        ):
            yield from _figure_dials(dial, entry, scope)


def of_tables(solution: Solution) -> Iterator[Dial]:
    """The cells of the events' tables: the first row of every table, then the second, and so on."""
    events = solution.tree.header.events
    for row in range(max((len(event.probabilities) for event in events.values()), default=0)):
        for name, event in events.items():
            for entries in event.probabilities[row : row + 1]:
                dials = [Dial("cell", name, (row, n)) for n in range(len(entries))]
                yield from _row_dials(dials, entries, solution.scope)


def _amounts(solution: Solution, node: Node) -> Iterator[tuple[Dial, Entry]]:
    """A branch's payoffs and years. A measure that has no price changes no value."""
    if not node.is_timed:
        yield from [(Dial("payoff", node.id), node.payoff)] if node.payoff else []
        return
    flows = node.flows()
    listed = any(isinstance(each.yearly, list) for each in flows.values())
    if node.years and not listed and not solution.has_loop:  # a loop's rounds must keep in step
        yield Dial("years", node.id), node.years
    for name, each in flows.items():
        if name and not solution.tree.header.measures[name].price:
            continue
        if each.payoff:
            yield Dial("payoff", node.id, name=name), each.payoff
        for n, entry in enumerate(each.entries()[1:]):
            if entry:
                yield Dial("yearly", node.id, (0, n), name), entry


def of_branches(solution: Solution) -> Iterator[Dial]:
    """The figures typed on branches, starting with those that could move the value most."""
    tree, rows = solution.tree, dict[int, dict[str, list[Dial]]]()
    for place, part in by_effect(solution):
        node, scope = tree.node(place), solution.scope
        if part == "payoff":
            for whole, entry in _amounts(solution, node):
                yield from (
                    dial for dial in _figure_dials(whole, entry, scope) if abs(dial.base) > 0
                )
        elif part == "set" and node.set:
            yield from set_on_branch(solution, place)
        elif part == "probability" and node.probability is not None:
            if (parent := tree.parent(place)) not in rows:
                siblings = [tree.node(child) for child in tree.children(parent)]
                dials = [Dial("probability", each.id, (0, n)) for n, each in enumerate(siblings)]
                entries = [each.probability or 0 for each in siblings]
                rows[parent] = defaultdict(list)
                for dial in _row_dials(dials, entries, solution.at(parent).scope):
                    rows[parent][dial.key].append(dial)
            yield from rows[parent][node.id]
