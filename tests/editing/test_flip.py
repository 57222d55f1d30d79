"""Flipping two chance nodes by Bayes' rule."""

import pytest
from pytest import approx

from decisiontree import EditError, event, link, solve
from decisiontree.editing import structure, variables
from decisiontree.editing.flip import flip

from ..building import build, chance, end, example


def screening():
    def result(label, found, missed, **fields):
        return chance(
            label,
            end("+", 10, probability=found),
            end("-", -1, probability=missed),
            name="Test",
            **fields,
        )

    top = chance(
        "",
        result("ill", 0.9, "#", probability="prior", payoff=-100),
        result("well", "#", 0.95, probability="#"),
        name="Health",
    )
    return build(top, {"prior": 0.01})


def test_a_flip_keeps_the_value_and_the_formulas():
    model = screening()
    before = solve(model).value
    flip(model, "root")
    assert structure.labels(model, "root") == ["+", "-"]
    ill_if_positive = model.children(model.children("root")[0])[0]
    assert (solve(model).value, solve(model)[ill_if_positive].probability) == approx(
        (before, 2 / 13)
    )
    variables.define(model, "prior", 0.1)
    assert solve(model)[ill_if_positive].probability == approx(2 / 3)


@pytest.mark.parametrize(
    ("name", "node"), [("machine", "root"), ("bid", "n14"), ("plant_expansion", "n1")]
)
def test_flipping_changes_no_figure_above_it(name, node):
    model = example(name)
    before = solve(model)
    for _ in range(2):
        flip(model, node)
        assert solve(model)[node].value == approx(before[node].value)
        assert solve(model)["root"].information == approx(before["root"].information)


def test_a_flip_that_cannot_be_done_says_why():
    with pytest.raises(EditError, match="another chance node"):
        flip(example("plant_expansion"), "n8")
    model = screening()
    model.update("ill", set={"prior": 0.5})
    with pytest.raises(EditError, match="set “prior”"):
        flip(model, "root")


def disease():
    def tested(label, prior, positive, payoff):
        results = end("+", -3, probability=positive), end("-", probability="#")
        return chance(label, *results, probability=prior, payoff=payoff, name="Test")

    return build(chance("Health", tested("Ill", 0.01, 0.9, -100), tested("Well", "#", 0.05, 0)))


def test_flipping_gives_the_posterior_and_keeps_each_paths_total_and_chance():
    model = disease()
    flip(model, "root")
    paths = {row["path"]: (row["total"], row["probability"]) for row in solve(model).path_records()}
    assert paths == {
        "+ › Ill": approx((-103, 0.01 * 0.9)),
        "+ › Well": approx((-3, 0.99 * 0.05)),
        "- › Ill": approx((-100, 0.01 * 0.1)),
        "- › Well": approx((0, 0.99 * 0.95)),
    }
    ill = model.children(model.children("root")[0])[0]
    assert solve(model)[ill].probability == approx(0.009 / (0.009 + 0.0495))


def quantities_in_turn(second="2", **upper):
    def after(label):
        ends = end("0", "x*y"), end("1", "x*y", years=2, yearly="x", measures={"M": {"payoff": 1}})
        return chance(label, *ends, event="Y", measures={"M": {"payoff": "x"}}, **upper)

    events = {
        "X": event({"3": 0.5, "5": 0.5}, variable="x"),
        "Y": event({"0": 0.75, "1": 0.25}, variable="y", values=[0, second]),
    }
    top = chance("", after("3"), after("5"), event="X")
    return build(top, events=events, measures={"M": {"price": 10}})


def test_values_measures_and_later_years_survive_a_flip():
    flip(model := quantities_in_turn(), "root")
    assert solve(model).value == approx(10 * 4 + 0.25 * (4 * 2 + 2 * 4 + 10))


@pytest.mark.parametrize(
    ("model", "words"),
    [
        (quantities_in_turn(years=1), "Years pass"),
        (quantities_in_turn("x"), "set “x”, so their order matters"),
        (build(chance("", link("a", "root"), link("b", "root"))), "A loop starts"),
    ],
)
def test_what_rests_on_the_order_is_not_flipped(model, words):
    with pytest.raises(EditError, match=words):
        flip(model, "root")
