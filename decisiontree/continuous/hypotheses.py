"""A test of two hypotheses, as a decision with two losses."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..distributions.families import Distribution, quantiles
from ..formula.scope import Scope
from ..model.studies import HypothesisStudy, Null
from .belief import Belief, read_sample, revise
from .pairs import PAIRS, Pair, SampleSummary
from .priors import is_proper, require_inside
from .reading import chance, exact, numbers, positive
from .regions import Region, rejection_region

Odds = Callable[[Any], Any]  # the log odds on H₀, from the sample's statistic
_TIE = 1e-12
_UNDERFLOW = -800  # less than the logarithm of any float


@dataclass(frozen=True)
class HypothesisVerdict:
    losses: tuple[float, float]  # k₀ and k₁
    before: tuple[float, float] | None  # of H₀ and H₁; an improper prior has none
    after: tuple[float, float]
    reject: bool

    @property
    def threshold(self) -> float:
        return self.losses[1] / sum(self.losses)

    @property
    def risks(self) -> tuple[float, float]:
        """Of accepting H₀, and of rejecting it."""
        return self.losses[0] * self.after[1], self.losses[1] * self.after[0]


@dataclass(frozen=True)
class HypothesisResult(HypothesisVerdict):
    null: Null
    values: list[float]
    pair: Pair
    sample: SampleSummary | None
    belief: Belief | None  # two simple hypotheses need no prior over θ
    region: Region | None  # where there is a sample
    odds: Odds


def read_losses(study: HypothesisStudy, scope: Scope) -> tuple[float, float]:
    return (
        positive(scope, study.wrong_accept, tr("Loss k₀ if wrongly accepted")),
        positive(scope, study.wrong_reject, tr("Loss k₁ if wrongly rejected")),
    )


def prior_odds(study: HypothesisStudy, scope: Scope) -> float:
    """The log odds on a null hypothesis that has a prior chance of its own."""
    share = chance(scope, study.chance, tr("Prior chance of H₀"))
    return math.log(share / (1 - share))


def least_odds(losses: tuple[float, float]) -> float:
    """The log odds on H₀ below which it is rejected. A tie accepts it."""
    return math.log(losses[0] / losses[1]) - _TIE


def value_titles(null: Null) -> list[str]:
    if null == "distributions":
        return []
    if null == "simple":
        return [tr("θ under H₀"), tr("θ under H₁")]
    return [tr("Lower bound"), tr("Upper bound")] if null == "between" else [tr("Value c")]


def chances(log_odds: Any) -> tuple[Any, Any]:
    """Of H₀ and of H₁."""
    from scipy.special import expit

    return expit(log_odds), expit(-log_odds)


@np.errstate(all="ignore")
def decide(study: HypothesisStudy, scope: Scope) -> HypothesisResult:
    """Reject H₀ if that has the lower risk, which is when its posterior odds are under k₀ / k₁."""
    pair, titles = PAIRS[study.quantity.likelihood](study.quantity, scope), value_titles(study.null)
    values = numbers(scope, study.values, titles)
    for value, title in zip(values, titles, strict=True):
        require_inside(pair, value, title)
    losses = read_losses(study, scope)
    belief = None if study.null == "simple" else revise(study.quantity, scope)
    sample = belief.sample if belief else read_sample(study.quantity, scope)
    if belief and study.null != "equal":
        start, odds = _composite(belief, study.null, values)
    else:
        start = prior_odds(study, scope)
        odds = _point(belief, values[0], start) if belief else _simple(pair, sample, values, start)
    found = float(odds(sample.statistic)) if sample else start
    if math.isnan(found):
        raise DecisionTreeError(tr("The data is impossible under both hypotheses."))
    bar, region = least_odds(losses), None
    if sample:
        low, high = pair.statistics(sample.size)
        if study.null == "simple" and pair.family == "pareto":
            high = max(values)
        marks = [*values, sample.statistic]
        region = rejection_region(lambda t: odds(t) - bar, low, high, marks, counts=pair.counts)
    before = None if math.isnan(start) else chances(start)
    return HypothesisResult(
        losses,
        before,
        chances(found),
        found < bar,
        study.null,
        values,
        pair,
        sample,
        belief,
        region,
        odds,
    )


def _composite(belief: Belief, null: Null, values: list[float]) -> tuple[float, Odds]:
    low = -math.inf if null == "at_most" else values[0]
    high = math.inf if null == "at_least" else values[-1]
    if low >= high:
        raise DecisionTreeError(tr("The lower bound must be below the upper bound."))

    def under(distribution: Distribution) -> Floats:
        frozen = distribution.frozen()
        below, above = frozen.cdf(low), frozen.sf(high)
        inside = np.where(below < above, frozen.cdf(high) - below, frozen.sf(low) - above)
        odds: Floats = np.log(np.maximum(inside, 0)) - np.log(below + above)
        # If H₀'s chance underflows, let the odds fall with distance, so the search has a slope.
        median = quantiles(distribution, 0.5)
        distance = np.log(np.maximum(low - median, median - high).clip(1e-300, 1e300))
        odds = np.where(np.isneginf(odds), 2 * _UNDERFLOW - distance, odds)
        # Extreme data can leave an improper prior improper, with all its weight at an end.
        a, b = distribution.parameters
        if distribution.family in ("beta", "gamma"):
            odds = np.where(a == 0, math.inf if low < 0 else -math.inf, odds)
            odds = np.where(b == 0, math.inf if math.isinf(high) else -math.inf, odds)
        return odds

    start = float(under(belief.prior)) if is_proper(belief.prior) else math.nan
    return start, lambda t: under(belief.after(np.float64(t)))


def _point(belief: Belief, value: float, start: float) -> Odds:
    """The Savage–Dickey ratio: a point's Bayes factor is its posterior over its prior density."""
    if not is_proper(belief.prior):
        raise DecisionTreeError(
            tr("A test of θ = c needs a proper prior: an improper one makes the answer arbitrary.")
        )
    if math.isinf(density := belief.prior.frozen().logpdf(value)):
        raise DecisionTreeError(tr("The prior rules out θ = {value}.", value=exact(value)))
    return lambda t: start + belief.after(t).frozen().logpdf(value) - density


def _simple(pair: Pair, sample: SampleSummary | None, values: list[float], start: float) -> Odds:
    if values[0] == values[1]:
        raise DecisionTreeError(tr("The two hypotheses must have different values."))
    return lambda t: start + pair.log_ratio(values[0], values[1], sample.size if sample else 0, t)
