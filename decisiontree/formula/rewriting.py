"""Change the names in a formula, and leave all else as it was typed."""

from collections.abc import Iterable, Mapping

from ..common.errors import FormulaError
from .functions import FUNCTIONS
from .parser import parse, parse_call
from .syntax import Expression, Name, leaves
from .tokens import plain


def renamed(formula: str, names: Mapping[str, str]) -> str:
    """Put each new text in place of its variable. A formula that cannot be read stays as it is.

    >>> renamed("max(max,  maxi) + 1,200", {"max": "top"})
    'max(top,  maxi) + 1,200'
    """
    try:
        return _spliced(formula, [parse(formula).expression], names)
    except FormulaError:
        return formula


def renamed_in_call(call: str, names: Mapping[str, str]) -> str:
    """The same for the arguments of a call such as normal(mean, 2)."""
    try:
        return _spliced(call, [each.expression for each in parse_call(call).arguments], names)
    except FormulaError:
        return call


def _spliced(text: str, expressions: Iterable[Expression], names: Mapping[str, str]) -> str:
    pieces, done = [], 0
    for expression in expressions:
        for leaf in leaves(expression):
            if isinstance(leaf, Name) and leaf.name in names:
                pieces += [text[done : leaf.span[0]], names[leaf.name]]
                done = leaf.span[1]
                if pieces[-1].lower() in FUNCTIONS and plain(text[done:]).lstrip().startswith("("):
                    pieces.append("*")  # or max(P/A,10%,3) would become a call
    return "".join([*pieces, text[done:]])
