"""Work out many entries at once.

Formulas that differ only in their numbers and names, such as 3*a + b and 7*c + d, share one
parse and are evaluated together as arrays. Whatever does not fit, or fails, is left as NaN
for the caller to work out alone, which also words the error.
"""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .. import limits
from ..errors import FormulaError
from ..model.records import Entry
from .parser import parse
from .scope import Scope

_ATOM = re.compile(r"([\w.]++)(?!\s*\()")  # a number or a variable, but not a function
_LIKE_THOUSANDS = re.compile(r"\d[,，]\d{3}")  # the parser judges these by their digits
_FEWEST = 6  # formulas of one shape that make an array worth while


@lru_cache(maxsize=1 << 17)
def _taken_apart(text: str) -> tuple[tuple[str, ...], list[str]]:
    """What stands between the atoms, and the atoms."""
    if len(text) > limits.FORMULA_LENGTH or _LIKE_THOUSANDS.search(text):
        return (), []
    parts = _ATOM.split(text)
    return tuple(parts[::2]), parts[1::2]


class Entries:
    """Sorted into shapes once, and then worked out in any scope."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        numbers = [math.nan if isinstance(e, str) or abs(e) > 1e308 else e for e in entries]
        self._typed = np.array(numbers, dtype=np.float64)
        shapes: dict[tuple[str, ...], tuple[list[int], list[str]]] = defaultdict(lambda: ([], []))
        for index, entry in enumerate(entries):
            if isinstance(entry, str):
                shape, atoms = _taken_apart(entry)
                rows, filling = shapes[shape]
                rows.append(index)
                filling += atoms
        self._atoms: dict[str, int] = {}
        self._shapes = []
        for shape, (rows, filling) in shapes.items():
            if len(shape) > 1 and len(rows) >= _FEWEST:
                slots = [f"_{n}" for n in range(len(shape) - 1)]
                text = "".join(
                    f"{between} {slot} " for between, slot in zip(shape, [*slots, ""], strict=True)
                )
                picks = np.array(
                    [self._atoms.setdefault(atom, len(self._atoms)) for atom in filling]
                )
                self._shapes.append((text, slots, np.array(rows), picks.reshape(len(rows), -1).T))

    def values(self, scope: Scope) -> NDArray[np.float64]:
        result = self._typed.copy()
        pool = np.array([scope.number_or_nan(atom) for atom in self._atoms])
        for text, slots, rows, picks in self._shapes:
            columns = pool[picks]
            with suppress(FormulaError):
                if list((formula := parse(text)).names) == slots:
                    found = formula.evaluate(dict(zip(slots, columns, strict=True)).__getitem__)
                    result[rows] = np.where(np.isnan(columns).any(axis=0), np.nan, found + 0.0)
        return result
