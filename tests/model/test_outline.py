from decisiontree.model.outline import Outline
from decisiontree.model.tree import Tree

from ..building import gamble


def test_a_folded_node_hides_what_follows_unless_the_outline_starts_below_it():
    model = gamble()
    model.update("play", folded=True)
    tree = Tree(model)
    whole = Outline.of(tree)
    assert (whole.places.tolist(), whole.children[0], whole.row(2)) == ([0, 1, 4], [1, 2], None)
    assert Outline.of(tree, top=2).places.tolist() == [2]
