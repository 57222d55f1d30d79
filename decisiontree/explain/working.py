"""One line of arithmetic for each node, as a student would write it."""

import math
from typing import NamedTuple

from ..analysis.options import option_payoff
from ..common.text import listed, tr
from ..formula.scope import Scope
from ..model.numbers import amount, chance, probability, simple_fraction
from ..model.tree import Tree
from ..solver.grouping import Grouping
from ..solver.solution import Solution
from .interest import in_notation

_MOST_TERMS = 12
_MOST_DIGITS = 2  # to add to the usual number
_LARGEST_DENOMINATOR = 1000


def working(solution: Solution, place: int, *, ahead: bool = False) -> str:
    """Such as 0.25 × 15 + 0.3 × 1 + 0.45 × (−6) = 1.35. Empty if the node has no value.

    Its figures take up to two more digits, or are fractions, so that the line comes out on a
    calculator. Where that is not enough, it has ≈ in place of =.
    """
    header, node = solution.tree.header, solution.at(place)
    if not (header.display.dated and header.discount_rate and node.discount > 0):
        return _in_todays_money(solution, place, ahead)
    line = _in_todays_money(solution, place, ahead=True)
    if not line or node.discount == 1 or _kind(solution, place) == "end":
        return line
    if netted := _netted(solution, place, ahead=True):
        value = amount((node.value_ahead + netted) / node.discount, header.display.decimals)
        return line + tr("\nIn the money of its own date, that is {value}.", value=value)
    return line + tr(
        "\nIn the money of its own date, what lies ahead is worth {value}.",
        value=amount(node.value_ahead / node.discount, header.display.decimals),
    )


def working_in_factors(solution: Solution, place: int) -> str:
    """The left side of the working of what lies ahead, with each payoff in interest factors.

    Such as 0.9 × 100(P/A,10%,7) + 0.1 × (−20(P/A,10%,7)). Empty if it would have no factor.
    """
    tree, node = solution.tree, solution.at(place)
    if tree.header.utility or tree.is_stub(place) or _kind(solution, place) == "end":
        return ""
    if math.isnan(node.value_ahead):
        return ""
    line = _InFactors(solution, ahead=True, more=0).of(place)
    return line if "%," in line else ""


def _netted(solution: Solution, place: int, ahead: bool) -> float:
    """The payoff of the branch to a node, where the node's value is shown with it."""
    shown = ahead and solution.tree.header.display.shows_net and _kind(solution, place) != "end"
    return option_payoff(solution, place) if shown else 0


def _in_todays_money(solution: Solution, place: int, ahead: bool) -> str:
    header, kind, node = solution.tree.header, _kind(solution, place), solution.at(place)
    ahead = ahead and solution.attitude.shiftable  # a curve applies to whole totals
    result = node.value
    if ahead and kind != "end":
        result = node.value_ahead + _netted(solution, place, ahead)
    if math.isnan(result):
        return ""
    right = amount(result, header.display.decimals)
    if kind != "end" and solution.tree.is_stub(place):
        return tr("Its branches are not written out. They come to {value}.", value=right)
    for more in range(_MOST_DIGITS + 2):
        if not (left := _LeftSide(solution, ahead, more).of(place)):
            break
        checked = Scope({}).number_or_nan(left.replace(",", "") if ";" in left else left)
        if math.isnan(checked) or amount(checked, header.display.decimals) == right:
            return f"{left} = u({right})" if _is_curved(solution, place) else f"{left} = {right}"
    # Over a distribution, an end's worth need not be the sum of its payoffs' means.
    if kind == "end":
        return tr("Total: {value}", value=right)
    return f"{_LeftSide(solution, ahead, 0).of(place)} ≈ {right}"


def _kind(solution: Solution, place: int) -> str:
    """A node past the horizon is an end."""
    return solution.tree.kind(place) if solution.at(place).is_reached else "end"


def _is_curved(solution: Solution, place: int) -> bool:
    """Whether the node averages utilities."""
    header = solution.tree.header
    averages = _kind(solution, place) == "chance" and header.criterion == "expected"
    return averages and header.utility is not None


class _LeftSide:
    """The arithmetic before the equals sign, with `more` digits than usual.

    Past the most, a probability that is a simple fraction is written as one.
    """

    def __init__(self, solution: Solution, ahead: bool, more: int) -> None:
        self._solution, self._tree, self._ahead = solution, solution.tree, ahead
        self._more, self._in_fractions = min(more, _MOST_DIGITS), more > _MOST_DIGITS
        self._display = solution.tree.header.display

    def of(self, place: int) -> str:
        left = self._rolled_back(place)
        if not _netted(self._solution, place, self._ahead) or _is_curved(self._solution, place):
            return left
        return self._net(left, place)

    def _net(self, ahead: str, place: int) -> str:
        return ahead + f" + {self._paid(place)}".replace(" + −", " − ")

    def _paid(self, place: int) -> str:
        return self._amount(self._solution.at(place).counted_payoff)

    def _rolled_back(self, place: int) -> str:
        solution, tree, header = self._solution, self._tree, self._tree.header
        if _kind(solution, place) == "end":
            paid = [payoff for step in tree.path(place) if (payoff := solution.at(step).payoff)]
            return _joined(" + ", list(map(self._term, paid))) if len(paid) > 1 else ""
        if tree.kind(place) == "decision":
            return self._picking(header.sign > 0, solution.options(place))
        possible = [child for child in tree.children(place) if solution.at(child).probability]
        if header.criterion != "expected":
            return self._picking((header.criterion == "best") == (header.sign > 0), possible)
        pattern = "{} × u({})" if header.utility else "{} × {}"
        worths = list(map(self._worth, possible))
        if header.utility and _netted(solution, place, self._ahead):  # it goes inside each u()
            worths = [self._net(each, place) for each in worths]
        return _joined(" + ", list(map(pattern.format, map(self._chance, possible), worths)))

    def _amount(self, value: float) -> str:
        usual = amount(value, self._display.decimals)
        if not self._more or "e" in usual:
            return usual
        places = max(2 if self._display.decimals is None else 0, len(usual.partition(".")[2]))
        return amount(value, places + self._more).rstrip("0").rstrip(".")

    def _term(self, value: float) -> str:
        text = self._amount(value)
        return f"({text})" if text.startswith("−") else text

    def _worth(self, child: int) -> str:
        solution = self._solution
        if not self._ahead:
            return self._term(solution.at(child).value)
        payoff = solution.at(child).counted_payoff
        if not payoff or _netted(solution, child, ahead=True):
            return self._term(payoff + solution.at(child).value_ahead)
        paid = self._paid(child)
        if _kind(solution, child) != "end":
            return f"({paid} + {self._term(solution.at(child).value_ahead)})"
        return f"({paid})" if paid.startswith("−") or " " in paid else paid

    def _chance(self, child: int) -> str:
        value, style = self._solution.at(child).probability, self._display.probabilities
        usual = chance(value, self._display)
        if style == "decimal" and abs(value - round(value, 5)) < 1e-13 < value:
            return f"{value:.5f}".rstrip("0").rstrip(".")  # a short one is given in full
        if not self._more or "/" in usual or "e" in usual:
            return usual
        if self._in_fractions and (exact := simple_fraction(value, _LARGEST_DENOMINATOR, 1e-13)):
            return str(exact)
        places = max(3 - 2 * (style == "percent"), len(usual.rstrip("%").partition(".")[2]))
        return probability(value, style, places + self._more)

    def _picking(self, highest: bool, among: list[int]) -> str:
        terms = [text[1:-1] if text[0] == "(" else text for text in map(self._worth, among)]
        comma = "; " if any("," in text for text in terms) else ", "
        return f"{'max' if highest else 'min'}({_joined(comma, terms)})"


class _InFactors(_LeftSide):
    def _paid(self, place: int) -> str:
        return in_notation(self._solution, place)


def _joined(separator: str, terms: list[str]) -> str:
    if len(terms) > _MOST_TERMS:
        terms = [*terms[: _MOST_TERMS - 1], "…", terms[-1]]
    return separator.join(terms)


def rollback_order(tree: Tree, grouping: Grouping | None = None) -> list[int]:
    """Decisions and chance nodes as a person solves them: right to left, and top to bottom."""
    heights = [0] * len(tree)
    for place in reversed(range(1, len(tree))):
        heights[tree.parent(place)] = max(heights[tree.parent(place)], heights[place] + 1)
    shown = (
        p for p, height in enumerate(heights) if height and not (grouping and grouping.hides(p))
    )
    return sorted(shown, key=heights.__getitem__)


class RollbackStep(NamedTuple):
    node: str
    arithmetic: str
    pruning: str = ""


def step_at(solution: Solution, place: int) -> RollbackStep:
    tree, ahead = solution.tree, solution.tree.header.display.ahead
    if not (line := working(solution, place, ahead=ahead)):
        return RollbackStep(tree.describe(place), tr("This path cannot occur."))
    if ahead and tree.header.display.textbook and (factors := working_in_factors(solution, place)):
        line = f"{factors}\n= {line}"
    pruning = ""
    if best := solution.best(place):
        pruning = tr("Keep {names}.", names=listed(map(tree.label, best[:_MOST_TERMS])))
        if pruned := [child for child in tree.children(place) if child not in best]:
            pruning += tr(" Prune {names}.", names=listed(map(tree.label, pruned[:_MOST_TERMS])))
    return RollbackStep(tree.describe(place), line, pruning)


def step_in_words(solution: Solution, place: int) -> str:
    return "\n".join(filter(None, step_at(solution, place)))
