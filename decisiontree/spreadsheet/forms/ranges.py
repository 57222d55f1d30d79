"""INDEX, OFFSET and the others that give a range, or tell where one lies."""

from functools import partial
from operator import attrgetter

import numpy as np

from ...common.text import tr
from ..addresses import LAST_COLUMN, LAST_ROW, Area, read_area
from ..book import Syntax, UnsupportedError, split_array
from ..compiler import Compiler, moving_range, wrong_arguments
from ..functions import selecting
from ..functions.operators import add, subtract
from ..operands import MovingPart, Operand, Site, TermGrid, settled
from ..program import Term, Varying
from ..values import (
    NULL,
    OMITTED,
    ONE,
    REF,
    VALUE,
    Value,
    to_number,
    to_plain,
    with_errors,
)
from .arguments import fixed_area, form, on_ranges, whole_operand


def is_one(term: Term) -> bool:
    return type(term) is not Varying and bool(term == 1)


def narrowed(c: Compiler, part: MovingPart, row: Operand, column: Operand) -> Operand:
    """As INDEX. None or 0 keeps all the rows, or all the columns."""
    if grids := [index for index in (row, column) if type(index) is TermGrid]:

        def item(down: int, along: int) -> Term:
            own = (x.spread_to(down, along) if type(x) is TermGrid else x for x in (row, column))
            return c.grid(narrowed(c, part, *own)).rows[0][0]

        return c.tabulate(max(x.height for x in grids), max(x.width for x in grids), item)
    whole, top, left, height, width = part
    if row is not None and (type(row) is Varying or not abs(to_number(row)) < 1):
        top, height = c.emit(selecting.indexed, top, height, row), ONE
    if column is not None and (type(column) is Varying or not abs(to_number(column)) < 1):
        left, width = c.emit(selecting.indexed, left, width, column), ONE
    return settled(MovingPart(whole, top, left, height, width))


def indexed_along(c: Compiler, index: Operand, part: MovingPart) -> Operand:
    """INDEX with one index, which runs along a single row and down anything else."""
    return narrowed(c, part, *((None, index) if is_one(part.height) else (index, None)))


def _index(c: Compiler, site: Site, cells: Syntax, *indexes: Syntax) -> Operand:
    row, *column = (c.values(index, site) for index in indexes)
    if not column or column[0] is OMITTED:
        return on_ranges(whole_operand(c, site, cells), partial(indexed_along, c, row))
    return on_ranges(whole_operand(c, site, cells), lambda part: narrowed(c, part, row, column[0]))


def _on_sheet(c: Compiler, part: MovingPart) -> tuple[Area, Term, Term]:
    """The area that a part can reach, and its own first row and column on the sheet."""
    if not isinstance(whole := part.whole, Area):
        raise wrong_arguments()
    top = c.emit(add, part.top, np.float64(whole.top - 1))
    return whole, top, c.emit(add, part.left, np.float64(whole.left - 1))


def _size(value: Value) -> Value:
    return with_errors(abs(np.trunc(number := to_number(value))), [number])


def _offset(c: Compiler, site: Site, start: Syntax, *numbers: Syntax) -> Operand:
    down, along, *sizes = (c.values(number, site) for number in numbers)
    if TermGrid in map(type, (down, along, *sizes)):
        raise wrong_arguments()

    def shifted(part: MovingPart) -> Operand:
        given = zip([*sizes, OMITTED, OMITTED], (part.height, part.width), strict=False)
        height, width = (own if size is OMITTED else size for size, own in given)
        whole, top, left = _on_sheet(c, part)
        return settled(
            MovingPart(
                Area(whole.sheet, 1, 1, LAST_ROW, LAST_COLUMN),
                c.emit(selecting.offset, top, down, height, np.float64(LAST_ROW)),
                c.emit(selecting.offset, left, along, width, np.float64(LAST_COLUMN)),
                c.emit(_size, height),
                c.emit(_size, width),
            )
        )

    return on_ranges(c.evaluate(start, site), shifted)


def _least(a: Value, b: Value) -> Value:
    return with_errors(np.minimum(a, b), [a, b])


def _span(first: Value, size: Value, other: Value, its_size: Value) -> Value:
    length = np.maximum(first + size, other + its_size) - np.minimum(first, other)
    return with_errors(length, [first, size, other, its_size])


def _between(c: Compiler, site: Site, start: Syntax, end: Syntax) -> Operand:
    """The sign : between references, as in A1:INDEX(A1:A9, n)."""

    def spanning(a: MovingPart, b: MovingPart) -> Operand:
        (first, a_top, a_left), (last, b_top, b_left) = _on_sheet(c, a), _on_sheet(c, b)
        if first.sheet != last.sheet:
            raise moving_range()
        top, left = min(first.top, last.top), min(first.left, last.left)
        whole = Area(
            first.sheet, top, left, max(first.bottom, last.bottom), max(first.right, last.right)
        )
        return settled(
            MovingPart(
                whole,
                c.emit(subtract, c.emit(_least, a_top, b_top), np.float64(top - 1)),
                c.emit(subtract, c.emit(_least, a_left, b_left), np.float64(left - 1)),
                c.emit(_span, a_top, a.height, b_top, b.height),
                c.emit(_span, a_left, a.width, b_left, b.width),
            )
        )

    ends = c.evaluate(end, site)
    return on_ranges(c.evaluate(start, site), lambda a: on_ranges(ends, partial(spanning, a)))


def _overlap(c: Compiler, site: Site, first: Syntax, second: Syntax) -> Operand:
    a, b = fixed_area(c, site, first), fixed_area(c, site, second)
    met = Area(a.sheet, *map(max, a[1:3], b[1:3]), *map(min, a[3:], b[3:]))
    return VALUE if a.sheet != b.sheet else met if met.height > 0 and met.width > 0 else NULL


def _indirect(c: Compiler, site: Site, address: Syntax) -> Operand:
    if type(text := c.values(address, site)) in (Varying, TermGrid):
        raise UnsupportedError(tr("the address that it gives to INDIRECT depends on an input."))
    c.special.add(site.cell)
    return (
        c.reference(name, site)
        if isinstance(name := to_plain(text), str)
        else with_errors(REF, [text])
    )


def _spilled(c: Compiler, site: Site, anchor: Syntax) -> Operand:
    cell = fixed_area(c, site, anchor).first
    c.inspected.add(cell)
    return read_area(cell.sheet, split_array(str(c.book.cells.get(cell)))[0]) or cell.area


def _single(c: Compiler, site: Site, syntax: Syntax) -> Operand:
    return c.grid(c.values_of(c.evaluate(syntax, site), site._replace(in_array=False))).rows[0][0]


def _position(axis: int, c: Compiler, site: Site, cells: Syntax | None = None) -> Operand:
    """ROW for the axis 0, and COLUMN for 1."""

    def numbers(part: MovingPart) -> Operand:
        first = _on_sheet(c, part)[1 + axis]
        if not site.in_array:
            return first
        if part.is_resized:
            raise moving_range()
        shape = (1, int(part.width)) if axis else (int(part.height), 1)
        return c.tabulate(*shape, lambda row, column: c.emit(add, first, np.float64(row + column)))

    own = read_area(site.cell.sheet, split_array(str(c.book.cells[site.cell]))[0])
    return on_ranges(c.evaluate(cells, site) if cells else own or site.cell.area, numbers)


def _transpose(c: Compiler, site: Site, cells: Syntax) -> Operand:
    rows = c.grid(c.values(cells, site)).rows
    return TermGrid([list(column) for column in zip(*rows, strict=True)])


RANGES = {
    "INDEX": form(2, 3, _index),
    "OFFSET": form(3, 5, _offset),
    ":": form(2, 2, _between),
    " ": form(2, 2, _overlap),
    "INDIRECT": form(1, 1, _indirect),
    "ROW": form(0, 1, partial(_position, 0)),
    "COLUMN": form(0, 1, partial(_position, 1)),
    "ROWS": form(
        1, 1, lambda c, site, x: on_ranges(whole_operand(c, site, x), attrgetter("height"))
    ),
    "COLUMNS": form(
        1, 1, lambda c, site, x: on_ranges(whole_operand(c, site, x), attrgetter("width"))
    ),
    "TRANSPOSE": form(1, 1, _transpose),
    **dict.fromkeys(("#", "ANCHORARRAY"), form(1, 1, _spilled)),
    **dict.fromkeys(("@", "SINGLE"), form(1, 1, _single)),
}
