"""Simulation."""

import math

import numpy as np
import pytest
from pytest import approx
from scipy import optimize, stats

from decisiontree import DecisionTreeError, Event, Utility, solve
from decisiontree.analysis.simulation import simulate

from ..building import LOG, build, chance, decision, end, example, gamble, uncertain
from .near import near


def test_simulated_information_under_a_logarithm_is_a_price():
    model = build(
        decision("", end("bet", "if(x < 0.5, 100, 400)"), end("sure", 220)), {"x": 0}, utility=LOG
    )
    found = simulate(uncertain(model, x="uniform(0, 1)"), 20_000, 1)
    assert near(found.evpi, optimize.brentq(lambda c: (220 - c) * (400 - c) - 220**2, 0, 200))


def test_a_drawn_prior_is_revised_by_bayes():
    known = {
        "s": Event(["up", "down"], [], [["p", "#"]]),
        "t": Event(["+", "-"], ["s"], [[0.8, "#"], [0.2, "#"]]),
    }
    act = (chance("go", end("up", 10), end("down", -10), event="s"), end("stop"))
    model = build(
        chance("", decision("+", *act), decision("-", *act), event="t"), {"p": 0.5}, events=known
    )
    assert near(simulate(uncertain(model, p="beta(2, 2)"), 20_000, 1).mean, 3)


@pytest.mark.parametrize(
    ("p", "win", "words"), [("x", 1, "not between 0 and 1"), (0.5, "sqrt(x)", "no value")]
)
def test_an_invalid_draw_is_reported(p, win, words):
    solution = uncertain(gamble(win=win, p=p, variables={"x": 0.5}), x="normal(0.5, 0.3)")
    with pytest.raises(DecisionTreeError, match=f"such as x = .*{words}"):
        simulate(solution, 1000, 1)


@pytest.mark.parametrize("utility", [None, Utility("exponential", 1e6)])
def test_the_standard_error_is_the_spread_over_the_root_of_the_draws(utility):
    model = build(decision("", end("go", "x"), end("stay", -1)), {"x": 0}, utility=utility)
    found = simulate(uncertain(model, x="normal(0, 20)"), 10_000, 1)
    # From 40 folds, the error itself is known to about a ninth.
    assert (found.mean.error, found.worth.error) == approx((0.2, 0.2), rel=0.35)
    assert found.option_means[0].error == approx(0.2, rel=0.35)
    assert found.evpi.error == approx(0.2 * 0.58, rel=0.35)  # that of max(0, −x − 1)


def test_a_choice_that_turns_in_a_tail_gives_its_variable_a_value():
    sigma = math.sqrt(math.log(1 + 1.5**2))
    claim = stats.lognorm(sigma, scale=100 * math.exp(-(sigma**2) / 2))
    evpi = claim.expect(lambda x: x - 700, lb=700)
    found = simulate(solve(example("advice/tail_claim")), 100_000, 1)
    assert near(found.each["claim"], evpi)
    assert found.each["claim"].error < evpi / 4
    assert found.each["fee"].value == 0


def test_a_model_on_typed_values_is_still_drawn():
    model = example("advice/skewed_cost")
    model.configure(typed_values=True)
    assert (solve(model).value, simulate(solve(model), 1000, 1).worth.value) == (30, 15)


def test_a_distribution_that_every_path_overrides_is_pointed_out():
    with pytest.raises(DecisionTreeError, match=r"“price” has no effect.*“70”"):
        simulate(uncertain(example("advice/set_figures"), price="normal(90, 9)"), 1000, 1)


def test_the_error_of_a_price_matches_its_scatter_over_seeds():
    """So steep a curve makes the price far less than what free information would add."""
    utility = Utility("points", points=[(0, 0), (10, 0.9), (110, 1)])
    top = decision("", end("bet", "if(x < 0.5, 0, 110)"), end("sure", 10))
    solution = uncertain(build(top, {"x": 0}, utility=utility), x="uniform(0, 1)")
    found = [simulate(solution, 1000, seed).evpi for seed in range(12)]
    values, errors = np.array(found).T
    assert 1 / 3 < errors.mean() / values.std(ddof=1) < 3


def test_progress_never_goes_back_between_variables():
    model = build(decision("", end("go", "x + y"), end("stay")), {"x": 0, "y": 0})
    shares = []
    simulate(uncertain(model, x="normal(0, 4)", y="normal(0, 3)"), 1000, 1, shares.append)
    assert shares == sorted(shares)
    assert 0.65 < shares[-1] <= 1
