"""How a function takes its arguments."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..values import NUM, Value, finite, to_number, where, with_errors


class Builtin(NamedTuple):
    """Each letter says how one argument is passed. The last `repeated` letters may come again.

    v  one value. In an array formula, the function is called for each cell of a range.
    r  a `CellRange`
    a  the same, and any arithmetic in the argument is on whole ranges
    s  a `CellRange` whose blanks are skipped. A single value in its place is read as a number.
    """

    call: Callable[..., Value]
    kinds: str
    fewest: int
    repeated: int = 0

    def kinds_of(self, count: int) -> str | None:
        """None if it cannot take so many arguments."""
        extra = count - len(self.kinds)
        if count < self.fewest or (extra > 0 and (not self.repeated or extra % self.repeated)):
            return None
        return (self.kinds + self.kinds[-self.repeated :] * max(extra, 0))[:count]


def on_numbers(function: Callable[..., Value], fewest: int, most: int | None = None) -> Builtin:
    """The arguments are read as numbers. An error among them is the result."""

    def call(*values: Value) -> Value:
        numbers = [to_number(value) for value in values]
        return with_errors(finite(np.asarray(function(*numbers), dtype=float)[()]), numbers)

    return Builtin(call, "v" * (most or fewest), fewest)


def only(holds: Value, result: Value, otherwise: Value = NUM) -> Value:
    return where(np.asarray(holds)[()], result, otherwise)
