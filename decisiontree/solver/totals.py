"""The totals that the best strategy can end with, and their chances."""

from typing import NamedTuple

import numpy as np

from ..common.arrays import Floats
from ..common.rounding import denoised
from .attitudes import NEUTRAL
from .solution import Solution


class Totals(NamedTuple):
    totals: Floats  # in no order, and not all different
    chances: Floats
    sizes: Floats  # of the amounts behind each total, by which to judge its rounding
    drawn: bool = False  # they stand for a distribution
    exact_mean: float | None = None  # where it is known more closely than the draws give it


def totals_from(solution: Solution, top: int) -> Totals:
    """The totals of whole paths, given that `top` is reached and the best strategy followed."""
    arrays = solution.arrays
    strategy, below = arrays.strategy, slice(top, solution.tree.subtree(top).stop)
    weights = np.ones(len(solution.tree))
    weights[below] = np.nan_to_num(strategy.weights[below])
    weights[top] = 1
    chances = strategy.schedule.along_paths(np.multiply, weights)[below]
    sizes = strategy.schedule.along_paths(np.add, abs(strategy.payoffs))[below]
    ends = strategy.schedule.leaves[below] & (chances > 0)
    values, chances, sizes = arrays.values[below][ends], chances[ends], sizes[ends]
    mixture, places = arrays.all_draws, top + np.flatnonzero(ends)
    if mixture is None or not np.ptp(mixture.totals[places], axis=1).any():
        return Totals(values, chances, sizes)
    totals, weights = mixture.totals[places], chances[:, None] * mixture.weights[places]
    sizes = np.maximum(sizes[:, None], abs(totals))[weights > 0]
    totals = strategy.sign * denoised(totals[weights > 0], sizes) + 0.0
    exact = float(values @ chances) if mixture.expectation.attitude is NEUTRAL else None
    return Totals(totals, weights[weights > 0], sizes, True, exact)
