"""A model's formula in Excel's spelling.

The two disagree: Excel reads -2^2 as 4 and 2^3^2 from the left, and its comparisons are no
numbers. So the tokens are read again, and brackets put in where they matter.
"""

from collections.abc import Callable

from ...formula.functions import COMPARISONS, PRODUCTS, SUMS
from ...formula.tokens import tokenize
from ...text import shortened, tr
from .grid import cannot

_ALIKE = ("if", "min", "max", "sum", "average", "abs", "sqrt", "exp", "ln", "log10", "log",
          "power", "mod", "pi", "npv", "median", "sign", "trunc", "sin", "cos", "tan", "asin",
          "acos", "atan", "sinh", "cosh", "tanh")  # fmt: skip
# {all} stands for all the arguments, and a missing one is 0.
SPELLINGS = {name: f"{name.upper()}({{all}})" for name in _ALIKE} | {
    "and": "IF(AND({all}),1,0)",
    "or": "IF(OR({all}),1,0)",
    "not": "IF({0},0,1)",
    "round": "ROUND({0},{1})",
    "factorial": "FACT({0})",
    "floor": "INT({0})",
    "ceiling": "(-INT(-({0})))",
    "discount": "PV({0},{1},0,-1)",
    "annuity": "PV({0},{1},-1)",
}
_MOST_ARGUMENTS = 255


def in_excel(formula: str, cell_of: Callable[[str], str]) -> str:
    """The formula must be one that the parser accepts.

    >>> in_excel("-x^2 + floor(1.2万)", {"x": "B2"}.get)
    '-(B2^2)+INT(12000)'
    """
    reader = _Reader(formula, cell_of)
    reader.take("=")
    return reader.comparison()


class _Reader:
    def __init__(self, formula: str, cell_of: Callable[[str], str]) -> None:
        self._formula, self._cell_of = formula, cell_of
        self._tokens = tokenize(formula)[::-1]

    def take(self, *kinds: str) -> str:
        return self._tokens.pop().kind if self._tokens[-1].kind in kinds else ""

    def comparison(self) -> str:
        left, tests = self._sum(), []
        while sign := self.take(*COMPARISONS):
            right = self._sum()
            tests.append(f"({left}{sign}{right})")
            left = right
        return "*".join([*tests, "1"]) if tests else left

    def _sum(self) -> str:
        text = self._product()
        while sign := self.take(*SUMS):
            text += sign + self._product()
        return text

    def _product(self) -> str:
        text = self._signed()
        while sign := self.take(*PRODUCTS):
            text += sign + self._signed()
        return text

    def _signed(self) -> str:
        if sign := self.take("-", "+"):
            return sign.strip("+") + _guarded(self._signed())
        text = self._atom() + self.take("%")
        return f"{text}^{_guarded(self._signed())}" if self.take("^") else text

    def _atom(self) -> str:
        token = self._tokens.pop()
        if token.kind == "number":
            return repr(float(token.text)).removesuffix(".0").upper()
        if token.kind == "(":
            return f"({self._arguments()[0]})"
        if not self.take("("):
            return self._cell_of(token.text)
        arguments, spelling = self._arguments(), SPELLINGS.get(token.text.lower())
        if spelling is None or len(arguments) > _MOST_ARGUMENTS:
            cause = tr(
                "“{name}” in “{formula}” has no counterpart in Excel.",
                name=token.text,
                formula=shortened(self._formula),
            )
            raise cannot(cause)
        return spelling.format(*arguments, "0", all=",".join(arguments))

    def _arguments(self) -> list[str]:
        arguments = []
        while not self.take(")"):
            arguments.append(self.comparison())
            self.take(",", ";")
        return arguments


def _guarded(operand: str) -> str:
    return f"({operand})" if "^" in operand or operand.startswith("-") else operand
