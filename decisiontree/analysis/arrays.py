"""Names for the kinds of array that the analyses pass around."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]

WORKING_CELLS = 2_000_000  # large jobs are cut into batches of about this many numbers
