from pytest import approx

from decisiontree import solve
from decisiontree.checked_editing.uniting import unite
from decisiontree.editing.lookalikes import open_questions
from decisiontree.editing.quantities import add_quantity, add_quantity_at
from decisiontree.model.tree import Tree

from ..building import gamble
from .trees import two_plants

POINTS = [(1, 0.3), (2, 0.4), (3, 0.3)]


def test_an_unanswered_question_stays_open():
    model = two_plants()
    add_quantity(model, "root", "price", POINTS)
    assert len(open_questions(Tree(model))) == 1
    unite(model, ["large", "small"])
    assert 25 in [approx(each) for each in solve(model)["root"].information.values()]


def test_several_ends_meet_one_uncertainty():
    model = gamble()
    made = add_quantity_at(model, ["win", "lose", "pass"], "price", POINTS)
    assert [model[each].event for each in made] == ["price"] * 3


def test_no_path_meets_it_twice():
    model = gamble()
    assert len(add_quantity_at(model, ["play", "win", "pass"], "price", POINTS)) == 2
    assert model["win"].kind == "end"
