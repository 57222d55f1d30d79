"""The numbers in a formula that are assumptions, such as the 60 in size * (price - 60)."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from .functions import SUMS
from .parser import parse
from .syntax import Call, Chain, Expression, Number, Span, Unary, parts

# The second argument of these is a count of places, a power or a base, and so no assumption.
_ONLY_FIRST_ARGUMENT = ("round", "power", "log", "mod")


class Constant(NamedTuple):
    value: float
    span: Span  # with its % sign
    in_percent: bool

    def replaced(self, formula: str, text: str) -> str:
        """The formula with `text` in place of this number and any currency sign before it."""
        start, end = self.span
        return re.sub(r"[$€£¥￥￡]\s*$", "", formula[:start]) + text + formula[end:]


@lru_cache(maxsize=1 << 12)
def constants_in(formula: str) -> list[Constant]:
    """From left to right. Left out are 0, the 1 of 1 + rate, powers and changes of unit.

    >>> [each.value for each in constants_in("-25 + 8% * (1 + g)^2 * annuity(r, 7) / 1000")]
    [25.0, 0.08, 7.0]
    """
    return list(_constants(parse(formula).expression))


def _constants(expression: Expression) -> Iterator[Constant]:
    inner = list(parts(expression))
    match expression:
        case Number(value, span) if value:
            yield Constant(float(value), span, in_percent=False)
        case Unary("%", Number(value), span) if value:
            yield Constant(float(value) / 100, span, in_percent=True)
            return
        case Call(function) if function in _ONLY_FIRST_ARGUMENT:
            inner = inner[:1]
        case Chain(signs=["^"]):
            inner = inner[:1]
        case Chain(operands, signs):
            before = ["+" if signs[0] in SUMS else "", *signs]
            inner = [
                p for sign, p in zip(before, operands, strict=True) if not _is_structural(sign, p)
            ]
    for part in inner:
        yield from _constants(part)


def _is_structural(sign: str, operand: Expression) -> bool:
    """Whether it is the 1 of a sum, or a divisor such as 100 or 1,000."""
    if not isinstance(operand, Number) or not operand.value:
        return False
    if sign == "/":
        return bool(operand.value >= 100 and math.log10(operand.value).is_integer())
    return sign in SUMS and operand.value == 1
