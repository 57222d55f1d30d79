from decisiontree.model.tree import Tree

from ..building import gamble


def test_a_linked_copy_has_places_of_its_own():
    model = gamble()
    model.update("pass", kind="chance", link="play")
    tree = Tree(model)
    assert list(map(tree.id_of, tree.subtree(4))) == ["pass", "pass/win", "pass/lose"]
    assert (tree.copies("win"), tree.path(6), tree.decision_above(6)) == ([2, 5], [4, 6], 0)
    assert (tree.node(4).branch, tree.body(4).name, tree.records()) == (
        "pass",
        "Toss",
        model.nodes(),
    )
