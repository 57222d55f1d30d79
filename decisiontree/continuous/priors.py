"""A prior's parameters, from whichever way it is given."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress

from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..distributions.families import FAMILIES, Distribution, read_call
from ..formula.scope import Scope
from ..model.studies import Prior, PriorForm
from .pairs import Pair, Two
from .reading import SHAPES, as_entry, chance, error_in, exact, in_range, numbers, positive, require
from .summaries import interval, mean_of, sd_of, written


def prior_titles(pair: type[Pair], by: PriorForm) -> list[str]:
    """What each of a prior's values is called."""
    if by == "quantiles":
        return [tr("With chance"), tr("θ is below"), tr("And with chance"), tr("θ is below")]
    if by == "moments":
        return [tr("Mean"), tr("Standard deviation")]
    return list(pair.wording().parameters) if by == "parameters" else []


def is_proper(distribution: Distribution) -> bool:
    parameters = distribution.parameters
    return math.isfinite(sum(parameters)) and FAMILIES[distribution.family].holds(*parameters)


def read_prior(prior: Prior, pair: Pair, scope: Scope) -> Distribution:
    """An improper prior is the limit of its family, such as beta(0, 0) or normal(0, inf)."""
    if prior.by == "written":
        return _as_written(prior.written, pair, scope)
    titles = prior_titles(type(pair), prior.by)
    values = numbers(scope, prior.values, titles)
    if prior.by == "quantiles":
        for at in (0, 2):
            chance(scope, values[at], titles[at])
            require_inside(pair, values[at + 1], titles[at + 1])
        parameters = _by_quantiles(pair.family, *values)
    elif prior.by == "moments":
        require_inside(pair, values[0], titles[0])
        parameters = _by_moments(pair.family, values[0], positive(scope, values[1], titles[1]))
    elif prior.by == "parameters":
        if pair.family == "normal":
            positive(scope, values[1], titles[1])
        elif (least := min(values)) < 0:
            cause = tr("{value} cannot be negative.", value=exact(least))
            raise error_in(titles[values.index(least)], cause)
        parameters = values[0], values[1]
    else:
        parameters = pair.flat if prior.by == "flat" else pair.jeffreys
    return Distribution(pair.family, tuple(map(float, parameters)))


def _as_written(text: str, pair: Pair, scope: Scope) -> Distribution:
    require(text, title := tr("Distribution"))
    prior = read_call(text, scope)
    if prior.family != pair.family:
        raise DecisionTreeError(
            tr(
                "“{kind}” needs a {needed} prior, not {family}. Change the kind or the prior.",
                kind=pair.wording().title,
                needed=pair.family,
                family=prior.family,
            )
        )
    for value in prior.parameters:
        in_range(value, title)
    return prior


def restated(prior: Prior, by: PriorForm, pair: Pair, scope: Scope) -> Prior:
    """The same prior given in another way, or with blanks where it cannot be."""
    values: Sequence[float] = ()
    with suppress(DecisionTreeError):
        known = read_prior(prior, pair, scope)
        if by == "written" and is_proper(known):
            return Prior(by, written=written(known, 12))
        if by == "parameters":
            values = known.parameters
        elif by == "moments" and is_proper(known):
            values = mean_of(known), sd_of(known)
        elif by == "quantiles" and is_proper(known):
            low, high = interval(known, 0.8)
            values = 0.1, low, 0.9, high
    usable = math.isfinite(sum(values))
    return Prior(by, [as_entry(value, 8) for value in values] if usable else [])


def require_inside(pair: Pair, value: float, title: str) -> None:
    low, high = pair.support
    if high == 1 and not 0 < value < 1:
        cause = tr("a share lies between 0 and 1, and {value} does not.", value=exact(value))
        raise error_in(title, cause)
    if value <= low:
        raise error_in(title, tr("{value} must be above 0.", value=exact(value)))


def _by_moments(family: str, mean: float, sd: float) -> Two:
    """The method of moments.

    (mean / sd)² is α for the gamma and α(α - 2) for the Pareto. The beta's variance is
    mean·(1 - mean) / (a + b + 1).
    """
    if family == "normal":
        return mean, sd
    if family == "gamma":
        return (mean / sd) ** 2, mean / sd**2
    if family == "pareto":
        shape = 1 + math.hypot(1, mean / sd)
        return shape, mean * (shape - 1) / shape
    weight = mean * (1 - mean) / sd**2 - 1
    if weight <= 1e-12:
        raise DecisionTreeError(
            tr(
                "A share with mean {mean} needs a standard deviation below {most}.",
                mean=exact(mean),
                most=f"{math.sqrt(mean * (1 - mean)):.4g}",
            )
        )
    return mean * weight, (1 - mean) * weight


def _by_quantiles(family: str, p: float, x: float, q: float, y: float) -> Two:
    """The parameters for which P(θ < x) = p and P(θ < y) = q.

    The normal and the Pareto, whose tail is (θ₀ / x)^α, have closed forms. For the others the first
    condition gives the second parameter from the shape, and the shape is searched for.
    """
    from scipy import special

    if (q - p) * (y - x) <= 0:
        raise DecisionTreeError(tr("The larger value must have the larger chance below it."))
    if family == "normal":
        sd = (y - x) / (special.ndtri(q) - special.ndtri(p))
        return x - sd * special.ndtri(p), sd
    if family == "pareto":
        shape = (math.log1p(-p) - math.log1p(-q)) / math.log(y / x)
        return shape, x * (1 - p) ** (1 / shape)

    def through_first(shape: float) -> Two:
        if family == "gamma":
            return shape, special.gammaincinv(shape, p) / x
        return shape, special.btdtrib(shape, p, x)

    def miss(shape: float) -> float:
        a, b = through_first(shape)
        below = special.gammainc(a, b * y) if family == "gamma" else special.betainc(a, b, y)
        return float(below - q)

    return through_first(_shape_where(miss))


def _shape_where(miss: Callable[[float], float]) -> float:
    from scipy.optimize import brentq

    low = SHAPES[0]
    while low < SHAPES[1]:
        if miss(low) * miss(low * 4) <= 0:
            shape = float(brentq(miss, low, low * 4, xtol=1e-300, rtol=1e-14, disp=False))
            if abs(miss(shape)) < 1e-8:
                return shape
        low *= 4
    raise DecisionTreeError(tr("The two quantiles are too close, or too far apart, to be fitted."))
