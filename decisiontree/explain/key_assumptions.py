"""The assumptions in one table, those that the model says most about first."""

from collections.abc import Iterator
from itertools import islice

from ..analysis.dial_sources import loop_counters
from ..analysis.inventory import Inventory, Listed
from ..analysis.typed_entries import said_of
from ..common.text import listed, shortened, tr
from ..distributions.families import with_spread_named
from ..formula.entry import as_literal, as_text
from ..formula.scope import names_in
from ..model.addresses import Address, entry_at, said_at
from ..model.numbers import amount, percentage
from ..model.records import Entry, Event
from ..solver.solution import Solution
from .briefing import without_blank_columns
from .findings import Figure, Rows, Table
from .input_names import in_words

_MOST_OUTCOMES = 5


def key_assumptions(solution: Solution, most: int) -> tuple[Table, int]:
    """A table of at most so many, and how many there are. An uncertainty counts as one."""
    tree = solution.tree
    model, inventory = tree.model(), Inventory(tree)
    counters = loop_counters(solution)
    ranked: list[tuple[int, Address, Listed]] = []
    for address, figure in inventory.figures.items():
        said = said_of(tree, figure.dial)
        is_described = bool(said.label or said.source or said.low is not None)
        if is_described or _is_typed_alone(solution, address, figure, counters):
            rank = 0 if is_described else 1 if figure.group in ("variables", "settings") else 2
            ranked.append((rank, address, figure))
    ranked.sort(key=lambda each: each[0])
    events = tree.header.events
    leading = sum(rank < 2 for rank, _, _ in ranked)
    uncertainties = [*islice(_of_events(solution), max(most // 2, most - leading))]
    chosen = ranked[: most - len(uncertainties)]
    rows: Rows = []
    named = in_words(tree, [figure.dial for _, _, figure in chosen])
    for (_, address, _), dial in zip(chosen, named, strict=True):
        said = said_at(model, address)
        distribution = with_spread_named(getattr(said, "distribution", None) or "")
        value = distribution or _value(solution, entry_at(model, address))
        ends = [_value(solution, end) for end in (said.low, said.high)]
        span = tr("{low} to {high}", low=ends[0] or value, high=ends[1] or value) * any(ends)
        rows.append([_as_a_title(dial.label), value, said.unit or dial.unit, span, said.source])
    rows[leading:leading] = uncertainties
    columns = [tr("Name"), tr("Value"), tr("Unit"), tr("Range"), tr("Source")]
    table = without_blank_columns("", columns, rows)
    return table, len(ranked) + len(events) + inventory.left_out


def _is_typed_alone(
    solution: Solution, address: Address, figure: Listed, counters: set[str]
) -> bool:
    """Whether it is a figure in its own right: no part of a formula, nor of an uncertainty."""
    if figure.group == "numbers" or address.holder == "event":
        return False
    if address.holder != "variable":
        is_a_counter = figure.dial.kind == "set" and figure.dial.name in counters
        return figure.dial.kind not in ("when", "years") and not is_a_counter
    variable = solution.tree.header.variables[address.key]
    is_typed = bool(variable.distribution) or not names_in(variable.value)
    is_a_start = variable.value == 0 and address.key in solution.set_names
    return is_typed and not (is_a_start or solution.usage.is_overridden(address.key))


def _as_a_title(name: str) -> str:
    if name.count("“") == 1 and name[0] + name[-1] == "“”":
        return name[1:-1]
    return name[0].upper() + name[1:] if name.startswith("the ") else name


def _value(solution: Solution, entry: Entry | None) -> str:
    """A percentage, or a formula, stays as it was typed."""
    if entry is None or (number := as_literal(entry)) is None or as_text(entry).endswith("%"):
        return "" if entry is None else shortened(as_text(entry), 60)
    return amount(number)


def _of_events(solution: Solution) -> Iterator[list[str | Figure]]:
    for name, event in solution.tree.header.events.items():
        sources = dict.fromkeys(each.source for each in event.assumptions if each.source)
        yield [name, _outcomes(solution, name, event), event.unit, "", "; ".join(sources)]


def _outcomes(solution: Solution, name: str, event: Event) -> str:
    network = solution.at(0).network
    if event.given:
        return tr("Depends on {names}", names=listed(event.given))
    if event.sample or name in network.problems:
        return tr("{n:,} outcomes", n=len(solution.outcomes(name)))
    labels = [_value(solution, entry) for entry in event.values] or event.outcomes
    chances = map(percentage, network.typed_table(name)[0].tolist())
    cases = [
        tr("{quantity} ({unit})", quantity=label, unit=chance)
        for label, chance in zip(labels, chances, strict=True)
    ]
    return tr(", ").join(cases[:_MOST_OUTCOMES]) + " …" * (len(cases) > _MOST_OUTCOMES)
