"""Simulation."""

import math
import random

import pytest
from pytest import approx
from scipy import optimize, stats

from decisiontree import DecisionTreeError, Event, Utility, solve
from decisiontree.analysis.simulation import simulate
from decisiontree.editing import variables

from ..building import LOG, build, chance, decision, end, example, gamble, random_model, uncertain


def near(estimate, value):
    return abs(estimate.value - value) <= 4 * estimate.error + 0.02 * abs(value)


def test_later_decisions_do_not_see_the_draw():
    found = simulate(solve(example("later_choice")), 40_000, 1)
    assert found.mean.value == approx(10.6)
    assert near(found.evpi, 0.08)
    assert near(found.wins[0], 0.4)
    assert simulate(solve(example("later_choice")), 40_000, 1).evpi == found.evpi


def test_a_later_decision_learns_of_the_draw_from_what_its_path_reveals():
    def toss(label):
        return chance(label, end("heads", 1, probability="p"), end("tails", -1, probability="#"))

    top = chance(
        "",
        *(
            decision(label, toss("bet"), end("pass"), probability=p)
            for label, p in (("H", "p"), ("T", "#"))
        ),
    )
    found = simulate(uncertain(build(top, {"p": 0.5}), p="uniform(0, 1)"), 60_000, 2)
    assert near(found.mean, 1 / 6)  # after heads, the chance of another is 2/3
    assert found.results.mean == approx(1 / 6, abs=0.02)


def test_the_value_of_each_variable_alone():
    model = build(decision("", end("go", "x + y + 0*z"), end("stay")), {"x": 0, "y": 0, "z": 0})
    found = simulate(
        uncertain(model, x="normal(0, 4)", y="normal(0, 3)", z="uniform(0, 1)"), 100_000, 3
    )
    peak = stats.norm.pdf(0)
    assert near(found.evpi, 5 * peak)
    assert all(near(found.each[name], sd * peak) for name, sd in (("x", 4), ("y", 3), ("z", 0)))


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


@pytest.mark.parametrize("seed", range(6))
def test_each_option_is_simulated_under_its_own_best_plan(seed):
    """Payoffs are linear in the draws, so each option's mean is its value at their means."""
    rng = random.Random(seed)
    model = random_model(rng, 4)
    variables.define(model, "v", 1)
    variables.describe(model, "v", distribution="uniform(0.99, 1.01)")
    for node in model.nodes()[1:]:
        model.update(node.id, payoff=f"{node.payoff} * v + {rng.random():.3f}")
    found = simulate(solution := solve(model), 2000, seed)
    assert [each.value for each in found.option_means] == approx(
        solution.at_each(found.options).value, abs=0.02
    )


@pytest.mark.parametrize("utility", [None, Utility("exponential", 1e6)])
def test_the_standard_error_is_the_spread_over_the_root_of_the_draws(utility):
    model = build(decision("", end("go", "x"), end("stay", -1)), {"x": 0}, utility=utility)
    found = simulate(uncertain(model, x="normal(0, 20)"), 10_000, 1)
    # From 40 folds, the error itself is known to about a ninth.
    assert (found.mean.error, found.worth.error) == approx((0.2, 0.2), rel=0.35)
    assert found.option_means[0].error == approx(0.2, rel=0.35)
    assert found.evpi.error == approx(0.2 * 0.58, rel=0.35)  # that of max(0, −x − 1)


def test_what_was_observed_revises_the_draws():
    """After one success the chance is beta(2, 1), with a mean of 2/3."""
    found = simulate(solve(example("advice/unknown_chance"), {"First": "ok"}), 40_000, 1)
    assert near(found.mean, 20 / 3)
    assert near(found.wins[0], 1 - 0.6**2)


def test_the_path_to_a_decision_revises_its_options():
    found = simulate(solve(example("advice/unknown_chance")), 40_000, 1)
    assert near(found.option_means[0], 20 / 3)
    assert near(found.wins[0], 1 - 0.6**2)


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
