import pytest
from pytest import approx

from decisiontree import dumps, solve
from decisiontree.editing import branches, subtrees
from decisiontree.editing.asking import QuestionError

from ..building import build, decision, end, gamble
from .trees import oil_case, paste, two_years

GO_ON = ["Go on high", "Go on low"]


def asked(model, change):
    before = dumps(model)
    with pytest.raises(QuestionError, match="“Demand” has already") as caught, model.recording():
        change(model)
    assert dumps(model) == before
    return caught.value.answers


def test_a_copied_test_depends_on_the_copied_state():
    model = oil_case()
    (again,) = paste(model, "root", ["n5"])
    assert model.header.events["Seismic result 2"].given == ["Oil 2"]
    solution, (blind, _) = solve(model), model.children(again)
    for prefix in ("", "n8/", "n10/"):
        assert solution[prefix + again].value_ahead == approx(22.5)
        assert solution[prefix + blind].information["Seismic result 2"] == approx(12.5)


def test_a_second_test_of_the_same_state_stays_a_test_of_it():
    model = oil_case()
    branches.convert(model, "n8", "end")
    paste(model, "n7", ["n8"])
    assert model.header.events["Seismic result 2"].given == ["Oil"]
    assert "Oil 2" not in model.header.events


@pytest.mark.parametrize(
    ("answer", "value"), [("A new trial", 10), ("The same outcome as before", 30)]
)
def test_a_linked_paste_below_its_own_event_asks(answer, value):
    model = two_years()
    asked(model, lambda m: paste(m, "One", GO_ON, linked=True))[answer](model)
    assert solve(model)["Two"].value == approx(value)
    assert sum(node.link is not None for node in model.nodes()) == (1 if value == 10 else 2)


@pytest.mark.parametrize(
    ("answer", "value"), [("A new trial", 5), ("The same outcome as before", 50)]
)
def test_a_move_below_its_own_event_asks(answer, value):
    model = two_years()
    subtrees.link(model, "One", "root")
    asked(model, lambda m: subtrees.move(m, "One", GO_ON[0]))[answer](model)
    solution = solve(model)
    assert solution["One"].value_ahead == approx(value)
    assert model.body(model.children("root")[-1]).event == "Demand"


def test_one_paste_onto_two_ends_makes_one_uncertainty():
    model = gamble()
    first, second = paste(model, "play", ["win", "lose"])
    assert (model[first].event, model[second].event) == ("Toss 2", "Toss 2")
    assert solve(model).value == approx(50)


def test_it_is_one_uncertainty_where_only_one_end_is_below_the_original():
    model = gamble()
    assert {model[each].event for each in paste(model, "play", ["pass", "win"])} == {"Toss 2"}


@pytest.mark.parametrize("linked", [False, True])
def test_a_paste_from_elsewhere_is_one_uncertainty_and_keeps_its_own_branch(linked):
    model = build(decision("", end("a", 7), decision("b", end("c"))))
    first, second = paste(model, "play", ["a", "b"], linked=linked, source=gamble())
    assert model.body(first).event == model.body(second).event == "Toss"
    assert (model[second].branch, model[second].payoff) == ("play", 0)
