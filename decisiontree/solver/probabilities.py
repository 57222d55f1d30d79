"""Read rows of typed probabilities: a chance node's branches, or the rows of a table.

`_normalised` holds the rules, for one scenario or many. `read_distribution` raises a row's fault,
and `read_scenarios` marks the scenarios that have one.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache

import numpy as np

from ..common.arrays import Floats
from ..common.text import shortened, tr
from ..formula.entry import REMAINDER, as_literal, as_text, is_remainder
from ..formula.functions import Value
from ..formula.scope import Scope
from ..formula.tokens import plain
from ..model.numbers import simple_fraction
from ..model.records import Entry
from .problems import FaultError

TOLERANCE = 1e-9
_LOWEST = -1e-12  # a formula's rounding may leave a probability this far below 0
_FEWEST_DECIMALS = 3  # 0.333 three times is rounding, but 0.6 and 0.39 are a mistake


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


def _in_range(value: Value) -> Value:
    return (value >= _LOWEST) & (value <= 1 + TOLERANCE)


def _clipped(value: Value) -> Value:
    if isinstance(value, np.ndarray):
        return value.clip(0, 1)
    return 1.0 if value > 1 else value if value > 0 else 0.0


def probability_of(entry: Entry, scope: Scope) -> float:
    """Raises FormulaError, or FaultError for a figure that is not between 0 and 1."""
    value = scope.number(entry)
    if not _in_range(value):
        raise FaultError(
            tr("the probability {value} is not between 0 and 1.", value=f"{value:.10g}")
        )
    return float(_clipped(value))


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
    # A figure with fewer decimals may have lost a final 0, as 0.410 does. It is allowed just under
    # half a unit, so that 0.6 and 0.399 are still a mistake.
    halves = (0.5 * 10.0**-n if n >= _FEWEST_DECIMALS else 0.49 * 10.0**-most for n in decimals)
    return TOLERANCE + sum(halves)


def _normalised(
    entries: Sequence[Entry], values: list[Value], sharing: list[int]
) -> tuple[list[Value], Value]:
    """Share the remainder among the outcomes in `sharing`, and scale away any rounding.

    A value is a number, or an array with one for each scenario. Gives the probabilities, and
    whether the row is valid. Where it is not, they mean nothing.
    """
    valid: Value = True
    for value in values:
        valid = valid & _in_range(value)
    many, chances = isinstance(valid, np.ndarray), list(map(_clipped, values))
    # A single row is shown in full, so 0.1, 0.2 and 0.7 must add up to exactly 1.
    total: Value = sum(chances) if many else math.fsum(chances)
    if sharing:
        left = (1 - total) * (total <= 1 - 1e-15)  # anything less is rounding
        total = total + left
        for n in sharing:
            chances[n] = chances[n] + left / len(sharing)
    miss = abs(total - 1)
    if (miss > TOLERANCE).any() if many else miss > TOLERANCE:
        valid = valid & (miss <= slack(entries))
        total = total + (total == 0)  # a row of zeros is invalid, and must not divide by zero
    return [chance / total for chance in chances], valid


def _typed(
    entries: Sequence[Entry], value_of: Callable[[Entry], Value]
) -> tuple[list[Value], list[int]]:
    """Each entry's value, with 0 for a `#`, and the positions of those."""
    values, sharing = [], []
    for n, entry in enumerate(entries):
        if is_remainder(entry):
            sharing.append(n)
            values.append(0.0)
        else:
            values.append(value_of(entry))
    return values, sharing


def read_distribution(entries: Sequence[Entry], scope: Scope) -> list[float]:
    """One row. Raises FormulaError, FaultError for a figure out of range, or SumError."""
    for entry in entries:
        if isinstance(entry, str) and entry != REMAINDER:
            return _read(entries, scope)
    return list(_read_numbers(*entries))


@lru_cache(maxsize=1 << 16)
def _read_numbers(*entries: Entry) -> list[float]:
    """Most rows are plain numbers, which no edit elsewhere changes."""
    return _read(entries, Scope({}))


def _read(entries: Sequence[Entry], scope: Scope) -> list[float]:
    chances, valid = _normalised(entries, *_typed(entries, scope.number_or_nan))
    if not valid:
        typed = [probability_of(entry, scope) for entry in entries if not is_remainder(entry)]
        raise SumError(entries, typed, math.fsum(typed))
    return chances


def is_blank(entries: Sequence[Entry]) -> bool:
    """Whether it is a row of zeros, as is typed for a case that cannot occur."""
    return all(as_literal(plain(as_text(e)).strip().removesuffix("%")) == 0 for e in entries)


def read_scenarios(
    entries: Sequence[Entry],
    scope: Scope,
    targets: Mapping[int, Floats],
    proportions: Sequence[float],
) -> tuple[list[Value], Value]:
    """One row in many scenarios, and where it is valid. Elsewhere the chances are equal.

    `targets` replace some outcomes' entries where they are not NaN. The other outcomes then
    make room in their `proportions` or, with none, as typed.
    """
    values, sharing = _typed(entries, scope.value_or_nan)
    if targets:
        wanted = np.full((len(entries), len(next(iter(targets.values())))), np.nan)
        wanted[list(targets)] = list(targets.values())
        if len(proportions):
            varied = ~np.isnan(wanted).all(axis=0)
            wanted[:, varied] = rescaled(np.array(proportions)[:, None], wanted[:, varied])
        for n, row in enumerate(wanted):
            if not (unset := np.isnan(row)).all():
                values[n] = np.where(unset, values[n], row)
    chances, valid = _normalised(entries, values, sharing)
    if np.all(valid):
        return chances, np.True_
    return [np.where(valid, chance, 1 / len(entries)) for chance in chances], np.asarray(valid)


def rescaled(chances: Floats, targets: Floats) -> Floats:
    """Outcomes × scenarios: set those with a target, and share the rest in proportion."""
    free = np.isnan(targets)
    others = np.where(free, chances, 0)
    others = np.where(others.sum(axis=0) > 0, others, free)  # equally, if they had nothing
    share = others / np.maximum(others.sum(axis=0), 1e-300)
    return np.where(free, (1 - np.nansum(targets, axis=0)) * share, targets)
