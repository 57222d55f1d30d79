"""How the expected total of a further measure moves with the inputs.

The plan adapts to each value, so the model is solved again at each point.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..common.arrays import Floats
from ..common.progress import Progress, unwatched
from ..common.rounding import for_ranking
from ..solver.dial import SPREAD, Dial, turn_together
from ..solver.solution import Solution
from ..solver.totals import expected_total
from .dials import chosen_dials
from .measures import require_measure
from .sensitivity import Sweep

_POINTS, _FEWEST_POINTS, _MOST_WORK = 61, 9, 3_000_000  # work is solves × branches
_FEWEST_INPUTS, _MOST_INPUTS = 10, 200


@dataclass(frozen=True)
class MeasureSweep:
    """NaN where the model is invalid, or an option is not on offer."""

    dial: Dial
    x: Floats
    root: Floats  # under the plan that is best at each x
    values: Floats  # options × x

    @property
    def swing(self) -> float:
        return float(np.nanmax(self.root) - np.nanmin(self.root))


@dataclass(frozen=True)
class MeasureTornado:
    measure: str
    base: float
    sweeps: list[MeasureSweep]  # at each input's low end, its value, and its high end
    spread: float
    varied: int
    whole: bool  # whether those are all the inputs that the model has


def _totals(
    solution: Solution, measure: str, dial: Dial, x: float, places: Sequence[int]
) -> list[float]:
    turned = solution.after(partial(turn_together, values={dial: x}))
    found = (turned.tree.find(solution.tree.id_of(place)) for place in places)
    return [
        expected_total(turned, measure, place)
        if not turned.problems and place is not None and np.isfinite(turned.at(place).value)
        else np.nan
        for place in found
    ]


def measure_sweep(
    solution: Solution, measure: str, found: Sweep, progress: Progress = unwatched
) -> MeasureSweep:
    """Over the range of a sweep of the value, and just either side of each of its switches."""
    require_measure(solution, measure)
    count = min(_POINTS, max(_FEWEST_POINTS, _MOST_WORK // (solution.size * solution.draws)))
    low, high = found.x[0], found.x[-1]
    sides = [s.at + way * 1e-6 * (high - low) for s in found.switches for way in (-1, 1)]
    x = np.unique([*np.linspace(low, high, count), *(each for each in sides if low < each < high)])
    columns: list[list[float]] = []
    for each in x.tolist():
        progress(len(columns) / len(x))
        columns.append(_totals(solution, measure, found.dial, each, [0, *found.options]))
    root, *values = np.array(columns).T
    return MeasureSweep(found.dial, x, root, np.array(values))


def measure_tornado(
    solution: Solution, measure: str, spread: float = SPREAD, progress: Progress = unwatched
) -> MeasureTornado:
    """The widest swing comes first. Inputs that change nothing are left out."""
    require_measure(solution, measure)
    (dials, whole), base = chosen_dials(solution), expected_total(solution, measure)
    most = min(_MOST_INPUTS, max(_FEWEST_INPUTS, _MOST_WORK // (solution.size * solution.draws)))
    # If some must be left out, the measure's own amounts are not among them.
    dials = sorted(dials, key=lambda dial: dial.name != measure)
    whole, dials, sweeps = whole and len(dials) <= most, dials[:most], []
    for done, dial in enumerate(dials):
        progress(done / len(dials))
        low, high = dial.range(spread)
        at_low, at_high = (_totals(solution, measure, dial, end, [0])[0] for end in (low, high))
        root = np.array([at_low, base, at_high])
        sweep = MeasureSweep(dial, np.array([low, dial.base, high]), root, np.zeros((0, 3)))
        if sweep.swing > 1e-11 * abs(base):
            sweeps.append(sweep)
    sweeps.sort(key=lambda each: -for_ranking(each.swing))
    return MeasureTornado(measure, base, sweeps, spread, len(dials), whole)
