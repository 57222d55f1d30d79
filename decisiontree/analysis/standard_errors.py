"""A figure from random draws, with its standard error."""

from typing import NamedTuple

import numpy as np

from ..common.arrays import Floats


class SimulatedFigure(NamedTuple):
    value: float
    error: float  # its standard error

    @property
    def is_clearly_positive(self) -> bool:
        return self.value > 2 * self.error


def from_folds(folded: Floats) -> SimulatedFigure:
    """`folded` holds the figure from all the draws, and then from each fold of them.

    The standard error is that of the mean of the folds: the method of batch means.
    """
    folds = folded[1:]
    error = mean_of(folds).error if len(folds) > 1 else np.nan
    return SimulatedFigure(float(folded[0]), float(error))


def mean_of(values: Floats, weights: Floats | None = None) -> SimulatedFigure:
    """The weighted mean m of n values, and its standard error.

    With weights w that add up to 1, the variance of m is estimated as n/(n − 1) · Σ w²·(x − m)².
    For equal weights that is the usual s²/n.
    """
    shares = np.full(len(values), 1 / len(values)) if weights is None else weights / weights.sum()
    values = np.where(shares > 0, values, 0)
    middle = values[shares.argmax()]  # so that a sure amount has no error at all
    mean = middle + (values - middle) @ shares
    size = float(np.ptp(values)) or 1  # so that the squares cannot overflow
    spread = size * np.linalg.norm(shares * (values - mean) / size)
    error = spread * np.sqrt(len(values) / (len(values) - 1))
    return SimulatedFigure(float(mean) + 0.0, float(error))
