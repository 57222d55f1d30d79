"""Branches' money as amounts times interest factors, the way textbooks work it out.

It may have been typed with factors, or as years and yearly amounts under a discount rate.
"""

import math
import re
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from ..common import limits
from ..common.errors import DecisionTreeError, FormulaError
from ..common.text import tr
from ..formula.functions import FACTORS, FUNCTIONS, YEAR
from ..formula.parser import parse
from ..formula.scope import Scope, names_behind
from ..formula.syntax import Call, Chain, Expression, Unary, parts
from ..formula.tokens import plain
from ..model.graph import Model
from ..model.records import Entry, Header, Node
from ..model.tree import Tree
from ..solver.solution import Solution, solve

_KINDS = {"annuity": "P/A", "discount": "P/F"} | {kind: kind for kind in FACTORS}
_MOST_PAYMENTS = 60  # on one branch


class Factor(NamedTuple):
    kind: str  # such as "P/A"
    rate: float
    periods: float

    def value(self, decimals: int | None = None) -> float:
        """Exact, or as a table with so many decimals prints it."""
        exact = FACTORS[self.kind](np.float64(self.rate), np.float64(self.periods))
        return float(exact if decimals is None else FUNCTIONS["round"].call(exact, decimals))


class Payment(NamedTuple):
    amount: float
    factors: tuple[Factor, ...] = ()

    def value(self, decimals: int | None = None) -> float:
        return self.amount * math.prod(factor.value(decimals) for factor in self.factors)


def is_handwork(tree: Tree) -> bool:
    """Whether it is small enough for anyone to work out from tables."""
    return tree.is_whole and len(tree) <= limits.FACTOR_NODES


@lru_cache(maxsize=limits.FACTOR_NODES)  # the menus ask of every payoff after each edit
def has_factor(entry: Entry | None) -> bool:
    """Whether it is a formula with an interest factor, in either spelling."""
    try:
        return isinstance(entry, str) and _holds_factor(parse(entry).expression)
    except FormulaError:
        return False


def discounts(entry: Entry | None) -> bool:
    """Whether it may work out a present value: by a factor, by npv or by a power."""
    if not isinstance(entry, str):
        return False
    return has_factor(entry) or bool(re.search(r"npv|power|\^|\*\*", plain(entry), re.IGNORECASE))


def _holds_factor(expression: Expression) -> bool:
    is_factor = isinstance(expression, Call) and expression.function in _KINDS
    return is_factor or any(map(_holds_factor, parts(expression)))


def payments(solution: Solution, place: int) -> list[Payment] | None:
    """What the branch to a place pays. Their values add up to its present value.

    None where factors do not give that value: with a priced measure, a part year, a changing rate
    or a distribution, for instance.
    """
    solved = solution.at(place)
    if not (place and solved.is_taken and solved.payoff):
        return []
    try:
        with np.errstate(all="ignore"):
            found = [each for each in _as_entered(solution, place) if each.amount]
            values = [each.value() for each in found]
    except (FormulaError, _NoFactorsError):
        return None
    agrees = abs(sum(values) - solved.counted_payoff) <= 1e-9 * sum(map(abs, values))
    return found if agrees else None


class _NoFactorsError(Exception):
    """The money is no short sum of amounts times factors."""


def _as_entered(solution: Solution, place: int) -> list[Payment]:
    tree, scope = solution.tree, solution.at(place).start_scope
    node, start = tree.node(place), solution.at(tree.parent(place)).time
    rate = scope.number(tree.header.discount_rate)

    def later(years: float) -> tuple[Factor, ...]:
        return (Factor("P/F", rate, years),) if rate and years else ()

    found = [Payment(a, factors + later(start)) for a, factors in _of_entry(node.payoff, scope)]
    for amount, run in groupby(_yearly(node, solution.at(place).time - start, scope)):
        if (count := len(list(run))) == 1:
            found.append(Payment(amount, later(start + 1)))
        else:
            found.append(Payment(amount, (Factor("P/A", rate, count), *later(start))))
        start += count
    if len(found) > _MOST_PAYMENTS:
        raise _NoFactorsError
    return found


def _yearly(node: Node, years: float, scope: Scope) -> list[float]:
    if node.yearly is None:
        return []
    if not math.isfinite(years):
        raise _NoFactorsError
    entries = node.yearly if isinstance(node.yearly, list) else [node.yearly] * round(years)
    return [scope.with_value(YEAR, np.float64(n)).number(e) for n, e in enumerate(entries, 1)]


def _of_entry(entry: Entry, scope: Scope) -> list[Payment]:
    """Multiplies a formula out."""
    if not (isinstance(entry, str) and has_factor(entry)):
        return [Payment(scope.number(entry))]

    def expanded(part: Expression) -> list[Payment]:
        if not _holds_factor(part):
            return [Payment(scope.number_of_part(entry, part))]
        match part:
            case Call(function, operands) if function in _KINDS:
                rate, periods = (scope.number_of_part(entry, each) for each in operands)
                return [Payment(1, (Factor(_KINDS[function], rate, periods),))]
            case Unary("(" | "-" as sign, operand):
                return _combined([], sign, expanded(operand))
            case Chain([first, *others], signs) if signs[0] in ("+", "-", "*", "/"):
                found = expanded(first)
                for operator, other in zip(signs, others, strict=True):
                    found = _combined(found, operator, expanded(other))
                return found
        raise _NoFactorsError

    return expanded(parse(entry).expression)


def _combined(left: list[Payment], sign: str, right: list[Payment]) -> list[Payment]:
    if sign == "/":
        if len(right) != 1 or right[0].factors or not right[0].amount:
            raise _NoFactorsError
        return [Payment(amount / right[0].amount, factors) for amount, factors in left]
    if sign != "*":
        return left + [Payment(-a if sign == "-" else a, factors) for a, factors in right]
    if len(left) * len(right) > _MOST_PAYMENTS:
        raise _NoFactorsError
    return [Payment(a.amount * b.amount, a.factors + b.factors) for a, b in product(left, right)]


def all_payments(solution: Solution) -> list[list[Payment] | None]:
    """By place. Raises DecisionTreeError for a tree that nobody would work out from tables."""
    if not is_handwork(solution.tree):
        raise DecisionTreeError(
            tr("Tables of factors are for trees of up to {n:,} nodes.", n=limits.FACTOR_NODES)
        )
    return [payments(solution, place) for place in solution.tree.subtree()]


def factors_used(solution: Solution) -> list[Factor]:
    """Each once, in order. Those at a rate of 0 only count years, and are left out."""
    paid = (payment for branch in all_payments(solution) for payment in branch or ())
    return sorted({factor for payment in paid for factor in payment.factors if factor.rate})


def by_tables(solution: Solution, decimals: int) -> Solution:
    """Solved again with each factor rounded. Its nodes have the same places.

    A branch that has no `payments` keeps its exact value.
    """
    tree, nodes = solution.tree, []
    for place, paid in enumerate(all_payments(solution)):
        solved, parent = solution.at(place), tree.parent(place)
        payoff = solved.counted_payoff if paid is None else sum(p.value(decimals) for p in paid)
        kind = tree.kind(place)
        node = Node(id=str(place), branch=tree.node(place).branch, payoff=payoff, kind=kind)
        if place and tree.kind(parent) == "chance":
            even = 1 / len(tree.children(parent))  # where it is never reached
            chance = even if math.isnan(solved.probability) else solved.probability
            node = replace(node, probability=chance)
        elif place and solution.at(parent).is_reached and not solved.is_open:
            node = replace(node, when=0)
        nodes.append(replace(node, parent=str(parent)) if place else node)
    own = tree.header
    # Other variables may read names that only the branches and events of the original set.
    needed = names_behind(own.utility.entries() if own.utility else [], own.variables)
    variables = {name: each for name, each in own.variables.items() if name in needed}
    kept = {
        key: getattr(own, key) for key in ("unit", "objective", "criterion", "utility", "display")
    }
    header = Header(**kept, variables=variables, typed_values=True)
    return solve(Model.unchecked(nodes, header))
