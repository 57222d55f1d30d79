"""All the text of a tree: a Column for each kind, indexed by row of the outline."""

from decisiontree.analysis.annotation import Annotations
from decisiontree.model.records import Display
from decisiontree.model.tree import Tree
from decisiontree.solver.grouping import Grouping

from .captioner import Captioner
from .visible import VisibleTree

_ROMAN = [(1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"),
          (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")]  # fmt: skip


class Captions:
    def __init__(
        self,
        annotations: Annotations,
        display: Display,
        visible: VisibleTree,
        grouping: Grouping,
        *,
        editing: bool,
        worths: bool,
    ) -> None:
        captioner = Captioner(annotations, display, visible)
        self.label, self.probability = captioner.labels(), captioner.probabilities()
        self.payoff, self.under_branch = captioner.amounts.payoffs(), captioner.under_branches()
        self.outcome, self.yearly = captioner.amounts.outcomes(), captioner.amounts.yearly()
        self.name, self.value = captioner.names(), captioner.values()
        self.under_node = captioner.under_nodes(editing=editing, worths=worths)
        self.total, self.reach = captioner.totals(), captioner.reaches()
        self.terms = captioner.terms
        self.numerals = _number(annotations.solution.tree, grouping) if display.textbook else {}


def _number(tree: Tree, grouping: Grouping) -> dict[int, str]:
    """By place, as in Chinese textbooks: Ⅰ, Ⅱ for decisions and ①, ② for chance nodes.

    They run column by column. Folded nodes count too, so a node has one number in every picture.
    """
    shown = (place for place in tree.subtree() if not grouping.hides(place))
    return numerals_of(tree, sorted(shown, key=tree.depth))


def numerals_of(tree: Tree, order: list[int]) -> dict[int, str]:
    decisions = [place for place in order if tree.kind(place) == "decision"]
    chances = [place for place in order if tree.kind(place) == "chance"]
    numerals = {place: _roman(n) for n, place in enumerate(decisions, 1)}
    return numerals | {place: str(n) for n, place in enumerate(chances, 1)}


def _roman(number: int) -> str:
    if number <= 12:
        return chr(ord("Ⅰ") + number - 1)
    text = ""
    for worth, letters in _ROMAN:
        count, number = divmod(number, worth)
        text += letters * count
    return text
