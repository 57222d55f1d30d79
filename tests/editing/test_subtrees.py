import pytest
from msgspec.structs import replace

from decisiontree import EditError, dumps, solve
from decisiontree.editing import branches, subtrees
from decisiontree.editing.asking import QuestionError

from ..building import build, chance, decision, end
from . import loops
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


def tossing():
    toss = chance("Toss", end("heads", 1), end("tails", years=1), event="Coin")
    return build(decision("", toss), events={"Coin": {"heads": 0.5, "tails": 0.5}}, horizon=1)


@pytest.mark.parametrize(("answer", "value"), [(0, 0.75), (1, 0.5)])
def test_a_loop_through_an_event_asks_whether_each_round_is_a_new_trial(answer, value):
    model = tossing()
    with pytest.raises(QuestionError, match="comes back to “Coin”") as asked:
        subtrees.loop_back(model, "tails", "root")
    assert dumps(model) == dumps(tossing())
    list(asked.value.answers.values())[answer](model)
    assert solve(model).value == value


def test_only_an_end_loops_back_and_only_to_a_node_on_its_way():
    with pytest.raises(EditError, match="Only an end"):
        subtrees.loop_back(launch(), "make", "root")
    with pytest.raises(EditError, match="on the way"):
        subtrees.loop_back(launch(), "drop", "make")


def test_linking_leaves_a_chance_node_on_a_loop_a_fresh_draw():
    model = loops.option()
    subtrees.link(model, "Wait", "root")
    assert not model.header.events
    assert solve(model).value == pytest.approx(4.49, abs=0.005)


def test_a_branch_of_a_loop_moves_with_all_its_figures():
    model = loops.sampling()
    before, choice = model["Look"], branches.insert(model, "Scrap", "decision")
    subtrees.move(model, "Look", "root", 0)
    subtrees.move(model, "Look", choice)
    assert model["Look"] == replace(before, parent=choice)
    assert model.on_loops() == {"root", choice, "Look", "good", "bad"}
