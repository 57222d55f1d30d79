"""The rejection region, in terms of the sufficient statistic.

Each family has a monotone likelihood ratio, so the support for H₀ rises and then falls with the
statistic, and the values that accept H₀ are one interval.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats

_ZOOMS = 12  # each narrows the search at least 32 times


@dataclass(frozen=True)
class Region:
    """Reject under `below` or over `above`; for counts, at them too. None is no such side."""

    below: float | None = None
    above: float | None = None
    always: bool = False


def rejection_region(
    margin: Callable[[Floats], Floats],
    low: float,
    high: float,
    marks: Sequence[float],
    *,
    counts: bool,
) -> Region:
    """`margin` is negative where H₀ is rejected. `marks` are statistics that must be tried."""

    def tidy(points: Floats) -> Floats:
        return np.unique(np.clip(np.rint(points) if counts else points, low, high))

    def edge(accepted: float, side: Floats) -> float | None:
        """`side` runs outward from an accepted statistic."""
        points = np.concatenate([[accepted], side])
        for _ in range(_ZOOMS):
            if not (rejected := margin(points) < 0).any():
                return None
            first = int(np.argmax(rejected))
            inner, outer = points[first - 1], points[first]
            points = tidy(np.linspace(inner, outer, 65))[:: 1 if inner < outer else -1]
        if counts:
            return float(outer) + 0.0
        # The tolerance for ties leaves a tiny error in a boundary that should be exactly zero.
        noise = 1e-10 * min((abs(mark) for mark in marks if mark), default=0)
        return float(inner) if abs(inner) > noise else 0.0

    sizes = np.geomspace(1e-100, 1e100, 801)
    grid = points = tidy(np.concatenate([-sizes, [0], sizes, marks]))
    for _ in range(_ZOOMS):
        margins = margin(points)
        peak = int(np.argmax(margins))
        if margins[peak] >= 0:
            at = points[peak]
            return Region(edge(at, grid[grid < at][::-1]), edge(at, grid[grid > at]))
        around = points[max(0, peak - 1)], points[min(peak + 1, len(points) - 1)]
        points = tidy(np.linspace(*around, 65))
    return Region(always=True)
