"""The totals that the best strategy can end with, and their chances."""

from typing import NamedTuple

import numpy as np

from ..common.arrays import Floats, Ints
from ..common.rounding import denoised
from .attitudes import NEUTRAL
from .present_values import fill_payoffs
from .situations.continuation import Continuation
from .situations.graph import NOWHERE
from .situations.totals import Convolution, Lots
from .solved import HasArrays, SolvedArrays
from .visits import chances_from, counted, visits


class Totals(NamedTuple):
    totals: Floats  # in no order, and not all different
    chances: Floats
    sizes: Floats  # of the amounts behind each total, by which to judge its rounding
    drawn: bool = False  # they stand for a distribution
    exact_mean: float | None = None  # where it is known more closely than the draws give it
    hidden_variance: float = 0  # within the groups, where the totals are too many to list


def totals_from(arrays: SolvedArrays, top: int) -> Totals:
    """Of whole paths, given that `top` is reached and the best strategy followed from there."""
    mixture, strategy = arrays.all_draws, arrays.strategy
    places, chances = leaves_from(arrays, top)
    sizes = strategy.schedule.along_paths(np.add, abs(strategy.payoffs))[places]
    gains = np.where(strategy.taken[places], strategy.value[places], strategy.behind[places])
    if rest := mixture.continuation if mixture else strategy.continuation:
        totals = mixture.totals[places] if mixture else strategy.behind[places, None]
        masses = chances[:, None] * (mixture.weights[places] if mixture else 1)
        found = _to_the_ends(
            rest, places, masses, totals, np.maximum(sizes[:, None], abs(totals)), None
        )
        is_exact = mixture and strategy.attitude is NEUTRAL
        exact = strategy.sign * float(gains @ chances) if is_exact else None
        return _listed(found, strategy.sign)._replace(drawn=bool(mixture), exact_mean=exact)
    values = strategy.sign * gains + 0.0
    if mixture is None or not np.ptp(mixture.totals[places], axis=1).any():
        return Totals(values, chances, sizes)
    totals, weights = mixture.totals[places], chances[:, None] * mixture.weights[places]
    sizes = np.maximum(sizes[:, None], abs(totals))[weights > 0]
    totals = strategy.sign * denoised(totals[weights > 0], sizes) + 0.0
    exact = float(values @ chances) if mixture.expectation.attitude is NEUTRAL else None
    return Totals(totals, weights[weights > 0], sizes, True, exact)


def measure_totals_from(solution: HasArrays, top: int, measure: str) -> Totals:
    """`totals_from`, of one further measure."""
    arrays, mixture = solution.arrays, solution.arrays.all_draws
    weights = mixture.weights if mixture else np.ones((len(arrays.tree), 1))
    amounts, (places, chances) = np.zeros(weights.shape), leaves_from(arrays, top)
    figures = mixture.batch.figures if mixture else arrays.inputs.figures
    fill_payoffs(figures, amounts, measure=measure)
    amounts[arrays.sunk] = 0
    along = arrays.strategy.schedule.along_paths
    totals, sizes = along(np.add, amounts)[places], along(np.add, abs(amounts))[places]
    rest = mixture.continuation if mixture else arrays.strategy.continuation
    masses = chances[:, None] * weights[places]
    found = _listed(_to_the_ends(rest, places, masses, totals, sizes, measure))
    if not mixture:
        return found
    return found._replace(drawn=True, exact_mean=expected_total(solution, measure, top))


def leaves_from(arrays: SolvedArrays, top: int) -> tuple[Ints, Floats]:
    """The ends and stubs that the plan can reach from `top`, and their chances."""
    chances = chances_from(arrays, top)
    places = np.flatnonzero(arrays.strategy.schedule.leaves & (chances > 0))
    return places, chances[places]


def situations_at(rest: Continuation | None, leaves: Ints) -> Ints:
    """The situation in which each leaf goes on, or NOWHERE."""
    numbers = dict(zip(rest.stubs, rest.graph.entries.tolist(), strict=True)) if rest else {}
    return np.array([numbers.get(place, NOWHERE) for place in leaves.tolist()])


def _listed(found: Convolution, sign: float = 1) -> Totals:
    chance, total, size, least, greatest = found.result()
    if least.min() < total.min() or greatest.max() > total.max():  # the extremes were grouped
        total, chance, size = (
            np.r_[total, least.min(), greatest.max()],
            np.r_[chance, 0, 0],
            np.r_[size, 0, 0],
        )
    total = sign * denoised(total, size) + 0.0
    return Totals(total, chance, size, hidden_variance=found.hidden_variance)


def _to_the_ends(
    rest: Continuation | None,
    places: Ints,
    masses: Floats,
    totals: Floats,
    sizes: Floats,
    measure: str | None,
) -> Convolution:
    """The arrays are these leaves × draws. Those that are stubs go on through their situations."""
    situations = situations_at(rest, places)
    leaf, draw = at = np.nonzero(masses > 0)
    lots = Lots.of(situations[leaf] * masses.shape[1] + draw, masses[at], totals[at], sizes[at])
    found = Convolution(measure)
    found.end(lots.only(np.flatnonzero(lots.owners < 0)))
    if rest and len(going_on := np.flatnonzero(lots.owners >= 0)):
        found.follow(rest.values, lots.only(going_on))
    return found


def expected_total(
    solution: HasArrays, measure: str, top: int = 0, *, priced: bool = False
) -> float:
    """The present value of money or one further measure, once `top` is reached.

    If `priced`, a further measure is turned into money at its price.
    """
    total = size = 0.0
    for figures, chances, block in visits(solution, top):
        amounts = np.zeros(chances.shape)
        fill_payoffs(figures, amounts, measure=measure)
        for place, start in figures.starts.items() if priced else ():
            if measure in figures.tree.node(place).measures:
                amounts[place] *= start.scope.value_or_nan(
                    figures.tree.header.measures[measure].price
                )
        amounts[~counted(solution, block)] = 0
        terms = (chances * amounts)[chances > 0]
        total, size = total + terms.sum(), size + abs(terms).sum()
    return float(denoised(total, size))
