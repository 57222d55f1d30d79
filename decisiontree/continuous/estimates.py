"""Bayes estimates: the value with the least posterior risk under a loss."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DecisionTreeError, FormulaError
from ..common.progress import Progress, unwatched
from ..common.text import tr
from ..formula.scope import Scope
from ..model.studies import LOSS_NAMES, EstimateStudy, Loss
from .belief import revise
from .curves import ThetaFormula
from .minimising import argmin
from .reading import about, error_in, is_blank, positive, require
from .summaries import linear_loss_integral, mean_of, mode_of, required_mean, sd_of, written
from .target import Target
from .zero_one import likeliest_window

Risk = Callable[[float], float]


@dataclass(frozen=True)
class BayesEstimate:
    target: Target
    loss: Loss
    value: float
    risk: float  # inf if every estimate's is
    risk_of: Risk
    figures: tuple[float, ...] = ()  # intermediate results to show, which differ by loss


@np.errstate(all="ignore")
def estimate(study: EstimateStudy, scope: Scope, progress: Progress = unwatched) -> BayesEstimate:
    """Closed forms serve the standard losses. A typed loss is minimised numerically.

    >>> from decisiontree.model.studies import Prior, Quantity
    >>> share = Quantity("binomial", Prior("flat"), trials=10, data="3")
    >>> estimate(EstimateStudy(quantity=share, loss=Loss("zero-one")), Scope({})).value
    0.3
    """
    target, loss = Target(revise(study.quantity, scope), study.of, scope), study.loss
    if loss.kind == "formula":
        return _by_formula(target, loss, scope, progress)
    if loss.kind == "zero-one":
        return _mode(target, loss) if is_blank(loss.epsilon) else _window(target, loss, scope)
    if loss.kind in ("absolute", "linear"):
        return _quantile(target, loss, scope)
    return _weighted(target, loss, scope) if loss.kind == "weighted" else _mean(target, loss)


def _mean(target: Target, loss: Loss) -> BayesEstimate:
    """Under squared loss the risk is the variance plus (d - mean)², so the mean is best."""
    if target.curve:
        with about(target.title):
            best = target.mean(target)
            risk = target.mean_or_infinity(_squared_error(target, best, np.ones_like))
    else:
        best, risk = required_mean(target.posterior), sd_of(target.posterior) ** 2
    return BayesEstimate(target, loss, best, risk, lambda d: risk + (d - best) * (d - best))


def _squared_error(
    target: Target, d: float, weight: Callable[[Floats], Floats]
) -> Callable[[Floats], Floats]:
    return _finite_only(lambda x: weight(x) * (target(x) - d) * (target(x) - d))


def _finite_only(function: Callable[[Floats], Floats]) -> Callable[[Floats], Floats]:
    """Raise on overflow, as a formula does, so that the integrator stops a tail there."""

    def checked(theta: Floats) -> Floats:
        if not np.isfinite(values := function(theta)).all():
            raise FormulaError(tr("the result is too large."))
        return values

    return checked


def _weighted(target: Target, loss: Loss, scope: Scope) -> BayesEstimate:
    """E[w·(y - d)²] is a parabola in d, with its least value at d = E[w·y] / E[w]."""
    title = tr("Weight w(θ)")
    require(loss.weight, title)
    with about(title):
        curve = ThetaFormula(loss.weight, scope)
        curve.require_values(*target.support)

        def weight(theta: Floats) -> Floats:
            if ((weights := curve(theta)) < 0).any():
                raise DecisionTreeError(tr("it is negative for some values that θ can take."))
            return weights

        if not (total := target.mean(weight, *curve.landmarks)):
            raise DecisionTreeError(tr("it is zero wherever θ is likely to be."))
    with about("w(θ) · θ" if target.curve is None else "w(θ) · y"):
        moment = target.mean(_finite_only(lambda x: weight(x) * target(x)), *curve.landmarks)
        best = moment / total
        risk = target.mean_or_infinity(_squared_error(target, best, weight), *curve.landmarks)
    return BayesEstimate(
        target, loss, best, risk, lambda d: risk + total * (d - best) * (d - best), (moment, total)
    )


def _quantile(target: Target, loss: Loss, scope: Scope) -> BayesEstimate:
    """The risk has slope over·F(d) - under·(1 - F(d)), which is 0 at F = under / (under + over)."""
    under = over = 1.0
    if loss.kind == "linear":
        under = positive(scope, loss.too_low, tr("Loss per unit too low"))
        over = positive(scope, loss.too_high, tr("Loss per unit too high"))
    if not 1e-9 <= under / over <= 1e9:
        raise DecisionTreeError(tr("One loss can be up to 1e9 times the other."))

    def risk_of(d: float) -> float:
        if target.curve:
            return target.mean_or_infinity(
                _finite_only(lambda x: np.maximum(under * (target(x) - d), over * (d - target(x))))
            )
        if math.isinf(gap := mean_of(target.posterior) - d):
            return math.inf
        return float(
            (under + over) * linear_loss_integral(target.posterior, d)
            + max(under * gap, -over * gap)
        )

    share = under / (under + over)
    if math.isinf(best := target.quantile(share)):
        raise DecisionTreeError(tr("The estimate is too large to work out."))
    return BayesEstimate(target, loss, best, risk_of(best), risk_of, (under, over, share))


def _window(target: Target, loss: Loss, scope: Scope) -> BayesEstimate:
    """The risk is the chance of missing by more than ε."""
    epsilon = positive(scope, loss.epsilon, tr("Allowed miss ε"))
    best, risk_of = likeliest_window(target, epsilon)
    return BayesEstimate(target, loss, best, risk_of(best), risk_of, (epsilon,))


def _mode(target: Target, loss: Loss) -> BayesEstimate:
    """An exact hit has chance 0, so `risk_of` allows a small error, given in `figures`."""
    best = _mode_of_function(target) if target.curve else mode_of(target.posterior)
    if best is None:
        raise DecisionTreeError(
            tr(
                "{distribution} has no single mode, so zero-one loss picks no estimate.",
                distribution=written(target.posterior),
            )
        )
    low, high = target.central_range()
    near = float(f"{(high - low) / 100:.1g}")
    return BayesEstimate(
        target,
        loss,
        best,
        1,
        lambda d: 1 - target.below(d + near) + target.below(d - near),
        (near,),
    )


def _mode_of_function(target: Target) -> float:
    """By change of variables, y = g(θ) has the density f(θ) / |g'(θ)|. This finds its peak."""
    thetas, frozen = target.monotonic_thetas(), target.posterior.frozen()
    low, high = target.support

    def minus_log_density(theta: float) -> float:
        step = 1e-4 * min(theta - low, high - theta, float(thetas[-1] - thetas[0]) / 10)
        before, after = target(np.array([theta - step, theta + step]))
        return float(np.log(abs(after - before) / step) - frozen.logpdf(theta))

    depths = np.array([minus_log_density(theta) for theta in thetas])
    at = int(np.argmin(depths))
    if not depths[at] < min(depths[0], depths[-1]) - 1e-3 or np.isinf(depths[at]):
        raise error_in(target.title, tr("its density has no peak inside its range."))
    return float(target(np.array([argmin(minus_log_density, thetas[at - 1 : at + 2].tolist())]))[0])


def _by_formula(target: Target, loss: Loss, scope: Scope, progress: Progress) -> BayesEstimate:
    title = tr("Loss formula")
    require(loss.formula, title)
    with about(title):
        curve = ThetaFormula(loss.formula, scope, LOSS_NAMES)
        if "d" not in curve.formula.names:
            raise DecisionTreeError(tr("write the estimate as d, as in abs(θ - d)."))
        if target.curve and "y" not in curve.formula.names:
            raise DecisionTreeError(tr("write the function of θ as y, as in abs(y - d)."))

        def risk_of(d: float) -> float:
            progress(0)
            return target.mean(
                lambda x: curve(x, d=np.float64(d), y=target(x)), d, *curve.landmarks
            )

        low, high = target.belief.pair.support
        if target.curve:
            low, high = 0 if target.values[0] >= 0 else -math.inf, math.inf
        middle, (start, end) = target.values[30], target.central_range()
        far = ((end - start) or 1) * 4.0 ** np.arange(13)
        tries = np.clip(np.concatenate([target.values, middle - far, middle + far]), low, high)
        best = argmin(risk_of, np.unique(tries).tolist(), (low, high))
        if "y" not in curve.formula.names:
            curve.require_values(*target.support, d=np.float64(best))
        return BayesEstimate(target, loss, best, risk_of(best), risk_of, (low, high))
