"""Attitudes to risk."""

import math

import numpy as np
import pytest
from pytest import approx

from decisiontree import Event, Utility, solve
from decisiontree.analysis.dials import payoff_dial
from decisiontree.analysis.risk import risk_profile
from decisiontree.analysis.sensitivity import one_way
from decisiontree.solver.attitudes import tolerance_from_bet

from ..building import build, chance, decision, end, even, example, gamble


@pytest.mark.parametrize(
    ("utility", "u"),
    [
        (Utility("logarithmic", wealth=10), lambda x: math.log(10 + x)),
        (Utility("power", wealth=10, exponent=0.5), lambda x: math.sqrt(10 + x)),
        (Utility("power", wealth=10, exponent=-2), lambda x: -((10 + x) ** -2)),
        (
            Utility("points", points=[(-10, 0), (0, 0.6), (20, 1)]),
            lambda x: np.interp(x, [-10, 0, 20], [0, 0.6, 1]),
        ),
    ],
)
def test_curves_apply_to_path_totals_and_information_is_an_indifference_price(utility, u):
    model = example("new_product")
    model.configure(utility=utility)
    solution = solve(model)
    posterior = np.array([0.1625, 0.075, 0.045]) / 0.2825
    best = max(u(-0.6), sum(p * u(x) for p, x in zip(posterior, (14.4, 0.4, -6.6), strict=True)))
    assert u(solution["after0"].value) == approx(best)
    price = solution["after0"].information["state"]
    informed = sum(p * u(x - price) for p, x in zip(posterior, (14.4, 0.4, -0.6), strict=True))
    assert informed == approx(best)


def test_a_total_outside_the_curve_is_a_named_problem():
    solution = solve(gamble(utility=Utility("logarithmic", wealth=50)))
    assert [(p.node, "-50" in p.message.replace("−", "-")) for p in solution.problems] == [
        ("lose", True)
    ]
    assert solution.value is None


@pytest.mark.parametrize(("criterion", "value"), [("worst", 1), ("best", 5)])
def test_worst_and_best_cases_ignore_what_cannot_occur(criterion, value):
    ends = [end(str(x), x, probability=p) for x, p in ((-9, 0), (1, 0.5), (5, 0.5), (9, 0))]
    assert solve(build(chance("", *ends), criterion=criterion)).value == value


@pytest.mark.parametrize(("criterion", "cost"), [("worst", 9), ("best", 1)])
def test_the_worst_cost_is_the_highest(criterion, cost):
    solution = solve(build(even("", 1, 5, 9), criterion=criterion, objective="minimize"))
    profile = risk_profile(solution)
    assert (solution.value, profile.worst, profile.best) == (cost, 9, 1)


@pytest.mark.parametrize(("totals", "outside"), [((-150, 90), []), ((-90, 150), ["1"])])
def test_costs_come_out_of_the_wealth(totals, outside):
    utility = Utility("logarithmic", wealth=100)
    solution = solve(build(even("", *totals), utility=utility, objective="minimize"))
    assert [problem.node for problem in solution.problems] == outside


def test_a_varied_cost_stops_at_the_wealth():
    utility = Utility("logarithmic", wealth=100)
    solution = solve(build(even("", 10, 60), utility=utility, objective="minimize"))
    assert one_way(solution, None, payoff_dial(solution, 2)).checked == approx((0, 100))


@pytest.mark.parametrize("stake", [100, 1e9])
def test_exponential_utility_does_not_overflow(stake):
    model = gamble(win=stake, lose=-stake, utility=Utility("exponential", 100))
    expected = -stake - 100 * math.log(0.5 + 0.5 * math.exp(-2 * stake / 100))
    assert solve(model)["play"].value == approx(expected, rel=1e-12)


def test_the_risk_tolerance_from_a_bet_makes_that_bet_worth_nothing():
    utility = Utility("exponential", tolerance_from_bet(100))
    assert solve(gamble(win=100, lose=-50, utility=utility))["play"].value == approx(0, abs=1e-9)


def test_a_curve_through_points_carries_on_below_the_first_to_price_information():
    """Half the time the total is 0 whatever is done, and the price takes it below the curve."""
    utility = Utility("points", points=[(0, 1), (10, 11), (110, 21)])
    known = {"e": Event(["a", "b", "c"], [], [[0.25, 0.25, 0.5]])}
    first = chance("first", end("a", 110), end("b"), end("c"), event="e")
    second = chance("second", end("a"), end("b", 110), end("c"), event="e")
    solution = solve(build(decision("", first, second), utility=utility, events=known))
    # At the price c: ½·(21 − c/10) + ½·(1 − c) = ¼·21 + ¾·1.
    assert solution["root"].information["e"] == approx(100 / 11)
