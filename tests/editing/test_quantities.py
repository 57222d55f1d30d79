import pytest
from pytest import approx

from decisiontree import EditError, Header, Model, Variable, solve
from decisiontree.checked_editing.uniting import unite
from decisiontree.editing.lookalikes import open_questions
from decisiontree.editing.quantities import define, draw
from decisiontree.model.records import Correlation
from decisiontree.model.tree import Tree

from ..building import gamble
from .trees import two_plants

POINTS = [(1, 0.3), (2, 0.4), (3, 0.3)]


def test_an_unanswered_question_stays_open():
    model = two_plants()
    draw(model, [define(model, "price", POINTS)], ["root"])
    assert len(open_questions(Tree(model))) == 1
    unite(model, ["large", "small"])
    assert 25 in [approx(each) for each in solve(model)["root"].information.values()]


def test_several_ends_meet_one_uncertainty():
    model = gamble()
    made = draw(model, [define(model, "price", POINTS)], ["win", "lose", "pass"])
    assert [model[each].event for each in made] == ["price"] * 3


def test_no_path_meets_it_twice():
    model = gamble()
    assert len(draw(model, [define(model, "price", POINTS)], ["play", "win", "pass"])) == 2
    assert model["win"].kind == "end"


def test_several_follow_one_another_and_are_each_drawn_once():
    model = Model()
    (last,) = draw(model, [define(model, name, POINTS) for name in ("Unit cost", "b", "c")])
    for end in model.children(last):
        model.update(end, payoff="Unit_cost * b * c")
    assert (len(model), solve(model).value) == (10, approx(8))
    assert model.header.called("Unit_cost") == "Unit cost"


def test_it_takes_the_place_of_a_variable_and_keeps_what_was_said_of_it():
    model = gamble(win="p", variables={"p": Variable(9, label="the price", unit="$", source="Bid")})
    draw(model, [define(model, "the price", POINTS)], ["root"])
    event = model.header.events["the price"]
    assert (model.header.variables, event.variable, event.unit) == ({}, "p", "$")
    assert {each.source for each in event.assumptions} == {"Bid"}
    assert solve(model)["win"].value == 1


def test_a_correlation_is_not_lost_by_drawing_one_of_its_variables():
    drawn = {name: Variable(0, distribution="normal(0, 1)") for name in "ab"}
    model = Model([], Header(variables=drawn, correlations=[Correlation("a", "b", 0.5)]))
    with pytest.raises(EditError, match="correlated"), model.recording():
        define(model, "a", [(1, 0.5), (2, 0.5)])
    assert model.header.correlations
