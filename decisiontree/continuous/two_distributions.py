"""A test of two simple hypotheses that give the data different distributions, of any families."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..distributions.families import FAMILIES, Family, read_parameters
from ..formula.scope import Scope
from ..model.studies import HypothesisStudy
from .data import read_values
from .hypotheses import HypothesisVerdict, chances, least_odds, prior_odds, read_losses
from .reading import about, in_range, require

Interval = tuple[float, float]
_COUNTS = {
    "binomial": Family(
        "n, p",
        "n = 1, 2, …; 0 < p < 1",
        lambda n, p: n >= 1 and n % 1 == 0 and 0 < p < 1,
        lambda n, p: ("binom", (n, p)),
    ),
    "poisson": Family(
        "mean", "0 < mean ≤ 1e9", lambda m: 0 < m <= 1e9, lambda m: ("poisson", (m,))
    ),
    "geometric": Family("p", "1e-9 ≤ p < 1", lambda p: 1e-9 <= p < 1, lambda p: ("geom", (p,))),
}
_CENTRED = ("centre, scale", "scale > 0", lambda _, scale: scale > 0)
DATA_FAMILIES = {
    **FAMILIES,
    "exponential": Family("rate", "rate > 0", lambda r: r > 0, lambda r: ("expon", (0, 1 / r))),
    "laplace": Family(*_CENTRED, lambda *both: ("laplace", both)),
    "cauchy": Family(*_CENTRED, lambda *both: ("cauchy", both)),
    **_COUNTS,
}
_CHANCES = 1 / (1 + np.exp(-np.linspace(-27, 27, 1081)))  # from about 1e-12 to 1 − 1e-12
_HALVINGS = 80


@dataclass(frozen=True)
class Contest(HypothesisVerdict):
    texts: list[str]  # the two distributions, as typed
    frozen: list[Any]
    counts: bool
    data: list[float]
    log_likelihoods: tuple[float, float]
    region: list[Interval] | None  # where one observation rejects H₀; None if there are several

    @property
    def critical_ratio(self) -> float:
        """H₀ is rejected when the likelihood ratio L₁ / L₀ is above this."""
        assert self.before
        return self.losses[1] * self.before[0] / (self.losses[0] * self.before[1])

    @property
    def ratio(self) -> float:
        with np.errstate(over="ignore"):
            return float(np.exp(self.log_likelihoods[1] - self.log_likelihoods[0]))


def distribution_titles() -> list[str]:
    return [tr("Distribution under H₀"), tr("Distribution under H₁")]


def log_density(frozen: Any, x: Any) -> Floats:
    logs: Floats = frozen.logpmf(x) if hasattr(frozen, "logpmf") else frozen.logpdf(x)
    return logs


@np.errstate(all="ignore")
def decide_between(study: HypothesisStudy, scope: Scope) -> Contest:
    """The posterior odds are the prior odds times the ratio of the two likelihoods."""
    texts, frozen, are_counts = [*study.distributions, "", ""][:2], [], set()
    for text, title in zip(texts, distribution_titles(), strict=True):
        require(text, title)
        with about(title):
            name, parameters = read_parameters(text, scope, DATA_FAMILIES)
        frozen.append(DATA_FAMILIES[name].frozen(tuple(in_range(p, title) for p in parameters)))
        are_counts.add(name in _COUNTS)
    if len(are_counts) > 1:
        raise DecisionTreeError(
            tr("One distribution is of counts and the other is not, so they cannot be compared.")
        )
    if not isinstance(study.quantity.data, str):
        raise DecisionTreeError(tr("This test needs each value of the data, and not a summary."))
    data, counts = read_values(study.quantity.data), are_counts.pop()
    losses, start = read_losses(study, scope), prior_odds(study, scope)
    null, other = (float(log_density(each, data).sum()) for each in frozen)
    if math.isnan(found := start + null - other):
        if max(null, other) < 0:
            raise DecisionTreeError(tr("The data is impossible under both hypotheses."))
        raise DecisionTreeError(tr("A value of the data lies where a density is infinite."))
    bar = least_odds(losses)

    def margin(x: Floats) -> Floats:
        return start + log_density(frozen[0], x) - log_density(frozen[1], x) - bar

    region = None if len(data) > 1 else _region(margin, frozen, counts=counts)
    return Contest(
        losses,
        chances(start),
        chances(found),
        found < bar,
        texts,
        frozen,
        counts,
        data,
        (null, other),
        region,
    )


def _region(
    margin: Callable[[Floats], Floats], frozen: list[Any], *, counts: bool
) -> list[Interval]:
    """The intervals, ends included, where `margin` is negative. It is NaN at an impossible value.

    It is tried at fine quantiles of both distributions, and each change of sign is then bisected.
    """
    ends = np.array([each.support() for each in frozen], float)
    x = np.concatenate([each.ppf(_CHANCES) for each in frozen])
    x = np.unique(x[np.isfinite(x)])
    x = np.union1d(x, (x[1:] + x[:-1]) // 2 if counts else (x[1:] + x[:-1]) / 2)
    rejected = margin(x) < 0
    at = np.flatnonzero(np.diff(rejected))
    inside = np.where(rejected[at], x[at], x[at + 1])
    outside = np.where(rejected[at], x[at + 1], x[at])
    for _ in range(_HALVINGS):
        middle = (inside + outside) // 2 if counts else (inside + outside) / 2
        rejects = margin(middle) < 0
        inside, outside = np.where(rejects, middle, inside), np.where(rejects, outside, middle)
    # The tolerance for ties leaves a tiny error in a boundary that should be exactly zero.
    noise = 1e-10 * min(each.ppf(0.75) - each.ppf(0.25) for each in frozen)
    edges = np.where(abs(inside) < noise, 0, inside).tolist()
    edges = [float(ends.min())] * int(rejected[0]) + edges + [float(ends.max())] * int(rejected[-1])
    return list(zip(edges[::2], edges[1::2], strict=True))
