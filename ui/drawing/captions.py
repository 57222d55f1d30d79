"""All the text of a tree, by kind and by place."""

from decisiontree.analysis.highlights import Highlights
from decisiontree.model.records import Display
from decisiontree.model.tree import Tree

from .showing import Showing
from .wording import Wording

_ROMAN = [(1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"),
          (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")]  # fmt: skip


class Captions:
    def __init__(
        self, highlights: Highlights, display: Display, showing: Showing, *, editing: bool
    ) -> None:
        wording = Wording(highlights, display, showing)
        self.label, self.probability = wording.labels(), wording.probabilities()
        self.payoff, self.under_branch = wording.payoffs(), wording.under_branches()
        self.name, self.value = wording.names(), wording.values()
        self.under_node = wording.under_nodes(editing=editing)
        self.total, self.reach = wording.totals(), wording.reaches()
        self.terms = wording.terms
        self.numerals = highlights.solution.tree.of_shape(_number) if display.textbook else {}


def _number(tree: Tree) -> dict[int, str]:
    """Column by column, as Chinese textbooks do: Ⅰ, Ⅱ for decisions and ①, ② for chance.

    Hidden nodes count too, so that a node has the same number in every picture.
    """
    order = sorted(range(len(tree)), key=tree.depths.__getitem__)
    decisions = [place for place in order if tree.bodies[place].kind == "decision"]
    chances = [place for place in order if tree.bodies[place].kind == "chance"]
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
