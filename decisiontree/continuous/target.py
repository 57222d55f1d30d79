"""The posterior of what is estimated: θ, or a function of it."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from ..common.arrays import Floats
from ..common.text import tr
from ..distributions.families import quantiles
from ..formula.scope import Scope
from .belief import Belief
from .curves import ThetaFormula
from .integration import DivergenceError, Integrator
from .reading import about, error_in

# From about 1e-9 to 1 − 1e-9, and densest in the middle.
_CHANCES = 1 / (1 + np.exp(-np.sinh(np.linspace(-3.7, 3.7, 61))))


class Target:
    """Call it with values of θ to get the function's. `values` are its quantiles, roughly."""

    def __init__(self, belief: Belief, of: str, scope: Scope) -> None:
        self.belief, self.posterior = belief, belief.posterior
        low, high = self.posterior.frozen().support()
        self.support = float(low), float(high)
        thetas = quantiles(self.posterior, _CHANCES)
        # A quantile of an extreme posterior can round to the edge of the support.
        self.thetas: Floats = np.clip(thetas, low + 1e-100, min(high - 1e-12, 1e100))
        self.title = tr("Function of θ")
        with about(self.title):
            self.curve = ThetaFormula(of, scope) if of.strip() else None
            if self.curve:
                self.curve.require_values(*self.support)
            self.values = np.sort(self(self.thetas))
        self.landmarks = self.curve.landmarks if self.curve else []

    def __call__(self, theta: Floats) -> Floats:
        return self.curve(theta) if self.curve else theta

    @cached_property
    def _integrator(self) -> Integrator:
        return Integrator(self.posterior)

    def mean(self, function: Callable[[Floats], Any], *landmarks: float) -> float:
        return self._integrator.mean(function, [*self.landmarks, *landmarks])

    def mean_or_infinity(self, function: Callable[[Floats], Any], *landmarks: float) -> float:
        try:
            return self.mean(function, *landmarks)
        except DivergenceError:
            return math.inf

    def central_range(self) -> tuple[float, float]:
        """About the middle 98%."""
        return float(self.values[12]), float(self.values[-13])

    def monotonic_thetas(self) -> Floats:
        """Ascending values that span θ. Raises unless the function only rises or falls there."""
        thetas = np.unique(self.thetas[2:-2])
        steps = np.diff(self(thetas))
        if len(thetas) < 3 or not ((steps > 0).all() or (steps < 0).all()):
            cause = tr("for zero-one loss, it must only rise or only fall with θ.")
            raise error_in(self.title, cause)
        return thetas

    def below(self, d: float) -> float:
        if self.curve is None:
            return float(self.posterior.frozen().cdf(d))
        return self.mean(lambda x: 1.0 * (self(x) <= d))

    def quantile(self, chance: float) -> float:
        from scipy.optimize import brentq

        if self.curve is None:
            return float(quantiles(self.posterior, chance))
        steps = np.diff(self(self.thetas))
        if (steps > 0).all() or (steps < 0).all():
            share = chance if steps[0] > 0 else 1 - chance
            found = float(self(quantiles(self.posterior, [share]))[0])
            if abs(self.below(found) - chance) < 1e-9:  # or it is not monotonic after all
                return found
        low, high = self.values[0], self.values[-1]
        reach = (high - low) or 1
        if not self.below(low - reach) < chance < self.below(high + reach):
            raise error_in(self.title, tr("this quantile is too far out to be found."))
        found = brentq(
            lambda d: self.below(d) - chance,
            low - reach,
            high + reach,
            xtol=1e-13 * reach,
            maxiter=500,
        )
        nearest = self.values[np.argmin(abs(self.values - found))]  # a level of a step function
        return float(nearest if abs(nearest - found) < 1e-12 * reach else found)
