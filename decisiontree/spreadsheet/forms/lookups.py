"""Lookups. Each is a MATCH and then an INDEX, so only two lines of its table are read."""

from functools import partial

from ..addresses import Area
from ..book import Syntax
from ..compiler import Compiler, moving_range, wrong_arguments
from ..functions import selecting
from ..functions.logic import is_missing
from ..operands import MovingPart, Operand, Site, TermGrid, settled
from ..program import Term
from ..values import (
    OMITTED,
    ONE,
    VALUE,
    ZERO,
    Value,
    to_number,
    to_truth,
    where,
    with_errors,
)
from .arguments import form, on_ranges, whole_operand
from .branching import either, later_operand
from .ranges import indexed_along, is_one, narrowed


def _optional(c: Compiler, site: Site, syntax: Syntax | None, default: Value) -> Term | TermGrid:
    return default if syntax is None or (found := c.values(syntax, site)) is OMITTED else found


def _keys(c: Compiler, part: MovingPart) -> Term:
    if not (is_one(part.height) or is_one(part.width)):
        raise wrong_arguments()
    return c.range(settled(part))


def _match(
    c: Compiler, site: Site, sought: Syntax, keys: Syntax, how: Syntax | None = None
) -> Operand:
    value, order = c.values(sought, site), c.values(how, site) if how else ONE
    found = c.evaluate(keys, site)
    return on_ranges(found, lambda part: c.each(selecting.match, value, _keys(c, part), order))


def _table_lookup(axis: int, c: Compiler, site: Site, *arguments: Syntax) -> Operand:
    """VLOOKUP for the axis 0, and HLOOKUP for 1."""
    sought, line = c.values(arguments[0], site), c.values(arguments[2], site)
    how = c.each(_order_of_lookup, c.values(arguments[3], site)) if arguments[3:] else ONE
    line = c.each(_line_of_lookup, line)

    def look_up(part: MovingPart) -> Operand:
        keys = narrowed(c, part, *((ONE, None) if axis else (None, ONE)))
        at = c.each(selecting.match, sought, c.range(keys), how)
        return c.values_of(narrowed(c, part, *((line, at) if axis else (at, line))), site)

    return on_ranges(c.evaluate(arguments[1], site), look_up)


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
            return narrowed(c, part, part.height if last else ONE, None)
        return narrowed(c, part, None, part.width if last else ONE)

    keys = c.range(on_ranges(whole_operand(c, site, lists[0]), partial(edge, False)))
    results = on_ranges(whole_operand(c, site, lists[-1]), partial(edge, True))
    at = c.each(selecting.match, c.values(sought, site), keys, ONE)
    return c.values_of(on_ranges(results, partial(indexed_along, c, at)), site)


def _xmatch(c: Compiler, site: Site, sought: Syntax, keys: Syntax, *modes: Syntax) -> Operand:
    how, direction = (_optional(c, site, x, ZERO) for x in [*modes, None, None][:2])
    match = partial(c.each, selecting.match_in_any_order, c.values(sought, site))
    found = on_ranges(
        whole_operand(c, site, keys), lambda part: match(_keys(c, part), how, direction)
    )
    return c.values_of(found, site)


def _xlookup(c: Compiler, site: Site, sought: Syntax, keys: Syntax, *rest: Syntax) -> Operand:
    at = _xmatch(c, site, sought, keys, *rest[2:])
    if type(lines := whole_operand(c, site, keys)) not in (Area, TermGrid):
        lines = c.grid(lines)
    indexes = (None, at) if lines.width > 1 else (at, None)

    def picked(part: MovingPart) -> Operand:
        if part.is_resized:
            raise moving_range()
        fits = part.width == lines.width if lines.width > 1 else part.height == lines.height
        return narrowed(c, part, *indexes) if fits else VALUE

    def found() -> Operand:
        return on_ranges(whole_operand(c, site, rest[0]), picked)

    if len(rest) < 2 or rest[1]["node_type"] == "Omitted":
        return found()
    return either(c, site, c.each(_is_not_found, at), later_operand(c, site, rest[1]), found)


def _is_not_found(position: Value) -> Value:
    return ZERO + is_missing(position)


LOOKUPS = {
    "MATCH": form(2, 3, _match),
    "VLOOKUP": form(3, 4, partial(_table_lookup, 0)),
    "HLOOKUP": form(3, 4, partial(_table_lookup, 1)),
    "LOOKUP": form(2, 3, _lookup),
    "XMATCH": form(2, 4, _xmatch),
    "XLOOKUP": form(3, 6, _xlookup),
}
