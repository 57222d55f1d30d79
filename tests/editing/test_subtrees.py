import pytest

from decisiontree import EditError, dumps, solve
from decisiontree.editing import subtrees

from ..building import build, decision, end
from .trees import launch, oil_case


def test_linked_copies_read_their_own_set_values():
    top = decision("", decision("a", end("go", "x"), set={"x": 1}), end("b", set={"x": 7}))
    model = build(top)
    subtrees.link(model, "a", "b")
    assert solve(model).value == 7


def test_a_refused_edit_leaves_no_trace():
    model = launch()
    before = dumps(model)
    with pytest.raises(EditError, match="can have linked copies"), model.recording():
        subtrees.link(model, "drop", "root")
    assert dumps(model) == before


def test_moving_keeps_the_branch_and_reorders():
    model = launch()
    subtrees.move(model, "drop", "root", 0)
    assert model.children("root") == ["drop", "make"]
    subtrees.move(model, "good", "root")
    assert (model["good"].probability, solve(model).value) == (None, 15)


def test_a_linked_copy_cannot_be_moved_into_its_master():
    with pytest.raises(EditError, match="into itself"):
        subtrees.move(oil_case(), "n8", "n2", new_trial=True)


def test_a_branch_moved_down_lands_before_the_sibling_at_that_index():
    model = build(decision("", end("a"), end("b"), end("c")))
    subtrees.move(model, "a", "root", 2)
    assert model.children("root") == ["b", "a", "c"]
