"""The numbers of nodes, as in Chinese textbooks: Ⅰ, Ⅱ for decisions and 1, 2 for chance nodes."""

from ..model.tree import Tree
from ..solver.grouping import Grouping

_ROMAN = [(1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"),
          (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")]  # fmt: skip
_CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"  # the bundled fonts have no more


def node_numerals(tree: Tree, grouping: Grouping) -> dict[int, str]:
    """By place, column by column. Folded nodes count too, so a node has one number everywhere."""
    shown = (place for place in tree.subtree() if not grouping.hides(place))
    return numerals_of(tree, sorted(shown, key=tree.depth))


def in_a_sentence(numerals: dict[int, str]) -> dict[int, str]:
    """With each chance node's number in its circle, if there is one for all of them."""
    if sum(map(str.isdecimal, numerals.values())) > len(_CIRCLED):
        return numerals
    return {p: _CIRCLED[int(n) - 1] if n.isdecimal() else n for p, n in numerals.items()}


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
