"""The efficient strategies between money and one further measure, found by solving at prices.

Two known points give a price at which they tie. If a strategy does better at that price, it lies
between them, and the search goes on at both sides. So each point takes about two solves, however
many strategies there are (Aneja and Nair's method).
"""

import heapq
import itertools
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from ..common.progress import Progress, unwatched
from ..model.records import MONEY
from ..solver.solution import Solution
from ..solver.totals import expected_total
from .measures import require_measure

_OVERWHELMING = 1e40  # a price at which money no longer counts
_NOISE = 1e-9
_MOST_SOLVES, _FEWEST_SOLVES, _MOST_WORK = 1_000, 40, 30_000_000  # work is solves × branches


class Point(NamedTuple):
    """Expected present values. `money` takes in the other measures at their prices."""

    measure: float
    money: float


class PricedPlan(NamedTuple):
    """The strategy that is best at one price."""

    point: Point
    choices: dict[int, int]  # the option of each written-out decision that it reaches


@dataclass(frozen=True)
class Frontier:
    measure: str
    sign: float  # -1 where money is a cost
    strategies: list[PricedPlan]  # each is best at some price; by ascending measure
    complete: bool  # else a few that differ little from their neighbours are left out

    @property
    def slopes(self) -> list[float]:
        """Between neighbours, the change in money for one more unit of the measure."""
        return [_slope(a.point, b.point) for a, b in itertools.pairwise(self.strategies)]

    @property
    def best_for_money(self) -> int:
        """Which strategy wins at a price of 0."""
        gains = [self.sign * each.point.money for each in self.strategies]
        return gains.index(max(gains))

    def efficient(self, direction: float) -> list[PricedPlan]:
        """Those that win at a price of the right sign: 1 if more is better, -1 if less, or 0."""
        best = self.best_for_money
        if not direction:
            return self.strategies
        return self.strategies[best:] if direction > 0 else self.strategies[: best + 1]

    def holds(self, point: Point, direction: float) -> bool:
        """Whether the point is an efficient one, or ties with two of them."""
        points = [each.point for each in self.efficient(direction)]
        return any(_is_same(point, each) for each in points) or any(
            a.measure < point.measure < b.measure and not _lead(b, a, point, -self.sign)
            for a, b in itertools.pairwise(points)
        )

    def dominating(self, point: Point, direction: float) -> PricedPlan | None:
        """An efficient strategy that is at least as good on both counts, if one is."""
        for each in self.efficient(direction) if direction else ():
            more, money = each.point.measure - point.measure, each.point.money - point.money
            if direction * more >= 0 and self.sign * money >= 0:
                return each
        return None


def point_of(solution: Solution, measure: str, top: int = 0) -> Point:
    """Of whole paths, given that `top` is reached and the best plan followed."""
    others = (n for n, each in solution.tree.header.measures.items() if each.price and n != measure)
    money = sum(expected_total(solution, name, top, priced=True) for name in others)
    return Point(
        expected_total(solution, measure, top), money + expected_total(solution, MONEY, top)
    )


def frontier(solution: Solution, measure: str, progress: Progress = unwatched) -> Frontier:
    """By expected values, whatever the model's attitude to risk."""
    require_measure(solution, measure)
    header = solution.tree.header
    most = min(_MOST_SOLVES, max(_FEWEST_SOLVES, _MOST_WORK // (solution.size * solution.draws)))
    ends = [_best_at(solution, measure, header.sign * way * _OVERWHELMING) for way in (-1, 1)]
    found = [ends[0], _best_at(solution, measure, 0), ends[1]]
    gaps: list[tuple[float, Point, Point]] = []  # a heap, with the widest first

    def look_between(*points: Point) -> None:
        for a, b in itertools.pairwise(points):
            if not _is_close(a.measure, b.measure):
                heapq.heappush(gaps, (a.measure - b.measure, a, b))

    look_between(*(each.point for each in found))
    for solves in range(most):
        if not gaps:
            break
        progress(solves / min(most, solves + 2 * len(gaps)))
        _, a, b = heapq.heappop(gaps)
        between = _best_at(solution, measure, -_slope(a, b))
        if _lead(a, b, between.point, header.sign):
            found.append(between)
            look_between(a, between.point, b)
    return Frontier(measure, header.sign, _corners(found, header.sign), not gaps)


def _best_at(solution: Solution, measure: str, price: float) -> PricedPlan:
    measures = solution.tree.header.measures
    priced = solution.with_header(
        measures=measures | {measure: replace(measures[measure], price=price)},
        utility=None,
        criterion="expected",
    )
    priced.require_sound()
    choices = {place: priced.best(place)[0] for place in priced.reached_decisions}
    return PricedPlan(point_of(priced, measure), choices)


def _corners(strategies: list[PricedPlan], sign: float) -> list[PricedPlan]:
    """Without those that only tie, or that fall short of another with as much of the measure."""
    kept: list[PricedPlan] = []
    for each in sorted(strategies, key=lambda each: each.point.measure):
        if kept and _is_close(kept[-1].point.measure, each.point.measure):
            if sign * each.point.money <= sign * kept[-1].point.money:
                continue
            kept.pop()
        while len(kept) > 1 and not _lead(kept[-2].point, each.point, kept[-1].point, sign):
            kept.pop()
        kept.append(each)
    return kept


def _slope(a: Point, b: Point) -> float:
    return (b.money - a.money) / (b.measure - a.measure)


def _lead(a: Point, b: Point, other: Point, sign: float) -> bool:
    """Whether `other` beats the line through a and b by more than rounding."""
    on_line = a.money + _slope(a, b) * (other.measure - a.measure)
    return sign * (other.money - on_line) > _NOISE * max(
        abs(a.money), abs(b.money), abs(other.money)
    )


def _is_close(a: float, b: float) -> bool:
    return abs(a - b) <= _NOISE * max(abs(a), abs(b))


def _is_same(a: Point, b: Point) -> bool:
    return all(map(_is_close, a, b))
