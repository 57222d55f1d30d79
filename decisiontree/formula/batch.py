"""Work out many entries at once.

Formulas that differ only in their numbers and names, such as 3*a + b and 7*c + d, have one
shape. It is parsed once, as _0*_1 + _2, and its tree is evaluated with an array in each slot.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..common import limits
from ..common.arrays import CACHED_CELLS, Flags, Floats, Ints
from ..common.errors import FormulaError
from .entry import Entry
from .parser import Formula, parse
from .scope import Scope, names_in
from .tokens import split_operands

_FEWEST = 6  # formulas of one shape that make an array worth while


@lru_cache(maxsize=1 << 17)
def _cached_split(text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A formula's shape, and its operands. Tuples of text cost the garbage collector nothing."""
    return split_operands(text) if len(text) <= limits.FORMULA_LENGTH else ((), ())


class _Shape(NamedTuple):
    formula: Formula  # with a slot in place of each operand
    rows: Ints  # the entries that have this shape
    operands: Ints  # slots × rows: which of the distinct operands fills the slot


class Entries:
    """Numbers and formulas, sorted by shape once and then worked out in any scope."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        numbers = [e if not isinstance(e, str) and abs(e) <= 1e308 else math.nan for e in entries]
        self._entries, self._typed = entries, np.array(numbers, dtype=np.float64)
        shapes: dict[tuple[str, ...], tuple[list[int], list[str]]] = defaultdict(lambda: ([], []))
        for index, entry in enumerate(entries):
            if isinstance(entry, str):
                shape, operands = _cached_split(entry)
                rows, filling = shapes[shape]
                rows.append(index)
                filling += operands
        distinct: dict[str, int] = {}
        self._shapes: list[_Shape] = []
        for shape, (rows, filling) in shapes.items():
            if len(rows) >= _FEWEST and (formula := _with_slots(shape)):
                picks = np.array([distinct.setdefault(each, len(distinct)) for each in filling])
                self._shapes.append(_Shape(formula, np.array(rows), picks.reshape(len(rows), -1).T))
        # An operand is a plain number, or else it is worked out by the scope.
        self._numbers = np.array(list(map(_plain_number, distinct)))
        self._named = {text: n for text, n in distinct.items() if math.isnan(self._numbers[n])}

    def evaluate(
        self, scope: Scope, wanted: Flags, shape: tuple[int, ...]
    ) -> Iterator[tuple[Ints | int, Floats | float]]:
        """The wanted entries, some at a time: which they are, and values to fill their rows.

        An entry that has no value gives NaN. `Scope.value` raises the error that says why.
        """
        left = wanted & np.isnan(self._typed)
        if len(numbers := (wanted ^ left).nonzero()[0]):
            yield numbers, self._typed.take(numbers).reshape(-1, *[1] * len(shape))
        width = (
            shape[0] if len(shape) == 1 else 0
        )  # with more axes, each formula is worked out alone
        for rows, found in self._by_shape(scope, wanted, width) if width else ():
            left[rows] = False
            yield rows, found
        for row in left.nonzero()[0].tolist():
            entry = self._entries[row]
            try:  # to cache an array for each formula would take too much memory
                many = width > 1 and isinstance(entry, str)
                found = scope.uncached_value(str(entry)) if many else scope.value(entry)
            except FormulaError:
                yield row, math.nan
            else:
                yield row, found

    def using(self, names: Set[str]) -> Flags:
        """Which entries use any of the names."""
        named, found = np.zeros(len(self._numbers), bool), np.zeros(len(self._entries), bool)
        named[[n for text, n in self._named.items() if not names.isdisjoint(names_in(text))]] = True
        unshaped = np.isnan(self._typed)
        for _, rows, operands in self._shapes:
            found[rows], unshaped[rows] = named[operands].any(axis=0), False
        for row in np.flatnonzero(unshaped).tolist():
            found[row] = not names.isdisjoint(names_in(self._entries[row]))
        return found

    def _by_shape(self, scope: Scope, wanted: Flags, width: int) -> Iterator[tuple[Ints, Floats]]:
        """Leaves out a formula of a rare shape, and a group in which any formula fails."""
        step = CACHED_CELLS // width
        # With very many scenarios each formula is a long array already, and grouping saves nothing.
        if not self._shapes or step < _FEWEST:
            return
        # An operand is its row of `table` plus its item of `numbers`. Row 0 is for plain numbers.
        table, row_of = np.zeros((len(self._named) + 1, width)), np.zeros(len(self._numbers), int)
        numbers, failed = np.nan_to_num(self._numbers), np.zeros(len(self._numbers), bool)
        for row, (text, n) in enumerate(self._named.items(), 1):
            try:
                table[row], row_of[n] = scope.value(text), row
            except FormulaError:
                failed[n] = True

        def slot(operands: Ints) -> Floats:
            if not np.count_nonzero(rows := row_of[operands]):
                return np.broadcast_to(numbers[operands, None], (len(operands), width))
            found = table.take(rows, 0)
            return found if rows.all() else found + numbers[operands, None]

        for formula, rows, operands in self._shapes:
            usable = np.flatnonzero(wanted[rows] & ~failed[operands].any(axis=0))
            for start in range(0, len(usable), step):
                some = usable[start : start + step]
                slots = dict(zip(formula.names, map(slot, operands[:, some]), strict=True))
                with suppress(FormulaError):
                    yield rows[some], formula.evaluate(slots.__getitem__)


def _plain_number(operand: str) -> float:
    """The value of digits such as 1.5 or 2e3. NaN for a name, for 1.2万, and on overflow."""
    value = float(operand) if operand[0] in "0123456789." and operand.isascii() else math.nan
    return value if value < math.inf else math.nan


def _with_slots(shape: tuple[str, ...]) -> Formula | None:
    """The formula with a name of its own in place of each operand, if that can be read."""
    slots = [f"_{n}" for n in range(len(shape) - 1)]
    text = "".join(f"{between} {slot} " for between, slot in zip(shape, [*slots, ""], strict=False))
    with suppress(FormulaError):
        if slots and list((formula := parse(text)).names) == slots:
            return formula
    return None
