"""Rewrite a math.js expression in our grammar, with the meaning that math.js 9 gives it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from ...common import limits
from ...common.errors import FormulaError
from ...formula.functions import COMPARISONS
from ...formula.parser import parse
from ...formula.tokens import Token, tokenize


class UntranslatableError(Exception):
    """Our grammar has no equivalent of the expression, or math.js could not read it either."""


class Binding(IntEnum):
    COMPARISON, SUM, PRODUCT, SIGN, POWER, ATOM = range(6)


class Piece(NamedTuple):
    """Part of a formula of ours."""

    text: str
    binding: Binding = Binding.ATOM
    percentage: bool = False

    def at(self, binding: Binding) -> str:
        return self.text if self.binding >= binding else f"({self.text})"


@dataclass(frozen=True)
class Definition:
    """A function from the file's code. It sees the names of the code that defined it."""

    parameters: list[str]
    body: str
    names: Names


Names: TypeAlias = Mapping[str, Piece | Definition | None]  # None: a value that was lost

_CONSTANTS = {"pi": "pi()", "PI": "pi()", "e": "exp(1)", "E": "exp(1)", "true": "1", "false": "0"}
_CONSTANTS |= {"tau": "(2 * pi())", "phi": "((1 + sqrt(5)) / 2)", "SQRT2": "sqrt(2)"}
_CONSTANTS |= {"LN2": "ln(2)", "LN10": "ln(10)"}
_WORDS = ("or", "xor", "and", "not", "mod")
_SAME = re.compile(
    "abs|sqrt|exp|log|log10|min|max|sum|median|mod|round|floor|sign|factorial|a?(sin|cos|tan)"
    "|sinh|cosh|tanh"
)
_RENAMED = {"mean": "average", "ceil": "ceiling", "pow": "power", "fix": "trunc"}
_SPELLED_OUT = {
    ("log2", 1): "log(a, 2)",
    ("log1p", 1): "ln(1 + a)",
    ("expm1", 1): "(exp(a) - 1)",
    ("square", 1): "(a^2)",
    ("cube", 1): "(a^3)",
    ("cbrt", 1): "(sign(a) * abs(a)^(1/3))",
    ("nthRoot", 2): "(a^(1/b))",
    ("add", 2): "(a + b)",
    ("subtract", 2): "(a - b)",
    ("multiply", 2): "(a * b)",
    ("divide", 2): "(a / b)",
    ("combinations", 2): "round(factorial(a) / factorial(b) / factorial(a - b))",
}


def translate(expression: str, names: Names) -> str:
    """Raises UntranslatableError. `names` says what each of the file's names stands for.

    >>> translate("a > 1 ? 2a : log(a) + 10%", {})
    'if(a > 1, 2 * a, ln(a) * (1 + 10%))'
    """
    try:
        text = _Rewriter(expression, names, [limits.SILVER_TOKENS]).whole().text
        parse(text)
    except (FormulaError, RecursionError) as error:  # a function may call itself
        raise UntranslatableError from error
    return text


def _piece(text: str, binding: Binding = Binding.ATOM) -> Piece:
    if len(text) > limits.FORMULA_LENGTH:
        raise UntranslatableError
    return Piece(text, binding)


def _joined(left: Piece, sign: str, right: Piece) -> Piece:
    binding = Binding.SUM if sign in "+-" else Binding.PRODUCT
    return _piece(f"{left.at(binding)} {sign} {right.at(Binding(binding + 1))}", binding)


def _call(name: str, *arguments: Piece) -> Piece:
    return _piece(f"{name}({', '.join(argument.text for argument in arguments)})")


class _Rewriter:
    """Recursive descent, loosest binding first."""

    def __init__(self, text: str, names: Names, allowance: list[int]) -> None:
        self.names, self.allowance, self.position = names, allowance, 0
        if len(text) > limits.FORMULA_LENGTH:
            raise UntranslatableError
        self.tokens = [
            Token(token.text, *token[1:]) if token.text in _WORDS else token
            for token in tokenize(text)
        ]
        allowance[0] -= len(self.tokens)  # shared with the functions that it calls
        assigns = any(t.kind == "=" and text[slice(*t.span)] != "==" for t in self.tokens)
        if assigns or allowance[0] < 0:
            raise UntranslatableError

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[min(self.position + ahead, len(self.tokens) - 1)].kind

    def take(self, *kinds: str) -> str:
        """The next token's text, if it is of one of these kinds."""
        if self.peek() not in kinds:
            return ""
        self.position += 1
        return self.tokens[self.position - 1].text

    def expect(self, kind: str) -> None:
        if not self.take(kind):
            raise UntranslatableError

    def whole(self) -> Piece:
        piece = self.conditional()
        if self.peek() != "end":
            raise UntranslatableError
        return piece

    def conditional(self) -> Piece:
        test = self.logic()
        if not self.take("?"):
            return test
        then = self.conditional()
        self.expect(":")
        return _call("if", test, then, self.conditional())

    def logic(self, level: int = 0) -> Piece:
        if (word := _WORDS[level]) == "not":
            return self.comparison()
        left = self.logic(level + 1)
        while self.take(word):
            right = self.logic(level + 1)
            if word == "xor":
                left = _piece(f"not({left.text}) <> not({right.text})", Binding.COMPARISON)
            else:
                left = _call(word, left, right)
        return left

    def comparison(self) -> Piece:
        first, rest = self.sum(), ""
        while sign := self.take(*COMPARISONS):
            rest += f" {sign} {self.sum().at(Binding.SUM)}"
        return _piece(first.at(Binding.SUM) + rest, Binding.COMPARISON) if rest else first

    def sum(self) -> Piece:
        left = self.product()
        while sign := self.take("+", "-"):
            right = self.product()
            if right.percentage:  # as on a calculator: 200 + 10% is 220
                left = _joined(left, "*", _joined(Piece("1"), sign, right))
            else:
                left = _joined(left, sign, right)
        return left

    def product(self) -> Piece:
        left = self.juxtaposition()
        while sign := self.take("*", "/"):
            left = _joined(left, sign, self.juxtaposition())
        return left

    def juxtaposition(self) -> Piece:
        """It binds tighter than division, so a/2b is a/(2b); but 1/2b is half of b."""
        left = self.fraction()
        while self.peek() in ("name", "(") or (
            self.peek() == "number" and self.peek(-1) != "number"
        ):
            left = _joined(left, "*", self.fraction())
        return left

    def fraction(self) -> Piece:
        ahead = [self.peek(n) for n in range(3)]
        if ahead == ["number", "/", "number"] and self.peek(3) in ("name", "("):
            return _joined(self.atom(), self.take("/"), self.atom())
        return self.percentage()

    def percentage(self) -> Piece:
        left = self.signed()
        while sign := self.take("%", "mod"):
            if sign == "%" and self.peek() not in ("number", "name", "("):
                left = Piece(left.at(Binding.ATOM) + "%", Binding.POWER, percentage=True)
            else:
                left = _call("mod", left, self.signed())
        return left

    def signed(self) -> Piece:
        if self.take("-"):
            return _piece("-" + self.signed().at(Binding.SIGN), Binding.SIGN)
        if self.take("+"):
            return self.signed()
        if self.take("not"):
            return _call("not", self.signed())
        base = self.atom()
        while self.take("!"):
            base = _call("factorial", base)
        if self.take("^"):
            exponent = self.signed().at(Binding.SIGN)
            return _piece(f"{base.at(Binding.ATOM)}^{exponent}", Binding.POWER)
        return base

    def atom(self) -> Piece:
        if number := self.take("number"):
            return Piece(number)
        if self.take("("):
            inner = self.conditional()
            self.expect(")")
            return inner._replace(percentage=False)
        if not (name := self.take("name", "mod")):
            raise UntranslatableError
        if self.take("("):
            return self.call(name)
        meaning = self.names.get(name, Piece(_CONSTANTS.get(name, name)))
        if not isinstance(meaning, Piece):
            raise UntranslatableError
        return meaning._replace(percentage=False)

    def call(self, name: str) -> Piece:
        arguments = [] if self.peek() == ")" else [self.conditional()]
        while self.take(","):
            arguments.append(self.conditional())
        self.expect(")")
        if name in self.names:
            own = self.names[name]
            if not isinstance(own, Definition) or len(own.parameters) != len(arguments):
                raise UntranslatableError
            names = {**own.names, **dict(zip(own.parameters, arguments, strict=True))}
            return _Rewriter(own.body, names, self.allowance).whole()._replace(percentage=False)
        if name == "log" and len(arguments) == 1:
            return _call("ln", *arguments)
        if pattern := _SPELLED_OUT.get((name, len(arguments))):
            texts = dict(zip("ab", (each.at(Binding.ATOM) for each in arguments), strict=False))
            return _piece(re.sub(r"\b[ab]\b", lambda match: texts[match[0]], pattern))
        if name in _RENAMED or _SAME.fullmatch(name):
            return _call(_RENAMED.get(name, name), *arguments)
        raise UntranslatableError
