"""Tell a real difference from the rounding of floating-point sums."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Floats

NOISE = 1e-13  # differences below this share of the amounts involved are rounding


def denoised(values: ArrayLike, scale: ArrayLike, noise: float = NOISE) -> Floats:
    """Zero, wherever a value is within `noise` of the `scale` of the amounts that it came from."""
    return np.where(np.abs(values) <= np.multiply(noise, scale), 0.0, values)


def for_ranking(value: float) -> float:
    """To ten digits, so that figures which differ only by rounding keep their order in a sort."""
    return float(f"{value:.10g}")
