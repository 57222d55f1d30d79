"""The mean of any function of θ, or an error.

scipy's quadrature returns a number for many divergent integrals, and can step over a jump. Here
θ is mapped to an axis z on which a power of θ is an exponential, so the rate at which a tail
decays shows whether it converges, and gives what is left of it. Lobatto panels, which include
their ends, are halved wherever the function jumps or bends.
"""

import bisect
import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DecisionTreeError, FormulaError
from ..common.text import tr
from ..distributions.families import Distribution
from .summaries import written

Function = Callable[[Floats], Floats]
_AIM, _ACCEPTED = 1e-12, 1e-7  # errors, relative to the mean of the function's size
_MOST_PANELS = 5_000
# Seven-point Gauss–Lobatto quadrature on [-1, 1]: the weights are 2 / (n(n - 1)·P₆(x)²), halved.
_LEGENDRE = np.polynomial.Legendre.basis(6)
_NODES = np.array([-1, *_LEGENDRE.deriv().roots().real, 1])
_WEIGHTS = 1 / (42 * _LEGENDRE(_NODES) ** 2)  # they add up to 1


class DivergenceError(DecisionTreeError):
    """A mean is infinite or has no value."""


class _Axis(NamedTuple):
    """A change of variable: z is the standard score, logarithm or logit of θ, less its mode."""

    theta: Callable[[Any], Any]
    z: Callable[[Any], Any]
    log_density: Callable[[Any], Any]  # of z, which is 0 at its peak, z = 0
    width: float
    low: float = -230  # θ spans a hundred powers of ten each way
    high: float = 230


def _axis(distribution: Distribution) -> _Axis:
    """The density of z is that of θ times dθ/dz, here divided by its peak."""
    from scipy.special import expit, logit

    a, b = distribution.parameters
    if distribution.family == "normal":
        return _Axis(lambda z: a + b * z, lambda x: (x - a) / b, lambda z: -z * z / 2, 1)
    if distribution.family == "pareto":
        return _Axis(lambda z: b * np.exp(z), lambda x: np.log(x / b), lambda z: -a * z, 1 / a, 0)
    if distribution.family == "gamma":
        return _Axis(
            lambda z: a / b * np.exp(z),
            lambda x: np.log(x * b / a),
            lambda z: a * (z - np.expm1(z)),
            a**-0.5,
        )
    peak, less, way = math.log(a / b), min(a, b), 1 if a <= b else -1
    return _Axis(
        lambda z: expit(peak + z),
        lambda x: logit(x) - peak,
        lambda z: less * way * z - (a + b) * np.log1p(less / (a + b) * np.expm1(way * z)),
        math.sqrt(1 / a + 1 / b),
        high=24 - peak,  # nearer to 1, a float holds too few digits of 1 − θ
    )


class Integrator:
    """Means of functions of θ under one distribution.

    >>> round(Integrator(Distribution("gamma", (5, 500))).mean(lambda x: np.exp(-50 * x)), 9)
    0.620921323
    """

    @np.errstate(all="ignore")
    def __init__(self, distribution: Distribution) -> None:
        self._distribution = distribution
        axis = self._axis = _axis(distribution)
        steps = min(1, axis.width) * np.sinh(np.arange(0, 40, 0.05))
        self._sides = []
        for side in (-steps, steps):
            kept = (axis.low <= side) & (side <= axis.high)
            if distribution.family != "pareto":  # a steep function can outgrow a Pareto tail
                kept &= axis.log_density(side) > -690
            self._sides += [side[kept]] if axis.low or side is steps else []
        self._total = self._integral(np.ones_like, ())

    @np.errstate(all="ignore")
    def mean(self, function: Function, landmarks: Sequence[float] = ()) -> float:
        """`landmarks` are values of θ where the function may change abruptly."""
        return self._integral(function, landmarks) / self._total

    def _integral(self, function: Function, landmarks: Sequence[float]) -> float:
        axis = self._axis

        def integrand(z: Floats) -> Floats:
            values = function(axis.theta(z))
            product: Floats = np.sign(values) * np.exp(np.log(abs(values)) + axis.log_density(z))
            return product

        sides = [self._usable(function, side) for side in self._sides]
        tails = [
            self._tail(function, side[-1], cut_short=len(side) < len(whole))
            for side, whole in zip(sides, self._sides, strict=True)
        ]
        edges, marks = np.concatenate(sides), axis.z(np.array(landmarks, float))
        edges = np.union1d(edges, marks[(edges.min() < marks) & (marks < edges.max())])
        value, size, error = _panels(integrand, edges)
        for rest, tail_error in tails:
            value, size, error = value + rest, size + abs(rest), error + tail_error
        if not error <= _ACCEPTED * size + 1e-200 < math.inf:
            raise self._inaccurate()
        return 0.0 if abs(value) < _AIM * size else value

    def _usable(self, function: Function, side: Floats) -> Floats:
        """The side, as far out as floats can hold the function."""
        axis = self._axis

        def fails(count: int) -> bool:
            try:
                function(axis.theta(side[: count + 1]))
            except FormulaError:
                return True
            return False

        if len(side) < 8:
            raise self._inaccurate()
        if not fails(len(side)):
            return side
        count = bisect.bisect_left(range(len(side)), True, key=fails)
        remote = axis.log_density(side[count]) < -30 or abs(side[count]) > 20
        if count < 8 or not (remote or abs(function(axis.theta(side[:count]))[-1]) > 1e100):
            function(axis.theta(side))  # the formula itself is at fault, and says so
        return side[:count]

    def _tail(self, function: Function, end: float, *, cut_short: bool) -> tuple[float, float]:
        """The integral past the end, and its error.

        If the integrand decays as exp(-rate·z), what is left is its last value over the rate.
        """
        theta = self._axis.theta(end - np.clip(end / 8, -1.5, 1.5) * np.array([2, 1, 0]))
        z, values = self._axis.z(theta), function(theta)  # each z exactly that of a float
        logs = np.log(abs(values)) + self._axis.log_density(z)
        if abs(np.sign(values).sum()) < 3:
            return 0.0, float(np.exp(logs[-1]) * abs(end))
        earlier, rate = -np.diff(logs) / abs(np.diff(z))
        # If the function overflowed while the decay was slowing, the product will grow again.
        gaining = cut_short and abs(values[-1]) > 1e100 and rate < earlier * (1 - 1e-9)
        if not rate > 1e-5 or gaining:
            raise self._divergent()
        rest = float(np.sign(values[-1]) * np.exp(logs[-1]) / rate)
        return rest, abs(rest) * min(1.0, float(abs(1 - earlier / rate)))

    def _divergent(self) -> DivergenceError:
        return DivergenceError(
            tr(
                "Its mean under {distribution} does not exist: the integral diverges, "
                "or is too large to work out.",
                distribution=written(self._distribution),
            )
        )

    def _inaccurate(self) -> DecisionTreeError:
        return DecisionTreeError(
            tr(
                "Its mean under {distribution} cannot be worked out: the integral does not "
                "settle, and may diverge.",
                distribution=written(self._distribution),
            )
        )


def _panels(integrand: Function, edges: Floats) -> tuple[float, float, float]:
    """By adaptive halving: the integral, that of the absolute value, and the error."""

    def rule(left: Floats, width: Floats) -> Floats:
        z = left[:, None] + width[:, None] * (_NODES + 1) / 2
        sums: Floats = integrand(z.ravel()).reshape(z.shape) @ _WEIGHTS * width
        return sums

    left, width = edges[:-1], np.diff(edges)
    coarse = rule(left, width)
    value = size = error = 0.0
    for depth in range(45, -1, -1):
        left, width = np.concatenate([left, left + width / 2]), np.tile(width / 2, 2)
        halves = rule(left, width)
        fine = halves.reshape(2, -1).sum(axis=0)
        change = abs(fine - coarse)
        rough = change > _AIM * (size + abs(fine).sum())
        rough &= bool(depth) and rough.sum() < _MOST_PANELS
        value, size = value + fine[~rough].sum(), size + abs(fine[~rough]).sum()
        error += change[~rough].sum()
        if not rough.any():
            break
        both = np.tile(rough, 2)
        left, width, coarse = left[both], width[both], halves[both]
    return float(value), float(size), float(error)
