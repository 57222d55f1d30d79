"""What is known at a decision, as ranks, and the condition that best tells its cases apart."""

from typing import NamedTuple

import numpy as np

from ...common.arrays import Flags, Floats, Ints
from ...solver.plan.cases import Cases
from ...solver.plan.histories import Fact
from ...solver.situations.states import hashed

SAME = 1e-9  # figures that differ by a smaller share are one
# Of two conditions that do about as well, that which a reader follows more easily is taken.
EASE = {"outcome": 1, "variable": 0.9, "time": 0.9, "total": 0.8, "count": 0.7, "latest": 0.6}


class Scale(NamedTuple):
    """A fact's distinct values in order, and the lowest and highest that each case may have."""

    fact: Fact
    levels: Floats
    low: Ints
    high: Ints

    @property
    def is_ordered(self) -> bool:
        return self.fact.is_sample or not self.fact.outcomes

    def allowed_of(self, allowed: Flags, cases: Ints) -> Ints:
        """How many of each case's possible values are allowed."""
        before = np.concatenate([[0], allowed.cumsum()])
        found: Ints = before[self.high[cases] + 1] - before[self.low[cases]]
        return found

    def holds(self, allowed: Flags, cases: Ints) -> Flags:
        found: Flags = self.allowed_of(~allowed, cases) == 0
        return found

    def spanned(self, cases: Ints) -> Flags:
        """The levels that any of these cases may have."""
        size = len(self.levels) + 1
        steps = np.bincount(self.low[cases], None, size)
        found: Flags = (steps - np.bincount(self.high[cases] + 1, None, size)).cumsum()[:-1] > 0
        return found


def scales(cases: Cases) -> list[Scale]:
    """Of the facts that differ between cases."""
    found = []
    for fact, (low, high) in cases.seen.items():
        levels = np.arange(len(fact.outcomes) + 1 if fact.outcomes else high.max() + 1.0)
        found.append(Scale(fact, levels.astype(float), low.astype(np.intp), high.astype(np.intp)))
    for fact, values in cases.values.items():
        distinct = np.unique(values[known := np.isfinite(values)])
        levels = distinct[
            np.diff(distinct, prepend=-np.inf) > SAME * np.maximum(abs(distinct), 1e-3)
        ]
        ranks = levels.searchsorted(values, "right") - 1
        if len(levels):
            found.append(
                Scale(fact, levels, ranks * known, np.where(known, ranks, len(levels) - 1))
            )
    return [each for each in found if each.low.max() > each.high.min()]


def settle(some: list[Scale], cases: Cases) -> bool:
    """Whether these facts are known in every case, and the action follows from them alone."""
    if not some or any((each.low != each.high).any() for each in some):
        return False
    keys = hashed([each.low.astype(np.uint64) for each in some])
    order = keys.argsort()
    return not np.diff(cases.chosen[order])[np.diff(keys[order]) == 0].any()


class Cuts:
    """Every condition on one fact: at most, at least, exactly, or anything but, one level.

    The levels of all the scales are laid end to end, so that all are weighed at once.
    """

    def __init__(self, some: list[Scale], weights: Floats) -> None:
        self._weights, self._sizes = weights, [len(each.levels) for each in some]
        self._starts = np.cumsum([0, *self._sizes[:-1]])
        self._owners = np.repeat(np.arange(len(some)), self._sizes)
        self._low = np.array([each.low for each in some]) + self._starts[:, None]
        self._high = np.array([each.high for each in some]) + self._starts[:, None]
        self._ease = np.array([EASE[each.fact.kind] for each in some])[self._owners]
        self._is_ordered = np.array([each.is_ordered for each in some])[self._owners]

    def best(self, seed: int, alike: Ints, others: Ints) -> tuple[int, Flags] | None:
        """The scale and the levels with the greatest FOIL gain, of those that the seed meets.

        None if none of them rules out any of the `others`.
        """
        good, bad = self._weights[alike].sum(), self._weights[others]
        kept = np.maximum(self._meeting(alike, surely=True), 1e-300)
        left = np.maximum(self._meeting(others, surely=False), 0)
        level = np.arange(len(self._owners))
        low, high = self._low[self._owners, seed], self._high[self._owners, seed]
        apart = (level < low) | (level > high)
        meets = [level >= high, level <= low, ~apart & (low == high), apart & ~self._is_ordered]
        gains = self._ease * kept * np.log(kept / (kept + left) * (1 + bad.sum() / good))
        gains[~(np.array(meets) & (left < bad.sum() - bad.min() / 2))] = -np.inf
        if not np.isfinite(top := gains.max()):
            return None
        at, way = divmod(int(np.argmax(top - SAME * abs(top) <= gains.T)), len(gains))
        number = int(self._owners[at])
        level = level[self._owners == number]
        return number, (level <= at, level >= at, level == at, level != at)[way]

    def _meeting(self, cases: Ints, *, surely: bool) -> Floats:
        """Ways × levels: the weight of the cases that meet each condition on all paths, or any."""
        low, high, weights = self._low[:, cases], self._high[:, cases], self._weights[cases]
        total, each = weights.sum(), np.broadcast_to(weights, low.shape)
        lowest, highest, exact = (
            np.bincount(ranks.ravel(), weight.ravel(), len(self._owners))
            for ranks, weight in ((low, each), (high, each), (low, each * (low == high)))
        )
        begun, ended = np.cumsum([lowest, highest], axis=1) - total * self._owners
        spanning = begun - ended + highest
        if surely:
            return np.array([ended, total - begun + lowest, exact, total - spanning])
        return np.array([begun, total - ended + highest, spanning, total - exact])
