"""Read one list of typed probabilities: a chance node's branches, or a row of a table."""

import math
from collections.abc import Mapping, Sequence
from decimal import Decimal

import numpy as np

from ..common.arrays import Flags, Floats
from ..common.text import shortened, tr
from ..formula.entry import REMAINDER, as_literal, as_text, is_remainder
from ..formula.scope import Scope
from ..formula.tokens import plain
from ..model.numbers import simple_fraction
from ..model.records import Entry
from .problems import FaultError

TOLERANCE = 1e-9
_FEWEST_DECIMALS = 3  # 0.6 and 0.39 are a slip, where 0.333 three times is rounding


class SumError(FaultError):
    """The probabilities do not add up to 1. `mended` holds entries that do, if any are likely."""

    def __init__(self, entries: Sequence[Entry], values: list[float], total: float) -> None:
        super().__init__(tr("the probabilities add up to {total}, not 1.", total=f"{total:.10g}"))
        self.label = ""
        self.mended: list[Entry] = []
        fractions = [simple_fraction(value, 12, 0.0051) for value in values]
        if not entries or any(map(is_remainder, entries)):
            return
        if None not in fractions and sum(f for f in fractions if f) == 1:
            self.mended = [str(fraction) for fraction in fractions]
            self.label = tr("Use {values}", values=shortened(", ".join(map(str, fractions)), 40))
        elif total - values[-1] <= 1:
            self.mended = [*entries[:-1], REMAINDER]
            self.label = tr("Make the last one the remainder")


def probability_of(entry: Entry, scope: Scope) -> float:
    value = scope.number(entry)
    if not -TOLERANCE * 1e-3 <= value <= 1 + TOLERANCE:
        raise FaultError(
            tr("the probability {value} is not between 0 and 1.", value=f"{value:.10g}")
        )
    return min(1.0, max(0.0, value))


def slack(entries: Sequence[Entry]) -> float:
    """How far their sum may miss 1: half a unit in the last place of each rounded figure.

    >>> [round(slack(row), 6) for row in ([0.333, "33.33%", "1/3"], [0.6, 0.39])]
    [0.00055, 0.0]
    """
    decimals = []
    for entry in entries:
        text = plain(as_text(entry)).strip()
        if (number := as_literal(text.removesuffix("%"))) and math.isfinite(number):
            last = int(Decimal(repr(number)).normalize().as_tuple().exponent)
            decimals.append(2 * text.endswith("%") - last)
    if (most := max(decimals, default=0)) < _FEWEST_DECIMALS:
        return TOLERANCE
    # A shorter one may have lost a final 0. It counts for a little less, so that 0.6 and 0.399
    # are still a slip.
    halves = (0.5 * 10.0**-n if n >= _FEWEST_DECIMALS else 0.49 * 10.0**-most for n in decimals)
    return TOLERANCE + sum(halves)


def read_distribution(entries: Sequence[Entry], scope: Scope) -> list[float]:
    """Work the entries out, share the remainder among each `#`, and scale away any rounding."""
    values = [
        math.nan if is_remainder(entry) else probability_of(entry, scope) for entry in entries
    ]
    typed = [value for value in values if not math.isnan(value)]
    total, sharing = math.fsum(typed), len(values) - len(typed)
    miss = total - 1 if sharing else abs(total - 1)
    if miss > TOLERANCE and miss > slack(entries):
        raise SumError(entries, typed, total)
    if not sharing or total > 1 - 1e-15:
        return [0.0 if math.isnan(value) else value / total for value in values]
    return [(1 - total) / sharing if math.isnan(value) else value for value in values]


def is_blank(entries: Sequence[Entry]) -> bool:
    """Whether it is a row of zeros, as is typed for a case that cannot occur."""
    return all(as_literal(plain(as_text(e)).strip().removesuffix("%")) == 0 for e in entries)


def read_scenarios(
    entries: Sequence[Entry],
    scope: Scope,
    targets: Mapping[int, Floats],
    proportions: Sequence[float],
    invalid: Flags,
) -> Floats:
    """`read_distribution` as outcomes × scenarios. One that would raise is marked invalid.

    `targets` replace some outcomes' entries where they are not NaN. The other outcomes then
    make room in their `proportions` or, with none, as typed.
    """
    rest = np.array([is_remainder(entry) for entry in entries])
    chances = np.zeros((len(entries), len(invalid)))
    for index in np.flatnonzero(~rest).tolist():
        chances[index] = scope.value(entries[index])
    if targets:
        wanted = np.full(chances.shape, np.nan)
        wanted[list(targets)] = list(targets.values())
        if len(proportions):
            turned = ~np.isnan(wanted).all(axis=0)
            wanted[:, turned] = rescaled(np.array(proportions)[:, None], wanted[:, turned])
        chances = np.where(np.isnan(wanted), chances, wanted)
    total = chances.sum(axis=0)
    if rest.any():
        chances[rest] += np.maximum(1 - total, 0) / rest.sum()
        total = np.maximum(total, 1)
    within = (chances.min(axis=0) >= -1e-12) & (chances.max(axis=0) <= 1 + TOLERANCE)
    invalid |= ~(within & (abs(total - 1) <= slack(entries)))
    chances[:, invalid], total[invalid] = 1, len(entries)
    chances /= total
    return np.maximum(chances, 0, out=chances)


def rescaled(chances: Floats, targets: Floats) -> Floats:
    """Outcomes × scenarios: set those with a target, and share the rest in proportion."""
    free = np.isnan(targets)
    others = np.where(free, chances, 0)
    others = np.where(others.sum(axis=0) > 0, others, free)  # equally, if they had nothing
    share = others / np.maximum(others.sum(axis=0), 1e-300)
    return np.where(free, (1 - np.nansum(targets, axis=0)) * share, targets)
