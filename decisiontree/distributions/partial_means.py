"""Each family's mean and partial mean, at location 0 and scale 1.

The partial mean at u is the integral of the quantile function from 0 to u. For the beta, gamma
and lognormal, x times the density is the mean times another density of the same family: the
beta's a or the gamma's shape goes up by 1, and the lognormal's μ by σ². For the normal, x·φ(x) is
-φ'(x). The others have quantile functions that integrate directly.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ..common.arrays import Floats


class Standard(NamedTuple):
    mean: Callable[..., float]  # of the shapes
    partial_mean: Callable[..., Any]  # of u, and then the shapes
    support: tuple[float, float]


def _normal(u: Floats) -> Any:
    from scipy.special import ndtri

    return -np.exp(-(ndtri(u) ** 2) / 2) / math.sqrt(2 * math.pi)


def _lognormal(u: Floats, sigma: float) -> Any:
    from scipy.special import ndtr, ndtri

    return math.exp(sigma**2 / 2) * ndtr(ndtri(u) - sigma)


def _triangular(u: Floats, mode: float) -> Any:
    """The quantile is √(mode·u) up to the mode, and 1 - √((1 - mode)(1 - u)) above it."""
    rising = 2 / 3 * math.sqrt(mode) * u**1.5
    above = (1 - u) - 2 / 3 * math.sqrt(1 - mode) * (1 - u) ** 1.5
    return np.where(u <= mode, rising, (1 + mode) / 3 - above)


def _beta(u: Floats, a: float, b: float) -> Any:
    from scipy.special import betainc, betaincinv

    return a / (a + b) * betainc(a + 1, b, betaincinv(a, b, u))


def _gamma(u: Floats, shape: float) -> Any:
    from scipy.special import gammainc, gammaincinv

    return shape * gammainc(shape + 1, gammaincinv(shape, u))


def _pareto(u: Floats, shape: float) -> Any:
    """The quantile is (1 - u)^(-1/shape)."""
    return -shape / (shape - 1) * np.expm1((1 - 1 / shape) * np.log1p(-u))


# By their names in scipy.stats, which takes half a second to load and has no partial means.
STANDARD = {
    "norm": Standard(lambda: 0, _normal, (-math.inf, math.inf)),
    "lognorm": Standard(lambda sigma: math.exp(sigma**2 / 2), _lognormal, (0, math.inf)),
    "uniform": Standard(lambda: 0.5, lambda u: u**2 / 2, (0, 1)),
    "triang": Standard(lambda mode: (1 + mode) / 3, _triangular, (0, 1)),
    "beta": Standard(lambda a, b: a / (a + b), _beta, (0, 1)),
    "gamma": Standard(lambda shape: shape, _gamma, (0, math.inf)),
    "pareto": Standard(
        lambda shape: shape / (shape - 1) if shape > 1 else math.inf, _pareto, (1, math.inf)
    ),
}
