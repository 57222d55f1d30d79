"""The chance of each count in a sample, as logarithms so that large samples do not underflow."""

import math
from dataclasses import dataclass

import numpy as np

from ..common import limits
from ..common.arrays import Floats
from ..common.text import tr
from ..formula.scope import Scope
from ..model.records import Sample
from .probabilities import probability_of
from .problems import FaultError


@dataclass(frozen=True)
class Trials:
    """A way of sampling, with one rate for each row of its table."""

    poisson: bool
    rates: Floats
    lot: float | None  # with a lot, items are drawn from it and not put back

    @staticmethod
    def read(sample: Sample, scope: Scope) -> "Trials":
        poisson = sample.model == "poisson"
        rates = [
            scope.number(rate) if poisson else probability_of(rate, scope) for rate in sample.rates
        ]
        if min(rates) < 0:
            raise FaultError(tr("a rate cannot be below zero."))
        return Trials(
            poisson, np.array(rates), None if sample.lot is None else scope.number(sample.lot)
        )

    def hit_chances(self, hits: Floats, drawn: Floats | float) -> Floats:
        """The chance that the next item counts, after `hits` among those drawn, by rate."""
        if self.lot is None:
            return self.rates[:, None]
        return np.clip((np.rint(self.rates[:, None] * self.lot) - hits) / (self.lot - drawn), 0, 1)


def _log_products(factors: Floats) -> Floats:
    """The logarithm of the product of the first k factors, for k from 0, along the last axis."""
    with np.errstate(divide="ignore"):
        logs = np.log(np.maximum(factors, 0), dtype=np.longdouble)
    start = np.zeros((*factors.shape[:-1], 1))
    return np.concatenate([start, np.cumsum(logs, axis=-1).astype(float)], axis=-1)


def log_counts(trials: Trials, size: int, reaching: int = 0) -> Floats:
    """Rates × counts. Poisson counts run past `reaching`, and on until they are negligible.

    Each row is built up to a constant factor, and then scaled to add up to 1. For k hits in n:
    Poisson is (n·rate)^k / k!, and binomial C(n, k) · rate^k · (1 - rate)^(n - k). The
    hypergeometric is the binomial with each factor smaller by the items already drawn.
    """
    rate, lot = trials.rates[:, None], trials.lot
    if trials.poisson:
        mean = max(size * float(trials.rates.max()), reaching)
        if mean > limits.POISSON_COUNT:
            raise FaultError(tr("its counts would run past {n:,}.", n=limits.POISSON_COUNT))
        counts = np.arange(1.0, mean + 10 * math.sqrt(mean) + 40)  # ten standard deviations
        with np.errstate(divide="ignore"):
            powers = np.log(size * rate) * counts
        logs = np.hstack([0 * rate, powers]) - _log_products(counts)
    else:
        drawn = np.arange(size, dtype=float)
        if lot is None:
            hits, misses = rate + 0 * drawn, 1 - rate + 0 * drawn
        else:
            _check_lot(trials, lot, size)
            marked = np.rint(rate * lot)
            hits, misses = (marked - drawn) / lot, (lot - marked - drawn) / lot
        ways = _log_products((size - drawn) / (drawn + 1))
        logs = ways + _log_products(hits) + _log_products(misses)[:, ::-1]
    logs -= logs.max(axis=1, keepdims=True)
    normalised: Floats = logs - np.log(np.exp(logs).sum(axis=1, keepdims=True))
    return normalised


def log_outcomes(trials: Trials, size: int, cuts: list[int] | None) -> Floats:
    """Rates × outcomes, where each cut begins a group of counts."""
    logs = log_counts(trials, size, max(cuts or [0]))
    return logs if cuts is None else np.logaddexp.reduceat(logs, [0, *cuts], axis=1)


def _check_lot(trials: Trials, lot: float, size: int) -> None:
    if not (lot.is_integer() and lot >= max(size, 1)):
        raise FaultError(tr("the lot must be a whole number, no smaller than the sample."))
    for rate in trials.rates[abs(trials.rates * lot - np.rint(trials.rates * lot)) > 1e-6]:
        cause = tr(
            "a rate of {rate} is not a whole number of items in a lot of {lot}.",
            rate=f"{rate:g}",
            lot=f"{lot:g}",
        )
        raise FaultError(cause)
