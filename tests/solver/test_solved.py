"""The stages of solving, where one depends on another."""

from pytest import approx

from decisiontree import Event, solve
from decisiontree.analysis.risk import risk_profile

from ..building import build, decision, end, example, gamble, uncertain


def test_a_spent_fee_is_still_shown_but_not_counted():
    solution = solve(example("advice/sunk_pilot"), {"Pilot": "pass"})
    node = solution.at(solution.place_of("n2"))
    assert (node.payoff, node.typed_payoff) == (0, -50)


def test_a_cost_is_averaged_over_the_draws_and_keeps_its_sign():
    model = build(decision("", end("go", "x^2")), {"x": 0}, objective="minimize")
    solution = uncertain(model, x="uniform(0, 3)")
    assert (solution.value, solution.at(1).payoff) == approx((3, 3), rel=1e-5)
    assert solution.at(1).payoff_at_means == approx(1.5**2)


def test_a_variable_that_is_solved_at_its_mean_is_still_drawn_for_the_risk():
    solution = uncertain(build(decision("", end("go", "x")), {"x": 0}), x="normal(0, 2)")
    assert (solution.draws, risk_profile(solution).sd) == (1, approx(2, rel=1e-3))


def test_an_event_s_chances_at_the_start_are_averaged_over_the_draws():
    known = {"e": Event(["y", "n"], [], [["p^2", "#"]])}
    solution = uncertain(gamble(variables={"p": 0.5}, events=known), p="uniform(0, 1)")
    assert solution.chances_of("e") == approx([1 / 3, 2 / 3], rel=1e-5)
