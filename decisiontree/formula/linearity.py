"""Which names a formula is linear in.

If a formula is linear in x, and x is independent of the rest, its mean is its value at x's mean.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from .syntax import Call, Chain, Expression, Name, Unary, parts


class Dependence(NamedTuple):
    names: frozenset[str] = frozenset()
    nonlinear: frozenset[str] = frozenset()  # those in which it is not a + b·x, all else fixed


def dependence(expression: Expression, of_name: Callable[[str], Dependence]) -> Dependence:
    """Which names it reads, and in which it is not linear. `of_name` says so of each variable.

    >>> from .parser import parse
    >>> formula = parse("(price - cost) * volume * annuity(rate, 7) - cost^2")
    >>> sorted(dependence(formula.expression, lambda n: Dependence(frozenset([n]))).nonlinear)
    ['cost', 'rate']
    """
    inner = [dependence(part, of_name) for part in parts(expression)]
    match expression:
        case Name(name):
            return of_name(name)
        case Unary() | Chain(signs=["+" | "-", *_]) | Call("sum" | "average"):
            return together(inner)
        case Chain(signs=["*" | "/", *_] as signs):
            result = inner[0]
            for sign, factor in zip(signs, inner[1:], strict=True):
                nonlinear = factor.names if sign == "/" else factor.names & result.names
                result = together([result, factor, Dependence(nonlinear, nonlinear)])
            return result
        case Call("if" | "npv"):  # linear in the arms, or the flows
            return together([*inner, Dependence(inner[0].names, inner[0].names)])
    names = together(inner).names
    return Dependence(names, names)


def together(terms: Iterable[Dependence]) -> Dependence:
    """The dependence of a sum of these terms."""
    names: set[str] = set()
    nonlinear: set[str] = set()
    for term in terms:
        names |= term.names
        nonlinear |= term.nonlinear
    return Dependence(frozenset(names), frozenset(nonlinear))
