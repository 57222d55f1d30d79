"""Read a formula's text into its syntax tree."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..common import limits
from ..common.errors import FormulaError
from ..common.text import tr
from .computed import Computed
from .functions import COMPARISONS, FUNCTIONS, PRODUCTS, SUMS, TIME, YEAR, NoValueError, Value
from .syntax import Call, Chain, Expression, Lookup, Name, Number, OutsideCall, Span, Unary
from .tokens import FACTOR_OPENING, Token, fault, plain, tokenize

_LIKE_THOUSANDS = re.compile(r"(?<![\w.])[1-9][0-9]{0,2},([0-9]{3})(?![0-9])")


@dataclass(frozen=True, slots=True)
class Formula:
    text: str
    names: dict[str, Span]  # each variable, and where it first stands
    expression: Expression

    def evaluate(self, lookup: Lookup) -> Value:
        """The formula's value, where `lookup` gives each variable as a number or a float array.

        The result is an array if any value read is one. Raises FormulaError if the formula has
        no value for some element, as on dividing by zero.
        """
        if isinstance(self.expression, Name):  # common, and much quicker without numpy's checks
            return self.expression.evaluate(lookup)
        try:
            with np.errstate(all="raise", under="ignore"):
                return self.expression.evaluate(lookup)
        except ZeroDivisionError:
            cause = tr("it divides by zero.")
        except NoValueError as error:
            cause = str(error)
        except FloatingPointError as error:
            if "overflow" in str(error):
                cause = tr("the result is too large.")
            else:
                cause = tr("it has no value, like a root below zero or the logarithm of zero.")
        raise fault(self.text, cause)


class Argument(NamedTuple):
    text: str  # as typed, but with ASCII digits and signs
    expression: Expression  # its spans count from the start of the whole call
    row: int  # the semicolons before it: quadratic(2, 1; 1, 3) has two rows


class ParsedCall(NamedTuple):
    """A name and its arguments, which are formulas. It may name a distribution or a loss."""

    name: str  # in lower case
    arguments: list[Argument]


@lru_cache(maxsize=1 << 17)
def parse(text: str) -> Formula:
    """Raises FormulaError, with the span at fault.

    >>> float(parse("-2^2 + 50%*x").evaluate({"x": 10}.get))
    1.0
    """
    if isinstance(text, Computed):
        names = dict.fromkeys(text.function.names, (0, len(text)))
        operands: list[Expression] = [Name(*each) for each in names.items()]
        return Formula(text, names, OutsideCall(text.function, operands, (0, len(text))))
    parser = _Parser(text)
    expression = parser.formula()
    parser.finish()
    return Formula(text, parser.names, expression)


@lru_cache(maxsize=1 << 12)
def parse_call(text: str) -> ParsedCall:
    """Read normal(3, 1), or a name alone such as zero-one. Raises FormulaError."""
    parser = _Parser(text)
    words = [parser.advance()]
    while parser.take("-"):
        words.append(parser.advance())
    bracketed = parser.next.kind == "(" and plain(text).rstrip().endswith(")")
    if any(w.kind not in ("name", "number") for w in words) or not (
        bracketed or parser.next.kind == "end"
    ):
        raise fault(text, tr("write it as {usage}.", usage="normal(10, 2)"))
    arguments = []
    if bracketed:
        opening = parser.advance()
        arguments = parser.items()
        parser.close(opening)
        parser.finish()
    return ParsedCall("-".join(word.text.lower() for word in words), arguments)


def parse_list(text: str) -> list[Argument]:
    """Read formulas that commas or semicolons separate. Raises FormulaError."""
    parser = _Parser(text, is_list=True)
    items = parser.items()
    parser.finish()
    return items


def call_name(text: str) -> str:
    """What stands before the first bracket, in lower case. The rest may be half typed."""
    return plain(text).partition("(")[0].strip().lower()


class _Parser:
    """Recursive descent, loosest binding first."""

    def __init__(self, text: str, is_list: bool = False) -> None:
        if len(text) > limits.FORMULA_LENGTH:
            raise fault(text, tr("it is longer than {n:,} characters.", n=limits.FORMULA_LENGTH))
        self.text, self.plain = text, plain(text)
        self.tokens = iter(tokenize(text, is_list=is_list))
        self.last = self.next = next(self.tokens)
        self.names: dict[str, Span] = {}
        self.depth = 0

    def advance(self) -> Token:
        self.last, self.next = self.next, next(self.tokens, self.next)
        return self.last

    def since(self, first: Token) -> Span:
        return first.span[0], self.last.span[1]

    def finish(self) -> None:
        if self.next.kind != "end":
            raise self.unexpected()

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

    def items(self) -> list[Argument]:
        """The formulas up to a closing bracket or the end."""
        items: list[Argument] = []
        if self.next.kind in (")", "end"):
            return items
        start, row = 0 if self.last is self.next else self.last.span[1], 0
        while True:
            expression = self.formula()
            typed = plain(self.text[start : self.next.span[0]]).strip()
            items.append(Argument(typed, expression, row))
            if not (self.take(",") or self.take(";")):
                return items
            start, row = self.last.span[1], row + (self.last.kind == ";")

    def formula(self) -> Expression:
        self.take("=")  # a spreadsheet habit
        return self.comparison()

    def chain(self, among: Container[str], operand: Callable[[], Expression]) -> Expression:
        first = operand()
        if self.next.kind not in among:
            return first
        operands, signs = [first], []
        while self.next.kind in among:
            signs.append(self.advance().kind)
            operands.append(operand())
        return Chain(operands, signs)

    def comparison(self) -> Expression:
        return self.chain(COMPARISONS, self.sum)

    def sum(self) -> Expression:
        return self.chain(SUMS, self.product)

    def product(self) -> Expression:
        """An interest factor needs no sign before it: 100(P/A,10%,3)."""
        operands, signs = [self.signed()], list[str]()
        while self.next.kind in PRODUCTS or self.at_factor():
            if self.next.kind in PRODUCTS:
                signs.append(self.advance().kind)
            elif signs[-1:] == ["/"]:
                cause = tr("it may divide by this factor or multiply by it. Put / or * before it.")
                raise fault(self.text, cause, self.next.span)
            else:
                signs.append("*")
            operands.append(self.signed())
        return Chain(operands, signs) if signs else operands[0]

    def at_factor(self) -> bool:
        return self.next.kind == "(" and bool(FACTOR_OPENING.match(self.plain, self.next.span[0]))

    def factor(self) -> Expression:
        opening, *letters, _ = (self.advance() for _ in range(5))  # such as ( P / A ,
        name = "".join(letter.text for letter in letters).upper()
        arguments = [item.expression for item in self.items()]
        self.close(opening)
        if len(arguments) != 2:
            cause = tr("write it as {usage}.", usage=f"({name},10%,3)")
            raise fault(self.text, cause, self.since(opening))
        # Some books leave out the % sign, and none of them means 1000%.
        if isinstance(rate := arguments[0], Number) and rate.value >= 1:
            cause = tr("Type the rate as a percentage: {n}%.", n=f"{rate.value:g}")
            raise fault(self.text, cause, rate.span)
        return Call(name, arguments, self.since(opening))

    def signed(self) -> Expression:
        self.depth += 1
        if self.depth > limits.FORMULA_NESTING:
            cause = tr("it is nested more than {n} deep.", n=limits.FORMULA_NESTING)
            raise fault(self.text, cause, self.next.span)
        first = self.next
        if first.kind in SUMS:
            self.advance()
            term = self.signed()
            if first.kind == "-":
                term = Unary("-", term, self.since(first))
        else:
            term = self.atom()
            if self.take("%"):
                term = Unary("%", term, self.since(first))
            if self.take("^"):
                term = Chain([term, self.signed()], ["^"])
        self.depth -= 1
        return term

    def atom(self) -> Expression:
        if self.next.kind not in ("number", "name", "("):
            raise self.unexpected()
        if self.at_factor():
            return self.factor()
        token = self.advance()
        if token.kind == "number":
            number = np.float64(token.text)
            if number == np.inf:
                raise fault(self.text, tr("the result is too large."), token.span)
            return Number(number, token.span)
        if token.kind == "(":
            term = self.comparison()
            self.close(token)
            return Unary("(", term, self.since(token))
        if self.next.kind == "(" and (token.text.lower() in FUNCTIONS or not self.at_factor()):
            return self.call(token)
        if not token.text.isidentifier():
            raise fault(
                self.text, tr("“{text}” does not belong here.", text=token.text), token.span
            )
        self.names.setdefault(token.text, token.span)
        return Name(token.text, token.span)

    def close(self, opening: Token) -> None:
        if self.next.kind == "end":
            raise fault(self.text, tr("a bracket is not closed."), opening.span)
        if not self.take(")"):
            raise self.unexpected()

    def call(self, token: Token) -> Expression:
        name = token.text.lower()
        if (clock := f"{name}()") in (TIME, YEAR):
            self.advance()
            if not self.take(")"):
                raise fault(self.text, tr("write it as {usage}.", usage=clock), token.span)
            self.names.setdefault(clock, self.since(token))
            return Name(clock, self.since(token))
        if name not in FUNCTIONS:
            raise fault(
                self.text, tr("there is no function “{name}”.", name=token.text), token.span
            )
        function = FUNCTIONS[name]
        opening = self.advance()
        arguments = [] if self.next.kind == ")" else [self.comparison()]
        separators = set()
        while self.take(",") or self.take(";"):
            separators.add(self.last.span[0])
            arguments.append(self.comparison())
        self.refuse_thousands(self.since(opening), separators, function.most is None)
        self.close(opening)
        most = len(arguments) if function.most is None else function.most
        if len(arguments) not in range(function.fewest, most + 1, function.step):
            cause = tr("write it as {usage}.", usage=f"{name}({function.arguments})")
            raise fault(self.text, cause, token.span)
        return Call(name, arguments, self.since(token))

    def refuse_thousands(self, span: Span, separators: set[int], any_count: bool) -> None:
        """Refuse a comma between arguments that may have been meant to group thousands.

        That is so in max(1,000), as nobody writes 000, and in npv(8%, 1,200), whose other comma
        has a space. With a fixed count of arguments, the count itself shows up the mistake.
        """
        text, (start, end) = self.plain, span
        spaced = ", " in text[start:end] or ";" in text[start:end]
        for match in _LIKE_THOUSANDS.finditer(text, start, end):
            own = match.start(1) - 1 in separators
            if own and (match[1].startswith("0") or (any_count and spaced)):
                cause = tr(
                    "“{text}” could be one number or two. Remove the comma, or space it.",
                    text=match[0],
                )
                raise fault(self.text, cause, match.span())
