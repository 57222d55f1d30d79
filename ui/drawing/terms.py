"""A branch's condition, settings, years and measures, as lines of text under it."""

from collections.abc import Sequence

from decisiontree.common.text import shortened, tr
from decisiontree.model.numbers import amount
from decisiontree.model.records import Entry, Node

_LONGEST = 90  # letters of one formula or list


def written(entry: Entry | list[Entry]) -> str:
    if isinstance(entry, list):
        return shortened("; ".join(map(written, entry)), _LONGEST)
    return shortened(entry, _LONGEST) if isinstance(entry, str) else amount(entry)


def with_terms(nodes: Sequence[Node]) -> list[int]:
    """Their positions. `Node.is_timed` is spelt out, as a call for each node slows a huge tree."""
    return [
        row
        for row, n in enumerate(nodes)
        if n.set or n.measures or not (n.when is None and n.years is None and n.yearly is None)
    ]


def terms_of(node: Node) -> list[tuple[str, str]]:
    """The part that each line edits, and its words, in the order that they take effect.

    They are as typed, and never present values.
    """
    lines = []
    if node.when is not None:
        lines.append(("when", tr("if {condition}", condition=written(node.when))))
    for name, entry in node.set.items():
        lines.append(("set", f"{name} = {entry if isinstance(entry, str) else amount(entry)}"))
    timing = [] if node.years is None else [_duration(node.years)]
    timing += [] if node.yearly is None else [_yearly(node.yearly)]
    if timing:
        lines.append(("years" if node.yearly is None else "yearly", _headed(*timing)))
    for name, flows in node.measures.items():
        amounts = [written(flows.payoff)] if flows.payoff else []
        amounts += [] if flows.yearly is None else [_yearly(flows.yearly)]
        if amounts:
            lines.append(("measure", _headed(shortened(name), tr(", then ").join(amounts))))
    return lines


def _headed(head: str, rest: str = "") -> str:
    return tr("{place}: {cause}", place=head, cause=rest) if rest else head


def _duration(years: Entry) -> str:
    return tr("for 1 year") if years == 1 else tr("for {n} years", n=written(years))


def _yearly(entry: Entry | list[Entry]) -> str:
    if isinstance(entry, list):
        return tr("{amounts} year by year", amounts=written(entry))
    return tr("{amount} a year", amount=written(entry))
