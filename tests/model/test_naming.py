from decisiontree.model.tree import Tree

from ..building import build, chance, decision, end


def test_an_outcome_of_two_uncertainties_says_whose_it_is():
    price = chance("Sell", end("High"), end("Fair"), name="Price")
    tree = Tree(build(decision("", price, chance("Make", end("High"), name="Cost"))))
    assert [tree.names.step(place) for place in (2, 3, 5)] == [
        "Price = High",
        "Fair",
        "Cost = High",
    ]


def test_siblings_with_one_label_or_none_are_numbered():
    tree = Tree(build(decision("", end("Sell"), end("Sell"), end())))
    assert list(map(tree.label, (1, 2, 3))) == ["Sell", "Sell (2)", "Option 3"]
