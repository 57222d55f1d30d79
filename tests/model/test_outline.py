from decisiontree.model.outline import Outline, closed_copies, goes_back
from decisiontree.model.tree import Tree

from ..building import gamble
from ..large_models import cohort


def test_a_folded_node_hides_what_follows_unless_the_outline_starts_below_it():
    model = gamble()
    model.update("play", folded=True)
    tree = Tree(model)
    whole = Outline.of(tree)
    assert (whole.places.tolist(), whole.children[0], whole.row(2)) == ([0, 1, 4], [1, 2], None)
    assert Outline.of(tree, top=2).places.tolist() == [2]


def test_the_copies_of_a_loop_are_closed_until_each_is_opened():
    def leaves(*opened):
        tree = Tree(cohort(), opened)
        outline = Outline.of(tree, closed=closed_copies(tree, opened))
        places = outline.places[outline.shape.leaves & ~outline.shape.is_end].tolist()
        return {tree.id_of(place): goes_back(tree, place) for place in places}

    assert leaves() == {"stays": True, "lingers": True}
    assert leaves("stays") == {"stays/stays": True, "stays/ill": False, "lingers": True}
