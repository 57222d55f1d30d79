"""IF and its kin. An arm that no scenario takes is never read."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ..book import Syntax
from ..compiler import Compiler, wrong_arguments
from ..functions import selecting
from ..functions.logic import conditional, is_error, is_missing
from ..functions.operators import BINARY
from ..operands import Alternatives, Operand, Site, TermGrid
from ..program import Term, Varying
from ..values import (
    FALSE,
    NA,
    OMITTED,
    ZERO,
    Value,
    to_truth,
    where,
)
from .arguments import form, whole_operand

_Later = Callable[[], Operand]  # an argument that is compiled only if it is needed


def later_operand(c: Compiler, site: Site, syntax: Syntax) -> _Later:
    return lambda: ZERO if (found := c.evaluate(syntax, site)) is OMITTED else found


def either(c: Compiler, site: Site, test: Operand, then: _Later, otherwise: _Later) -> Operand:
    if type(test) is TermGrid:
        return c.each(conditional, test, c.values_of(then(), site), c.values_of(otherwise(), site))
    if type(test) is Varying:
        return Alternatives(conditional, test, [then(), otherwise()])
    truth = to_truth(test)
    return truth if np.isnan(truth) else then() if truth else otherwise()


def _if(
    c: Compiler, site: Site, test: Syntax, then: Syntax, other: Syntax | None = None
) -> Operand:
    otherwise = later_operand(c, site, other) if other else lambda: FALSE
    return either(c, site, c.values(test, site), later_operand(c, site, then), otherwise)


def _first_that(
    c: Compiler, site: Site, holds: Callable[[Term], Operand], *cases: Syntax
) -> Operand:
    """Pairs of a test and a result, and then perhaps a default."""
    if len(cases) < 2:
        return later_operand(c, site, cases[0])() if cases else NA
    rest = partial(_first_that, c, site, holds, *cases[2:])
    return either(c, site, holds(c.values(cases[0], site)), later_operand(c, site, cases[1]), rest)


def _switch(c: Compiler, site: Site, sought: Syntax, *cases: Syntax) -> Operand:
    return _first_that(c, site, partial(c.each, BINARY["="].call, c.values(sought, site)), *cases)


def _unless(
    test: Callable[[Value], Value], c: Compiler, site: Site, value: Syntax, instead: Syntax
) -> Operand:
    found = c.values(value, site)
    if type(found) not in (Varying, TermGrid):
        return later_operand(c, site, instead)() if test(found) else found
    return c.each(
        where, c.each(test, found), c.values_of(later_operand(c, site, instead)(), site), found
    )


def _let(c: Compiler, site: Site, *arguments: Syntax) -> Operand:
    for name, value in zip(arguments[:-1:2], arguments[1::2], strict=False):
        if "reference" not in name or not len(arguments) % 2:
            raise wrong_arguments()
        site = site._replace(
            named=((name["reference"].lower(), whole_operand(c, site, value)), *site.named)
        )
    return c.evaluate(arguments[-1], site)


def _choose(c: Compiler, site: Site, number: Syntax, *options: Syntax) -> Operand:
    selector, later = c.values(number, site), [later_operand(c, site, option) for option in options]
    if type(selector) is Varying:
        return Alternatives(selecting.chosen, selector, [option() for option in later])
    if type(selector) is TermGrid:
        return c.each(selecting.chosen, selector, *(c.values_of(x(), site) for x in later))
    position = selecting.chosen(selector, *np.arange(len(options), dtype=float))
    return position if np.isnan(position) else later[int(position)]()


BRANCHING = {
    "IF": form(2, 3, _if),
    "IFS": form(2, 254, lambda c, site, *cases: _first_that(c, site, lambda test: test, *cases)),
    "SWITCH": form(3, 254, _switch),
    "IFERROR": form(2, 2, partial(_unless, is_error)),
    "IFNA": form(2, 2, partial(_unless, is_missing)),
    "LET": form(3, 253, _let),
    "CHOOSE": form(2, 255, _choose),
}
