"""Every key that bears on the value is noticed, and blamed for its own effect alone."""

import pytest
from msgspec.structs import replace
from pytest import approx

from decisiontree import Event, Header, Measure, Node, Sample, Utility, Variable, solve
from decisiontree.analysis.bridge import bridge
from decisiontree.analysis.differences import Differences
from decisiontree.editing import variables
from decisiontree.explain.bridge import step_in_words
from decisiontree.model.records import Correlation

from ..building import build, chance, decision, end, gamble

COMPARED = {
    Header: "objective criterion discount_rate horizon measures utility typed_values variables "
    "correlations events observed forced workbooks",
    Node: "id parent branch payoff probability when set years yearly measures forced kind name "
    "event link",
    Event: "outcomes given probabilities sample variable values repeated",
    Sample: "model size rates lot cuts",
    Variable: "value distribution",
    Measure: "price discount_rate",
}
WITHOUT_EFFECT = (
    "title description unit display assumptions scenarios in_force texts studies separate note "
    "folded nudge label source low high fixed_cost unit_cost better"
)


@pytest.mark.parametrize("record", COMPARED)
def test_a_new_key_must_be_compared_or_have_no_effect(record):
    assert set(record.__struct_fields__) <= {*COMPARED[record].split(), *WITHOUT_EFFECT.split()}


def product(rank, bonus=0):
    drawn = {name: Variable(10, distribution="normal(10, 2)") for name in "xy"}
    top = decision("", chance("go", end("sell", "x * y", probability=1), payoff=bonus), end("stay"))
    return build(top, drawn, correlations=[Correlation("x", "y", rank)])


def steps(old, new):
    found = bridge(old, new)
    return [(step_in_words(found, step), approx(step.change)) for step in found.steps]


def test_a_correlation_is_a_step_of_its_own():
    effect = solve(product(0.8)).value - solve(product(0.2)).value
    (_, of_bonus), last = steps(product(0.2), product(0.8, bonus=5))
    assert (of_bonus, last) == (5, ("Changed: the correlations", effect))


def test_a_correlation_is_not_blamed_for_a_new_name():
    variables.rename(new := product(0.8), "x", "price")
    assert all(change == 0 for _, change in steps(product(0.8), new)[1:])


def test_a_variance_and_a_deviation_are_not_taken_for_one_figure():
    old, new = (gamble(win="x^2", variables={"x": 0}) for _ in range(2))
    variables.describe(old, "x", distribution="N(20, 4)")
    variables.describe(new, "x", distribution="N(20, σ = 4)")
    assert [words for words, _ in steps(old, new)] == ["Changed: the variable “x”"]
    assert Differences(old, new).nodes() == {"win"}


def test_a_node_that_reads_a_changed_distribution_is_marked():
    old, new = product(0.2), product(0.2)
    variables.describe(new, "x", distribution="normal(11, 2)")
    assert Differences(old, new).nodes() == {"sell"}


def test_outcomes_that_change_places_are_not_just_renamed():
    top = chance("", end("up", 10), end("down"), event="Market")
    old, new = (build(top, events={"Market": {"up": 0.8, "down": 0.2}}) for _ in range(2))
    new.update("up", branch="down")
    new.update("down", branch="up")
    assert [change for _, change in steps(old, new)] == [-6]


def test_a_risk_tolerance_is_noticed_though_the_criterion_changes_too():
    curve = Utility("exponential", 500)
    old = gamble(utility=curve)
    new = gamble(utility=replace(curve, risk_tolerance=200), criterion="best")
    assert [each.key for each in Differences(old, new).shape] == ["utility"]
