"""Find the values of an input at which the best option changes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeAlias

import numpy as np

from ..common.arrays import Flags, Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.progress import Progress
from ..common.rounding import NOISE
from ..common.text import tr
from ..solver.dial import Dial
from ..solver.scenarios import Scenarios
from ..solver.solution import Solution

Best: TypeAlias = tuple[int, ...]  # positions among the options that tie; none where invalid
INVALID = -1
_PRECISION = 2e-12  # of the range
_NARROWEST = 1e-7  # of the range: a tie that lasts no longer is only the crossing itself
_EVEN = np.linspace(0, 1, 13)  # each round of the search cuts an interval here, and near a guess
_COSTLY = 100_000  # branches of one rollback, from which each point of the search counts
_QUARTERS = np.linspace(0, 1, 5)  # where a costly search cuts an interval, if it has no guess
_NO_GUESS = 0.46  # where in an interval to look closely, if no crossing can be estimated
_MOST_INTERVALS = 400
_COLUMNS = 2_000  # the most scenarios to solve in one call


@dataclass(frozen=True)
class Switch:
    """A value of an input at which the best option changes, or the model becomes invalid."""

    at: float
    before: Best
    after: Best
    gain: float  # of the whole tree, at that value


class SwitchSearch:
    """Finds the switches of one decision, for many dials at once.

    It starts from a grid of each dial's values. Any interval whose two ends have different winners
    is cut again, most finely near where their values would cross, until it is as narrow as rounding
    allows. In a model that `is_costly` to solve, it stops at three significant digits.
    """

    def __init__(
        self, solution: Solution, decision: int | None, dials: Sequence[Dial], progress: Progress
    ) -> None:
        self.options = [0] if decision is None else solution.options(decision, or_not_on_offer=True)
        self.scenarios, self._dials, self._progress = Scenarios(solution), dials, progress
        self.is_costly = solution.size >= _COSTLY
        # Fixing a variable, even at its own value, may cut it off from a distribution or a formula.
        self._as_typed = np.array([np.nan if d.is_whole_variable else d.base for d in dials])
        self._sizes = np.array([solution.at(option).path_scale for option in self.options])
        # A winner is coded as a number: the position of an option or, above those, a number for
        # each set of options that has been seen to tie.
        self._numbers: dict[Best, int] = {(n,): n for n in range(len(self.options))}

    def best(self, winner: int) -> Best:
        """The options that a winner's number stands for."""
        if winner < len(self.options):
            return () if winner == INVALID else (int(winner),)
        return list(self._numbers)[winner]

    def gains(self, which: Ints, x: Floats) -> Floats:
        """The gain of the root and then of each option, each in the shape of x.

        Row i of x holds values of the dial `which[i]`, with all other inputs as typed.
        """
        dial_of, points, source = np.repeat(which, x.shape[1]), x.ravel(), np.arange(x.size)
        unmoved = abs(points - self._as_typed[dial_of]) <= 1e-15 * abs(points)
        source[unmoved] = unmoved.argmax()  # these are all one scenario: the model as it stands
        distinct, back = np.unique(source, return_inverse=True)
        found = []
        for some in np.array_split(distinct, -(-len(distinct) // _COLUMNS)):
            settings = {
                self._dials[n]: np.where(dial_of[some] == n, points[some], np.nan)
                for n in np.unique(dial_of[some])
            }
            found.append(self.scenarios.values(settings, [0, *self.options], self._progress))
        return np.hstack(found)[:, back].reshape(-1, *x.shape)

    def winners(self, gains: Floats) -> tuple[Ints, Floats]:
        """The winner in each scenario, from the options' gains, and its lead over the next."""
        top = gains.max(axis=0)
        with np.errstate(invalid="ignore"):
            size = np.maximum(abs(top), self._sizes[gains.argmax(axis=0)])
            behind = top - gains
            tied = behind <= NOISE * size
        winner = np.where(np.isnan(top), INVALID, tied.argmax(axis=0))
        if (ties := tied.sum(axis=0) > 1).any():
            kinds, kind_of = np.unique(tied[:, ties], axis=1, return_inverse=True)
            sets = [tuple(np.flatnonzero(kind).tolist()) for kind in kinds.T]
            numbers = [self._numbers.setdefault(each, len(self._numbers)) for each in sets]
            winner[ties] = np.array(numbers)[kind_of.ravel()]
        return winner, np.where(tied, np.inf, behind).min(axis=0)

    def switches(self, which: Ints, x: Floats, gains: Floats) -> list[list[Switch]]:
        """The switches in each row of the grid x, whose `gains` are already worked out."""
        found: list[list[Switch]] = [[] for _ in x]
        sizes, owners = abs(x[:, [0, -1]]).max(axis=1), np.arange(len(x))
        precision = _PRECISION * sizes
        if self.is_costly:  # the third significant digit, or finer in a narrow range
            precision = 10 ** np.ceil(np.log10(np.minimum(sizes, 10 * np.ptp(x, axis=1))) - 3)
        while True:
            winner, lead = self.winners(gains[1:])
            changes = winner[:, 1:] != winner[:, :-1]
            rows, starts = np.nonzero(changes)
            low, high = x[rows, starts], x[rows, starts + 1]
            shares, blur = self._crossings(gains[1:], winner, rows, starts)
            finest = np.maximum(precision[owners[rows]], blur * (high - low))
            fine = high - low <= finest
            for n in np.flatnonzero(fine).tolist():
                row, sides = rows[n], slice(starts[n], starts[n] + 2)
                before, after = map(self.best, winner[row, sides].tolist())
                at = low[n] + (high[n] - low[n]) * shares[n]
                if self.is_costly and not blur[n]:
                    now = self._dials[which[owners[row]]].base
                    at = _within(low[n], high[n], now, precision[owners[row]])
                gain = gains[0, row, sides][0 if before else 1]
                found[owners[row]].append(Switch(float(at), before, after, float(gain)))
            if (~fine).sum() > _MOST_INTERVALS + 4 * len(found):
                raise DecisionTreeError(tr("The best option changes too often. Narrow the range."))
            edges = np.where(blur > 0, shares, _edges(x, lead, rows, starts))
            dip_rows, dip_starts = _dips(x, lead, changes, precision[owners])
            rows, firsts = np.r_[rows[~fine], dip_rows], np.r_[starts[~fine], dip_starts]
            if not len(rows):
                return list(map(_tidied, found, sizes))
            ends = rows[:, None], np.c_[firsts, np.r_[starts[~fine] + 1, dip_starts + 2]]
            low, high = x[ends].T
            finest, owners = np.r_[finest[~fine], precision[owners[dip_rows]]], owners[rows]
            guesses = np.r_[edges[~fine], np.full(len(dip_rows), np.nan)]
            blind, guesses = np.isnan(guesses), np.nan_to_num(guesses, nan=_NO_GUESS)
            if self.is_costly:
                cuts = np.where(blind[:, None], _QUARTERS, _few_cuts(high - low, guesses, finest))
            else:
                cuts = _cuts(low, high, guesses, finest, sizes[owners])
            x = np.minimum(low[:, None] + (high - low)[:, None] * cuts, high[:, None])
            x[:, -1] = high
            known, inner = gains[:, *ends], self.gains(which[owners], x[:, 1:-1])
            gains = np.concatenate([known[..., :1], inner, known[..., 1:]], axis=2)

    def _crossings(
        self, gains: Floats, winner: Ints, rows: Ints, starts: Ints
    ) -> tuple[Floats, Floats]:
        """Where in each interval its two winners would tie, were their values straight lines.

        If the first leads by `left` at the start and by `right` at the end, the lead is 0 at the
        fraction left ÷ (left − right). The second result is the fraction of the interval that
        rounding cannot tell from that point, with a margin.
        """
        firsts = np.array([each[0] for each in self._numbers])
        before, after = firsts[winner[rows, starts]], firsts[winner[rows, starts + 1]]
        left, right = (gains[before, rows, n] - gains[after, rows, n] for n in (starts, starts + 1))
        with np.errstate(all="ignore"):
            shares = left / (left - right)
            size = np.maximum(abs(gains[before, rows, starts]), self._sizes[before])
            blur = 8 * NOISE * size / (left - right)
        crossing = (shares >= 0) & (shares <= 1)
        alone = np.maximum(winner[rows, starts], winner[rows, starts + 1]) < len(self.options)
        return np.where(crossing, shares, _NO_GUESS), np.where(crossing & alone, blur, 0)


def _edges(x: Floats, lead: Floats, rows: Ints, starts: Ints) -> Floats:
    """Where in each interval the lead would run out, going on as it does just outside; or NaN.

    At the edge of a tie the values meet without crossing, so only one side tells where.
    """
    found, low, high = np.full(len(rows), np.nan), x[rows, starts], x[rows, starts + 1]
    for near, far in ((starts, starts - 1), (starts + 1, starts + 2)):
        beside = rows, far.clip(0, x.shape[1] - 1)
        with np.errstate(all="ignore"):
            slope = (lead[beside] - lead[rows, near]) / (x[beside] - x[rows, near])
            share = (x[rows, near] - lead[rows, near] / slope - low) / (high - low)
        found = np.where((share >= 0) & (share <= 1), share, found)
    return found


def _dips(x: Floats, lead: Floats, changes: Flags, finest: Floats) -> tuple[Ints, Ints]:
    """Where the lead has a sharp minimum, so that another option may win between grid points."""
    with np.errstate(invalid="ignore"):
        middle, sides = lead[:, 1:-1], np.stack([lead[:, :-2], lead[:, 2:]])
        dips = (middle <= sides[0]) & (middle < sides[1]) & (sides.max(axis=0) > 1.5 * middle)
    dips &= ~changes[:, 1:] & ~changes[:, :-1] & np.isfinite(sides).all(axis=0)
    rows, starts = np.nonzero(dips & (x[:, 2:] - x[:, :-2] > 4 * finest[:, None]))
    return rows[:40], starts[:40]


def _cuts(low: Floats, high: Floats, guess: Floats, finest: Floats, sizes: Floats) -> Floats:
    """Where to cut each interval, as fractions of it from 0 to 1.

    Two points lie within `finest` of each other around the guess. Where the values are straight
    lines the guess is exact, and one round is enough. Others lie as close around the interval's
    shortest number, since a jump or a kink comes from typed figures, which are mostly short.
    """
    width = high - low
    closest = np.minimum(0.4 * finest / width, 0.4)
    near = np.maximum(np.minimum(width / sizes, 0.02), 1.2 * closest)
    around = guess[:, None] + np.column_stack([-near, -closest, closest, near])
    short = ((_shortest(low, high) - low) / width)[:, None] + closest[:, None] * [-3, -1, 1, 3]
    return np.sort(np.hstack([np.tile(_EVEN, (len(width), 1)), around, short]).clip(0, 1), axis=1)


def _shortest(low: Floats, high: Floats) -> Floats:
    """A number of the fewest digits in each interval."""
    unit, middle = 10 ** np.ceil(np.log10(high - low)), (low + high) / 2
    coarse, fine = (np.rint(middle / each) * each for each in (unit, unit / 10))
    found: Floats = np.where(abs(coarse - middle) <= 0.501 * (high - low), coarse, fine)
    return found


def _few_cuts(width: Floats, guess: Floats, finest: Floats) -> Floats:
    """Close on each side of the guess, and halfway along the longer part in case it is wrong."""
    closest, ends = 0.45 * finest / width, np.tile([0, 1], (len(width), 1))
    cuts = np.column_stack([ends, guess - closest, guess + closest, (guess + (guess < 0.5)) / 2])
    return np.sort(cuts.clip(0, 1), axis=1)


def _within(low: float, high: float, now: float, precision: float) -> float:
    """Where to put a switch that is not a crossing, such as the edge of a tie.

    Options often tie at just the input's present value. Otherwise it is a short number near the
    middle, so as to show no more digits than were found.
    """
    margin, digits = 1e-6 * (high - low), -round(math.log10(precision))
    if low - margin <= now <= high + margin:
        return now
    rounded = (round((low + high) / 2, more) for more in count(digits))
    return next(each for each in rounded if low + margin < each < high - margin)


def _tidied(switches: list[Switch], size: float) -> list[Switch]:
    """Merge switches at the same point, and round off digits beyond the search's precision."""
    merged: list[Switch] = []
    for switch in sorted(switches, key=lambda each: each.at):
        apart = _NARROWEST if len(switch.before) > 1 else 1e-10
        if merged and switch.at - merged[-1].at < apart * size:
            last = merged.pop()
            switch = Switch((last.at + switch.at) / 2, last.before, switch.after, switch.gain)
        if switch.before != switch.after:
            merged.append(switch)

    digits = 11 - int(np.ceil(np.log10(size)))
    return [Switch(round(s.at, digits) + 0.0, s.before, s.after, s.gain) for s in merged]
