"""Read one list of typed probabilities: a chance node's branches, or a row of a table."""

import math
from collections.abc import Sequence
from decimal import Decimal

from ..formula.entry import REMAINDER, as_literal, as_text, is_remainder
from ..formula.scope import Scope
from ..formula.tokens import plain
from ..model.records import Entry
from ..numbers import simple_fraction
from ..text import shortened, tr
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
    total = TOLERANCE
    for entry in entries:
        text = plain(as_text(entry)).strip()
        if (number := as_literal(text.removesuffix("%"))) and math.isfinite(number):
            last = int(Decimal(repr(number)).normalize().as_tuple().exponent)
            decimals = 2 * text.endswith("%") - last
            total += 0.5 * 10.0**-decimals * (decimals >= _FEWEST_DECIMALS)
    return total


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
