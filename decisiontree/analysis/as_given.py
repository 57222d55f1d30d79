"""A tree's money as an exam states it: so much at once, and so much a year for so many years."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ..common.arrays import Floats
from ..common.errors import FormulaError
from ..formula.functions import YEAR
from ..solver.solution import Solution
from .interest import Payment, is_handwork, payments


class Given(NamedTuple):
    once: float  # at the branch's start
    yearly: float
    years: float


class AsGiven(NamedTuple):
    """`times` and `rate` are set only where they were read from interest factors."""

    branches: dict[int, Given]  # by place
    times: Floats | None = None  # the years that have passed at each place
    rate: float | None = None


def as_given(solution: Solution) -> AsGiven:
    """Of the branches that pay the same each year, or once."""
    if not is_handwork(solution.tree):
        return AsGiven({})
    return _from_years(solution) if solution.tree.has_time else _from_factors(solution)


def _from_years(solution: Solution) -> AsGiven:
    branches = {}
    for place in solution.tree.subtree():
        node, scope = solution.tree.node(place), solution.at(place).start_scope
        if node.years is None or node.yearly is None or isinstance(node.yearly, list):
            continue
        if solution.at(place).is_taken and not scope.reads(node.yearly, YEAR):
            with suppress(FormulaError):
                branches[place] = Given(*map(scope.number, (node.payoff, node.yearly, node.years)))
    return AsGiven(branches)


def _from_factors(solution: Solution) -> AsGiven:
    """Nothing, unless all have one rate and each branch starts where the one before it ends."""
    tree, branches, rates = solution.tree, {}, set[float]()
    times = np.zeros(len(tree))
    for place in range(1, len(tree)):
        start, paid = times[tree.parent(place)], payments(solution, place)
        if paid is None or (given := _starting_at(start, paid)) is None:
            return AsGiven({})
        rates |= {factor.rate for payment in paid for factor in payment.factors}
        times[place] = start + given.years
        if paid:
            branches[place] = given
    return AsGiven(branches, times, rates.pop()) if len(rates) == 1 else AsGiven({})


def _starting_at(start: float, paid: list[Payment]) -> Given | None:
    once, yearly, spans = 0.0, 0.0, set[float]()
    for amount, factors in paid:
        delay = sum(factor.periods for factor in factors if factor.kind == "P/F")
        others = [factor for factor in factors if factor.kind != "P/F"]
        if delay != start or [factor.kind for factor in others] not in ([], ["P/A"]):
            return None
        spans |= {factor.periods for factor in others}
        once, yearly = (once, yearly + amount) if others else (once + amount, yearly)
    if len(spans) > 1 or min(spans, default=1) <= 0:
        return None
    return Given(once, yearly, max(spans, default=0))
