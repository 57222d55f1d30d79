"""How the best option of a decision moves with the inputs. No strategy is ever listed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..errors import DecisionTreeError
from ..numbers import amount
from ..progress import Progress, unwatched
from ..text import tr
from .dials import SPREAD, Dial
from .scenarios import Scenarios
from .solution import Solution

INVALID = -1
_ZOOM = 17  # the points into which each round of the search cuts an interval
_PRECISION = 1e-13  # of the range
_MOST_INTERVALS = 400


@dataclass(frozen=True)
class Switch:
    at: float
    before: int  # positions among the options, or INVALID
    after: int


@dataclass(frozen=True)
class Sweep:
    dial: Dial
    options: list[int]
    x: Floats
    root: Floats  # the tree's value at each x
    values: Floats  # options × x
    switches: list[Switch]
    first: int  # the best option at the low end

    @property
    def swing(self) -> float:
        return float(np.nanmax(self.root) - np.nanmin(self.root))


class _Search:
    def __init__(
        self, solution: Solution, decision: int | None, dials: Sequence[Dial], progress: Progress
    ) -> None:
        self.options = [0] if decision is None else solution.options(decision)
        self.scenarios, self.dials, self.progress = Scenarios(solution, dials), dials, progress
        strategy = solution.strategy
        self.sizes = (
            strategy.scale + strategy.schedule.along_paths(np.add, abs(strategy.payoffs))
        )[self.options]

    def gains(self, which: Ints, x: Floats) -> Floats:
        """The root, then each option, × the shape of x. Row i of x varies dial `which[i]` alone."""
        settings = {
            self.dials[n]: np.where((which == n)[:, None], x, np.nan).ravel()
            for n in np.unique(which)
        }
        return self.scenarios.values(settings, [0, *self.options], self.progress).reshape(
            -1, *x.shape
        )

    def winners(self, gains: Floats) -> tuple[Ints, Floats]:
        """The first best option, and its lead over the next."""
        top = gains.max(axis=0)
        with np.errstate(invalid="ignore"):
            size = np.maximum(abs(top), self.sizes[gains.argmax(axis=0)])
            behind = top - gains
            tied = behind <= 1e-14 * size
        lead = np.where(tied, np.inf, behind).min(axis=0)
        return np.where(np.isnan(top), INVALID, tied.argmax(axis=0)), lead

    def switches(self, ranges: Floats, points: int) -> list[list[Switch]]:
        """Zoom in wherever the winner changes, and where its lead dips as if it might."""
        found: list[list[Switch]] = [[] for _ in self.dials]
        which, spans = np.arange(len(ranges)), ranges
        while len(which):
            x = np.linspace(spans[:, 0], spans[:, 1], points, axis=1)
            winner, lead = self.winners(self.gains(which, x)[1:])
            changes = winner[:, 1:] != winner[:, :-1]
            with np.errstate(invalid="ignore"):
                middle, sides = lead[:, 1:-1], np.stack([lead[:, :-2], lead[:, 2:]])
                dips = (
                    (middle <= sides[0]) & (middle < sides[1]) & (sides.max(axis=0) > 1.5 * middle)
                )
            dips &= ~changes[:, 1:] & ~changes[:, :-1] & np.isfinite(sides).all(axis=0)
            fine = x[:, 1] - x[:, 0] <= _PRECISION * abs(ranges[which]).max(axis=1)
            for row, at in zip(*np.nonzero(changes & fine[:, None]), strict=True):
                found[which[row]].append(
                    Switch(float(x[row, at : at + 2].mean()), *winner[row, at : at + 2].tolist())
                )
            rows, starts = np.nonzero(changes & ~fine[:, None])
            dip_rows, dip_starts = (part[:40] for part in np.nonzero(dips & ~fine[:, None]))
            if len(rows) > _MOST_INTERVALS + 4 * len(ranges):
                raise DecisionTreeError(tr("The best option changes too often. Narrow the range."))
            stops = np.r_[starts + 1, dip_starts + 2]
            rows, starts = np.r_[rows, dip_rows], np.r_[starts, dip_starts]
            which, spans, points = (
                which[rows],
                np.column_stack([x[rows, starts], x[rows, stops]]),
                _ZOOM,
            )
        return [
            _tidied(each, low, high)
            for each, (low, high) in zip(found, ranges.tolist(), strict=True)
        ]


def _tidied(switches: list[Switch], low: float, high: float) -> list[Switch]:
    """Merge switches at one point, and drop the digits that are only the search's."""
    size = max(abs(low), abs(high))
    result: list[Switch] = []
    for switch in sorted(switches, key=lambda each: each.at):
        before = (
            result.pop().before
            if result and switch.at - result[-1].at < 1e-10 * size
            else switch.before
        )
        if before != switch.after:
            at = round(switch.at, 11 - int(np.ceil(np.log10(size)))) + 0.0
            result.append(Switch(at, before, switch.after))
    return result


def sweep(
    solution: Solution,
    decision: int | None,
    dials: Sequence[Dial],
    ranges: Sequence[tuple[float, float]],
    points: int,
    progress: Progress = unwatched,
) -> list[Sweep]:
    """Vary each input alone. A range is cut back to where the model is valid around its value."""
    for dial, (low, high) in zip(dials, ranges, strict=True):
        _require_range(dial, low, high)
    search, bounds = _Search(solution, decision, dials, progress), np.array(ranges, dtype=float)
    switches = search.switches(bounds, points)
    for dial, own, ends in zip(dials, switches, bounds, strict=True):
        nudge = 2e-11 * abs(ends).max()  # to stay on the valid side
        inside = min(max(dial.base, ends[0]), ends[1])
        ends[0] = max(
            [
                ends[0],
                *(s.at + nudge for s in own if s.before == INVALID and s.at <= inside + nudge),
            ]
        )
        ends[1] = min(
            [ends[1], *(s.at - nudge for s in own if s.after == INVALID and s.at >= ends[0])]
        )
    x = np.linspace(bounds[:, 0], bounds[:, 1], points, axis=1)
    gains, sign = search.gains(np.arange(len(dials)), x), solution.strategy.sign
    result = []
    for n, dial in enumerate(dials):
        if np.isnan(gains[:, n]).all():
            raise DecisionTreeError(search.scenarios.why_invalid({dial: float(x[n, 0])}))
        margin = 1e-9 * np.ptp(x[n])  # a tie at the very end changes nothing
        own = [
            s
            for s in switches[n]
            if x[n, 0] + margin < s.at < x[n, -1] - margin and INVALID not in (s.before, s.after)
        ]
        first = own[0].before if own else int(search.winners(gains[1:, n])[0][points // 2])
        result.append(
            Sweep(dial, search.options, x[n], sign * gains[0, n], sign * gains[1:, n], own, first)
        )
    return result


def one_way(
    solution: Solution,
    decision: int | None,
    dial: Dial,
    low: float | None = None,
    high: float | None = None,
    progress: Progress = unwatched,
) -> Sweep:
    """An end that is given must be valid; one that is left out is chosen to be."""
    wanted = dial.between(low, high)
    (found,) = sweep(solution, decision, [dial], [wanted], 401, progress)
    for given, reached in ((low, found.x[0]), (high, found.x[-1])):
        if given is not None and abs(given - reached) > 1e-9 * (wanted[1] - wanted[0]):
            why = Scenarios(solution, [dial]).why_invalid({dial: given})
            raise DecisionTreeError(
                why
                + tr(
                    " The model holds from {low} to {high}.",
                    low=amount(found.x[0]),
                    high=amount(found.x[-1]),
                )
            )
    return found


def tornado(
    solution: Solution,
    decision: int | None,
    dials: Sequence[Dial],
    spread: float = SPREAD,
    progress: Progress = unwatched,
) -> list[Sweep]:
    """The inputs that matter, widest swing first."""
    usable = [dial for dial in dials if dial.range(spread)[0] != dial.range(spread)[1]]
    found = (
        sweep(solution, decision, usable, [d.range(spread) for d in usable], 9, progress)
        if usable
        else []
    )
    noise = 1e-12 * max(abs(solution.values[0]), solution.strategy.scale[0])
    return sorted(
        (each for each in found if each.swing > noise or each.switches),
        key=lambda each: -each.swing,
    )


@dataclass(frozen=True)
class TwoWay:
    dials: tuple[Dial, Dial]
    options: list[int]
    x: Floats
    y: Floats
    winners: Ints  # y × x


def two_way(
    solution: Solution,
    decision: int,
    across: Dial,
    up: Dial,
    ranges: Sequence[tuple[float, float]],
    points: int = 151,
    progress: Progress = unwatched,
) -> TwoWay:
    if across == up:
        raise DecisionTreeError(tr("Choose two different inputs."))
    for dial, (low, high) in zip((across, up), ranges, strict=True):
        _require_range(dial, low, high)
    search = _Search(solution, decision, [across, up], progress)
    x, y = (np.linspace(low, high, points) for low, high in ranges)
    settings = {across: np.tile(x, points), up: np.repeat(y, points)}
    winners, _ = search.winners(search.scenarios.values(settings, search.options, progress))
    return TwoWay((across, up), search.options, x, y, winners.reshape(points, points))


def _require_range(dial: Dial, low: float, high: float) -> None:
    if not low < high:
        raise DecisionTreeError(
            tr("The low end of “{name}” must be below its high end.", name=dial.label)
        )
