"""Record the formulas behind some cells on a tape.

A cell is visited only when a formula reads it, and an arm of IF only if some scenario may take it.
What cannot be worked out becomes an unknown value, which is a fault only if it reaches a result.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import NamedTuple, TypeAlias

import numpy as np

from ..common import limits
from ..common.progress import still_working
from ..common.text import tr
from .addresses import Area, CellAddress, read_area, split_sheet
from .book import (
    DATA_TABLE,
    Book,
    Syntax,
    UnsupportedError,
    is_formula,
    parsed,
    split_array,
    text_of,
)
from .functions import selecting
from .functions.catalogue import BUILTINS, VOLATILE
from .functions.dates import DATES
from .functions.operators import BINARY, UNARY, add, without_blank
from .functions.signature import Builtin
from .operands import Alternatives, MovingPart, Operand, SheetSpan, Site, TermGrid
from .program import CHECKS, Feedback, Tape, Term, Varying, listed
from .values import (
    BLANK,
    ERRORS,
    OMITTED,
    UNSUPPORTED,
    VALUE,
    Value,
    error,
    from_plain,
    stamped,
    to_number,
)

Form: TypeAlias = Callable[["Compiler", list[Syntax], Site], Operand]
_DEEPEST = 12  # cells that wait on Python's stack; longer chains wait in a list
_NEVER_BLANK = {each.call for each in (*BINARY.values(), *UNARY.values(), *BUILTINS.values())}


class ErrorSource(NamedTuple):
    cell: CellAddress
    cause: str = ""  # of an unsupported formula


class _TooDeepError(Exception):
    """The innermost open cell must be done first."""


class Compiler:
    """`forms` are the functions and signs that take references or leave arguments unread."""

    def __init__(
        self, book: Book, inputs: Sequence[CellAddress], forms: Mapping[str, Form]
    ) -> None:
        self.book, self.tape, self._forms = book, Tape(), forms
        self.emit = self.tape.emit
        self.inputs = {cell: self.tape.new_slot() for cell in inputs}
        # Each cell that holds anything, after the cells that it reads.
        self.terms: dict[CellAddress, Term] = dict(self.inputs)
        self.origins = [ErrorSource(CellAddress("", 1, 1))]
        # What else of the book was read.
        self.names, self.tables, self.sheets = set[str](), set[str](), set[str]()
        self.inspected = set[CellAddress]()
        # The cells with an array, an implicit intersection, or the end of a circle.
        self.special = set[CellAddress]()
        # The cells under way. One that is read before it is done, in a circle, gets a slot.
        self._open: dict[CellAddress, Varying | None] = {}
        self._depth = 0
        self._parsed = cache(parsed)
        self._arrays: dict[CellAddress, Operand] = {}
        self._ranges: dict[Area, Term] = {}
        self._solid: set[int] = set(self.inputs.values())  # slots that are known never to be blank

    @CHECKS
    def result(self, cell: CellAddress) -> Term:
        """The way in from outside. Formulas call `cell`."""
        self.sheets.add(cell.sheet)
        while True:
            self._depth = 0
            try:
                if not self._open:
                    return self.cell(cell)
                self._close(next(reversed(self._open)))
            except _TooDeepError:
                continue

    def cell(self, cell: CellAddress) -> Term:
        if (term := self.terms.get(cell)) is not None:
            return term
        if (entry := self.book.cells.get(cell)) is None:
            return BLANK
        if not is_formula(entry):
            if isinstance(entry, str) and entry.startswith("#"):
                term = self._error_named(entry, cell)
            else:
                term = from_plain(text_of(entry) if isinstance(entry, str) else entry)
            self.terms[cell] = term
            return term
        if cell in self._open:
            if self._open[cell] is None:
                self._open[cell] = self.tape.new_slot()
            return self._open[cell]
        self._open[cell] = None
        if self._depth >= _DEEPEST:
            raise _TooDeepError
        return self._close(cell)

    def _close(self, cell: CellAddress) -> Term:
        if not len(self.origins) % 256:
            still_working()
        outer, origin = self.tape.origin, self._origin(cell)
        self.tape.origin, self._depth = origin, self._depth + 1
        try:
            term = self._formula(cell)
        except RecursionError:
            if self._depth > 1:
                raise _TooDeepError from None
            term = self._unknown(cell, tr("its formula is nested too deeply."))
        if type(term) is not Varying or term not in self._solid:
            term = stamped(self.emit(without_blank, term), origin)
            self._solid.update([term] if type(term) is Varying else [])
        self.tape.origin, self._depth = outer, self._depth - 1
        if (slot := self._open.pop(cell)) is not None:
            self.tape.feedbacks.append(Feedback(slot, self.tape.position(term), origin))
            self.special.add(cell)
        self.terms[cell] = term
        return term

    def _origin(self, cell: CellAddress, cause: str = "") -> int:
        self.origins.append(ErrorSource(cell, cause))
        return len(self.origins) - 1

    def _unknown(self, cell: CellAddress, cause: object) -> Value:
        return error(UNSUPPORTED, self._origin(cell, str(cause)))

    def _error_named(self, name: str, cell: CellAddress) -> Value:
        if name in ERRORS:
            return error(ERRORS.index(name), self._origin(cell))
        return self._unknown(cell, tr("it gives {error}.", error=name))

    def _formula(self, cell: CellAddress) -> Term:
        span, formula = split_array(str(self.book.cells[cell]))
        area = read_area(cell.sheet, span)
        site = Site(area.first if area else cell, formula, in_array=bool(area))
        try:
            if formula == DATA_TABLE:
                raise UnsupportedError(tr("it is part of a what-if data table."))
            if (found := self._arrays.get(site.cell)) is None:
                found = self.values(self._parsed(formula), site)
        except UnsupportedError as cause:
            return self._unknown(cell, cause)
        if area:
            self._arrays[site.cell] = found
            self.special.add(cell)
        if type(found) is TermGrid:
            return found.spread_to(cell.row - site.cell.row, cell.column - site.cell.column)
        return found

    def evaluate(self, syntax: Syntax, site: Site) -> Operand:
        try:
            match syntax["node_type"]:
                case "Reference":
                    return self.reference(syntax["reference"], site)
                case "Literal":
                    return self._literal(syntax["value"], site)
                case "BinaryOp":
                    return self._call(syntax["operator"], [syntax["left"], syntax["right"]], site)
                case "UnaryOp" if syntax["operator"] == "+":
                    return self.evaluate(syntax["operand"], site)
                case "UnaryOp" if builtin := UNARY.get(syntax["operator"]):
                    return self.apply(builtin, [syntax["operand"]], site)
                case "UnaryOp":
                    return self._call(syntax["operator"], [syntax["operand"]], site)
                case "Function":
                    name = syntax["name"].upper().removeprefix("_XLFN.").removeprefix("_XLWS.")
                    return self._call(name, syntax["args"], site)
                case "Array":
                    return TermGrid([[self.values(x, site) for x in row] for row in syntax["rows"]])
                case "Omitted":
                    return OMITTED
            raise UnsupportedError(tr("its formula cannot be read."))
        except UnsupportedError as cause:
            return self._unknown(site.cell, cause)

    def _literal(self, value: object, site: Site) -> Value:
        # The parser gives an error and a text alike.
        if isinstance(value, str) and value.startswith("#"):
            quoted = site.formula.count('"' + value.replace('"', '""') + '"')
            if not quoted:
                return self._error_named(value, site.cell)
            if value in ERRORS and site.formula.count(value) > quoted:
                raise UnsupportedError(tr("its formula cannot be read."))
        return from_plain(value) if isinstance(value, bool | str) else np.float64(value)  # type: ignore[arg-type]

    def reference(self, text: str, site: Site) -> Operand:
        book, cell = self.book, site.cell
        for name, operand in site.named:
            if name == text.lower():
                return operand
        if areas := book.areas(text, cell.sheet):
            self.sheets.update(area.sheet for area in areas)
            return areas[0] if len(areas) == 1 else SheetSpan(areas)
        if key := book.name_key(text, cell.sheet):
            self.names.add(key)
            if (owner := split_sheet(text)[0]) not in (None, "[0]"):
                self.sheets.add(book.sheet(str(owner)))
            formula = book.definition(key, cell)
            return self.evaluate(self._parsed(formula), Site(cell, formula, in_array=True))
        if part := book.table_part(text, cell):
            self.tables.add(part[0])
            self.sheets.add(part[1].sheet)
            return part[1]
        raise UnsupportedError(tr("the name “{name}” stands for nothing.", name=text))

    def _call(self, name: str, arguments: list[Syntax], site: Site) -> Operand:
        if form := self._forms.get(name):
            return form(self, arguments, site)
        if name in VOLATILE:
            message = tr("{function} changes each time that it is worked out.", function=name)
            raise UnsupportedError(message)
        if (builtin := BINARY.get(name) or BUILTINS.get(name)) is None:
            raise UnsupportedError(tr("the function {function} is not known here.", function=name))
        if name in DATES and self.book.dates_from_1904:
            raise UnsupportedError(tr("the workbook counts its dates from 1904."))
        return self.apply(builtin, arguments, site)

    def apply(self, builtin: Builtin, arguments: list[Syntax], site: Site) -> Operand:
        if (kinds := builtin.kinds_of(len(arguments))) is None:
            raise wrong_arguments()
        terms = []
        for kind, argument in zip(kinds, arguments, strict=True):
            if kind == "v":
                terms.append(self.values(argument, site))
            else:
                inner = site._replace(in_array=True) if kind == "a" else site
                found = self.evaluate(argument, inner)
                terms.append(self.figures(found) if kind == "s" else self.range(found))
        return self.each(builtin.call, *terms)

    def each(self, call: Callable[..., Value], *terms: Term | TermGrid) -> Term | TermGrid:
        """Emit the call once or, if there are arrays, for each of their items."""
        if not (grids := [term for term in terms if type(term) is TermGrid]):
            result = self.emit(call, *terms)
            if type(result) is Varying and call in _NEVER_BLANK:
                self._solid.add(result)
            return result

        def item(row: int, column: int) -> Term:
            own = (x.spread_to(row, column) if type(x) is TermGrid else x for x in terms)
            return self.emit(call, *own)

        return self.tabulate(max(x.height for x in grids), max(x.width for x in grids), item)

    def tabulate(self, height: int, width: int, item: Callable[[int, int], Term]) -> TermGrid:
        if height * width > limits.WORKBOOK_ARRAY:
            message = tr("an array can have up to {n:,} cells.", n=limits.WORKBOOK_ARRAY)
            raise UnsupportedError(message)
        self.tape.spend(height * width)
        return TermGrid([[item(row, column) for column in range(width)] for row in range(height)])

    def values(self, syntax: Syntax, site: Site) -> Term | TermGrid:
        return self.values_of(self.evaluate(syntax, site), site)

    def values_of(self, found: Operand, site: Site) -> Term | TermGrid:
        """Outside an array formula, a range gives its cell in the formula's own row or column."""
        if type(found) is Area:
            if found.top == found.bottom and found.left == found.right:
                return self.cell(found.first)
            if not site.in_array:
                self.special.add(site.cell)
                row = site.cell.row if found.height > 1 else found.top
                column = site.cell.column if found.width > 1 else found.left
                met = CellAddress(found.sheet, row, column)
                return self.cell(met) if found.holds(met) else VALUE
        elif type(found) is Alternatives:
            options = [self.values_of(option, site) for option in found.options]
            if TermGrid not in map(type, options):
                return self.emit(found.call, found.selector, *options)
            found = found._replace(options=options)
        elif type(found) not in (TermGrid, MovingPart, SheetSpan):
            return found
        grid = self.grid(found)
        if grid.height == grid.width == 1:
            return grid.rows[0][0]
        if type(found) is MovingPart and type(found.whole) is Area and not site.in_array:
            raise moving_range()
        return grid

    def grid(self, found: Operand) -> TermGrid:
        """All the cells, where their number is the same in every scenario."""
        if type(found) is Area:
            sheet, top, left = found.first
            return self.tabulate(
                found.height,
                found.width,
                lambda r, c: self.cell(CellAddress(sheet, top + r, left + c)),
            )
        if type(found) is Alternatives:
            grids = list(map(self.grid, found.options))
            if len({(each.height, each.width) for each in grids}) > 1:
                raise moving_range()
            return self.grid(self.each(found.call, found.selector, *grids))
        if type(found) is MovingPart and not found.is_resized:
            whole, top, left = self._listed_whole(found), found.top, found.left

            def item(row: int, column: int) -> Term:
                down = self.emit(add, top, np.float64(row)) if row else top
                along = self.emit(add, left, np.float64(column)) if column else left
                return self.emit(selecting.cell_at, *whole, down, along)

            return self.tabulate(int(found.height), int(found.width), item)
        if type(found) in (MovingPart, SheetSpan):
            raise moving_range()
        return found if type(found) is TermGrid else TermGrid([[found]])

    def _listed_whole(self, part: MovingPart) -> tuple[Term, Value]:
        """Its cells, and how many of them are listed in each row."""
        whole = self._filled(part.whole, 0) if type(part.whole) is Area else part.whole
        return self.range(whole), np.float64(whole.width)

    def _filled(self, area: Area, least: int = limits.WORKBOOK_ARRAY) -> Area:
        """An area of more than `least` cells, cut off just past the last that can hold anything.

        Areas of one shape are cut alike, wherever they lie.
        """
        if area.size <= least:
            return area
        rows, columns = self._extent
        bottom, right = min(area.bottom, area.top + rows), min(area.right, area.left + columns)
        return area._replace(bottom=bottom, right=right)

    @cached_property
    def _extent(self) -> tuple[int, int]:
        """The last row and column in use on any sheet. An input counts, though it be blank."""
        cells = (*self.book.cells, *self.inputs)
        return max((x.row for x in cells), default=0), max((x.column for x in cells), default=0)

    def range(self, found: Operand) -> Term:
        """As a `CellRange`."""
        if type(found) is not Area:
            return self.emit(listed, *(term for row in self.grid(found).rows for term in row))
        if (term := self._ranges.get(found)) is None:
            filled = self._filled(found)
            self.tape.spend(filled.size)
            call = listed if filled == found else partial(listed, blanks=found.size - filled.size)
            term = self._ranges[found] = self.emit(call, *[self.cell(x) for x in filled.cells()])
        return term

    def figures(self, found: Operand) -> Term:
        """As a `CellRange`, for a function such as SUM to which blanks make no difference."""
        if type(found) is MovingPart and found.is_resized:
            return self.emit(selecting.within, *self._listed_whole(found), *found[1:])
        if type(found) is Area:
            return self.range(self._filled(found, 0))
        return self.emit(listed, *self._figures(found))

    def _figures(self, found: Operand) -> list[Term]:
        if type(found) is Alternatives:
            options = list(map(self._figures, found.options))
            longest = max(map(len, options))
            padded = (each + [BLANK] * (longest - len(each)) for each in options)
            return [self.emit(found.call, found.selector, *x) for x in zip(*padded, strict=True)]
        if type(found) is SheetSpan:
            return [term for area in found.areas for term in self._figures(area)]
        if type(found) in (Area, TermGrid, MovingPart):
            return [term for row in self.grid(found).rows for term in row]
        return [self.emit(to_number, found)]


def wrong_arguments() -> UnsupportedError:
    return UnsupportedError(tr("it gives a function arguments that are not supported here."))


def moving_range() -> UnsupportedError:
    return UnsupportedError(tr("it uses a range whose size or sheet is not fixed."))
