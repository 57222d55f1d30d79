"""Go through every entry that is typed in a model, each with its dial. Nothing is solved."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from ..common.errors import DecisionTreeError
from ..distributions.families import read_call, split_call
from ..formula.constants import constants_in
from ..formula.scope import Scope
from ..formula.tokens import plain
from ..model.addresses import UNSAID, said_in
from ..model.outcomes import outcomes_of, row_count
from ..model.records import Assumption, Entry, Event, Header, Node, Variable
from ..model.tree import Tree
from ..solver.dial import Dial

ON_BRANCHES = ("payoff", "set", "probability", "years", "yearly", "when")  # kinds of dials
_OF_UTILITY = {
    "exponential": ["risk_tolerance"],
    "logarithmic": ["wealth"],
    "power": ["wealth", "exponent"],
    "points": [],
}


def typed_entries(tree: Tree, nodes: Iterable[Node] | None = None) -> Iterator[tuple[Dial, Entry]]:
    """Every entry of a model, with the dial of the whole of it. The model need not be sound.

    Given `nodes`, it leaves out the entries of all other nodes.
    """
    header = tree.header
    for name, variable in header.variables.items():
        yield Dial("variable", name), variable.value
    yield from setting_entries(
        header, [n for n, each in header.variables.items() if each.distribution]
    )
    for node in tree.records() if nodes is None else nodes:
        if node.when is not None:
            yield Dial("when", node.id), node.when
        if node.probability is not None:
            yield Dial("probability", node.id), node.probability
        for name, entry in node.set.items():
            yield Dial("set", node.id, name=plain(name)), entry
        yield from amount_entries(node)
    for name, event in header.events.items():
        for field in ("size", "lot"):
            if (size := getattr(event.sample, field, None)) is not None:
                yield Dial("sample", name, name=field), size
        for row, entries in enumerate(event.probabilities[: row_count(header, event.given)]):
            for column, entry in enumerate(entries[: len(event.outcomes)]):
                yield Dial("cell", name, (row, column)), entry


def said_of(tree: Tree, dial: Dial) -> Assumption | Variable:
    """What the model says of an input: its label and range, among other things."""
    header = tree.header
    if dial.is_whole_variable:
        return header.variables[dial.key]
    record: Node | Event | Header = header
    if dial.kind in ON_BRANCHES:
        record = tree.node(tree.place_of(dial.key))
    elif dial.kind in ("value", "cell", "rate", "sample"):
        record = header.events[dial.key]
    return said_in(record, dial.address(header)) if record.assumptions else UNSAID


def numbers_in(whole: Dial, entry: Entry) -> list[Dial]:
    """A dial for each number in a formula that uses variables."""
    return [
        replace(whole, constant=n, base=each.value, in_percent=each.in_percent)
        for n, each in enumerate(constants_in(str(entry)))
    ]


def setting_entries(header: Header, distributed: Iterable[str]) -> Iterator[tuple[Dial, Entry]]:
    """The entries of the utility, of events, of time, of measures and of these distributions."""
    typed: list[tuple[Dial, Entry | None]] = []
    if (utility := header.utility) and header.criterion == "expected":
        fields = _OF_UTILITY[utility.kind]
        typed += [(Dial("utility", field), getattr(utility, field)) for field in fields]
    for name, event in header.events.items():
        if sample := event.sample:
            dial = Dial("rate", name, serves_as_chance=sample.model != "poisson")
            rates = sample.rates[: row_count(header, event.given)]
            typed += [(replace(dial, cell=(0, n)), rate) for n, rate in enumerate(rates)]
    for name, event in header.events.items():
        values = event.values[: len(outcomes_of(header, name))] if event.variable else []
        typed += [(Dial("value", name, (0, n)), each) for n, each in enumerate(values)]
    typed += [(Dial("header", key), getattr(header, key)) for key in ("discount_rate", "horizon")]
    for name, measure in header.measures.items():
        keys = ("price", "discount_rate")
        typed += [(Dial("header", key, name=name), getattr(measure, key)) for key in keys]
    for name in distributed:
        with suppress(DecisionTreeError):  # it is listed as a problem
            text = header.variables[name].distribution or ""
            read_call(text, Scope(header.variables))
            parameters = enumerate(split_call(text)[1])
            typed += [(Dial("parameter", name, (0, n)), each) for n, each in parameters]
    return ((dial, entry) for dial, entry in typed if entry is not None)


def amount_entries(node: Node) -> Iterator[tuple[Dial, Entry]]:
    """A branch's payoffs and years."""
    if not node.is_timed:
        yield from (
            [(Dial("payoff", node.id), node.payoff)] if node.payoff or node.assumptions else []
        )
        return
    if node.years is not None:
        yield Dial("years", node.id), node.years
    for name, each in node.flows().items():
        yield Dial("payoff", node.id, name=name), each.payoff
        for n, entry in enumerate(each.entries()[1:]):
            if entry is not None:
                yield Dial("yearly", node.id, (0, n), name), entry
