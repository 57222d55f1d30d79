"""The kinds of array that the engine passes around."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]

WORKING_CELLS = 2_000_000  # large jobs are cut into batches of about this many numbers
CACHED_CELLS = 30_000  # and worked on in pieces that stay in the processor's cache


def any_of(flags: Flags | np.bool_) -> bool:
    """As `flags.any()`, which is slow on a single flag."""
    return bool(flags.any() if flags.ndim else flags)


def opens_run(values: Ints) -> Flags:
    """Whether each value is the first, or differs from the one before it."""
    opens = np.ones(len(values), dtype=bool)
    np.not_equal(values[1:], values[:-1], out=opens[1:])
    return opens
