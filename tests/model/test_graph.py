import pickle

import pytest

from decisiontree import DecisionTreeError, Model, ModelError, Node, dumps, solve

from ..building import gamble
from ..editing.trees import surveyed


def test_a_missing_id_is_named_and_is_still_a_key_error():
    model = gamble()
    for ask in (
        model.__getitem__,
        model.children,
        model.subtree,
        model.update,
        model.discard,
        solve(model).__getitem__,
    ):
        with pytest.raises(DecisionTreeError, match="no node with the id “wni”") as caught:
            ask("wni")
        assert isinstance(caught.value, KeyError)
        assert caught.value.args == ("wni",)


def test_each_nested_block_has_its_own_undo():
    model = gamble()
    start = dumps(model)
    with model.recording() as outer:
        model.update("win", payoff=1)
        middle = dumps(model)
        with model.recording() as inner:
            model.update("win", payoff=2)
            model.discard("lose")
            model.configure(title="Inner")
        model.apply(model.apply(inner))
        model.apply(inner)
        assert dumps(model) == middle
        with model.recording():
            model.reorder("root", ["pass", "play"])
            model.configure(unit="$")
        model.update("pass", payoff=3)
    end = dumps(model)
    redo = model.apply(outer)
    assert dumps(model) == start
    model.apply(redo)
    assert dumps(model) == end


def test_an_inner_block_that_fails_undoes_only_itself():
    model = gamble()
    with model.recording() as outer:
        model.update("win", payoff=1)
        with pytest.raises(ZeroDivisionError), model.recording():
            model.update("lose", payoff=2)
            model.update("win", payoff=1 / 0)
        model.update("pass", payoff=3)
    assert [model[each].payoff for each in ("win", "lose", "pass")] == [1, -50, 3]
    model.apply(outer)
    assert dumps(model) == dumps(gamble())


def test_a_new_root_takes_two_steps():
    model = gamble()
    with model.restructuring():
        model.update("root", parent="top")
        model.put(Node(id="top", kind="decision"))
    assert (model.root, model.children("top"), solve(model).value) == ("top", ["root"], 25)


@pytest.mark.parametrize(
    "step",
    [
        lambda model: model.discard("play"),
        lambda model: model.put(Node(id="top", kind="decision")),
        lambda model: model.put(Node(id="new", parent="nowhere", kind="end")),
        lambda model: (model.update("win", link="play", name="Again"), model.nodes()),
    ],
)
def test_restructuring_that_ends_in_no_tree_is_undone(step):
    model = gamble()
    with pytest.raises(ModelError), model.restructuring():
        step(model)
    assert (dumps(model), len(model.graph), model.root) == (dumps(gamble()), 5, "root")


def test_an_undo_that_no_longer_fits_is_refused():
    model = gamble()
    with model.recording() as undo:
        model.put(Node(id="new", parent="root", kind="decision"))
    model.update("pass", parent="new")
    before = dumps(model)
    with pytest.raises(ModelError, match="“new” cannot be removed"):
        model.apply(undo)
    assert dumps(model) == before


@pytest.mark.parametrize("order", [["play"], ["play", "play"], ["play", "win"]])
def test_an_order_lists_each_branch_once(order):
    with pytest.raises(ModelError, match="each branch of node “root” once"):
        gamble().reorder("root", order)


def test_reading_and_solving_leave_every_attribute_as_it_was():
    model, twin = surveyed(), surveyed()
    for each in (model, twin):
        each.update("good", payoff=20)
        _ = each.graph.nodes, each.graph.adj  # networkx makes these views on first use
    before = pickle.dumps(model)
    model.check_size()
    solve(model).node_records()
    dumps(model)
    assert pickle.dumps(model) == before
    assert solve(pickle.loads(before)).value == solve(twin).value


def test_a_copy_is_edited_apart():
    model = gamble()
    other = model.copy()
    other.update("win", payoff=250)
    assert (solve(model).value, solve(other).value, len(Model().copy())) == (25, 100, 0)
