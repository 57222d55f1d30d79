"""The least value of a function that may have several minima, and gaps where it has no value."""

import math
from collections.abc import Callable

from ..common.errors import DecisionTreeError
from ..common.text import tr


def argmin(
    function: Callable[[float], float],
    tries: list[float],
    bounds: tuple[float, float] = (-math.inf, math.inf),
) -> float:
    """Where it is least, by Brent's method at the three lowest dips among the sorted `tries`."""
    from scipy.optimize import minimize_scalar

    faults: dict[float, DecisionTreeError] = {}

    def height(x: float) -> float:
        try:
            return function(x)
        except DecisionTreeError as error:
            faults[x] = error
            return math.inf

    heights = list(map(height, tries))
    if math.isinf(lowest := min(heights)):
        raise faults[tries[len(tries) // 2]]
    level = [x for x, h in zip(tries, heights, strict=True) if h <= lowest + 1e-13 * abs(lowest)]
    if any(end in level and end not in bounds for end in (tries[0], tries[-1])):
        raise DecisionTreeError(
            tr("the posterior risk has no least value: it stays level or keeps falling.")
        )

    def refined(at: int) -> tuple[float, float, float]:
        low, high = tries[max(0, at - 1)], tries[min(at + 1, len(tries) - 1)]
        found = minimize_scalar(
            lambda share: min(1e300, height(low + share * (high - low))),
            bounds=(0, 1),
            options={"xatol": 1e-10},
        )
        inside = (float(found.fun), low + float(found.x) * (high - low))
        return *min((heights[at], tries[at]), inside), high - low

    dips = [
        at for at, h in enumerate(heights) if h == min(heights[max(0, at - 1) : at + 2]) < math.inf
    ]
    _, best, span = min(map(refined, sorted(dips, key=heights.__getitem__)[:3]))
    # Next to a point with no value the function may go on falling, so this is no true minimum.
    for x, fault in faults.items():
        if abs(x - best) < 1e-6 * span:
            raise fault
    return best
