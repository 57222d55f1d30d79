"""Read a formula's text into its syntax tree."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ..common import limits
from ..common.errors import FormulaError
from ..common.text import tr
from .functions import COMPARISONS, FUNCTIONS, PRODUCTS, SUMS, Value
from .syntax import Call, Chain, Expression, Lookup, Name, Number, Unary
from .tokens import Token, fault, plain, tokenize

_LIKE_THOUSANDS = re.compile(r"(?<![\w.])[1-9][0-9]{0,2},([0-9]{3})(?![0-9])")


@dataclass(frozen=True, slots=True)
class Formula:
    text: str
    names: dict[str, tuple[int, int]]  # each variable, and where it first stands
    expression: Expression

    def evaluate(self, lookup: Lookup) -> Value:
        """Work it out. `lookup` gives each variable as a numpy float or array."""
        try:
            with np.errstate(all="raise", under="ignore"):
                return self.expression.evaluate(lookup)
        except ZeroDivisionError:
            cause = tr("it divides by zero.")
        except FloatingPointError as error:
            if "overflow" in str(error):
                cause = tr("the result is too large.")
            else:
                cause = tr("it has no value, like a root below zero or the logarithm of zero.")
        raise fault(self.text, cause)


@lru_cache(maxsize=1 << 17)
def parse(text: str) -> Formula:
    """
    >>> float(parse("-2^2 + 50%*x").evaluate({"x": np.float64(10)}.get))
    1.0
    """
    if len(text) > limits.FORMULA_LENGTH:
        raise fault(text, tr("it is longer than {n:,} characters.", n=limits.FORMULA_LENGTH))
    parser = _Parser(text)
    parser.take("=")  # a spreadsheet habit
    expression = parser.comparison()
    if parser.next.kind != "end":
        raise parser.unexpected()
    return Formula(text, parser.names, expression)


class _Parser:
    """Recursive descent, loosest binding first."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = iter(tokenize(text))
        self.next = next(self.tokens)
        self.names: dict[str, tuple[int, int]] = {}
        self.depth = 0

    def advance(self) -> Token:
        token, self.next = self.next, next(self.tokens, self.next)
        return token

    def take(self, kind: str) -> bool:
        return self.next.kind == kind and bool(self.advance())

    def unexpected(self) -> FormulaError:
        kind, _, (start, end) = self.next
        if kind == "end":
            return fault(self.text, tr("a number or a name is missing at the end."), (start, end))
        if kind in ("number", "name", "("):
            cause = tr("a sign such as * is missing before “{text}”.", text=self.text[start:end])
        elif kind == "#":
            cause = tr("# stands alone, and only as a probability.")
        else:
            cause = tr("“{text}” does not belong here.", text=self.text[start:end])
        return fault(self.text, cause, (start, end))

    def chain(self, among: Container[str], operand: Callable[[], Expression]) -> Expression:
        operands, signs = [operand()], []
        while self.next.kind in among:
            signs.append(self.advance().kind)
            operands.append(operand())
        return Chain(operands, signs) if signs else operands[0]

    def comparison(self) -> Expression:
        return self.chain(COMPARISONS, self.sum)

    def sum(self) -> Expression:
        return self.chain(SUMS, self.product)

    def product(self) -> Expression:
        return self.chain(PRODUCTS, self.signed)

    def signed(self) -> Expression:
        self.depth += 1
        if self.depth > limits.FORMULA_NESTING:
            cause = tr("it is nested more than {n} deep.", n=limits.FORMULA_NESTING)
            raise fault(self.text, cause, self.next.span)
        if self.take("-"):
            term: Expression = Unary("-", self.signed())
        elif self.take("+"):
            term = self.signed()
        else:
            term = self.atom()
            if self.take("%"):
                term = Unary("%", term)
            if self.take("^"):
                term = Chain([term, self.signed()], ["^"])
        self.depth -= 1
        return term

    def atom(self) -> Expression:
        if self.next.kind not in ("number", "name", "("):
            raise self.unexpected()
        token = self.advance()
        if token.kind == "number":
            number = np.float64(token.text)
            if number == np.inf:
                raise fault(self.text, tr("the result is too large."), token.span)
            return Number(number, token.span)
        if token.kind == "(":
            term = self.comparison()
            self.close(token)
            return Unary("(", term)
        if self.next.kind == "(":
            return self.call(token)
        if not token.text.isidentifier():
            raise fault(
                self.text, tr("“{text}” does not belong here.", text=token.text), token.span
            )
        self.names.setdefault(token.text, token.span)
        return Name(token.text)

    def close(self, opening: Token) -> None:
        if self.next.kind == "end":
            raise fault(self.text, tr("a bracket is not closed."), opening.span)
        if not self.take(")"):
            raise self.unexpected()

    def call(self, token: Token) -> Expression:
        name = token.text.lower()
        if name not in FUNCTIONS:
            raise fault(
                self.text, tr("there is no function “{name}”.", name=token.text), token.span
            )
        function = FUNCTIONS[name]
        opening = self.advance()
        arguments = [] if self.next.kind == ")" else [self.comparison()]
        while self.take(",") or self.take(";"):
            arguments.append(self.comparison())
        self.refuse_thousands(opening.span[1], self.next.span[0], function.most is None)
        self.close(opening)
        most = len(arguments) if function.most is None else function.most
        if not function.fewest <= len(arguments) <= most:
            cause = tr("write it as {usage}.", usage=f"{name}({function.arguments})")
            raise fault(self.text, cause, token.span)
        return Call(name, arguments)

    def refuse_thousands(self, start: int, end: int, any_count: bool) -> None:
        """In npv(8%, 1,200) the count of arguments cannot tell one number from two."""
        text = plain(self.text)
        spaced = ", " in text[start:end] or ";" in text[start:end]
        for match in _LIKE_THOUSANDS.finditer(text, start, end):
            own = text.count("(", start, match.start()) == text.count(")", start, match.start())
            if own and (match[1].startswith("0") or (any_count and spaced)):
                cause = tr(
                    "“{text}” could be one number or two. Remove the comma, or space it.",
                    text=match[0],
                )
                raise fault(self.text, cause, match.span())
