"""The five conjugate pairs. Data is a size n and a sufficient statistic t, or an array of t."""

import math
from typing import Any, NamedTuple

import numpy as np

from ..common.text import tr
from ..formula.scope import Scope
from ..model.studies import Quantity
from .reading import error_in, exact, number, positive, whole

Two = tuple[Any, Any]


class SampleSummary(NamedTuple):
    size: float
    statistic: Any


class PairTerms(NamedTuple):
    title: str
    size: str
    statistic: str
    parameters: tuple[str, str]


class Pair:
    """A likelihood and its conjugate prior, whose two parameters `revise` updates."""

    family: str
    support: tuple[float, float] = (0, math.inf)  # of θ
    flat: Two
    jeffreys: Two
    rule: Two  # how each parameter is revised, in symbols
    symbol: str  # of the statistic
    counts = False  # whether the statistic is a whole number

    def __init__(self, quantity: Quantity, scope: Scope) -> None:
        self._quantity, self._scope = quantity, scope

    @staticmethod
    def wording() -> PairTerms:
        raise NotImplementedError

    def summarise(self, values: list[float]) -> SampleSummary:
        """Refuses a value that the likelihood cannot produce."""
        raise NotImplementedError

    def checked(self, size: float, statistic: float) -> SampleSummary:
        """Refuses a summary that no data can have."""
        words = self.wording()
        return SampleSummary(
            whole(size, words.size, 1), positive(self._scope, statistic, words.statistic)
        )

    def revise(self, prior: Two, n: float, t: Any) -> Two:
        raise NotImplementedError

    def log_likelihood(self, theta: Any, n: float, t: Any) -> Any:
        raise NotImplementedError

    def log_ratio(self, theta: float, other: float, n: float, t: Any) -> Any:
        return self.log_likelihood(theta, n, t) - self.log_likelihood(other, n, t)

    def statistics(self, n: float) -> tuple[float, float]:
        """The range of t, or as much of it as is worth searching."""
        return (0, 1e15) if self.counts else (1e-100, 1e100)


def _not_negative(values: list[float], title: str) -> list[float]:
    if min(values) < 0:
        raise error_in(title, tr("{value} cannot be negative.", value=exact(min(values))))
    return values


class Binomial(Pair):
    family, support, flat, jeffreys = "beta", (0, 1), (1, 1), (0.5, 0.5)
    rule, symbol, counts = ("a + x", "b + n − x"), "x", True

    @staticmethod
    def wording() -> PairTerms:
        return PairTerms(tr("A share (beta, binomial)"), tr("Trials"), tr("Successes"), ("a", "b"))

    def summarise(self, values: list[float]) -> SampleSummary:
        title, place = tr("Trials per value"), tr("Data")
        trials = whole(number(self._scope, self._quantity.trials, title), title, 1)
        if max(values) > trials:
            cause = tr(
                "{value} successes cannot come from {n} trials.", value=exact(max(values)), n=trials
            )
            raise error_in(place, cause)
        return SampleSummary(trials * len(values), sum(whole(value, place) for value in values))

    def checked(self, size: float, statistic: float) -> SampleSummary:
        words = self.wording()
        trials = whole(size, words.size, 1)
        return SampleSummary(trials, whole(statistic, words.statistic, 0, trials))

    def revise(self, prior: Two, n: float, t: Any) -> Two:
        return prior[0] + t, prior[1] + (n - t)

    def log_likelihood(self, theta: Any, n: float, t: Any) -> Any:
        from scipy.special import xlog1py, xlogy

        return xlogy(t, theta) + xlog1py(n - t, -theta)

    def statistics(self, n: float) -> tuple[float, float]:
        return 0, n


class Normal(Pair):
    family, support = "normal", (-math.inf, math.inf)
    flat = jeffreys = (0, math.inf)
    rule, symbol = ("(μ/τ² + n·x̄/σ²) ÷ (1/τ² + n/σ²)", "1 ÷ √(1/τ² + n/σ²)"), "x̄"

    @staticmethod
    def wording() -> PairTerms:
        return PairTerms(
            tr("A mean (normal, normal)"),
            tr("Number of values"),
            tr("Sample mean"),
            (tr("Mean μ"), tr("Standard deviation τ")),
        )

    @property
    def sd(self) -> float:
        return positive(self._scope, self._quantity.sd, tr("Standard deviation σ of one value"))

    def summarise(self, values: list[float]) -> SampleSummary:
        return SampleSummary(len(values), math.fsum(values) / len(values))

    def checked(self, size: float, statistic: float) -> SampleSummary:
        return SampleSummary(whole(size, self.wording().size, 1), statistic)

    def revise(self, prior: Two, n: float, t: Any) -> Two:
        """Precisions add, and the mean is the average weighted by them."""
        before, gained = prior[1] ** -2, n / self.sd**2
        return (before * prior[0] + gained * t) / (before + gained), (before + gained) ** -0.5

    def log_likelihood(self, theta: Any, n: float, t: Any) -> Any:
        return -n * ((theta - t) / self.sd) ** 2 / 2

    def log_ratio(self, theta: float, other: float, n: float, t: Any) -> Any:
        # Factored, as the two squares cancel for a distant t.
        return n * (theta - other) * (t - (theta + other) / 2) / self.sd**2

    def statistics(self, n: float) -> tuple[float, float]:
        return -1e80, 1e80


class Poisson(Pair):
    family, flat, jeffreys = "gamma", (1, 0), (0.5, 0)
    rule, symbol, counts = ("α + Σx", "λ + n"), "Σx", True

    @staticmethod
    def wording() -> PairTerms:
        return PairTerms(
            tr("A count rate (gamma, Poisson)"),
            tr("Periods"),
            tr("Total count"),
            (tr("Shape α"), tr("Rate λ")),
        )

    def summarise(self, values: list[float]) -> SampleSummary:
        place = tr("Data")
        return SampleSummary(len(values), sum(whole(value, place) for value in values))

    def checked(self, size: float, statistic: float) -> SampleSummary:
        words = self.wording()  # periods need not be whole: 2.5 years will do
        return SampleSummary(
            positive(self._scope, size, words.size), whole(statistic, words.statistic)
        )

    def revise(self, prior: Two, n: float, t: Any) -> Two:
        return prior[0] + t, prior[1] + n

    def log_likelihood(self, theta: Any, n: float, t: Any) -> Any:
        from scipy.special import xlogy

        return xlogy(t, theta) - n * theta


class Exponential(Pair):
    family, flat, jeffreys = "gamma", (1, 0), (0, 0)
    rule, symbol = ("α + n", "λ + Σt"), "Σt"

    @staticmethod
    def wording() -> PairTerms:
        return Poisson.wording()._replace(
            title=tr("A failure rate (gamma, lifetimes)"),
            size=tr("Failures"),
            statistic=tr("Total time"),
        )

    def summarise(self, values: list[float]) -> SampleSummary:
        return self.checked(len(values), math.fsum(_not_negative(values, tr("Data"))))

    def checked(self, size: float, statistic: float) -> SampleSummary:
        words = self.wording()  # a life test may end with no failure
        return SampleSummary(
            whole(size, words.size), positive(self._scope, statistic, words.statistic)
        )

    def revise(self, prior: Two, n: float, t: Any) -> Two:
        return prior[0] + n, prior[1] + t

    def log_likelihood(self, theta: Any, n: float, t: Any) -> Any:
        from scipy.special import xlogy

        return xlogy(n, theta) - t * theta


class Uniform(Pair):
    family, flat, jeffreys = "pareto", (-1, 0), (0, 0)
    rule, symbol = ("α + n", "max(θ₀, max x)"), "max x"

    @staticmethod
    def wording() -> PairTerms:
        return PairTerms(
            tr("An upper limit (Pareto, uniform)"),
            tr("Number of values"),
            tr("Largest value"),
            (tr("Shape α"), tr("Minimum θ₀")),
        )

    def summarise(self, values: list[float]) -> SampleSummary:
        return self.checked(len(values), max(_not_negative(values, tr("Data"))))

    def revise(self, prior: Two, n: float, t: Any) -> Two:
        return prior[0] + n, np.maximum(prior[1], t)

    def log_likelihood(self, theta: Any, n: float, t: Any) -> Any:
        return np.where(theta >= t, -n * np.log(theta), -np.inf)


PAIRS: dict[str, type[Pair]] = {
    "binomial": Binomial,
    "normal": Normal,
    "poisson": Poisson,
    "exponential": Exponential,
    "uniform": Uniform,
}
