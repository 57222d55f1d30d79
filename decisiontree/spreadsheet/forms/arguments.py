"""How a form takes its arguments, which are still syntax."""

from collections.abc import Callable

import numpy as np

from ..addresses import Area
from ..book import Syntax
from ..compiler import Compiler, Form, moving_range, wrong_arguments
from ..operands import Alternatives, MovingPart, Operand, Site, TermGrid, as_part


def form(fewest: int, most: int, body: Callable[..., Operand]) -> Form:
    """`body` takes the compiler, the site, and then each argument."""

    def compiled(compiler: Compiler, arguments: list[Syntax], site: Site) -> Operand:
        if not fewest <= len(arguments) <= most:
            raise wrong_arguments()
        return body(compiler, site, *arguments)

    return compiled


def whole_operand(c: Compiler, site: Site, syntax: Syntax) -> Operand:
    """An argument in which arithmetic is on whole ranges, even outside an array formula."""
    return c.evaluate(syntax, site._replace(in_array=True))


def fixed_area(c: Compiler, site: Site, syntax: Syntax) -> Area:
    if not isinstance(found := c.evaluate(syntax, site), Area):
        raise moving_range()
    return found


def on_ranges(found: Operand, body: Callable[[MovingPart], Operand]) -> Operand:
    """`body` for each range that the operand may be. An error in its place stays."""
    if type(found) is Alternatives:
        return found._replace(options=[on_ranges(option, body) for option in found.options])
    if type(found) in (Area, TermGrid, MovingPart):
        return body(as_part(found))
    if type(found) is np.float64 and np.isnan(found):
        return found
    raise wrong_arguments()
