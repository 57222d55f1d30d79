"""The best sample size, from the value of each size. Finite and continuous problems share it."""

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats, Ints
from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..formula.functions import subtract


def net_gain(evsi: float, cost: float) -> float:
    """Exactly 0 where the two differ only by rounding."""
    return float(subtract(np.float64(evsi), cost))


@dataclass(frozen=True)
class Costs:
    """The cost of sampling: `fixed` for any sample, plus `unit` for each item."""

    fixed: float = 0
    unit: float = 0

    def __post_init__(self) -> None:
        if self.fixed < 0 or self.unit < 0:
            raise DecisionTreeError(tr("Type the cost without a minus sign."))

    def of(self, sizes: Ints) -> Floats:
        """The cost of each size. A size of 0 costs nothing."""
        return np.where(sizes > 0, self.fixed + self.unit * sizes, 0.0)

    def largest_worthwhile(self, evpi: float) -> float:
        """The size whose cost equals the EVPI. No sample is worth more, so no larger one pays."""
        if evpi <= self.fixed:
            return 0
        if not self.unit:
            raise DecisionTreeError(
                tr("Give a cost for each item. Without one, a larger sample is never worse.")
            )
        return (evpi - self.fixed) / self.unit


@dataclass(frozen=True)
class NetGain:
    """EVSI for ascending sizes, from 0.

    The expected net gain of sampling (ENGS) is EVSI less the cost. It can have many local peaks, so
    every size is compared.
    """

    sizes: Ints
    evsi: Floats
    costs: Costs

    @property
    def engs(self) -> Floats:
        return self.evsi - self.costs.of(self.sizes)

    @property
    def best(self) -> int:
        """The position of the best size; of sizes that tie, the smallest."""
        engs = self.engs
        return int(np.argmax(engs >= engs.max() - 1e-12 * self.evsi.max()))

    def answer(self) -> dict[str, float]:
        best = self.best
        return {
            "best_n": int(self.sizes[best]),
            "evsi": float(self.evsi[best]),
            "engs": float(self.engs[best]),
        }
