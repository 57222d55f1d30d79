"""Rates of return and level payments, on numbers and arrays alike. Signs are as in Excel."""

from typing import Any

import numpy as np

from ..common.arrays import Floats

_NEWTON_STEPS = 40
_GROWTHS = np.sinh(np.linspace(-3.5, 3.5, 281))  # ln(1 + rate), closest together near 0


def annuity(rate: Any, periods: Any) -> Any:
    """The geometric series (1 - (1 + r)^-n) / r, in a form that stays exact for a tiny rate."""
    factor = -np.expm1(-periods * np.log1p(rate)) / np.where(rate == 0, 1.0, rate)
    return np.where(rate == 0, periods, factor)[()]


def pmt(rate: Any, periods: Any, present: Any, future: Any = 0, at_start: Any = 0) -> Any:
    """The level payment that settles `present` now and `future` at the end.

    >>> round(float(pmt(0.08, 10, 10_000)), 2)
    -1490.29
    """
    owed = present + future * (1.0 + rate) ** -periods
    return -owed / (annuity(rate, periods) * (1 + rate * (at_start != 0)))


@np.errstate(all="ignore")
def irr(flows: Floats, guess: Any = 0.1) -> Any:
    """The rate at which flows, a period apart along the first axis, are worth 0. NaN if none.

    Of several, it is the one that Newton's method reaches from the guess, as in Excel.

    >>> irr(np.array([[-100, 5], [60, 5], [60, 5]])).round(4)
    array([0.1307,    nan])
    """
    shape = np.broadcast_shapes(flows.shape[1:], np.shape(guess))
    table = np.stack([np.broadcast_to(flow, shape).ravel() for flow in flows]).astype(float)
    guesses = np.broadcast_to(guess, shape).ravel().astype(float)
    rates = np.full(len(guesses), np.nan)
    turning = (table.max(axis=0) > 0) & (table.min(axis=0) < 0)
    rates[turning] = _by_newton(table[:, turning], guesses[turning])
    if (missed := turning & np.isnan(rates)).any():
        rates[missed] = _by_search(table[:, missed], guesses[missed])
    return rates.reshape(shape)[()]


def _by_newton(flows: Floats, rates: Floats) -> Floats:
    """NaN where it does not settle."""
    polyval, weighted = np.polynomial.polynomial.polyval, flows * np.arange(len(flows))[:, None]
    for _ in range(_NEWTON_STEPS):
        factor = 1 / (1 + rates)
        slope = -factor * polyval(factor, weighted, tensor=False)
        step = polyval(factor, flows, tensor=False) / slope
        rates = np.where(rates - step > -1, rates - step, np.nan)
        if not (moving := abs(step) > 1e-13 * (1 + abs(rates))).any():
            break
    return np.where(moving, np.nan, rates)


def _by_search(flows: Floats, guesses: Floats) -> Floats:
    """The root in the nearest step of a grid over which the worth changes sign."""
    from scipy.optimize.elementwise import find_root

    def worth(growth: Floats, column: Any) -> Any:
        return np.polynomial.polynomial.polyval(np.exp(-growth), flows[:, column], tensor=False)

    columns = np.arange(len(guesses))
    signs = np.sign(worth(_GROWTHS[:, None], columns))
    crossing = signs[1:] * signs[:-1] <= 0
    at = np.where(crossing, abs(_GROWTHS[1:, None] - np.log1p(guesses)), np.inf).argmin(axis=0)
    found = find_root(worth, (_GROWTHS[at], _GROWTHS[at + 1]), args=(columns,))
    return np.where(found.success, np.expm1(found.x), np.nan)
