"""Closed forms for beta, normal, gamma and Pareto. A moment that does not exist is inf."""

import math
from typing import Any

import numpy as np

from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..distributions.families import Distribution, quantiles


def written(distribution: Distribution, digits: int = 6) -> str:
    """In a form that can be typed. A normal's spread is written as a square, so none mistakes it.

    >>> written(Distribution("normal", (100, 15)))
    'N(100, 15²)'
    """
    a, b = (f"{value:.{digits}g}".replace("inf", "∞") for value in distribution.parameters)
    return {
        "normal": f"N({a}, {b}{'²' * (b != '∞')})",
        "beta": tr("beta({a}, {b})", a=a, b=b),
        "gamma": tr("gamma({a}, {b})", a=a, b=b),
        "pareto": tr("pareto({a}, {b})", a=a, b=b),
    }[distribution.family]


def mean_of(distribution: Distribution) -> Any:
    a, b = distribution.parameters
    if distribution.family == "pareto":
        return a * b / (a - 1) if a > 1 else math.inf
    if distribution.family == "normal":
        return a
    return a / (a + b) if distribution.family == "beta" else a / b


def required_mean(distribution: Distribution) -> float:
    if math.isinf(mean := float(mean_of(distribution))):
        raise DecisionTreeError(
            tr(
                "The mean of {distribution} does not exist: its shape must be above 1.",
                distribution=written(distribution),
            )
        )
    return mean


def sd_of(distribution: Distribution) -> float:
    a, b = distribution.parameters
    if distribution.family == "pareto":
        return b / (a - 1) * math.sqrt(a / (a - 2)) if a > 2 else math.inf
    if distribution.family == "beta":
        return math.sqrt(a * b / (a + b + 1)) / (a + b)
    return b if distribution.family == "normal" else math.sqrt(a) / b


def mode_of(distribution: Distribution) -> float | None:
    """None where the density is level, or rises toward both ends."""
    a, b = distribution.parameters
    if distribution.family == "beta":
        if min(a, b) > 1:
            return (a - 1) / (a + b - 2)
        return None if a == b or max(a, b) < 1 else float(a > b)
    return {"normal": a, "pareto": b}.get(distribution.family, max(0, a - 1) / b)


def interval(distribution: Distribution, level: float) -> tuple[float, float]:
    """The credible interval with equal tails."""
    low, high = quantiles(distribution, [(1 - level) / 2, (1 + level) / 2])
    return float(low), float(high)


@np.errstate(all="ignore")
def linear_loss_integral(distribution: Distribution, cut: Any) -> Any:
    """The mean distance by which θ lies beyond the cut, on the side away from its mean.

    For the normal it is σ·(φ(d) - d·Φ(-d)), at d standard deviations. The cut
    or the parameters may be arrays.
    """
    from scipy import special

    a, b = distribution.parameters
    mean = mean_of(distribution)
    if distribution.family == "normal":
        d = abs(cut - a) / b
        return b * np.maximum(0, np.exp(-d * d / 2) / math.sqrt(math.tau) - d * special.ndtr(-d))
    # θ times its density is the mean times another density of the same family.
    size_biased = Distribution(
        distribution.family, (a - 1 if distribution.family == "pareto" else a + 1, b)
    )
    return loss_from_tails(distribution.frozen(), size_biased.frozen(), cut, mean, cut)


def loss_from_tails(plain: Any, size_biased: Any, at: Any, mean: Any, cut: Any) -> Any:
    """E[θ - cut; θ > cut] = mean·P*(θ > cut) - cut·P(θ > cut), and likewise below the mean.

    P* is the size-biased distribution, whose density is θ·f(θ) / mean. `at` is the cut on the
    scale of the two distributions.
    """
    if np.all(cut >= mean):
        return np.maximum(0, mean * size_biased.sf(at) - cut * plain.sf(at))
    below = np.maximum(0, cut * plain.cdf(at) - mean * size_biased.cdf(at))
    if np.all(cut < mean):
        return below
    return np.where(
        cut < mean, below, np.maximum(0, mean * size_biased.sf(at) - cut * plain.sf(at))
    )
