"""What an uncertain amount is worth to the user: its mean, or a certainty equivalent.

Amounts here are gains, so more is better. Arrays are rows × scenarios, and `starts` says
where each group of rows begins. A row of weight zero is ignored, even if its value is NaN.
"""

import math
from collections.abc import Callable

import numpy as np

from ..common.arrays import Floats, Ints
from ..common.text import tr
from ..formula.scope import Scope
from ..model.records import Header, Utility
from .problems import FaultError

ONE_GROUP = np.zeros(1, dtype=np.intp)


def by_group(combine: np.ufunc, rows: Floats, starts: Ints) -> Floats:
    """Reduce each group of rows with `combine`, as `combine.reduceat` does."""
    # With many scenarios, groups of one size are several times faster to reduce as an extra axis.
    if rows.size > 8 * len(rows):
        size, rest = divmod(len(rows), len(starts))
        if not rest and (len(starts) == 1 or (starts == np.arange(0, len(rows), size)).all()):
            grouped: Floats = (
                combine(rows[::2], rows[1::2])  # quicker still, and the commonest
                if size == 2
                else combine.reduce(rows.reshape(len(starts), size, -1), axis=1)
            )

            return grouped
    return combine.reduceat(rows, starts)


@np.errstate(invalid="ignore")
def _weighted_sum(values: Floats, weights: Floats, starts: Ints) -> Floats:
    terms = values * weights
    sums = by_group(np.add, terms, starts)
    if np.count_nonzero(np.isnan(sums)):
        return by_group(np.add, np.where(weights == 0, 0, terms), starts)
    return sums


class Attitude:
    """Neutral to risk: a gamble is worth its mean."""

    # Whether adding a sure amount to every outcome adds exactly that amount to the worth. This is
    # the delta property, which among utilities only the linear and the exponential have.
    shiftable = True
    domain = (-math.inf, math.inf)  # of path totals

    def worth(self, values: Floats, weights: Floats, starts: Ints = ONE_GROUP) -> Floats:
        """The certainty equivalent of each group of rows, as groups × scenarios."""
        return _weighted_sum(values, weights, starts)

    def utility(self, totals: Floats) -> Floats:
        """The utilities of these totals, on any scale: compare them only with each other."""
        return totals


NEUTRAL = Attitude()


class Extreme(Attitude):
    """A gamble is worth its worst possible outcome, or its best."""

    def __init__(self, *, best: bool) -> None:
        self._pick: np.ufunc = np.maximum if best else np.minimum
        self._never = -np.inf if best else np.inf

    def worth(self, values: Floats, weights: Floats, starts: Ints = ONE_GROUP) -> Floats:
        possible = np.where(weights == 0, self._never, values + 0 * weights)
        found = by_group(self._pick, possible, starts)
        return np.where(found == self._never, np.nan, found)


class ExponentialUtility(Attitude):
    """u(x) = −exp(−x/R), where R is the risk tolerance.

    Solving u(c) = Σ p·u(x) gives the certainty equivalent c = −R·ln Σ p·exp(−x/R).
    """

    def __init__(self, tolerance: float) -> None:
        self.tolerance = tolerance

    def worth(self, values: Floats, weights: Floats, starts: Ints = ONE_GROUP) -> Floats:
        # With m the worst outcome, c = m − R·ln Σ p·exp((m − x)/R). No exponent is positive, so
        # nothing overflows. A sum near 1 keeps its digits through expm1 and log1p.
        worst = Extreme(best=False).worth(values, weights, starts)
        with np.errstate(all="ignore"):
            spread = np.repeat(worst, np.diff(starts, append=len(values)), axis=0)
            scaled = (spread - values) / self.tolerance
            near_one = _weighted_sum(np.expm1(scaled), weights, starts)
            near_zero = _weighted_sum(np.exp(scaled), weights, starts)
            logs = np.where(near_zero > 0.5, np.log1p(near_one), np.log(near_zero))
        result: Floats = worst - self.tolerance * logs
        return result

    def utility(self, totals: Floats) -> Floats:
        levels: Floats = -np.expm1((totals.min() - totals) / self.tolerance)
        return levels


class UtilityCurve(Attitude):
    """Any rising utility of the path's total."""

    shiftable = False

    def __init__(
        self,
        forward: Callable[[Floats], Floats],
        inverse: Callable[[Floats], Floats],
        domain: tuple[float, float],
    ) -> None:
        self._forward, self._inverse, self.domain = forward, inverse, domain

    def worth(self, values: Floats, weights: Floats, starts: Ints = ONE_GROUP) -> Floats:
        with np.errstate(all="ignore"):
            return self._inverse(_weighted_sum(self._forward(values), weights, starts))

    def utility(self, totals: Floats) -> Floats:
        return self._forward(totals)


class Power(UtilityCurve):
    """(wealth + total) ^ exponent, or its logarithm at exponent 0."""

    def __init__(self, wealth: float, exponent: float) -> None:
        self.wealth, self.exponent = wealth, exponent
        self.domain = (-wealth if exponent > 0 else math.nextafter(-wealth, math.inf), math.inf)

    def worth(self, values: Floats, weights: Floats, starts: Ints = ONE_GROUP) -> Floats:
        """The certainty equivalent, or −∞ if an outcome takes more than all the wealth.

        With exponent a and L = ln(wealth + x), the utility is ±exp(a·L), so the certainty
        equivalent c has

            ln(wealth + c) = (1/a)·ln Σ p·exp(a·L).

        For a < 0 the right side is the exponential certainty equivalent of L, with tolerance 1/|a|.
        For a > 0 it is minus that of −L. Working it out that way avoids overflow. As a → 0 it
        becomes the mean of L.

        A total outside the domain is reported as a problem before this is called, so −∞ arises only
        while trying prices for information.
        """
        with np.errstate(all="ignore"):
            logs = np.log(np.maximum(self.wealth + values, 0))
            if self.exponent:
                turn = -1 if self.exponent > 0 else 1
                finite = np.maximum(logs, -1e4)
                mean = turn * ExponentialUtility(1 / abs(self.exponent)).worth(
                    turn * finite, weights, starts
                )
            else:
                mean = _weighted_sum(logs, weights, starts)
            ruined = _weighted_sum((values < self.domain[0]).astype(float), weights, starts) > 0
            return np.where(ruined, -np.inf, np.exp(mean) - self.wealth)

    def utility(self, totals: Floats) -> Floats:
        logs: Floats = np.log(np.maximum(self.wealth + totals, 1e-300))
        if not self.exponent:
            return logs
        powers = self.exponent * logs
        scaled: Floats = np.sign(self.exponent) * np.exp(powers - powers.max())
        return scaled


def _through(xs: Floats, ys: Floats) -> Callable[[Floats], Floats]:
    """Linear interpolation through the points.

    The first segment is extended downwards, as a price for information may take a total below it.
    """
    slope = (ys[1] - ys[0]) / (xs[1] - xs[0])
    return lambda x: np.interp(x, xs, ys) + slope * np.minimum(x - xs[0], 0)


def tolerance_from_bet(gain: float) -> float:
    """The risk tolerance R of someone indifferent to an even bet: win `gain` or lose half of it.

    Indifference is ½·exp(−gain/R) + ½·exp(gain/2R) = 1. With y = exp(gain/2R) that is y⁻² + y = 2,
    or (y − 1)(y² − y − 1) = 0, so y is the golden ratio.
    """
    if gain <= 0:
        raise FaultError(tr("The amount must be above zero."))
    return gain / (2 * math.log((1 + math.sqrt(5)) / 2))


def read_attitude(header: Header, scope: Scope) -> Attitude:
    """The attitude that the header states. Raises FaultError or FormulaError if it is invalid."""
    if header.criterion != "expected":
        return Extreme(best=header.criterion == "best")
    utility = header.utility
    if utility is None:
        return NEUTRAL
    if utility.kind == "points":
        return _read_points(utility, scope, header.sign)
    if utility.kind == "exponential":
        if (
            utility.risk_tolerance is None
            or (tolerance := scope.number(utility.risk_tolerance)) <= 0
        ):
            raise FaultError(tr("the risk tolerance must be above zero."))
        return ExponentialUtility(tolerance)
    if utility.kind == "power" and utility.exponent is None:
        raise FaultError(tr("a power curve needs an exponent."))
    exponent = scope.number(utility.exponent or 0) if utility.kind == "power" else 0
    return Power(scope.number(utility.wealth), exponent)


def _read_points(utility: Utility, scope: Scope, sign: float) -> UtilityCurve:
    points = sorted(
        (sign * scope.number(total), scope.number(level)) for total, level in utility.points
    )
    if len(points) < 2 or (np.diff(points, axis=0) <= 0).any():
        raise FaultError(
            tr("it needs two or more points, and a better total must have a higher utility.")
        )
    totals, levels = np.array(points).T
    slack = 1e-12 * abs(totals).max()
    return UtilityCurve(
        _through(totals, levels), _through(levels, totals), (totals[0] - slack, totals[-1] + slack)
    )
