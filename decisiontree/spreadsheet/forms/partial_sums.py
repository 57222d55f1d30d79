"""SUMIF, SUBTOTAL and the others that take only some cells of a range."""

from functools import partial

import numpy as np

from ...common.text import tr
from ..addresses import Area
from ..book import Syntax, UnsupportedError, is_formula
from ..compiler import Compiler, wrong_arguments
from ..functions.aggregates import AGGREGATES
from ..functions.criteria import OVER_MET, meeting, signed
from ..operands import Operand, Site
from ..program import listed
from ..values import (
    BLANK,
)
from .arguments import fixed_area, form

_SIGNS = ("<", "<=", ">", ">=", "=", "<>")
_SUBTOTALS = "AVERAGE COUNT COUNTA MAX MIN PRODUCT STDEV STDEVP SUM VAR VARP".split()  # noqa: SIM905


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
    for area in (fixed_area(c, site, cells) for cells in ranges):
        c.tape.spend(area.size)
        for cell in (cell for cell in area.cells() if cell in c.book.cells or cell in c.inputs):
            c.inspected.add(cell)
            entry = None if cell in c.inputs else c.book.cells[cell]
            hidden = (cell.sheet, cell.row) in c.book.hidden_rows
            if hidden and code < 100:  # it counts a row that is hidden by hand, and not by a filter
                raise UnsupportedError(tr("its SUBTOTAL takes in a hidden row."))
            if not (hidden or (is_formula(entry) and "SUBTOTAL(" in str(entry).upper())):
                terms.append(c.cell(cell))
    c.special.add(site.cell)
    call = AGGREGATES[_SUBTOTALS[int(code) % 100 - 1]].call
    return c.emit(call, c.emit(listed, BLANK, *terms))


PARTIAL_SUMS = {
    "SUBTOTAL": form(2, 255, _subtotal),
    "COUNTIF": form(2, 2, partial(_with_criteria, "COUNT")),
    **{f"{name}IF": form(2, 3, partial(_with_criterion, name)) for name in ("SUM", "AVERAGE")},
    **{f"{name}IFS": form(2, 255, partial(_with_criteria, name)) for name in OVER_MET},
}
