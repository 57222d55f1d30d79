"""The value of knowing several events together, or one after another."""

import math
from collections.abc import Sequence

import numpy as np

from ..common.arrays import Floats
from ..solver.knowing import Knowing as Knowing
from ..solver.solution import Solution


def posterior_evpi(solution: Solution, decision: int, state: str, signal: str) -> Floats:
    """For each result of the signal, what knowing the state would still be worth after it.

    That is the value with both known, averaged over the state's posterior, less the value with the
    signal alone. It is NaN for an impossible result, and holds only for a shiftable attitude.
    """
    attitude = solution.attitude
    both = Knowing(solution, decision, [state, signal])
    after = Knowing(solution, decision, [signal])
    shape = (-1, len(after.chances))
    with np.errstate(invalid="ignore"):
        posterior = both.chances.reshape(shape) / after.chances
    informed = attitude.worth(both.ahead().reshape(shape), posterior)[0]
    before = after.ahead()
    return np.where(informed - before <= 1e-12 * abs(before), 0, informed - before)


def sum_of_separate_values(solution: Solution, decision: int, names: Sequence[str]) -> float:
    """To compare with their joint value, which may be more or less. A known event adds nothing."""
    values = solution.information(decision, thorough=True)
    return sum(values.get(name, 0) for name in names)


def efficiency(evsi: float, evpi: float) -> float:
    """The share of the value of perfect information that a test gives. NaN if that is 0."""
    return evsi / evpi if evpi else math.nan
