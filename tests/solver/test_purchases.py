"""A test is weighed against the best option that buys none."""

from pytest import approx

from decisiontree import Node, solve
from decisiontree.solver.purchases import purchases

from ..building import example


def test_the_course_s_survey():
    solution = solve(example("new_product"))
    (found,) = purchases(solution).values()
    assert (found.event, found.baseline) == ("test", solution.place_of("untested"))
    assert (found.evsi, found.cost, found.net_gain) == approx((1.56, 0.6, 0.96))


def test_the_baseline_is_the_best_of_several_options():
    model = example("advice/fee_at_ends")
    model.put(Node(id="sell", parent="root", branch="Sell", payoff=12, kind="end"))
    solution = solve(model)
    (found,) = purchases(solution).values()
    assert (found.baseline, found.evsi) == (solution.place_of("sell"), approx(32 - 12))


def test_a_test_that_is_observed_is_not_on_offer():
    assert purchases(solve(example("advice/fee_at_ends"), {"Pilot": "pass"})) == {}
