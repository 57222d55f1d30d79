"""Probabilities as they were typed, with how far each may have been rounded."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from ..formula.entry import as_literal, is_remainder
from ..formula.scope import Scope
from ..formula.tokens import plain
from ..model.records import Entry
from .priors import reversed_by_bayes, spelled_out

NOISE = 1e-9
_FEWEST_PLACES = 2  # 0.8 is taken for 0.80, and never for 0.75 rounded
_LONGEST = 600  # characters, past which a formula gives way to its value


@dataclass(frozen=True)
class Row:
    """The probabilities of one chance node's outcomes."""

    entries: list[Entry]
    values: list[float]
    slack: list[float]  # how far each may be from the figure that it was rounded from

    @classmethod
    def typed(cls, entries: list[Entry], values: list[float]) -> Self:
        """
        >>> Row.typed([0.575, "30%", "#"], [0.575, 0.3, 0.125]).slack
        [0.0005, 0.0005, 0.001]
        """
        numbers = list(map(_as_decimal, entries))
        places = max([_FEWEST_PLACES, *(_places(each) for each in numbers if each is not None)])
        own = [0 if each is None else 0.5 / 10**places for each in numbers]
        slack = [sum(own) if is_remainder(e) else s for e, s in zip(entries, own, strict=True)]
        return cls(entries, values, slack)

    @classmethod
    def exact(cls, values: list[float]) -> Self:
        return cls([float(f"{value:.12g}") for value in values], values, [0] * len(values))

    def ordered(self, order: list[int]) -> "Row":
        return Row(
            [self.entries[n] for n in order],
            [self.values[n] for n in order],
            [self.slack[n] for n in order],
        )

    def gaps(self, other: "Row") -> list[float]:
        return [abs(a - b) for a, b in zip(self.values, other.values, strict=True)]

    def equals(self, other: "Row") -> bool:
        return all(map(same, self.values, other.values))

    def differs_at(self, other: "Row") -> int | None:
        """The first outcome at which rounding cannot explain the gap."""
        spans = zip(self.gaps(other), self.slack, other.slack, strict=True)
        return next((n for n, (gap, a, b) in enumerate(spans) if gap > a + b + NOISE), None)


def same(first: float, second: float) -> bool:
    return math.isclose(first, second, rel_tol=NOISE, abs_tol=1e-12)


def _as_decimal(entry: Entry) -> float | None:
    """Only a decimal or a percentage can have been rounded."""
    if isinstance(entry, str) and (text := plain(entry).strip()).endswith("%"):
        return None if (percent := as_literal(text[:-1])) is None else percent / 100
    return as_literal(entry)


def _places(number: float) -> int:
    return min(12, -int(Decimal(f"{number:.12g}").as_tuple().exponent))


def average(weights: Row, rows: Sequence[Row], scope: Scope) -> Row:
    """The law of total probability."""
    entries, _ = reversed_by_bayes(weights.entries, [row.entries for row in rows], scope)
    parts = list(zip(weights.values, weights.slack, rows, strict=True))
    slack = [
        sum(weight * row.slack[n] + doubt * row.values[n] for weight, doubt, row in parts)
        for n in range(len(entries))
    ]
    return _worked_out(entries, slack, scope)


def among(weights: Row, rows: Sequence[Row | None], scope: Scope) -> Row:
    """The average of the rows that there are."""
    known = [(n, row) for n, row in enumerate(rows) if row]
    total = sum(weights.values[n] for n, _ in known)
    if not total or all(row.equals(known[0][1]) for _, row in known):
        return known[0][1]
    typed = spelled_out(weights.entries)
    whole = " + ".join(typed[n] for n, _ in known)
    shares = Row(
        [f"{typed[n]}/({whole})" for n, _ in known],
        [weights.values[n] / total for n, _ in known],
        [weights.slack[n] / total for n, _ in known],
    )
    return average(shares, [row for _, row in known], scope)


def rest(whole: Row, weights: Row, rows: Sequence[Row | None], scope: Scope) -> Row | None:
    """What each missing row must be for all to average `whole`. None if none can."""
    missing = [n for n, row in enumerate(rows) if row is None]
    if (left := sum(weights.values[n] for n in missing)) < NOISE:
        return None
    nothing = Row.exact([0] * len(whole.values))
    part = average(weights, [row or nothing for row in rows], scope)
    share = " + ".join(spelled_out(weights.entries)[n] for n in missing)
    entries: list[Entry] = [
        f"({total} - ({known}))/({share})"
        for total, known in zip(spelled_out(whole.entries), part.entries, strict=True)
    ]
    slack = [(a + b) / left for a, b in zip(whole.slack, part.slack, strict=True)]
    found = _worked_out(entries, slack, scope)
    if min(found.values) >= 0:
        return found
    if any(value < -doubt - NOISE for value, doubt in zip(found.values, slack, strict=True)):
        return None
    kept = [max(0, value) for value in found.values]  # only rounding took it below zero
    return Row(Row.exact([value / sum(kept) for value in kept]).entries, kept, slack)


def _worked_out(entries: list[Entry], slack: list[float], scope: Scope) -> Row:
    values = [scope.number(entry) for entry in entries]
    short = all(len(str(entry)) <= _LONGEST for entry in entries)
    return Row(entries if short else Row.exact(values).entries, values, slack)
