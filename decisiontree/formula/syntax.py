"""A formula's syntax tree, and its value.

Every part has a `span`, so that a formula can be quoted or changed in the user's own spelling.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

from .functions import ARITHMETIC, COMPARISONS, FUNCTIONS, Value, subtract

Lookup: TypeAlias = Callable[[str], Value]
Span: TypeAlias = tuple[int, int]  # the characters that a part was read from


class Number(NamedTuple):
    value: np.float64
    span: Span

    def evaluate(self, lookup: Lookup) -> Value:
        return self.value


class Name(NamedTuple):
    name: str
    span: Span

    def evaluate(self, lookup: Lookup) -> Value:
        value = lookup(self.name)
        return np.float64(value) if type(value) in (int, float) else value


class Unary(NamedTuple):
    """`sign` is "-" before the operand, "%" after it, or "(" for brackets around it."""

    sign: str
    operand: "Expression"
    span: Span

    def evaluate(self, lookup: Lookup) -> Value:
        value = self.operand.evaluate(lookup)
        return -value if self.sign == "-" else value / 100 if self.sign == "%" else value


class Chain(NamedTuple):
    """Operands joined by signs that bind equally. A long sum thus needs no deep stack."""

    operands: list["Expression"]
    signs: list[str]

    @property
    def span(self) -> Span:
        return self.operands[0].span[0], self.operands[-1].span[1]

    def evaluate(self, lookup: Lookup) -> Value:
        operands = iter(self.operands)
        left = next(operands).evaluate(lookup)
        if self.signs[0] in ARITHMETIC:
            for sign in self.signs:
                left = ARITHMETIC[sign](left, next(operands).evaluate(lookup))
            return left
        holds = np.float64(1)
        for sign in self.signs:  # 1 < x < 3 means both
            right = next(operands).evaluate(lookup)
            holds, left = holds * COMPARISONS[sign](subtract(left, right), 0), right
        return holds


class Call(NamedTuple):
    function: str
    operands: list["Expression"]
    span: Span

    def evaluate(self, lookup: Lookup) -> Value:
        if self.function == "if":
            return _conditional(lookup, *self.operands)
        return FUNCTIONS[self.function].call(*[each.evaluate(lookup) for each in self.operands])


Expression: TypeAlias = Number | Name | Unary | Chain | Call


def parts(expression: Expression) -> Iterator[Expression]:
    if isinstance(expression, Unary):
        yield expression.operand
    elif isinstance(expression, Chain | Call):
        yield from expression.operands


def leaves(expression: Expression) -> Iterator[Number | Name]:
    """The numbers and variables, from left to right."""
    if isinstance(expression, Number | Name):
        yield expression
    for part in parts(expression):
        yield from leaves(part)


def _conditional(
    lookup: Lookup, test: Expression, then: Expression, otherwise: Expression
) -> Value:
    """Work out each arm only where it is chosen: if(x = 0, 0, 1/x) is no error."""
    chosen = test.evaluate(lookup) != 0
    if not chosen.ndim:
        return (then if chosen else otherwise).evaluate(lookup)
    result = np.empty(chosen.shape)
    for arm, where in ((then, chosen), (otherwise, ~chosen)):
        if where.any():
            result[where] = arm.evaluate(narrowed(lookup, where))
    return result


def narrowed(lookup: Lookup, where: Value) -> Lookup:
    """The same names, in only some of the scenarios."""
    return lambda name: value[where] if (value := lookup(name)).ndim else value
