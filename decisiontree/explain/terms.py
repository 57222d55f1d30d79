"""A branch's condition, settings, years and measures, in words."""

from collections.abc import Sequence

from ..common.text import shortened, tr
from ..formula.entry import as_text
from ..model.numbers import amount
from ..model.records import Entry, Node

_LONGEST = 90  # letters of one formula or list, on the canvas


def _in_full(entry: Entry | list[Entry]) -> str:
    return ", ".join(map(as_text, entry)) if isinstance(entry, list) else as_text(entry)


def written(entry: Entry | list[Entry]) -> str:
    """Short enough to stand under a branch."""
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


def terms_of(node: Node, *, in_full: bool = False) -> list[tuple[str, str]]:
    """The part that each line edits, and its words, in the order that they take effect.

    They are as typed, and never present values.
    """
    text, lines = _in_full if in_full else written, []

    def yearly(entry: Entry | list[Entry] | None) -> list[str]:
        if isinstance(entry, list):
            return [tr("{amounts} year by year", amounts=text(entry))]
        return [] if entry is None else [tr("{amount} a year", amount=text(entry))]

    if node.when is not None:
        lines.append(("when", tr("if {condition}", condition=text(node.when))))
    for name, entry in node.set.items():
        lines.append(("set", f"{name} = {entry if isinstance(entry, str) else text(entry)}"))
    timing = yearly(node.yearly)
    if (years := node.years) is not None:
        timing.insert(0, tr("for 1 year") if years == 1 else tr("for {n} years", n=text(years)))
    if timing:
        lines.append(("years" if node.yearly is None else "yearly", _headed(*timing)))
    for name, flows in node.measures.items():
        if amounts := ([text(flows.payoff)] if flows.payoff else []) + yearly(flows.yearly):
            lines.append(("measure", _headed(shortened(name), tr(", then ").join(amounts))))
    return lines


def _headed(head: str, rest: str = "") -> str:
    return tr("{place}: {cause}", place=head, cause=rest) if rest else head
