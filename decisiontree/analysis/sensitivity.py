"""Sensitivity analysis: how the value and the best option move with the inputs.

Each function takes dials (see `dials`) and the place of a decision. Where that may be None, only
the value of the whole tree is followed.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.progress import Progress, unwatched
from ..common.rounding import for_ranking
from ..common.text import tr
from ..solver.dial import SPREAD, Dial
from ..solver.scenarios import why_invalid
from ..solver.solution import Solution
from .dials import chosen_dials
from .switches import Best, Switch, SwitchSearch

_CELLS = {1: 15_000_000, 2: 100_000_000}  # by axes: the most nodes × draws × points of a chart
_OUTWARD = 2.0 ** np.arange(-2, 20.5, 0.5)  # widths of the range, at which to look beyond it
_MOST_TO_LOOK_FURTHER = 250_000  # branches of one rollback
_FARTHEST_SHOWN = 10  # widths: a switch further out would hide a nearer one on the chart
_SAME = 1e-9  # the relative difference below which two values of an input count as one


@dataclass(frozen=True)
class Sweep:
    """The result of varying one input over a range."""

    dial: Dial
    options: list[int]
    x: Floats
    root: Floats  # the tree's value at each x
    values: Floats  # options × x
    switches: list[Switch]
    first: Best  # below the first switch
    checked: tuple[float, float]  # all the switches in this range are listed

    @property
    def swing(self) -> float:
        return float(np.nanmax(self.root) - np.nanmin(self.root))

    def nearest_switches(self) -> list[tuple[float, Best]]:
        """The nearest switch below the input's value and above it, and what is best past each.

        One at the value itself counts as above.
        """
        now = self.dial.base - _SAME * abs(self.dial.base)
        below = [(each.at, each.before) for each in self.switches if each.at < now]
        above = [(each.at, each.after) for each in self.switches if each.at >= now]
        return below[-1:] + above[:1]

    def stretches(self) -> list[tuple[float, float, Best]]:
        """The checked range, cut at the switches: each part's ends, and what is best in it."""
        points = [self.checked[0], *(each.at for each in self.switches), self.checked[1]]
        winners = [self.first, *(each.after for each in self.switches)]
        return list(zip(points, points[1:], winners, strict=False))

    def is_present_value(self, x: float) -> bool:
        return abs(x - self.dial.base) <= _SAME * abs(self.dial.base)

    def relative_change(self, x: float) -> float:
        """From the input's value to x, as a share of that value. From 0 it is x itself."""
        return (x - self.dial.base) / (abs(self.dial.base) or 1)


def _sweeps(
    solution: Solution, search: SwitchSearch, dials: Sequence[Dial], bounds: Floats, points: int
) -> list[Sweep]:
    """Vary each input alone. A range is cut back to where the model is valid around its value."""
    for dial, (low, high) in zip(dials, bounds.tolist(), strict=True):
        _require_range(dial, low, high)
    which, x = np.arange(len(dials)), np.linspace(bounds[:, 0], bounds[:, 1], points, axis=1)
    gains = search.gains(which, x)
    switches = search.switches(which, x, gains)
    valid = np.array([_valid_part(*each) for each in zip(dials, switches, bounds, strict=True)])
    if (cut := (valid != bounds).any(axis=1)).any():
        x[cut] = np.linspace(valid[cut, 0], valid[cut, 1], points, axis=1)
        gains[:, cut] = search.gains(which[cut], x[cut])
    middles = search.winners(gains[1:, :, points // 2])[0].tolist()
    values, result = _values(solution, gains), []
    for n, dial in enumerate(dials):
        if np.isnan(gains[:, n]).all():
            raise DecisionTreeError(why_invalid(solution, {dial: float(x[n, 0])}))
        low, high = valid[n].tolist()
        own = _inside(switches[n], low, high)
        first = own[0].before if own else search.best(middles[n])
        result.append(
            Sweep(dial, search.options, x[n], values[0, n], values[1:, n], own, first, (low, high))
        )
    return result


def _values(solution: Solution, gains: Floats) -> Floats:
    """An option that is not on offer has none."""
    return np.where(np.isinf(gains), np.nan, solution.tree.header.sign * gains)


def _valid_part(dial: Dial, switches: list[Switch], ends: Floats) -> tuple[float, float]:
    """The part of the range around the input's value in which the model is valid."""
    low, high = ends.tolist()
    nudge = 2e-11 * max(abs(low), abs(high))  # to stay on the valid side
    inside = min(max(dial.base, low), high)
    low = max([low, *(s.at + nudge for s in switches if not s.before and s.at <= inside + nudge)])
    return low, min([high, *(s.at - nudge for s in switches if not s.after and s.at >= low)])


def _inside(switches: list[Switch], low: float, high: float) -> list[Switch]:
    margin = 1e-9 * (high - low)  # a tie at the very end changes nothing
    return [s for s in switches if low + margin < s.at < high - margin and s.before and s.after]


def _points(solution: Solution, most: int, fewest: int, axes: int = 1) -> int:
    """How many points to put on each axis: fewer where each takes many draws or situations."""
    if solution.draws == 1 and solution.tree.is_whole:
        return most
    affordable = (_CELLS[axes] / (solution.size * solution.draws)) ** (1 / axes)
    return min(most, max(fewest, int(affordable)))


def one_way(
    solution: Solution,
    decision: int | None,
    dial: Dial,
    low: float | None = None,
    high: float | None = None,
    progress: Progress = unwatched,
) -> Sweep:
    """Vary one input from `low` to `high`.

    An end that is left out is chosen to take in the nearest switch on that side, and to keep the
    model valid. Raises DecisionTreeError if the model is invalid at an end that is given.
    """
    search, wanted = SwitchSearch(solution, decision, [dial], progress), dial.between(low, high)
    wanted = (
        min(wanted[0], dial.base) if low is None else low,
        max(wanted[1], dial.base) if high is None else high,
    )
    points = _points(solution, 401, 41)
    (found,) = _sweeps(solution, search, [dial], np.array([wanted]), points)
    for given, reached in ((low, found.x[0]), (high, found.x[-1])):
        if given is not None and abs(given - reached) > 1e-9 * (wanted[1] - wanted[0]):
            holds = tr(
                " The model holds from {low} to {high}.",
                low=dial.written(found.x[0]),
                high=dial.written(found.x[-1]),
            )
            raise DecisionTreeError(why_invalid(solution, {dial: given}) + holds)
    if len(search.options) == 1 or dial.is_typed_chance or solution.size > _MOST_TO_LOOK_FURTHER:
        return found
    ends, switches = list(found.checked), found.switches
    shown, width = list(ends), wanted[1] - wanted[0]
    for side, (given, way) in enumerate(((low, -1), (high, 1))):
        near = any(way * (switch.at - dial.base) > 0 for switch in found.switches)
        at_floor = way < 0 and ends[side] == 0 and _is_never_negative(solution, dial)
        if given is None and not (near or at_floor) and ends[side] == wanted[side]:
            beyond, end = _beyond(search, ends[side], way * width)
            switches = sorted([*switches, *beyond], key=lambda switch: switch.at)
            if beyond and (not found.switches or abs(end - ends[side]) < _FARTHEST_SHOWN * width):
                shown[side] = end
            ends[side] = end if beyond else ends[side]
    if len(switches) == len(found.switches):
        return found
    x = np.linspace(shown[0], shown[1], points)
    values = _values(solution, search.gains(np.zeros(1, np.intp), x[None])[:, 0])
    checked = (ends[0], ends[1])
    return Sweep(
        dial, search.options, x, values[0], values[1:], switches, switches[0].before, checked
    )


def _is_never_negative(solution: Solution, dial: Dial) -> bool:
    """A discount rate, or a quantity such as a volume, none of whose estimates is below 0."""
    if dial.kind == "value":
        values = solution.tree.header.events[dial.key].values
        return all(solution.scope.number_or_nan(each) >= 0 for each in values)
    return (dial.kind, dial.key) == ("header", "discount_rate")


def _beyond(search: SwitchSearch, end: float, width: float) -> tuple[list[Switch], float]:
    """The nearest switch past the end of a range, if any, and a point a little past that."""
    only = np.zeros(1, dtype=np.intp)
    # Starting just inside, as the switch may lie at the very end.
    x = end + width * np.r_[-1e-6, _OUTWARD]
    winners = search.winners(search.gains(only, x[None])[1:, 0])[0]
    if not (changed := np.flatnonzero(winners != winners[0])).size:
        return [], end
    low, high = sorted((x[0], end + 1.1 * (x[changed[0]] - end)))
    grid = np.linspace(low, high, 41)[None]
    (found,) = search.switches(only, grid, search.gains(only, grid))
    found = found if width > 0 else found[::-1]
    if not found or not (found[0].before and found[0].after):
        return [], end
    limit = found[1].at if len(found) > 1 else grid[0, -1 if width > 0 else 0]
    return found[:1], float(found[0].at + 0.9 * (limit - found[0].at))


def tornado(
    solution: Solution,
    decision: int | None,
    dials: Sequence[Dial],
    spread: float = SPREAD,
    progress: Progress = unwatched,
) -> list[Sweep]:
    """Vary each input alone, over its stated range or else by `spread` of its value either way.

    The widest swing comes first. Inputs that change nothing are left out.
    """
    usable = [dial for dial in dials if dial.range(spread)[0] != dial.range(spread)[1]]
    if not usable:
        return []
    search, bounds = (
        SwitchSearch(solution, decision, usable, progress),
        [d.range(spread) for d in usable],
    )
    found = _sweeps(
        solution, search, usable, np.array(bounds, dtype=float), 3 if search.is_costly else 9
    )
    noise = 1e-12 * max(abs(solution.at(0).value), solution.at(0).scale)
    # The test is against the present value, and not the swing: fixing a variable that has a
    # distribution may move the value by the same amount at every point.
    moved = (np.nanmax(abs(each.root - solution.at(0).value)) > noise for each in found)
    return sorted(
        (each for each, moves in zip(found, moved, strict=True) if moves or each.switches),
        key=lambda each: -for_ranking(each.swing),
    )


@dataclass(frozen=True)
class Tornado:
    decision: int | None
    sweeps: list[Sweep]
    spread: float
    varied: int  # inputs, those that move nothing included
    whole: bool  # whether they are all that the model has


def full_tornado(
    solution: Solution, decision: int | None, spread: float = SPREAD, progress: Progress = unwatched
) -> Tornado:
    """`tornado` of every input or, in a large model, of those likely to matter most."""
    dials, whole = chosen_dials(solution)
    sweeps = tornado(solution, decision, dials, spread, progress)
    return Tornado(decision, sweeps, spread, len(dials), whole)


@dataclass(frozen=True)
class TwoWay:
    dials: tuple[Dial, Dial]
    options: list[int]
    x: Floats
    y: Floats
    winners: Ints  # y × x: the first best option, or INVALID
    regions: Ints  # the same, but where a tie covers an area: len(options) + its place in `ties`
    ties: list[Best]


def two_way(
    solution: Solution,
    decision: int,
    across: Dial,
    up: Dial,
    ranges: Sequence[tuple[float, float]],
    points: int = 151,
    progress: Progress = unwatched,
) -> TwoWay:
    """The best option at each point of a grid over two inputs. `ranges` has the ends of each."""
    if across == up:
        raise DecisionTreeError(tr("Choose two different inputs."))
    for dial, (low, high) in zip((across, up), ranges, strict=True):
        _require_range(dial, low, high)
    search, points = (
        SwitchSearch(solution, decision, [], progress),
        _points(solution, points, 11, 2),
    )
    x, y = (np.linspace(low, high, points) for low, high in ranges)
    settings = {across: np.tile(x, points), up: np.repeat(y, points)}
    gains = search.scenarios.values(settings, search.options, progress)
    found = search.winners(gains)[0].reshape(points, points)
    winners, regions, ties = found.copy(), found.copy(), list[Best]()
    for number in np.unique(found[found >= len(search.options)]).tolist():
        tied = found == number
        winners[tied] = regions[tied] = search.best(number)[0]
        if (tied[1:, 1:] & tied[:-1, 1:] & tied[1:, :-1] & tied[:-1, :-1]).any():
            regions[tied] = len(search.options) + len(ties)
            ties.append(search.best(number))
    return TwoWay((across, up), search.options, x, y, winners, regions, ties)


def _require_range(dial: Dial, low: float, high: float) -> None:
    if not low < high:
        raise DecisionTreeError(
            tr("The low end of “{name}” must be below its high end.", name=dial.label)
        )
