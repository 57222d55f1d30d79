"""Where the best plan acts and where it waits, at a decision that comes round again."""

from typing import NamedTuple

import numpy as np

from ...common.arrays import Floats, Ints
from ...solver.plan.cases import Action, Cases
from ...solver.plan.histories import Fact
from .scales import Scale, scales, settle

_FEWEST_CASES = 4
_GRID = 110, 45  # across and up; each cell shows one case of each action
_RARE = 1e-3  # of an action's cases, the share that may lie beyond each end of the chart


class Boundary(NamedTuple):
    """The action follows from `across` and `up` alone. Each has the x and the y of its cases."""

    across: Fact
    up: Fact
    points: dict[Action, tuple[Floats, Floats]]
    is_thinned: bool


def boundary(cases: Cases) -> Boundary | None:
    """None unless one figure tells how far the plan has come, and one more then settles it."""
    if len(cases.actions) < 2 or len(cases.chosen) < _FEWEST_CASES or not np.ptp(cases.steps):
        return None
    figures = [s for s in scales(cases) if not s.fact.outcomes and (s.low == s.high).all()]
    # A variable says more than a count, and the count of a rare outcome more than of a common one.
    figures.sort(key=lambda s: float(s.low @ cases.chances) if s.fact.kind == "count" else -1)
    clocks = [s for s in figures if s.fact.kind == "time" or _keeps_time(s, cases.steps)]
    for across in clocks:
        for up in (each for each in figures if all(each is not clock for clock in clocks)):
            if settle([across, up], cases):
                return _thinned(cases, across, up)
    return None


def _keeps_time(scale: Scale, steps: Ints) -> bool:
    return bool(np.corrcoef(scale.low, steps)[0, 1] > 0.99)


def _thinned(cases: Cases, across: Scale, up: Scale) -> Boundary:
    x, y = across.levels[across.low], up.levels[up.low]
    by_action = [np.flatnonzero(cases.chosen == n) for n in range(len(cases.actions))]
    shown = np.ones(len(x), dtype=bool)
    if len(x) > _GRID[0] * _GRID[1] / 10:  # a lattice's farthest corners would squeeze the rest
        ends = [
            np.quantile(
                y[own], [_RARE, 1 - _RARE], weights=cases.chances[own], method="inverted_cdf"
            )
            for own in by_action
        ]
        shown = (y >= np.min(ends)) & (y <= np.max(ends))
    column, row = (
        np.rint((values - values[shown].min()) / (np.ptp(values[shown]) or 1) * size)
        for values, size in zip((x, y), _GRID, strict=True)
    )
    cells, points = column * (_GRID[1] + 1) + row, {}
    for action, own in zip(cases.actions, by_action, strict=True):
        own = own[shown[own]]
        own = own[np.unique(cells[own], return_index=True)[1]]
        points[action] = x[own], y[own]
    count = sum(len(each) for each, _ in points.values())
    is_thinned = count < len(np.unique(across.low * len(up.levels) + up.low))
    return Boundary(across.fact, up.fact, points, is_thinned)
