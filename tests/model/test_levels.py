"""How much of a large or looping model is written out."""

import random

import pytest
from msgspec.structs import replace

from decisiontree import Model
from decisiontree.model.tree import Tree

from ..large_models import Point, drawn, every_feature, option, uncertainties, wells
from ..written_out import WrittenOut


def ids(tree):
    return [tree.id_of(place) for place in tree.subtree()]


def test_a_small_tree_is_whole_and_a_larger_one_only_if_asked():
    assert Tree(uncertainties(4)).is_whole
    assert not Tree(uncertainties(7)).is_whole
    whole = Tree(uncertainties(7), most=100_000)
    assert (whole.is_whole, len(whole.of_kind("end"))) == (True, 3 * 2 * 3**7)


@pytest.mark.parametrize("model", [option(5), wells(10), uncertainties(12)])
def test_the_first_levels_are_few_and_hold_each_of_the_model_s_own_nodes(model):
    tree = Tree(model)
    assert not tree.is_whole
    assert len(tree) <= len(model) + 300
    assert all(node.id in tree for node in model.nodes())


def test_levels_are_whole_so_that_siblings_are_drawn_alike():
    tree = Tree(option(5))
    assert len({tree.depth(place) for place in tree.subtree() if tree.is_stub(place)}) == 1


@pytest.mark.parametrize("seed", range(20))
def test_any_path_can_be_opened_and_every_other_node_is_whole_or_a_stub(seed, monkeypatch):
    for name in ("_WHOLE", "_WHOLE_TIMES", "_FIRST_LEVELS"):
        monkeypatch.setattr(f"decisiontree.model.levels.{name}", 0)
    model = every_feature(seed)
    wanted = random.Random(seed).sample(list(WrittenOut(model).paths()), 4)
    tree = Tree(model, [path.id for path in wanted])
    assert len(set(ids(tree))) == len(tree)
    for path in wanted:
        place = tree.place_of(path.id)
        assert not tree.is_stub(place)
        assert path.parent is None or tree.id_of(tree.parent(place)) == path.parent.id
    for place in tree.subtree():
        branches = [tree.node(child).id for child in tree.children(tree.master_of(place))]
        assert branches == list(model.children(tree.body(place).id))
        assert not (tree.is_stub(place) and tree.children(place))


def test_a_branch_that_is_forced_on_one_path_is_written_out():
    model, deep = option(30), "n3/" * 20 + "n1"
    model.configure(forced=[deep])
    tree = Tree(model)
    assert [tree.id_of(place) for place in tree.subtree() if tree.is_forced(place)] == [deep]


def test_an_id_may_hold_a_slash():
    top = Point("decision").to("stop")
    model = drawn(top.to("again", top).to("once more", top))
    nodes = {node.id: node for node in model.nodes()}
    model = Model([*list(nodes.values())[:-1], replace(nodes["n3"], id="and/or")])
    assert "and/or/" * 15 + "n1" in Tree(model, ["and/or/" * 15 + "n1"])


@pytest.mark.parametrize("wrong", ["", "/", "nothing", "nothing/n1", "n3/nothing"])
def test_an_id_that_names_no_node_opens_nothing(wrong):
    assert ids(Tree(option(5), [wrong])) == ids(Tree(option(5)))
