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
_FEWEST_PLACES = 2  # 0.8 is read as 0.80, so it cannot be a rounded 0.75
_LONGEST = 600  # characters; a longer formula is replaced by its value


@dataclass(frozen=True)
class ProbabilityRow:
    """The probabilities of one chance node's outcomes."""

    entries: list[Entry]
    values: list[float]
    slack: list[float]  # how far each may be from the figure that it was rounded from

    @classmethod
    def typed(cls, entries: list[Entry], values: list[float]) -> Self:
        """Each decimal may be off by half its last place, and # by the sum of the others' errors.

        >>> ProbabilityRow.typed([0.575, "30%", "#"], [0.575, 0.3, 0.125]).slack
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

    def ordered(self, order: list[int]) -> "ProbabilityRow":
        return ProbabilityRow(
            [self.entries[n] for n in order],
            [self.values[n] for n in order],
            [self.slack[n] for n in order],
        )

    def gaps(self, other: "ProbabilityRow") -> list[float]:
        return [abs(a - b) for a, b in zip(self.values, other.values, strict=True)]

    def equals(self, other: "ProbabilityRow") -> bool:
        return all(map(is_close, self.values, other.values))

    def differs_at(self, other: "ProbabilityRow") -> int | None:
        """The first outcome at which rounding cannot explain the gap."""
        spans = zip(self.gaps(other), self.slack, other.slack, strict=True)
        return next((n for n, (gap, a, b) in enumerate(spans) if gap > a + b + NOISE), None)


def is_close(first: float, second: float) -> bool:
    return math.isclose(first, second, rel_tol=NOISE, abs_tol=1e-12)


def _as_decimal(entry: Entry) -> float | None:
    """Only a decimal or a percentage can have been rounded."""
    if isinstance(entry, str) and (text := plain(entry).strip()).endswith("%"):
        return None if (percent := as_literal(text[:-1])) is None else percent / 100
    return as_literal(entry)


def _places(number: float) -> int:
    return min(12, -int(Decimal(f"{number:.12g}").as_tuple().exponent))


def average(
    weights: ProbabilityRow, rows: Sequence[ProbabilityRow], scope: Scope
) -> ProbabilityRow:
    """The law of total probability: p = Σ wᵢ pᵢ.

    The slack follows to first order, by the product rule: δp = Σ (wᵢ δpᵢ + δwᵢ pᵢ).
    """
    entries, _ = reversed_by_bayes(weights.entries, [row.entries for row in rows], scope)
    parts = list(zip(weights.values, weights.slack, rows, strict=True))
    slack = [
        sum(weight * row.slack[n] + margin * row.values[n] for weight, margin, row in parts)
        for n in range(len(entries))
    ]
    return _worked_out(entries, slack, scope)


def average_of_known(
    weights: ProbabilityRow, rows: Sequence[ProbabilityRow | None], scope: Scope
) -> ProbabilityRow:
    """The weighted average of the rows that are not None, with their weights scaled to sum to 1."""
    known = [(n, row) for n, row in enumerate(rows) if row]
    total = sum(weights.values[n] for n, _ in known)
    if not total or all(row.equals(known[0][1]) for _, row in known):
        return known[0][1]
    typed = spelled_out(weights.entries)
    whole = " + ".join(typed[n] for n, _ in known)
    shares = ProbabilityRow(
        [f"{typed[n]}/({whole})" for n, _ in known],
        [weights.values[n] / total for n, _ in known],
        [weights.slack[n] / total for n, _ in known],
    )
    return average(shares, [row for _, row in known], scope)


def missing_row(
    whole: ProbabilityRow,
    weights: ProbabilityRow,
    rows: Sequence[ProbabilityRow | None],
    scope: Scope,
) -> ProbabilityRow | None:
    """The row to put in place of each None, so that the weighted average is `whole`.

    From whole = Σ wᵢ pᵢ over the known rows, plus W·x, where W is the missing rows' weight:
    x = (whole − Σ wᵢ pᵢ) / W. Returns None if W is 0, or if x is negative beyond rounding.
    """
    missing = [n for n, row in enumerate(rows) if row is None]
    if (left := sum(weights.values[n] for n in missing)) < NOISE:
        return None
    nothing = ProbabilityRow.exact([0] * len(whole.values))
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
    if any(value < -margin - NOISE for value, margin in zip(found.values, slack, strict=True)):
        return None
    kept = [max(0, value) for value in found.values]  # only rounding took it below zero
    return ProbabilityRow(
        ProbabilityRow.exact([value / sum(kept) for value in kept]).entries, kept, slack
    )


def _worked_out(entries: list[Entry], slack: list[float], scope: Scope) -> ProbabilityRow:
    values = [scope.number(entry) for entry in entries]
    short = all(len(str(entry)) <= _LONGEST for entry in entries)
    return ProbabilityRow(entries if short else ProbabilityRow.exact(values).entries, values, slack)
