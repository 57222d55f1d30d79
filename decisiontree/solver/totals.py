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
from .solved import SolvedArrays


class Totals(NamedTuple):
    totals: Floats  # in no order, and not all different
    chances: Floats
    sizes: Floats  # of the amounts behind each total, by which to judge its rounding
    drawn: bool = False  # they stand for a distribution
    exact_mean: float | None = None  # where it is known more closely than the draws give it
    hidden_variance: float = 0  # within the groups, where the totals are too many to list


def totals_from(arrays: SolvedArrays, top: int) -> Totals:
    """Of whole paths, given that `top` is reached and the best strategy followed from there."""
    mixture = arrays.all_draws
    strategy, below = arrays.strategy, slice(top, arrays.tree.subtree(top).stop)
    weights = np.ones(len(arrays.tree))
    weights[below] = np.nan_to_num(strategy.weights[below])
    weights[top] = 1
    chances = strategy.schedule.along_paths(np.multiply, weights)[below]
    sizes = strategy.schedule.along_paths(np.add, abs(strategy.payoffs))[below]
    ends = strategy.schedule.leaves[below] & (chances > 0)
    places, chances, sizes = top + np.flatnonzero(ends), chances[ends], sizes[ends]
    gains = np.where(strategy.taken[places], strategy.value[places], strategy.behind[places])
    is_neutral = strategy.attitude is NEUTRAL
    if rest := mixture.continuation if mixture else strategy.continuation:
        totals = mixture.totals[places] if mixture else strategy.behind[places, None]
        masses = chances[:, None] * (mixture.weights[places] if mixture else 1)
        found = _to_the_ends(
            rest, places, masses, totals, np.maximum(sizes[:, None], abs(totals)), None
        )
        (chance, total, size, least, greatest), exact = found.result(), None
        if mixture and is_neutral:
            exact = strategy.sign * float(gains @ chances)
        if least.min() < total.min() or greatest.max() > total.max():  # the extremes were grouped
            total, chance, size = (
                np.r_[total, least.min(), greatest.max()],
                np.r_[chance, 0, 0],
                np.r_[size, 0, 0],
            )
        total = strategy.sign * denoised(total, size) + 0.0
        return Totals(total, chance, size, bool(mixture), exact, found.hidden_variance)
    values = strategy.sign * gains + 0.0
    if mixture is None or not np.ptp(mixture.totals[places], axis=1).any():
        return Totals(values, chances, sizes)
    totals, weights = mixture.totals[places], chances[:, None] * mixture.weights[places]
    sizes = np.maximum(sizes[:, None], abs(totals))[weights > 0]
    totals = strategy.sign * denoised(totals[weights > 0], sizes) + 0.0
    exact = float(values @ chances) if mixture.expectation.attitude is NEUTRAL else None
    return Totals(totals, weights[weights > 0], sizes, True, exact)


def _to_the_ends(
    rest: Continuation,
    places: Ints,
    masses: Floats,
    totals: Floats,
    sizes: Floats,
    measure: str | None,
) -> Convolution:
    """The arrays are these leaves × draws. Those that are stubs go on through their situations."""
    numbers = dict(zip(rest.stubs, rest.graph.entries.tolist(), strict=True))
    situations = np.array([numbers.get(place, NOWHERE) for place in places.tolist()])
    leaf, draw = at = np.nonzero(masses > 0)
    lots = Lots.of(situations[leaf] * masses.shape[1] + draw, masses[at], totals[at], sizes[at])
    found = Convolution(measure)
    found.end(lots.only(np.flatnonzero(lots.owners < 0)))
    if len(going_on := np.flatnonzero(lots.owners >= 0)):
        found.follow(rest.values, lots.only(going_on))
    return found


def expected_total(arrays: SolvedArrays, measure: str) -> float:
    """Of money or one further measure, under the best strategy, as a present value."""
    mixture = arrays.mixture
    strategy, figures = arrays.strategy, mixture.batch.figures if mixture else arrays.inputs.figures
    weights = mixture.weights if mixture else np.ones((len(arrays.tree), 1))
    amounts, masses = np.zeros(weights.shape), np.nan_to_num(strategy.reach)[:, None] * weights
    fill_payoffs(figures, amounts, measure=measure)
    amounts[arrays.sunk] = 0
    total = float(np.sum(masses * amounts, where=masses > 0))
    if (rest := strategy.continuation) and (masses := masses[rest.stubs]).any():
        none = np.zeros(masses.shape)
        chances, totals, *_ = _to_the_ends(
            rest, np.array(rest.stubs), masses, none, none, measure
        ).result()
        total += float(chances @ totals)
    return total
