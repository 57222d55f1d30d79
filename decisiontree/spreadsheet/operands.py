"""What a part of a formula can stand for while it is compiled, besides one value."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from .addresses import Area, CellAddress
from .program import Term, Varying
from .values import NA, ONE, Value

Operand: TypeAlias = Any  # a term, an `Area`, or one of the classes here


class Site(NamedTuple):
    """Where a formula stands. With `in_array`, arithmetic on a range is done for every cell."""

    cell: CellAddress
    formula: str
    in_array: bool = False
    named: tuple[tuple[str, Operand], ...] = ()  # by LET, the innermost first


class TermGrid(NamedTuple):
    """An array, such as {1,2;3,4} or the result of arithmetic on a range."""

    rows: list[list[Term]]

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def spread_to(self, row: int, column: int) -> Term:
        """Counted from 0. A single row or column is repeated, and past any other is #N/A."""
        row, column = row * (self.height > 1), column * (self.width > 1)
        return self.rows[row][column] if row < self.height and column < self.width else NA


class Alternatives(NamedTuple):
    """One of several operands, by scenario. `call` takes the selector and a value of each."""

    call: Callable[..., Value]
    selector: Term
    options: list[Operand]


class MovingPart(NamedTuple):
    """A part of a range or an array whose place or size differs by scenario. It counts from 1."""

    whole: Area | TermGrid
    top: Term
    left: Term
    height: Term
    width: Term

    @property
    def is_resized(self) -> bool:
        return Varying in (type(self.height), type(self.width))


class SheetSpan(NamedTuple):
    """The same cells on several sheets, as in Jan:Dec!B2."""

    areas: list[Area]


def as_part(whole: Area | TermGrid | MovingPart) -> MovingPart:
    if isinstance(whole, MovingPart):
        return whole
    return MovingPart(whole, ONE, ONE, np.float64(whole.height), np.float64(whole.width))


def settled(part: MovingPart) -> Operand:
    """The part with its whole cut down to the rows and columns that it can reach."""
    whole, top, left, height, width = part
    for term in part[1:]:
        if type(term) is not Varying and np.isnan(term):
            return term
    first, rows, start, columns = 0, whole.height, 0, whole.width
    if fixed_rows := Varying not in (type(top), type(height)):
        first, rows, top = int(top) - 1, int(height), ONE
    if fixed_columns := Varying not in (type(left), type(width)):
        start, columns, left = int(left) - 1, int(width), ONE
    if isinstance(whole, Area):
        first, start = whole.top + first, whole.left + start
        whole = Area(whole.sheet, first, start, first + rows - 1, start + columns - 1)
    else:
        whole = TermGrid([row[start : start + columns] for row in whole.rows[first : first + rows]])
    return whole if fixed_rows and fixed_columns else MovingPart(whole, top, left, height, width)
