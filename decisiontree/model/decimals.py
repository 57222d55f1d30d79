"""One number of decimals for a whole column of figures, on the tree or in a table."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..common.arrays import Floats
from .numbers import amount, probability

_MOST = 8
_RARE = 0.001 - 1e-12  # a chance nearer than this to 0 or 1 keeps its own digits


class Decimals(NamedTuple):
    """Unless the user has `chosen` them, a figure that they would show as 0 keeps its own digits.

    >>> list(map(of_amounts([15, 0.4, -6.6, -0.0002]).amount, [15, 0.4, -0.0002]))
    ['15.0', '0.4', '−0.0002']
    """

    places: int
    chosen: bool = False

    @property
    def least(self) -> float:
        """The size below which a figure keeps its own digits."""
        return 0 if self.chosen else 10.0**-self.places * (1 - 1e-9)

    def amount(self, value: float) -> str:
        return amount(value, None if 0 < abs(value) < self.least else self.places)

    def chance(self, value: float, style: str) -> str:
        """
        >>> [of_chances([0.25, 0.3, 0.99999]).chance(p, "percent") for p in (0.3, 0.99999)]
        ['30%', '99.999%']
        """
        if self.chosen:
            return probability(value, style, self.places)
        if style == "fraction" or math.isnan(value) or _is_extreme(value):
            return probability(value, style)
        if style == "percent":
            return amount(100 * value, max(0, self.places - 2)) + "%"
        return amount(value, self.places)


def of_amounts(
    values: Sequence[float] | Floats,
    chosen: int | None = None,
    rivals: Sequence[tuple[float, float]] = (),
) -> Decimals:
    """Two as a rule: more for small amounts, none for large ones, and none that are all zeros.

    `rivals` are pairs, such as a winner and a loser, that must not read as equal if they differ.

    >>> [of_amounts(each).places for each in ([296.094, 3], [15, 6], [0.01234], [44_663.45])]
    [2, 0, 4, 0]
    """
    if chosen is not None:
        return Decimals(chosen, chosen=True)
    sizes = np.abs(np.asarray(values, dtype=float))
    if not (sizes := sizes[(sizes >= 1e-6) & (sizes < 1e15)]).size:
        return Decimals(0)
    middle, largest = np.partition(sizes, sizes.size // 2)[sizes.size // 2], sizes.max()
    if middle >= 1000 and largest >= 10_000:
        most = 0
    else:
        most = max(2, 1 - math.floor(math.log10(middle)), 2 - math.floor(math.log10(largest)))
    places = _fewest(sizes[sizes >= Decimals(most).least], most)
    for first, second in rivals:
        if not math.isclose(first, second) and abs(first - second) > 10**-_MOST:
            while amount(first, places) == amount(second, places) and places < _MOST:
                places += 1
    return Decimals(places)


def of_chances(values: Sequence[float] | Floats, chosen: int | None = None) -> Decimals:
    """Three at most, or four where one is under 1%. As percentages they have two fewer."""
    if chosen is not None:
        return Decimals(chosen, chosen=True)
    chances = np.asarray(values, dtype=float)
    chances = chances[(chances >= _RARE) & (chances <= 1 - _RARE)]
    return Decimals(_fewest(chances, 4 if (chances < 0.01 - 1e-12).any() else 3))


def _is_extreme(chance: float) -> bool:
    return 0 < chance < _RARE or 1 - _RARE < chance < 1 - 1e-12


def _fewest(sizes: Floats, most: int) -> int:
    """`most` places, less those that would be 0 in every figure."""
    digits = np.floor(sizes * 10.0**most + 0.5 + 1e-7)
    return next(n for n in range(most + 1) if not (digits % 10 ** (most - n)).any())
