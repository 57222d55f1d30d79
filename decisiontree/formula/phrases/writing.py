"""A branch's amounts as a phrase, which reads back as the same amounts."""

import math
import re

from ...common.text import tr
from ..entry import Entry, as_text
from .clauses import unbracketed
from .reading import Terms

_GROWING = re.compile(r"(-?(?:[\w.]+|\([^()]*\))) \* \(1 ([+-]) ([\w.]+%?)\)\^\(year\(\) - 1\)")


def row_text(entry: Entry | list[Entry] | None) -> str:
    """A list of one ends in a semicolon, which keeps it a list."""
    if isinstance(entry, list):
        return "; ".join(map(as_text, entry)) + ";" * (len(entry) == 1)
    return as_text(entry)


def phrase(terms: Terms, sign: float = 1) -> str:
    """Of terms that have a yearly amount, and its years unless it is a list.

    >>> phrase(Terms(-700, 3, "210 * (1 + 2%)^(year() - 1)"))
    'costs 700 now, then earns 210 a year for 3 years, growing 2% a year'
    """
    payoff, years, yearly = terms
    if not isinstance(yearly, list):
        later = _yearly(yearly or 0, years or 0, sign)
    elif years is None or (not isinstance(years, str) and math.isclose(years, len(yearly))):
        later = tr("year by year: {amounts}", amounts=row_text(yearly))
    else:
        later = tr("year by year {span}: {amounts}", span=_span(years), amounts=row_text(yearly))
    if not payoff:
        return later
    return tr("{amount} now, then {later}", amount=_with_verb(payoff, sign), later=later)


def _yearly(amount: Entry, years: Entry, sign: float) -> str:
    growing = _GROWING.fullmatch(as_text(amount))
    first = _with_verb(unbracketed(growing[1]) if growing else amount, sign)
    text = tr("{amount} a year {span}", amount=first, span=_span(years))
    if not growing:
        return text
    fields = {"amounts": text, "rate": growing[3]}
    if growing[2] == "+":
        return tr("{amounts}, growing {rate} a year", **fields)
    return tr("{amounts}, falling {rate} a year", **fields)


def _span(years: Entry) -> str:
    return tr("for 1 year") if years == 1 else tr("for {n} years", n=_bracketed(as_text(years)))


def _with_verb(amount: Entry, sign: float) -> str:
    text = as_text(amount)
    rest = text.removeprefix("-")
    if rest != text and (re.fullmatch(r"[\w.]+", rest) or unbracketed(rest) != rest):
        text, sign = unbracketed(rest), -sign
    if sign > 0:
        return tr("earns {amount}", amount=_bracketed(text))
    return tr("costs {amount}", amount=_bracketed(text))


def _bracketed(text: str) -> str:
    """So that no name in a formula is taken for one of the phrase's words."""
    return text if re.fullmatch(r"[0-9.]+(e[-+]?[0-9]+)?", text) else f"({text})"
