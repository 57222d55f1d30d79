"""The totals that a plan can end with."""

from pytest import approx

from decisiontree import solve
from decisiontree.analysis.risk import risk_profile

from ..building import build, decision, end, even, example, uncertain


def test_an_option_that_is_rejected_has_the_totals_that_it_would_have_if_taken():
    solution = solve(example("shared_market"))
    profile = risk_profile(solution, solution.place_of("large"))
    assert (profile.totals.tolist(), profile.chances.tolist()) == ([-60, 100], [0.5, 0.5])


def test_a_cost_with_a_distribution_spreads_even_where_its_mean_is_enough_to_solve():
    model = build(even("", "x", 20), {"x": 0}, objective="minimize")
    profile = risk_profile(uncertain(model, x="uniform(0, 10)"))
    assert (profile.drawn, profile.mean) == (True, approx(12.5))
    assert profile.percentile(0.25) == approx(5, abs=0.02)


def test_each_end_below_a_later_node_has_its_own_draws():
    model = build(decision("", end("first", 99), even("second", "x", "x + 100")), {"x": 0})
    solution = uncertain(model, x="uniform(0, 10)")
    profile = risk_profile(solution, solution.place_of("second"))
    assert (profile.percentile(0.25), profile.percentile(0.75)) == approx((5, 105), abs=0.02)


def test_the_ends_of_another_option_are_not_taken_in():
    model = build(
        decision("", even("a", "x", "x"), even("b", "x + 50", "x + 50"), even("c", -9, -9)),
        {"x": 0},
    )
    solution = uncertain(model, x="uniform(0, 10)")
    assert risk_profile(solution, solution.place_of("b")).extent == approx((50, 60), abs=0.02)
