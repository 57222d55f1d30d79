"""A branch's condition, settings, years and measures, in words."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ..common import limits
from ..common.text import shortened, tr
from ..formula.entry import as_text
from ..formula.functions import YEAR
from ..formula.scope import Scope
from ..model.numbers import amount
from ..model.records import Entry, Header, Node
from ..model.units import read_unit
from .dates import duration

_LONGEST = 90  # letters of one formula, on the canvas
_PLAIN = Header()
_MOST_LISTED = 4  # yearly amounts, on the canvas


def written(entry: Entry) -> str:
    """Short enough to stand under a branch."""
    return shortened(entry, _LONGEST) if isinstance(entry, str) else amount(entry)


def mentions(label: str, figure: str) -> bool:
    """Whether a branch's label gives this figure already.

    >>> mentions("Low (1200)", "1,200"), mentions("1,200", "200"), mentions("-5", "5")
    (True, False, False)
    """
    label, figure = (text.replace(",", "").replace("−", "-") for text in (label, figure))
    return figure in label and figure in re.findall(r"-?[0-9]+(?:\.[0-9]+)?%?", label)


def leading(payoff: str, *, now: bool) -> str:
    """The payoff of a branch that goes on to pay each year."""
    return tr("{amount} now,", amount=payoff) if now else tr("{amount} up front,", amount=payoff)


def terms_of(
    node: Node, header: Header = _PLAIN, start: Scope | None = None, *, in_full: bool = False
) -> list[tuple[str, str]]:
    """The part that each line edits, and its words, in the order that they take effect.

    Amounts are as they are paid, and never present values. They are worked out in the scope at
    the branch's `start` if that is given, and are otherwise as typed.
    """
    words = _Amounts(node, header.display.decimals, start, in_full)
    lines = []
    if node.when is not None:
        lines.append(("when", tr("if {condition}", condition=words.typed(node.when))))
    for name, entry in node.set.items():
        lines.append(("set", f"{name} = {entry if isinstance(entry, str) else words.typed(entry)}"))
    if node.yearly is not None:
        lines.append(("yearly", words.yearly(node.yearly, length=words.length)))
    elif words.length:
        lines.append(("years", tr("takes {length}", length=words.length)))
    for name, flows in node.measures.items():
        unit = header.measures[name].unit if name in header.measures else ""
        amounts = [words.once(flows.payoff, unit)] if flows.payoff else []
        amounts += [] if flows.yearly is None else [words.yearly(flows.yearly, unit)]
        if amounts:
            line = tr("{place}: {cause}", place=shortened(name), cause=tr(", then ").join(amounts))
            lines.append(("measure", line))
    return lines


class _Amounts:
    """One branch's amounts. A formula that has no value is given as typed."""

    def __init__(
        self, node: Node, decimals: int | None, start: Scope | None, in_full: bool
    ) -> None:
        self._decimals, self._start, self._in_full = decimals, start, in_full
        self.typed = as_text if in_full else written
        years = node.years
        if years is None and node.is_timed:
            lists = (each.yearly for each in node.flows().values())
            years = next(iter((start or Scope({})).lengths_of_lists(lists)), None)
        self._years = math.nan if years is None else self._number(years)
        if math.isnan(self._years):
            self.length = "" if years is None else tr("{n} years", n=self.typed(years))
        else:
            self.length = duration(self._years)

    def _number(self, entry: Entry, year: int = 0) -> float:
        if not isinstance(entry, str):
            return entry
        if (scope := self._start) is None:
            return math.nan
        return (scope.with_value(YEAR, np.float64(year)) if year else scope).number_or_nan(entry)

    def once(self, entry: Entry, unit: str = "") -> str:
        value = self._number(entry)
        if self._in_full or math.isnan(value):
            return f"{self.typed(entry)} {unit}".rstrip()
        counted_in = read_unit(unit)
        return counted_in.around(amount(value, self._decimals), counted_in.typed_scale)

    def yearly(self, entry: Entry | list[Entry], unit: str = "", length: str = "") -> str:
        growth = 0.0
        if isinstance(entry, list):
            paid = [self._number(each, year) for year, each in enumerate(entry, 1)]
            if self._in_full or set(paid) != set(paid[:1]) or not np.isfinite(paid[:1]).any():
                items = [e if math.isnan(p) else p for e, p in zip(entry, paid, strict=True)]
                return self._listed(items, unit, length)
            entry = paid[0]
        elif paid := self._year_by_year(entry):
            entry, growth = paid[0], _growth(paid)
            if math.isnan(growth):  # three digits tell the shape, and keep the line short
                short = [round(each) if abs(each) >= 100 else float(f"{each:.3g}") for each in paid]
                return self._listed(short, unit, length)
        first = self.once(entry, unit)
        if not length:
            text = tr("{amount} a year", amount=first)
        elif self._years == 1:
            text = tr("{amount} for 1 year", amount=first)
        else:
            text = tr("{amount} a year for {length}", amount=first, length=length)
        if not growth:
            return text
        rate = amount(100 * abs(growth)) + "%"
        if growth > 0:
            return tr("{amounts}, growing {rate}", amounts=text, rate=rate)
        return tr("{amounts}, falling {rate}", amounts=text, rate=rate)

    def _year_by_year(self, entry: Entry) -> list[float]:
        """Empty unless it is a formula of the year, with a value for each."""
        scope = self._start
        if not (scope and 0 < self._years <= limits.YEARS and scope.reads(entry, YEAR)):
            return []
        years = np.arange(1.0, math.ceil(self._years - 1e-9) + 1)
        paid = scope.with_value(YEAR, years).value_or_nan(entry) + np.zeros_like(years)
        return paid.tolist() if np.isfinite(paid).all() else []

    def _listed(self, entries: Sequence[Entry], unit: str, length: str) -> str:
        if brief := len(entries) > _MOST_LISTED and not self._in_full:
            entries = [*entries[: _MOST_LISTED - 1], entries[-1]]
        texts = list(map(self.once, entries))
        comma = "; " if any("," in text for text in texts) else tr(", ")
        text = f"{comma.join(texts[:-1])} … {texts[-1]}" if brief else comma.join(texts)
        text = f"{text} {unit}".rstrip()
        if length:
            return tr("{amounts} over {length}", amounts=text, length=length)
        return tr("{amounts} year by year", amounts=text)


def _growth(paid: list[float]) -> float:
    """The one rate at which the amounts change, or NaN if there is none."""
    if all(math.isclose(each, paid[0]) for each in paid):
        return 0.0
    factor = paid[1] / paid[0] if paid[0] else 0
    steady = all(math.isclose(b, a * factor) for a, b in pairwise(paid))
    return factor - 1 if steady and factor > 0 else math.nan
