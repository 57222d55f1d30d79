"""Which branches buy a test, what it costs, and what is spent once it is observed."""

from pytest import approx

from decisiontree import solve
from decisiontree.editing import branches
from decisiontree.solver.purchases import purchases

from ..building import build, chance, decision, end, example


def figures(model):
    found = purchases(solve(model)).values()
    return [(each.evsi, each.cost, each.net_gain) for each in found]


def test_a_fee_is_a_cost_wherever_it_is_typed():
    model = example("advice/fee_at_ends")
    assert figures(model) == [approx((22, 15, 7))]
    model.update("n6", payoff=-2)
    assert figures(model) == [approx((22, 17, 5))]
    for result in ("n7", "n12"):
        model.update(result, payoff=-1)
    assert figures(model) == [approx((22, 18, 4))]


def test_a_plant_is_no_test():
    model = example("advice/not_a_test")
    assert figures(model) == []
    branches.insert(model, "n3", "decision")  # nor is one that can be given up later
    assert figures(model) == []


def test_a_test_that_also_delays_the_payoffs_is_still_weighed():
    model = example("advice/fee_at_ends")
    for node in model.subtree("n6"):
        model.update(node.id, payoff=0.9 * (node.payoff + 15) * (node.kind == "end"))
    model.update("n6", payoff=-15)
    assert figures(model) == [approx((0.9 * 32 - 10, 15, 0.9 * 32 - 25))]


def pruned_pilot():
    """Only the obvious action is drawn after each result."""
    model = example("advice/sunk_pilot")
    market = [end("good", 100), end("bad", -200)]
    pilot = chance(
        "pilot", chance("pass", *market, event="Market"), end("fail"), event="Pilot", payoff=-5
    )
    top = decision("", end("drop"), chance("launch", *market, event="Market"), pilot)
    return build(top, events=model.header.events)


def test_a_test_with_one_action_after_each_result_is_a_test():
    assert figures(pruned_pilot()) == [approx((20, 5, 15))]
    assert solve(pruned_pilot(), {"Pilot": "pass"}).value == approx(40)


def test_once_a_result_is_in_its_fee_is_spent_and_the_other_options_are_gone():
    model = example("advice/sunk_pilot")
    model.update("n1", payoff=60)
    solution = solve(model, {"Pilot": "pass"})
    assert (solution.value, solution.spent) == (approx(40), [solution.place_of("n2")])
    assert not solution.at(solution.place_of("n1")).is_open
