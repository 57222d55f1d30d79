"""The dials for each kind of figure: variables, settings, tables and branches."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, product

from ..common.errors import DecisionTreeError
from ..distributions.families import quantiles, read_call
from ..formula.entry import as_text, is_remainder
from ..formula.scope import Scope, names_behind, names_in
from ..formula.tokens import plain
from ..model.records import Entry, Header, Node
from ..solver.dial import Dial
from ..solver.effects import by_effect
from ..solver.probabilities import is_blank, read_distribution
from ..solver.solution import Solution
from .typed_entries import amount_entries, numbers_in, said_of, setting_entries

_PARTS = ("payoff", "set", "probability")


def with_range(solution: Solution, dial: Dial) -> Dial:
    """With the low and high ends that the model gives for it."""
    said = said_of(solution.tree, dial)
    if said.low is None and said.high is None:
        return dial
    low, high = (None if e is None else solution.scope.number(e) for e in (said.low, said.high))
    return replace(dial, stated=(low, high))


def sample_sizes(header: Header) -> set[str]:
    """The variables that set the size of a sample or its lot. These cannot be varied."""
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
    low, high = with_range(solution, Dial("variable", name)).stated
    if variable.distribution and (low is None or high is None):
        ends = quantiles(read_call(variable.distribution, Scope(variables)), [0.05, 0.95]).tolist()
        low, high = ends[0] if low is None else low, ends[1] if high is None else high
    return Dial(
        "variable",
        name,
        label=solution.tree.header.called(name),
        unit=variable.unit,
        base=scope.number(name),
        stated=(low, high),
        elsewhere=_largest_value(solution, name),
        serves_as_chance=name in solution.usage.typed_chances,
        in_percent=_in_percent(variable.value),
        uncertain=bool(drawn and names_behind([name], variables) & drawn.keys()),
        correlated=name in solution.at_means.copula.names,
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


def _row_dials(
    solution: Solution, dials: list[Dial], entries: Sequence[Entry], scope: Scope
) -> list[Dial]:
    """The dials of one node's probabilities. A 0 or a 1 is varied only if it has a range."""
    dials = [with_range(solution, dial) for dial in dials]
    if any(map(names_in, entries)):
        typed = zip(dials, entries, strict=True)
        found = [
            typed_alone(dial, entries, scope) for dial, e in typed if can_be_typed_alone(e, entries)
        ]
        inside = [
            each
            for dial, entry in zip(dials, entries, strict=True)
            if names_in(entry) and any(map(is_remainder, entries))
            for each in _figure_dials(solution, replace(dial, stated=(None, None)), entry)
        ]
        return [dial for dial in found if 0 < dial.base < 1 or dial.is_ranged] + inside
    if is_blank(entries):
        return []
    try:
        chances = tuple(read_distribution(entries, scope))
    except DecisionTreeError:  # the node is never reached
        return []
    found = [with_siblings(d, chances) for d in dials if 0 < chances[d.cell[1]] < 1 or d.is_ranged]
    if len(found) == 2:  # varying one is the same as varying the other
        first = min(found, key=lambda dial: is_remainder(entries[dial.cell[1]]))
        return [dial for dial in found if dial.is_ranged] or [first]
    return found


def _figure_dials(solution: Solution, whole: Dial, entry: Entry) -> list[Dial]:
    """One dial for a plain figure, or one for each number in a formula that uses variables."""
    if names_in(entry):
        return [with_range(solution, dial) for dial in numbers_in(whole, entry)]
    base = solution.scope.number_or_nan(entry)
    return [with_range(solution, replace(whole, base=base, in_percent=_in_percent(entry)))]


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
        if (name := plain(typed)) not in unread | sample_sizes(solution.tree.header)
        for dial in _figure_dials(solution, Dial("set", node.id, name=name), entry)
    ]


def of_variables(solution: Solution) -> Iterator[Dial]:
    sizes = sample_sizes(solution.tree.header) | loop_counters(solution)
    for name, each in solution.tree.header.variables.items():
        if name not in sizes and solution.usage.is_read(name):
            ranged = each.low is not None or each.high is not None or each.distribution
            if not ranged and names_in(each.value):
                yield from _figure_dials(solution, Dial("variable", name), each.value)
            elif not math.isnan(solution.scope.number_or_nan(name)):
                yield of_variable(solution, name)


def _counts(header: Header, dial: Dial) -> bool:
    """Whether it can change the value. A measure that has no price changes none."""
    of_measure = dial.name and dial.kind in ("payoff", "yearly", "header")
    return not of_measure or bool(header.measures[dial.name].price) or dial.is_ranged


def _is_varied(header: Header, dial: Dial) -> bool:
    """A 0 is taken as nothing typed, unless it has a range."""
    return (abs(dial.base) > 0 or dial.is_ranged) and _counts(header, dial)


def of_settings(solution: Solution) -> Iterator[Dial]:
    """The numbers of the utility, of time, of measures, of events and of distributions."""
    header = solution.tree.header
    distributed = filter(solution.usage.is_read, solution.at_means.distributions)
    for whole, entry in setting_entries(header, distributed):
        if whole.kind in ("value", "header") or not names_in(entry):
            yield from (d for d in _figure_dials(solution, whole, entry) if _is_varied(header, d))


def of_tables(solution: Solution) -> Iterator[Dial]:
    """The cells of the events' tables: the first row of every table, then the second, and so on."""
    events = solution.tree.header.events
    for row in range(max((len(event.probabilities) for event in events.values()), default=0)):
        for name, event in events.items():
            for entries in event.probabilities[row : row + 1]:
                dials = [Dial("cell", name, (row, n)) for n in range(len(entries))]
                yield from _row_dials(solution, dials, entries, solution.scope)


def has_fixed_years(node: Node, *, in_loop: bool) -> bool:
    """A list has an amount for each year, and a loop's rounds must keep in step."""
    return in_loop or any(isinstance(each.yearly, list) for each in node.flows().values())


def _of_parts(solution: Solution, parts: Iterable[tuple[int, str]]) -> Iterator[Dial]:
    tree, rows = solution.tree, dict[int, dict[str, list[Dial]]]()
    for place, part in parts:
        node = tree.node(place)
        if part == "payoff":
            for whole, entry in amount_entries(node):
                if whole.kind != "years" or not has_fixed_years(node, in_loop=solution.has_loop):
                    dials = _figure_dials(solution, whole, entry)
                    yield from (dial for dial in dials if _is_varied(tree.header, dial))
        elif part == "set" and node.set:
            yield from set_on_branch(solution, place)
        elif part == "probability" and node.probability is not None:
            if (parent := tree.parent(place)) not in rows:
                siblings = [tree.node(child) for child in tree.children(parent)]
                dials = [Dial("probability", each.id, (0, n)) for n, each in enumerate(siblings)]
                entries = [each.probability or 0 for each in siblings]
                rows[parent] = defaultdict(list)
                for dial in _row_dials(solution, dials, entries, solution.at(parent).scope):
                    rows[parent][dial.key].append(dial)
            yield from rows[parent][node.id]


def of_branches(solution: Solution) -> Iterator[Dial]:
    """The figures typed on branches, starting with those that could move the value most."""
    return _of_parts(solution, by_effect(solution))


def of_ranged(solution: Solution) -> Iterator[Dial]:
    """The typed figures that have a low or a high end of their own."""
    tree, header = solution.tree, solution.tree.header
    places = [tree.place_of(node.id) for node in tree.records() if node.assumptions]
    dials = _of_parts(solution, product(places, _PARTS))
    if header.assumptions or any(event.assumptions for event in header.events.values()):
        dials = chain(of_settings(solution), of_tables(solution), dials)
    return (dial for dial in dials if dial.is_ranged)
