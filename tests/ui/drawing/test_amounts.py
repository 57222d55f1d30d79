"""The textbook's figure."""

import pytest

from decisiontree import Display, build, decision, end
from tests import exam

from .scenes import assert_nothing_overlaps, scene_of

pytestmark = pytest.mark.usefixtures("qapp")
MODELS = [exam.in_factors, exam.in_years]


def drawn(model, **display):
    shown = Display(textbook=True, ahead=True, information=False, **display)
    assert_nothing_overlaps(scene := scene_of(model(display=shown)))
    found = {}
    marks = (mark for place in scene.visible.places for mark in scene.layout.marks(place))
    for mark in (*marks, *scene.marks):
        found.setdefault(mark.part, []).extend(mark.text.lines)
    return found


@pytest.mark.parametrize("model", MODELS)
def test_it_gives_the_amounts_as_stated_and_the_values_net(model):
    texts = drawn(model)
    assert texts["ruler"] == ["First 3 years", "Next 7 years"]
    assert texts["total"][::2] == ["100", "−20", "−20", "95", "−20", "40", "30", "30"]
    assert texts["total"][1::2] == ["7", "7", "10", "7", "7", "7", "7", "10"]
    assert texts["value"][:2] == ["105.10", "62.53"]
    assert drawn(model, net=False)["value"][:2] == ["105.10", "362.53"]


@pytest.mark.parametrize("model", MODELS)
def test_an_exercise_gives_nothing_away(model):
    texts = drawn(model, unsolved=True)
    assert texts["value"] == ["_______"] * 7
    assert {*texts["payoff"], *texts.get("yearly", ())} == {
        "−300", "−160", "−140", "100 a year for 3 years", "40 a year for 3 years"
    }  # fmt: skip
    assert texts["total"] == drawn(model)["total"]
    assert "The discount rate is 10% a year." in texts["subtitle"]


@pytest.mark.parametrize("model", MODELS)
def test_formulas_are_in_factors_and_the_rest_is_a_number(model):
    texts = drawn(model, formulas=True)
    assert {"95(P/A,10%,7)(P/F,10%,3)", "−140(P/F,10%,3)"} <= set(texts["payoff"])
    assert set(texts["probability"]) == {"0.7", "0.3", "0.9", "0.1"}


def test_money_with_no_place_on_a_ruler_keeps_its_formula_in_an_exercise():
    def model(**header):
        options = end("late", "5*annuity(8%,2)*discount(8%,4)"), end("other", "9/1.1^2")
        return build(decision("", *options), **header)

    texts = drawn(model, unsolved=True)
    assert texts["payoff"] == ["5(P/A,8%,2)(P/F,8%,4)", "9/1.1^2"]
    assert not {"ruler", "total"} & set(texts)
