"""Work out many entries at once.

Formulas that differ only in their numbers and names, such as 3*a + b and 7*c + d, share one
parse and are evaluated together as arrays. Whatever does not fit, or fails, is left as NaN
for the caller to work out alone, which also words the error.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..common import limits
from ..common.arrays import CACHED_CELLS, Flags, Floats, Ints
from ..common.errors import FormulaError
from ..model.records import Entry
from .parser import Formula, parse
from .scope import Scope, names_in

_ATOM = re.compile(r"([\w.]++)(?!\s*\()")  # a number or a variable, but not a function
_LIKE_THOUSANDS = re.compile(r"\d[,，]\d{3}")  # the parser judges these by their digits
_DIGITS = re.compile(r"[0-9]{1,30}(\.[0-9]*)?")
_FEWEST = 6  # formulas of one shape that make an array worth while


@lru_cache(maxsize=1 << 17)
def _taken_apart(text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What stands between the atoms, and the atoms. The collector skips tuples of text."""
    if len(text) > limits.FORMULA_LENGTH or _LIKE_THOUSANDS.search(text):
        return (), ()
    parts = tuple(_ATOM.split(text))
    return parts[::2], parts[1::2]


class _Shape(NamedTuple):
    formula: Formula
    rows: Ints  # among the entries
    picks: Ints  # slots × rows, among the atoms


class Entries:
    """Sorted into shapes once, and then worked out in any scope."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        numbers = [math.nan if isinstance(e, str) or abs(e) > 1e308 else e for e in entries]
        self._entries, self._typed = entries, np.array(numbers, dtype=np.float64)
        shapes: dict[tuple[str, ...], tuple[list[int], list[str]]] = defaultdict(lambda: ([], []))
        for index, entry in enumerate(entries):
            if isinstance(entry, str):
                shape, atoms = _taken_apart(entry)
                rows, filling = shapes[shape]
                rows.append(index)
                filling += atoms
        known: dict[str, int] = {}
        self._shapes: list[_Shape] = []
        for shape, (rows, filling) in shapes.items():
            if len(rows) >= _FEWEST and (formula := _with_slots(shape)):
                picks = np.array([known.setdefault(atom, len(known)) for atom in filling])
                self._shapes.append(_Shape(formula, np.array(rows), picks.reshape(len(rows), -1).T))
        # Atoms are plain numbers, or else are left to the scope.
        self._numbers = np.array([float(a) if _DIGITS.fullmatch(a) else math.nan for a in known])
        self._named = {atom: n for atom, n in known.items() if math.isnan(self._numbers[n])}

    def values(self, scope: Scope) -> Floats:
        result = self._typed.copy()
        for rows, found in self.in_bulk(scope, np.ones(len(result), dtype=bool), 1):
            result[rows] = found[:, 0] + 0.0
        return result

    def using(self, names: Set[str]) -> Flags:
        """Which entries use any of the names."""
        atoms, found = np.zeros(len(self._numbers), bool), np.zeros(len(self._entries), bool)
        atoms[[n for atom, n in self._named.items() if not names.isdisjoint(names_in(atom))]] = True
        loose = np.isnan(self._typed)
        for _, rows, picks in self._shapes:
            found[rows], loose[rows] = atoms[picks].any(axis=0), False
        for row in np.flatnonzero(loose).tolist():
            found[row] = not names.isdisjoint(names_in(self._entries[row]))
        return found

    def in_bulk(self, scope: Scope, wanted: Flags, width: int) -> Iterator[tuple[Ints, Floats]]:
        """Some of the wanted entries at a time, and their values as entries × scenarios."""
        step = CACHED_CELLS // width
        if not self._shapes or step < _FEWEST:  # long rows gain nothing from company
            return
        # A number has the first row, of zeros, and a name a row of its own.
        table, row_of = np.zeros((len(self._named) + 1, width)), np.zeros(len(self._numbers), int)
        numbers, failed = np.nan_to_num(self._numbers), np.zeros(len(self._numbers), bool)
        for row, (atom, n) in enumerate(self._named.items(), 1):
            try:
                table[row], row_of[n] = scope.value(atom), row
            except FormulaError:
                failed[n] = True

        def column(atoms: Ints) -> Floats:
            if not np.count_nonzero(rows := row_of[atoms]):
                return np.broadcast_to(numbers[atoms, None], (len(atoms), width))
            found = table.take(rows, 0)
            return found if rows.all() else found + numbers[atoms, None]

        for formula, rows, picks in self._shapes:
            usable = np.flatnonzero(wanted[rows] & ~failed[picks].any(axis=0))
            for start in range(0, len(usable), step):
                some = usable[start : start + step]
                columns = dict(zip(formula.names, map(column, picks[:, some]), strict=True))
                with suppress(FormulaError):
                    yield rows[some], formula.evaluate(columns.__getitem__)


def _with_slots(shape: tuple[str, ...]) -> Formula | None:
    """The formula with a name of its own in place of each atom."""
    slots = [f"_{n}" for n in range(len(shape) - 1)]
    text = "".join(f"{between} {slot} " for between, slot in zip(shape, [*slots, ""], strict=False))
    with suppress(FormulaError):
        if slots and list((formula := parse(text)).names) == slots:
            return formula
    return None
