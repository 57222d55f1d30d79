"""Continuous distributions, written as calls such as normal(3.9, 0.8). scipy loads on first use."""

import math
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DecisionTreeError, FormulaError
from ..common.text import either_formula, tr
from ..formula.parser import call_name, parse_call
from ..formula.rewriting import renamed_in_call
from ..formula.scope import Scope
from ..formula.tokens import fault, plain
from .partial_means import STANDARD

BY_VARIANCE = "N"  # N(μ, σ²) takes the variance, where normal(μ, σ) takes the standard deviation
_SHORT_NAMES = {
    "n": BY_VARIANCE, "be": "beta", "ga": "gamma", "pa": "pareto", "u": "uniform",
    "b": "binomial", "p": "poisson", "exp": "exponential", "ge": "geometric",
}  # fmt: skip
_SPREADS = {"normal": "σ", BY_VARIANCE: "σ²"}
_NAMED_SPREAD = re.compile(r"σ(\^2)?\s*=\s*(.*)", re.DOTALL)


def _in_full(name: str) -> str:
    return _SHORT_NAMES.get(name, name)


def _spelled(text: str) -> str:
    return text.replace("²", "^2")


def split_call(text: str) -> tuple[str, list[str]]:
    """The name, and each argument's formula. It takes a textbook's notation. Raises FormulaError.

    >>> split_call("Normal(max(1, 2), 3)"), split_call("poisson"), split_call("Be(2, 8)")
    (('normal', ['max(1, 2)', '3']), ('poisson', []), ('beta', ['2', '8']))
    >>> split_call("N(100, 15²)"), split_call("N(100, σ = 15)")
    (('N', ['100', '15^2']), ('normal', ['100', '15']))
    """
    typed, arguments = parse_call(_spelled(text))
    name, texts = _in_full(typed), [argument.text for argument in arguments]
    if name in _SPREADS and len(texts) == 2 and (named := _NAMED_SPREAD.fullmatch(texts[1])):
        return BY_VARIANCE if named[1] else "normal", [texts[0], named[2]]
    if name == "normal" and "²" in text:  # it would be taken as the standard deviation
        raise fault(
            text, tr("write it as {usage}.", usage=either_formula(["N(μ, σ²)", "normal(μ, σ)"]))
        )
    return name, texts


def parameters_of(text: str | None) -> list[str]:
    """Their formulas. There are none if the text is missing, or cannot be read."""
    try:
        return split_call(text)[1] if text else []
    except FormulaError:
        return []


class Family(NamedTuple):
    parameters: str
    rule: str  # what `holds` asks, in symbols
    holds: Callable[..., bool]
    scipy: Callable[..., tuple[str, tuple[float, ...]]]  # the name there; shapes, location, scale

    def frozen(self, parameters: tuple[float, ...]) -> Any:
        """The scipy.stats distribution."""
        from scipy import stats

        name, arguments = self.scipy(*parameters)
        return getattr(stats, name)(*arguments)


def _lognormal(mean: float, sd: float) -> tuple[str, tuple[float, ...]]:
    """By the moments: mean = exp(μ + σ²/2) and (sd / mean)² = exp(σ²) - 1. The scale is exp(μ)."""
    variance = math.log1p((sd / mean) * (sd / mean))
    return "lognorm", (math.sqrt(variance), 0, mean * math.exp(-variance / 2))


def _pert(low: float, mode: float, high: float) -> tuple[str, tuple[float, ...]]:
    """The beta on the range that has this mode, and the mean (low + 4·mode + high) / 6."""
    share = (mode - low) / (high - low)
    return "beta", (1 + 4 * share, 5 - 4 * share, low, high - low)


def _ordered(low: float, mode: float, high: float) -> bool:
    return low <= mode <= high and low < high


def _positive(*values: float) -> bool:
    return min(values) > 0


_THREE_POINTS = ("low, mode, high", "low ≤ mode ≤ high, low < high", _ordered)
FAMILIES = {
    "normal": Family("mean, sd", "sd > 0", lambda _, sd: sd > 0, lambda *both: ("norm", both)),
    BY_VARIANCE: Family(
        "mean, variance",
        "variance > 0",
        lambda _, variance: variance > 0,
        lambda mean, variance: ("norm", (mean, math.sqrt(variance))),
    ),
    "lognormal": Family("mean, sd", "mean > 0, sd > 0", _positive, _lognormal),
    "uniform": Family(
        "low, high", "low < high", lambda a, b: a < b, lambda a, b: ("uniform", (a, b - a))
    ),
    "triangular": Family(*_THREE_POINTS, lambda a, m, b: ("triang", ((m - a) / (b - a), a, b - a))),
    "pert": Family(*_THREE_POINTS, _pert),
    "beta": Family("a, b", "a > 0, b > 0", _positive, lambda *both: ("beta", (*both, 0, 1))),
    "gamma": Family(
        "shape, rate", "shape > 0, rate > 0", _positive, lambda a, r: ("gamma", (a, 0, 1 / r))
    ),
    "pareto": Family(
        "shape, minimum", "shape > 0, minimum > 0", _positive, lambda a, m: ("pareto", (a, 0, m))
    ),
}


@dataclass(frozen=True)
class Distribution:
    family: str
    parameters: tuple[float, ...]

    def __str__(self) -> str:
        return f"{self.family}({', '.join(f'{value:.12g}' for value in self.parameters)})"

    def frozen(self) -> Any:
        return FAMILIES[self.family].frozen(self.parameters)

    def mean(self) -> float:
        name, (*shapes, location, scale) = FAMILIES[self.family].scipy(*self.parameters)
        if not math.isfinite(mean := location + scale * STANDARD[name].mean(*shapes)):
            raise DecisionTreeError(tr("{distribution} has no mean.", distribution=self))
        return mean

    def slice_means(self, edges: Floats) -> Floats:
        """The mean between each two quantiles. `edges` are cumulative chances, from 0 to 1."""
        self.mean()  # raises if there is none
        name, (*shapes, location, scale) = FAMILIES[self.family].scipy(*self.parameters)
        standard = STANDARD[name]
        below = np.r_[0, standard.partial_mean(edges[1:-1], *shapes), standard.mean(*shapes)]
        means = np.clip(np.diff(below) / np.diff(edges), *standard.support)
        result: Floats = location + scale * means
        return result


def quantiles(distribution: Distribution, chances: Any) -> Any:
    from scipy import special

    if distribution.family == "beta":  # scipy.stats misses the far quantiles of beta(0.5, 2)
        a, b = distribution.parameters
        return special.betaincinv(a, b, chances)
    with np.errstate(all="ignore"):
        return distribution.frozen().ppf(chances)


def is_call(text: str) -> bool:
    """Whether it is meant as a distribution, and not as a formula."""
    return "(" in plain(text) and _in_full(call_name(text)) in FAMILIES


def read_call(text: str, scope: Scope) -> Distribution:
    """Parameters may be formulas. Raises FormulaError."""
    name, parameters = read_parameters(text, scope, FAMILIES)
    if name == BY_VARIANCE:
        return Distribution("normal", (parameters[0], math.sqrt(parameters[1])))
    return Distribution(name, parameters)


def read_parameters(
    text: str, scope: Scope, families: Mapping[str, Family]
) -> tuple[str, tuple[float, ...]]:
    """Which of the `families` it names, and the values of its parameters."""
    name, arguments = split_call(text)
    if name not in families:
        raise fault(text, tr("the distribution must be one of {names}.", names=", ".join(families)))
    family = families[name]
    if len(arguments) != len(family.parameters.split(",")):
        raise fault(text, tr("write it as {usage}.", usage=f"{name}({family.parameters})"))
    parameters = tuple(map(scope.number, arguments))
    if not family.holds(*parameters):
        raise fault(text, tr("it needs {rule}.", rule=family.rule))
    return name, parameters


def with_spread_named(text: str) -> str:
    """A normal distribution with a word on its second figure. Other text stays as it is.

    >>> with_spread_named("N(100, 225)"), with_spread_named("normal(100, 15)")
    ('N(100, σ² = 225)', 'normal(100, σ = 15)')
    """
    with suppress(FormulaError):
        name, arguments = split_call(text)
        if name in _SPREADS and len(arguments) == 2 and "²" not in text:
            return f"{name}({arguments[0]}, {_SPREADS[name]} = {arguments[1]})"
    return text


def renamed_in_distribution(text: str, names: Mapping[str, str]) -> str:
    """Put each new name in place of its variable. Text that uses none stays as it was typed."""
    spelled = _spelled(text)
    new = renamed_in_call(spelled, names)
    return text if new == spelled else new


def discretise(distribution: Distribution, count: int) -> list[tuple[float, float]]:
    """(value, probability) by the bracket-mean method: equally likely slices, each at its mean.

    The mean is kept exactly, and so is the value of any payoff that is linear in the quantity.
    """
    means = distribution.slice_means(np.linspace(0, 1, count + 1))
    return [(value, 1 / count) for value in means.tolist()]
