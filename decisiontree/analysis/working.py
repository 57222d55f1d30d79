"""One line of arithmetic for each node, as a student would write it."""

import math

from ..formula.scope import Scope
from ..model.tree import Tree
from ..numbers import amount, probability
from ..text import listed, tr
from .solution import Solution

_MOST_TERMS = 12


def working(solution: Solution, place: int, *, ahead: bool = False) -> str:
    """Such as 0.25 × 15 + 0.3 × 1 + 0.45 × (−6) = 1.35. Empty if the node has no value."""
    tree, payoffs = solution.tree, solution.inputs.payoffs
    display, kind, children = tree.header.display, tree.bodies[place].kind, tree.children[place]
    ahead = ahead and solution.strategy.attitude.shiftable  # a curve applies to whole totals
    values = solution.values_ahead if ahead else solution.values

    def term(value: float) -> str:
        text = amount(value, display.decimals)
        return f"({text})" if text.startswith("−") else text

    def worth(child: int) -> str:
        if not ahead:
            return term(values[child])
        if payoffs[child] and tree.children[child]:
            return f"({amount(payoffs[child], display.decimals)} + {term(values[child])})"
        return term(payoffs[child] + values[child])

    def chance(child: int) -> str:
        value = solution.probabilities[child]
        # A short exact probability is given in full, so that the line can be checked by hand.
        exact = display.probabilities == "decimal" and abs(value - round(value, 5)) < 1e-13 < value
        return (
            f"{value:.5f}".rstrip("0").rstrip(".")
            if exact
            else probability(value, display.probabilities)
        )

    def picking(function: str, among: list[int]) -> str:
        terms = [text[1:-1] if text[0] == "(" else text for text in map(worth, among)]
        comma = "; " if any("," in text for text in terms) else ", "
        return f"{function}({_joined(comma, terms)})"

    possible = [child for child in children if solution.probabilities[child]]
    if kind == "end":
        path = [step for step in (place, *tree.above(place)) if payoffs[step]][::-1]
        left, result = (
            _joined(" + ", [term(payoffs[step]) for step in path]),
            solution.values[place],
        )
        if len(path) < 2:
            left = ""
    elif kind == "decision":
        allowed = solution.options(place)
        best = "min" if tree.header.objective == "minimize" else "max"
        left, result = picking(best, allowed), values[place]
    elif tree.header.criterion != "expected":
        pick = "max" if (tree.header.criterion == "best") == (solution.strategy.sign > 0) else "min"
        left, result = picking(pick, possible), values[place]
    else:
        pattern = "{} × u({})" if tree.header.utility else "{} × {}"
        left = _joined(" + ", [pattern.format(chance(child), worth(child)) for child in possible])
        result = values[place]
    if math.isnan(result):
        return ""
    right = amount(result, display.decimals)
    if kind == "chance" and tree.header.utility and tree.header.criterion == "expected":
        right = f"u({right})"
    # Someone who checks the line on a calculator has only the rounded figures.
    checked = Scope({}).number_or_nan(left) if kind != "decision" else math.nan
    sign = "=" if math.isnan(checked) or amount(checked, display.decimals) == right else "≈"
    return f"{left} {sign} {right}" if left else tr("Total: {value}", value=right)


def _joined(sign: str, terms: list[str]) -> str:
    if len(terms) > _MOST_TERMS:
        terms = [*terms[: _MOST_TERMS - 1], "…", terms[-1]]
    return sign.join(terms)


def rollback_order(tree: Tree) -> list[int]:
    """Decisions and chance nodes as a person solves them: right to left, and top to bottom."""
    heights = [0] * len(tree)
    for place in reversed(range(1, len(tree))):
        heights[tree.parents[place]] = max(heights[tree.parents[place]], heights[place] + 1)
    return sorted((p for p, height in enumerate(heights) if height), key=heights.__getitem__)


def step_in_words(solution: Solution, place: int) -> str:
    tree = solution.tree
    lines = [tree.describe(place), working(solution, place, ahead=tree.header.display.ahead)]
    if not lines[-1]:
        lines[-1] = tr("This path cannot occur.")
    elif best := solution.best(place):
        lines.append(tr("Keep {names}.", names=listed(map(tree.label, best[:_MOST_TERMS]))))
        if pruned := [child for child in tree.children[place] if child not in best]:
            lines[-1] += tr(" Prune {names}.", names=listed(map(tree.label, pruned[:_MOST_TERMS])))
    return "\n".join(lines)
