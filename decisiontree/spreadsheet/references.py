"""The functions and signs that work on references, or that leave some arguments unread."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ..common.text import tr
from .addresses import LAST_COLUMN, LAST_ROW, Area, read_area
from .book import Syntax, UnsupportedError, split_array
from .compiler import Compiler, Form, moving_range, wrong_arguments
from .functions import selecting
from .functions.aggregates import AGGREGATES
from .functions.criteria import OVER_MET, meeting, signed
from .functions.logic import conditional, is_error, is_missing
from .functions.operators import BINARY, add, subtract
from .operands import Alternatives, MovingPart, Operand, Site, TermGrid, as_part, settled
from .program import Term, Varying, listed
from .values import (
    BLANK,
    FALSE,
    NA,
    NULL,
    OMITTED,
    ONE,
    REF,
    VALUE,
    ZERO,
    Value,
    to_number,
    to_plain,
    to_truth,
    where,
    with_errors,
)

FORMS: dict[str, Form] = {}
_SIGNS = ("<", "<=", ">", ">=", "=", "<>")
_SUBTOTALS = "AVERAGE COUNT COUNTA MAX MIN PRODUCT STDEV STDEVP SUM VAR VARP".split()  # noqa: SIM905
_Later = Callable[[], Operand]  # an argument that is compiled only if it is needed


def _form(name: str, fewest: int, most: int, body: Callable[..., Operand]) -> None:
    def form(compiler: Compiler, arguments: list[Syntax], site: Site) -> Operand:
        if not fewest <= len(arguments) <= most:
            raise wrong_arguments()
        return body(compiler, site, *arguments)

    FORMS[name] = form


def _later(c: Compiler, site: Site, syntax: Syntax) -> _Later:
    return lambda: ZERO if (found := c.evaluate(syntax, site)) is OMITTED else found


def _optional(c: Compiler, site: Site, syntax: Syntax | None, default: Value) -> Term | TermGrid:
    return default if syntax is None or (found := c.values(syntax, site)) is OMITTED else found


def _either(c: Compiler, site: Site, test: Operand, then: _Later, otherwise: _Later) -> Operand:
    if type(test) is TermGrid:
        return c.each(conditional, test, c.values_of(then(), site), c.values_of(otherwise(), site))
    if type(test) is Varying:
        return Alternatives(conditional, test, [then(), otherwise()])
    truth = to_truth(test)
    return truth if np.isnan(truth) else then() if truth else otherwise()


def _if(
    c: Compiler, site: Site, test: Syntax, then: Syntax, other: Syntax | None = None
) -> Operand:
    otherwise = _later(c, site, other) if other else lambda: FALSE
    return _either(c, site, c.values(test, site), _later(c, site, then), otherwise)


def _first_that(
    c: Compiler, site: Site, holds: Callable[[Term], Operand], *cases: Syntax
) -> Operand:
    """Pairs of a test and a result, and then perhaps a default."""
    if len(cases) < 2:
        return _later(c, site, cases[0])() if cases else NA
    rest = partial(_first_that, c, site, holds, *cases[2:])
    return _either(c, site, holds(c.values(cases[0], site)), _later(c, site, cases[1]), rest)


def _switch(c: Compiler, site: Site, sought: Syntax, *cases: Syntax) -> Operand:
    return _first_that(c, site, partial(c.each, BINARY["="].call, c.values(sought, site)), *cases)


def _unless(
    test: Callable[[Value], Value], c: Compiler, site: Site, value: Syntax, instead: Syntax
) -> Operand:
    found = c.values(value, site)
    if type(found) not in (Varying, TermGrid):
        return _later(c, site, instead)() if test(found) else found
    return c.each(where, c.each(test, found), c.values_of(_later(c, site, instead)(), site), found)


def _let(c: Compiler, site: Site, *arguments: Syntax) -> Operand:
    for name, value in zip(arguments[:-1:2], arguments[1::2], strict=False):
        if "reference" not in name or not len(arguments) % 2:
            raise wrong_arguments()
        site = site._replace(
            named=((name["reference"].lower(), _whole(c, site, value)), *site.named)
        )
    return c.evaluate(arguments[-1], site)


def _choose(c: Compiler, site: Site, number: Syntax, *options: Syntax) -> Operand:
    selector, later = c.values(number, site), [_later(c, site, option) for option in options]
    if type(selector) is Varying:
        return Alternatives(selecting.chosen, selector, [option() for option in later])
    if type(selector) is TermGrid:
        return c.each(selecting.chosen, selector, *(c.values_of(x(), site) for x in later))
    position = selecting.chosen(selector, *np.arange(len(options), dtype=float))
    return position if np.isnan(position) else later[int(position)]()


def _on_ranges(found: Operand, body: Callable[[MovingPart], Operand]) -> Operand:
    """`body` for each range that the operand may be. An error in its place stays."""
    if type(found) is Alternatives:
        return found._replace(options=[_on_ranges(option, body) for option in found.options])
    if type(found) in (Area, TermGrid, MovingPart):
        return body(as_part(found))
    if type(found) is np.float64 and np.isnan(found):
        return found
    raise wrong_arguments()


def _is_one(term: Term) -> bool:
    return type(term) is not Varying and bool(term == 1)


def _narrowed(c: Compiler, part: MovingPart, row: Operand, column: Operand) -> Operand:
    """As INDEX. None or 0 keeps all the rows, or all the columns."""
    if grids := [index for index in (row, column) if type(index) is TermGrid]:

        def item(down: int, along: int) -> Term:
            own = (x.spread_to(down, along) if type(x) is TermGrid else x for x in (row, column))
            return c.grid(_narrowed(c, part, *own)).rows[0][0]

        return c.tabulate(max(x.height for x in grids), max(x.width for x in grids), item)
    whole, top, left, height, width = part
    if row is not None and (type(row) is Varying or not abs(to_number(row)) < 1):
        top, height = c.emit(selecting.indexed, top, height, row), ONE
    if column is not None and (type(column) is Varying or not abs(to_number(column)) < 1):
        left, width = c.emit(selecting.indexed, left, width, column), ONE
    return settled(MovingPart(whole, top, left, height, width))


def _along(c: Compiler, index: Operand, part: MovingPart) -> Operand:
    """INDEX with one index, which runs along a single row and down anything else."""
    return _narrowed(c, part, *((None, index) if _is_one(part.height) else (index, None)))


def _whole(c: Compiler, site: Site, syntax: Syntax) -> Operand:
    """An argument in which arithmetic is on whole ranges, even outside an array formula."""
    return c.evaluate(syntax, site._replace(in_array=True))


def _index(c: Compiler, site: Site, cells: Syntax, *indexes: Syntax) -> Operand:
    row, *column = (c.values(index, site) for index in indexes)
    if not column or column[0] is OMITTED:
        return _on_ranges(_whole(c, site, cells), partial(_along, c, row))
    return _on_ranges(_whole(c, site, cells), lambda part: _narrowed(c, part, row, column[0]))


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

    return _on_ranges(c.evaluate(start, site), shifted)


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
    return _on_ranges(c.evaluate(start, site), lambda a: _on_ranges(ends, partial(spanning, a)))


def _area(c: Compiler, site: Site, syntax: Syntax) -> Area:
    if not isinstance(found := c.evaluate(syntax, site), Area):
        raise moving_range()
    return found


def _overlap(c: Compiler, site: Site, first: Syntax, second: Syntax) -> Operand:
    a, b = _area(c, site, first), _area(c, site, second)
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
    cell = _area(c, site, anchor).first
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
    return _on_ranges(c.evaluate(cells, site) if cells else own or site.cell.area, numbers)


def _transpose(c: Compiler, site: Site, cells: Syntax) -> Operand:
    rows = c.grid(c.values(cells, site)).rows
    return TermGrid([list(column) for column in zip(*rows, strict=True)])


def _keys(c: Compiler, part: MovingPart) -> Term:
    if not (_is_one(part.height) or _is_one(part.width)):
        raise wrong_arguments()
    return c.range(settled(part))


def _match(
    c: Compiler, site: Site, sought: Syntax, keys: Syntax, how: Syntax | None = None
) -> Operand:
    value, order = c.values(sought, site), c.values(how, site) if how else ONE
    found = c.evaluate(keys, site)
    return _on_ranges(found, lambda part: c.each(selecting.match, value, _keys(c, part), order))


def _table_lookup(axis: int, c: Compiler, site: Site, *arguments: Syntax) -> Operand:
    """VLOOKUP for the axis 0, and HLOOKUP for 1."""
    sought, line = c.values(arguments[0], site), c.values(arguments[2], site)
    how = c.each(_order_of_lookup, c.values(arguments[3], site)) if arguments[3:] else ONE
    line = c.each(_line_of_lookup, line)

    def look_up(part: MovingPart) -> Operand:
        keys = _narrowed(c, part, *((ONE, None) if axis else (None, ONE)))
        at = c.each(selecting.match, sought, c.range(keys), how)
        return c.values_of(_narrowed(c, part, *((line, at) if axis else (at, line))), site)

    return _on_ranges(c.evaluate(arguments[1], site), look_up)


def _order_of_lookup(approximate: Value) -> Value:
    return with_errors(ZERO + (to_truth(approximate) != 0), [to_truth(approximate)])


def _line_of_lookup(line: Value) -> Value:
    return where(to_number(line) < 1, VALUE, to_number(line))


def _lookup(c: Compiler, site: Site, sought: Syntax, *lists: Syntax) -> Operand:
    def edge(last: bool, part: MovingPart) -> Operand:
        """Of a table, the first or the last line along its longer side."""
        if part.is_resized:
            raise moving_range()
        if part.width > part.height:
            return _narrowed(c, part, part.height if last else ONE, None)
        return _narrowed(c, part, None, part.width if last else ONE)

    keys = c.range(_on_ranges(_whole(c, site, lists[0]), partial(edge, False)))
    results = _on_ranges(_whole(c, site, lists[-1]), partial(edge, True))
    at = c.each(selecting.match, c.values(sought, site), keys, ONE)
    return c.values_of(_on_ranges(results, partial(_along, c, at)), site)


def _xmatch(c: Compiler, site: Site, sought: Syntax, keys: Syntax, *modes: Syntax) -> Operand:
    how, direction = (_optional(c, site, x, ZERO) for x in [*modes, None, None][:2])
    match = partial(c.each, selecting.match_in_any_order, c.values(sought, site))
    found = _on_ranges(_whole(c, site, keys), lambda part: match(_keys(c, part), how, direction))
    return c.values_of(found, site)


def _xlookup(c: Compiler, site: Site, sought: Syntax, keys: Syntax, *rest: Syntax) -> Operand:
    at = _xmatch(c, site, sought, keys, *rest[2:])
    if type(lines := _whole(c, site, keys)) not in (Area, TermGrid):
        lines = c.grid(lines)
    indexes = (None, at) if lines.width > 1 else (at, None)

    def picked(part: MovingPart) -> Operand:
        if part.is_resized:
            raise moving_range()
        fits = part.width == lines.width if lines.width > 1 else part.height == lines.height
        return _narrowed(c, part, *indexes) if fits else VALUE

    def found() -> Operand:
        return _on_ranges(_whole(c, site, rest[0]), picked)

    if len(rest) < 2 or rest[1]["node_type"] == "Omitted":
        return found()
    return _either(c, site, c.each(_is_not_found, at), _later(c, site, rest[1]), found)


def _is_not_found(position: Value) -> Value:
    return ZERO + is_missing(position)


def _criterion(c: Compiler, site: Site, syntax: Syntax) -> Operand:
    if syntax.get("operator") == "&" and syntax["left"].get("value") in _SIGNS:
        return c.each(signed, c.values(syntax["left"], site), c.values(syntax["right"], site))
    return c.values(syntax, site)


def _over_met(
    name: str, c: Compiler, site: Site, figures: Operand, pairs: tuple[Syntax, ...]
) -> Operand:
    ranges = [figures, *(c.evaluate(cells, site) for cells in pairs[::2])]
    ranges = [each if type(each) is Area else c.grid(each) for each in ranges]
    if len(pairs) % 2 or len({(each.height, each.width) for each in ranges}) > 1:
        raise wrong_arguments()
    criteria = (_criterion(c, site, criterion) for criterion in pairs[1::2])
    tests = [c.each(meeting, c.range(x), y) for x, y in zip(ranges[1:], criteria, strict=True)]
    return c.each(OVER_MET[name], c.range(ranges[0]), *tests)


def _with_criteria(name: str, c: Compiler, site: Site, *arguments: Syntax) -> Operand:
    pairs = arguments if name == "COUNT" else arguments[1:]
    return _over_met(name, c, site, c.evaluate(arguments[0], site), pairs)


def _with_criterion(name: str, c: Compiler, site: Site, *arguments: Syntax) -> Operand:
    """The range of figures takes the shape of the range that is tested."""
    figures = tested = c.evaluate(arguments[0], site)
    if arguments[2:]:
        figures = c.evaluate(arguments[2], site)
    if type(figures) is Area and type(tested) is Area:
        bottom, right = figures.top + tested.height - 1, figures.left + tested.width - 1
        figures = figures._replace(bottom=bottom, right=right)
    return _over_met(name, c, site, figures, arguments[:2])


def _subtotal(c: Compiler, site: Site, number: Syntax, *ranges: Syntax) -> Operand:
    code = c.values(number, site)
    if type(code) is not np.float64 or code not in (*range(1, 12), *range(101, 112)):
        raise wrong_arguments()
    terms = []
    for area in (_area(c, site, cells) for cells in ranges):
        c.tape.spend(area.size)
        for cell in filter(c.book.cells.__contains__, area.cells()):
            c.inspected.add(cell)
            hidden = (cell.sheet, cell.row) in c.book.hidden_rows
            if hidden and code < 100:  # it counts a row that is hidden by hand, and not by a filter
                raise UnsupportedError(tr("its SUBTOTAL takes in a hidden row."))
            if not hidden and "SUBTOTAL(" not in str(c.book.cells[cell]).upper():
                terms.append(c.cell(cell))
    c.special.add(site.cell)
    call = AGGREGATES[_SUBTOTALS[int(code) % 100 - 1]].call
    return c.emit(call, c.emit(listed, BLANK, *terms))


_form("IF", 2, 3, _if)
_form("IFS", 2, 254, lambda c, site, *cases: _first_that(c, site, lambda test: test, *cases))
_form("SWITCH", 3, 254, _switch)
_form("IFERROR", 2, 2, partial(_unless, is_error))
_form("IFNA", 2, 2, partial(_unless, is_missing))
_form("LET", 3, 253, _let)
_form("CHOOSE", 2, 255, _choose)
_form("INDEX", 2, 3, _index)
_form("OFFSET", 3, 5, _offset)
_form(":", 2, 2, _between)
_form(" ", 2, 2, _overlap)
_form("INDIRECT", 1, 1, _indirect)
_form("ROW", 0, 1, partial(_position, 0))
_form("COLUMN", 0, 1, partial(_position, 1))
_form("ROWS", 1, 1, lambda c, site, x: _on_ranges(_whole(c, site, x), lambda part: part.height))
_form("COLUMNS", 1, 1, lambda c, site, x: _on_ranges(_whole(c, site, x), lambda part: part.width))
_form("TRANSPOSE", 1, 1, _transpose)
_form("MATCH", 2, 3, _match)
_form("VLOOKUP", 3, 4, partial(_table_lookup, 0))
_form("HLOOKUP", 3, 4, partial(_table_lookup, 1))
_form("LOOKUP", 2, 3, _lookup)
_form("XMATCH", 2, 4, _xmatch)
_form("XLOOKUP", 3, 6, _xlookup)
_form("SUBTOTAL", 2, 255, _subtotal)
_form("COUNTIF", 2, 2, partial(_with_criteria, "COUNT"))
for _name in ("#", "ANCHORARRAY"):
    _form(_name, 1, 1, _spilled)
for _name in ("@", "SINGLE"):
    _form(_name, 1, 1, _single)
for _name in ("SUM", "AVERAGE"):
    _form(f"{_name}IF", 2, 3, partial(_with_criterion, _name))
for _name in OVER_MET:
    _form(f"{_name}IFS", 2, 255, partial(_with_criteria, _name))
