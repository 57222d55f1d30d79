"""The chance of each count in a sample, as logarithms so that large samples do not underflow."""

import math

import numpy as np

from ..text import tr
from .arrays import Floats
from .problems import FaultError


def _log_products(factors: Floats) -> Floats:
    """The logarithm of the product of the first k factors, for k from 0, along the last axis."""
    with np.errstate(divide="ignore"):
        logs = np.log(np.maximum(factors, 0), dtype=np.longdouble)
    start = np.zeros((*factors.shape[:-1], 1))
    return np.concatenate([start, np.cumsum(logs, axis=-1).astype(float)], axis=-1)


def log_counts(size: int, rates: list[float], lot: float | None) -> Floats:
    """One row for each rate. With a `lot`, items are drawn from it and not put back."""
    drawn = np.arange(size, dtype=float)
    rate = np.array(rates)[:, None]
    if lot is None:
        hits, misses = rate + 0 * drawn, 1 - rate + 0 * drawn
    else:
        if not (lot.is_integer() and lot >= max(size, 1)):
            raise FaultError(tr("the lot must be a whole number, no smaller than the sample."))
        for each in rates:
            if not math.isclose(each * lot, round(each * lot), abs_tol=1e-6):
                cause = tr(
                    "a rate of {rate} is not a whole number of items in a lot of {lot}.",
                    rate=f"{each:g}",
                    lot=f"{lot:g}",
                )
                raise FaultError(cause)
        marked = np.rint(rate * lot)
        hits, misses = (marked - drawn) / lot, (lot - marked - drawn) / lot
    ways = _log_products((size - drawn) / (drawn + 1))
    logs = ways + _log_products(hits) + _log_products(misses)[:, ::-1]
    normalised: Floats = logs - np.logaddexp.reduce(logs, axis=1, keepdims=True)
    return normalised
