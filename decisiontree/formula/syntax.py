"""A formula's syntax tree, and its value.

Every part has a `span`, so that a formula can be quoted or changed in the user's own spelling.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

from ..common.errors import FormulaError
from .computed import OutsideFunction
from .functions import ARITHMETIC, CALLS, COMPARISONS, Value, subtract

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
    function: str  # or an interest factor, such as "P/A"
    operands: list["Expression"]
    span: Span

    def evaluate(self, lookup: Lookup) -> Value:
        if self.function == "if":
            return _conditional(lookup, *self.operands)
        return CALLS[self.function](*[each.evaluate(lookup) for each in self.operands])


class OutsideCall(NamedTuple):
    """The whole of a `Computed` entry."""

    function: OutsideFunction
    operands: list["Expression"]
    span: Span

    def evaluate(self, lookup: Lookup) -> Value:
        values = [each.evaluate(lookup) for each in self.operands]
        result = self.function(values)
        if np.geterr()["invalid"] == "raise" and np.isnan(result).any():
            failed, *values = np.broadcast_arrays(np.isnan(result), *values)
            raise FormulaError(self.function.fault([x.flat[failed.argmax()] for x in values]))
        return result


Expression: TypeAlias = Number | Name | Unary | Chain | Call | OutsideCall


def parts(expression: Expression) -> Iterator[Expression]:
    if isinstance(expression, Unary):
        yield expression.operand
    elif isinstance(expression, Chain | Call | OutsideCall):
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
    if chosen.all() or not chosen.any():
        return (then if chosen.all() else otherwise).evaluate(lookup)
    try:
        return np.where(chosen, then.evaluate(lookup), otherwise.evaluate(lookup))
    except ArithmeticError:  # perhaps only where that arm is not chosen
        with np.errstate(all="ignore"):
            result = np.where(chosen, evaluate_each(then, lookup), evaluate_each(otherwise, lookup))
        if np.isnan(result).any():
            raise
        return result


def evaluate_each(expression: Expression, lookup: Lookup) -> Value:
    """With NaN for each element that has no value. The caller turns numpy's checks off."""
    if isinstance(expression, Number | Name):
        return expression.evaluate(lookup)
    values = [evaluate_each(part, lookup) for part in parts(expression)]
    if isinstance(expression, Call) and expression.function == "if":
        test, then, otherwise = values
        return np.where(np.isnan(test), np.nan, np.where(test != 0, then, otherwise))[()]
    known: list[Expression] = [Number(value, expression.span) for value in values]
    if isinstance(expression, Unary):
        return expression._replace(operand=known[0]).evaluate(lookup)
    result = expression._replace(operands=known).evaluate(lookup)
    sound = np.isfinite(result)
    for value in values:  # a comparison would hide a NaN
        sound = sound & ~np.isnan(value)
    return np.where(sound, result, np.nan)[()]
