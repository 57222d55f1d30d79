"""Under a utility curve, information is worth the price at which buying it ties."""

from pytest import approx
from scipy import optimize

from decisiontree import Utility, solve
from decisiontree.editing import variables
from decisiontree.solver.purchases import purchases

from ..building import LOG, build, decision, end, even, example


def test_a_logarithm_prefers_the_sure_220():
    solution = solve(build(decision("", even("bet", 100, 400), end("sure", 220)), utility=LOG))
    assert (solution["bet"].value, solution["root"].best) == (approx(200), ["sure"])
    price = optimize.brentq(lambda c: (220 - c) * (400 - c) - 220**2, 0, 200)
    assert solution["bet"].outcome_information == approx(price)


def test_under_a_curve_a_test_is_worth_the_cost_at_which_buying_it_ties():
    model = example("new_product")
    model.configure(utility=Utility("logarithmic", wealth=10))
    (purchase,) = purchases(solve(model)).values()
    variables.define(model, "调查费", purchase.evsi)
    assert solve(model)["tested"].value == approx(solve(model)["untested"].value, abs=1e-9)


def test_under_a_curve_a_fee_at_the_ends_leaves_the_worth_of_the_test_as_it_is():
    model = example("advice/fee_at_ends")
    model.configure(utility=Utility("logarithmic", wealth=300))
    (at_ends,) = purchases(solve(model)).values()
    for node in model.subtree("n6"):
        model.update(
            node.id, payoff=node.payoff + 15 * (node.kind == "end") - 15 * (node.id == "n6")
        )
    (on_branch,) = purchases(solve(model)).values()
    assert (on_branch.evsi, on_branch.cost) == approx((at_ends.evsi, at_ends.cost))


def test_what_was_gained_before_the_decision_counts_towards_the_wealth():
    later = decision("later", even("bet", 0, 300), end("sure", 120), payoff=100)
    solution = solve(build(decision("", later), utility=LOG))
    price = optimize.brentq(lambda c: (220 - c) * (400 - c) - 220**2, 0, 200)
    assert solution["bet"].outcome_information == approx(price)


def test_with_great_wealth_a_test_is_worth_its_evsi():
    model = example("new_product")
    model.configure(utility=Utility("logarithmic", wealth=1e6))
    assert [each.evsi for each in purchases(solve(model)).values()] == approx([1.56], rel=1e-4)
