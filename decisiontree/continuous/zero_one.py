"""Zero-one loss that forgives a miss of up to ε: the likeliest window from d − ε to d + ε."""

from collections.abc import Callable

import numpy as np

from ..common.errors import DecisionTreeError
from ..common.text import tr
from .minimising import argmin
from .summaries import mode_of, written
from .target import Target

Missing = Callable[[float], float]  # the chance outside the window, from its middle


def likeliest_window(target: Target, epsilon: float) -> tuple[float, Missing]:
    """The middle of the window, and the chance of a miss from any middle."""
    return _of_function(target, epsilon) if target.curve else _of_theta(target, epsilon)


def _of_theta(target: Target, epsilon: float) -> tuple[float, Missing]:
    """The window lies against an end of θ's range, or the density is equal at its two edges."""
    from scipy.optimize import brentq

    posterior, (low, high) = target.posterior, target.support
    frozen, mode = posterior.frozen(), mode_of(posterior)

    def missing(d: float) -> float:
        return float(frozen.cdf(d - epsilon) + frozen.sf(d + epsilon))

    def tilt(d: float) -> float:
        """Positive while the window gains by moving up. It is bounded, as a density can be 0."""
        return float(np.arctan(frozen.logpdf(d + epsilon) - frozen.logpdf(d - epsilon)))

    first, last = low + epsilon, high - epsilon
    if first >= last:  # it covers the whole range
        return (low + high) / 2, missing
    if mode is None:
        if len(set(posterior.parameters)) == 1:
            raise DecisionTreeError(
                tr(
                    "{distribution} has no single mode, so zero-one loss picks no estimate.",
                    distribution=written(posterior),
                )
            )
        return min(first, last, key=missing), missing
    if posterior.family == "normal":
        return mode, missing
    start, end = max(first, mode - epsilon), min(last, mode + epsilon)
    if mode <= low or not tilt(start) > 0:
        return start, missing
    if mode >= high or not tilt(end) < 0:
        return end, missing
    return float(brentq(tilt, start, end, xtol=1e-14 * epsilon)), missing


def _of_function(target: Target, epsilon: float) -> tuple[float, Missing]:
    """The function is monotonic, so a window of its values is a window of θ."""
    from scipy.optimize import brentq

    thetas, frozen = target.monotonic_thetas(), target.posterior.frozen()
    values = target(thetas)
    least, most = values.min(), values.max()

    def theta_at(y: float) -> float:
        if not least < y < most:
            return target.support[int((y >= most) == (values[-1] > values[0]))]
        at = int(np.flatnonzero(np.diff(values < y))[0])
        start, end = thetas[at : at + 2]
        return float(
            brentq(lambda x: target(np.array([x]))[0] - y, start, end, xtol=1e-14 * (end - start))
        )

    def missing(d: float) -> float:
        start, end = sorted((theta_at(d - epsilon), theta_at(d + epsilon)))
        return float(frozen.cdf(start) + frozen.sf(end))

    if most - least <= 2 * epsilon:
        return float(least + most) / 2, missing
    tries = np.unique(
        np.r_[least - epsilon, least + epsilon, values, most - epsilon, most + epsilon]
    )
    return argmin(missing, tries.tolist()), missing
