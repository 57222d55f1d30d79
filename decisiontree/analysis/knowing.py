"""The value of knowing several events together, or one after another."""

import numpy as np

from ..common.arrays import Floats
from ..solver.knowing import Knowing as Knowing
from ..solver.solution import Solution


def posterior_evpi(solution: Solution, decision: int, state: str, signal: str) -> Floats:
    """For each result of the signal, what the state would still be worth after it."""
    attitude = solution.attitude
    both, after = (
        Knowing(solution, decision, [state, signal]),
        Knowing(solution, decision, [signal]),
    )
    shape = (-1, len(after.chances))
    with np.errstate(invalid="ignore"):
        posterior = both.chances.reshape(shape) / after.chances
    informed = attitude.worth(both.ahead().reshape(shape), posterior)[0]
    before = after.ahead()
    return np.where(informed - before <= 1e-12 * abs(before), 0, informed - before)
