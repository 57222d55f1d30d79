"""Pooled draws give the best plan for each band of one variable."""

import pytest
from pytest import approx
from scipy import stats

from decisiontree import Utility
from decisiontree.analysis.simulation import simulate

from ..analysis.near import near
from ..building import build, decision, end, gamble, uncertain


def test_the_value_of_each_variable_alone():
    model = build(decision("", end("go", "x + y + 0*z"), end("stay")), {"x": 0, "y": 0, "z": 0})
    found = simulate(
        uncertain(model, x="normal(0, 4)", y="normal(0, 3)", z="uniform(0, 1)"), 100_000, 3
    )
    peak = stats.norm.pdf(0)
    assert near(found.evpi, 5 * peak)
    assert all(near(found.each[name], sd * peak) for name, sd in (("x", 4), ("y", 3), ("z", 0)))


def test_draws_are_pooled_by_their_chance_of_reaching_each_end():
    """Knowing p, bet if it is above 1/2. That gains the mean of max(0, 20p − 10), or 2.5."""
    model = gamble(win="10 + noise", lose=-10, p="p", variables={"p": 0.5, "noise": 0})
    found = simulate(uncertain(model, p="uniform(0, 1)", noise="normal(0, 0.1)"), 20_000, 1)
    assert near(found.each["p"], 2.5)


@pytest.mark.parametrize("utility", [None, Utility("exponential", 1e4)])
def test_the_lesser_of_two_variables_is_valued_closely(utility):
    model = build(decision("", end("go", "x + y"), end("stay")), {"x": 0, "y": 0}, utility=utility)
    found = simulate(uncertain(model, x="normal(0, 4)", y="normal(0, 3)"), 40_000, 1)
    assert found.each["y"].value == approx(3 * stats.norm.pdf(0), rel=0.1)
