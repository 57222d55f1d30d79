"""A model's formula in Excel's spelling.

The two grammars disagree: Excel reads -2^2 as 4 and 2^3^2 from the left, and its comparisons
are not numbers. So brackets are put in where they matter.
"""

import itertools
from collections.abc import Callable, Sequence

from ...common.text import shortened, tr
from ...formula.functions import COMPARISONS
from ...formula.parser import parse
from ...formula.syntax import Call, Chain, Expression, Name, Number, Unary, parts
from .grid import unwritable

_ALIKE = ("if", "min", "max", "sum", "average", "abs", "sqrt", "exp", "ln", "log10", "log",
          "power", "mod", "pi", "npv", "median", "sign", "trunc", "sin", "cos", "tan", "asin",
          "acos", "atan", "sinh", "cosh", "tanh", "pmt", "choose")  # fmt: skip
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
    "P/F": "PV({0},{1},0,-1)",
    "F/P": "FV({0},{1},0,-1)",
    "P/A": "PV({0},{1},-1)",
    "A/P": "PMT({0},{1},-1)",
    "F/A": "FV({0},{1},-1)",
    "A/F": "PMT({0},{1},0,-1)",
}
_MOST_ARGUMENTS = 255
# Excel allows functions 64 deep. To be safe every bracket counts here, and some levels are kept
# for the workbook's formulas that enclose this one.
_DEEPEST = 52


def in_excel(
    formula: str, cell_of: Callable[[str], str], set_aside: Callable[[Expression, str], str]
) -> str:
    """`set_aside` moves a part that is nested too deep to its own cell, and gives the address.
    Each such cell is below the last.

    >>> in_excel("-x^2 + floor(1.2万)", {"x": "B2"}.get, None)
    '-(B2^2)+INT(12000)'
    """

    def written(expression: Expression) -> str:
        if isinstance(expression, Name):
            return cell_of(expression.name)
        operands = list(map(written, parts(expression)))
        if isinstance(expression, Call) and expression.function == "irr":  # it takes only a range
            cells = list(map(set_aside, expression.operands, operands))
            return f"IRR({cells[0]}:{cells[-1].rpartition('!')[2]})"
        text = _spelled(expression, operands, formula)
        return set_aside(expression, text) if nesting(text) > _DEEPEST else text

    return written(parse(formula).expression)


def nesting(formula: str) -> int:
    """How deep its brackets go."""
    steps = ((letter == "(") - (letter == ")") for letter in formula)
    return max(itertools.accumulate(steps), default=0)


def _spelled(expression: Expression, operands: list[str], formula: str) -> str:
    match expression:
        case Number(value):
            return repr(float(value)).removesuffix(".0").upper()
        case Unary("-"):
            return "-" + _bracketed_if_needed(operands[0])
        case Unary(sign):
            return f"{operands[0]}%" if sign == "%" else f"({operands[0]})"
        case Chain(signs=["^"]):
            return f"{operands[0]}^{_bracketed_if_needed(operands[1])}"
        case Chain(_, signs) if signs[0] in COMPARISONS:
            tests = zip(operands, signs, operands[1:], strict=False)
            return "*".join([*(f"({''.join(test)})" for test in tests), "1"])
        case Chain(_, signs):
            return "".join(map("".join, zip(["", *signs], operands, strict=True)))
        case Call("lookup") if len(operands) < _MOST_ARGUMENTS:
            reached = "+".join(f"({operands[0]}>={key})" for key in operands[1::2])
            return f"CHOOSE({reached},{','.join(operands[2::2])})"
        case Call("interpolate"):
            x, *table = (f"({operand})" for operand in operands)
            return f"({through(x, table[::2], table[1::2])})"
    assert isinstance(expression, Call)
    spelling = SPELLINGS.get(expression.function)
    if spelling is None or len(operands) > _MOST_ARGUMENTS:
        cause = tr(
            "“{name}” in “{formula}” has no counterpart in Excel.",
            name=expression.function,
            formula=shortened(formula),
        )
        raise unwritable(cause)
    return spelling.format(*operands, "0", all=",".join(operands))


def through(x: str, xs: Sequence[str], ys: Sequence[str]) -> str:
    """A formula that interpolates linearly through the points.

    Each segment adds its rise times the share of it that x has passed. MEDIAN(0, 1, t) clamps that
    share.
    """
    rises = (
        f"+({y1}-{y0})*MEDIAN(0,1,({x}-{x0})/({x1}-{x0}))"
        for (x0, y0), (x1, y1) in itertools.pairwise(zip(xs, ys, strict=True))
    )
    return ys[0] + "".join(rises)


def _bracketed_if_needed(operand: str) -> str:
    return f"({operand})" if "^" in operand or operand.startswith("-") else operand
