"""The recommendation in words."""

import pytest
from pytest import approx

from decisiontree import Event, Node, Utility, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.analysis.sensitivity import full_tornado
from decisiontree.editing import branches, events
from decisiontree.explain.advice import advise

from ..building import build, chance, decision, end, example, gamble


def test_a_forced_branch_shows_what_another_plan_costs():
    model = example("new_product")
    branches.force(model, "untested")
    solution = solve(model)
    assert (solution.value, solution["root"].best) == (approx(1.35), ["untested"])
    assert solution["root"].information["state"] == approx(2.7)
    assert "costs 0.96" in advise(Annotations(solution)).summary


def advice(model, **observed):
    return advise(Annotations(solve(model, observed)))


def purchases(model):
    found = Annotations(solve(model)).purchases.values()
    return [(each.evsi, each.cost, each.net_gain) for each in found]


def test_an_observed_test_has_been_bought():
    model = example("advice/sunk_pilot")
    assert advice(model).headline == "Drop the idea"
    for result, headline, value in (("pass", "Launch", 40), ("fail", "Stop", 0)):
        found = advice(model, Pilot=result)
        assert (found.headline, solve(model, {"Pilot": result}).value) == (headline, approx(value))
        assert "spent" in found.summary


def test_an_option_that_was_passed_over_to_run_the_test_is_gone():
    model = example("advice/sunk_pilot")
    model.update("n1", payoff=60)
    assert (advice(model, Pilot="pass").headline, solve(model, {"Pilot": "pass"}).value) == (
        "Launch",
        approx(40),
    )


def test_what_a_bought_test_cost_moves_nothing():
    solution = solve(example("advice/sunk_pilot"), {"Pilot": "pass"})
    found = full_tornado(solution, solution.main_decision())
    assert "payoff of Run the pilot" not in [sweep.dial.label for sweep in found.sweeps]
    assert found.sweeps


def test_a_fee_is_a_cost_wherever_it_is_typed():
    model = example("advice/fee_at_ends")
    assert purchases(model) == [approx((22, 15, 7))]
    model.update("n6", payoff=-2)
    assert purchases(model) == [approx((22, 17, 5))]
    for result in ("n7", "n12"):
        model.update(result, payoff=-1)
    assert purchases(model) == [approx((22, 18, 4))]


def test_under_a_curve_a_fee_at_the_ends_leaves_the_worth_of_the_test_as_it_is():
    model = example("advice/fee_at_ends")
    model.configure(utility=Utility("logarithmic", wealth=300))
    (at_ends,) = purchases(model)
    for node in model.subtree("n6"):
        model.update(
            node.id, payoff=node.payoff + 15 * (node.kind == "end") - 15 * (node.id == "n6")
        )
    assert purchases(model) == [approx(at_ends)]


def test_a_plant_is_no_test():
    model = example("advice/not_a_test")
    assert purchases(model) == []
    branches.insert(model, "n3", "decision")  # nor is one that can be given up later
    assert purchases(model) == []


def test_a_test_that_also_delays_the_payoffs_is_still_weighed():
    model = example("advice/fee_at_ends")
    for node in model.subtree("n6"):
        model.update(node.id, payoff=0.9 * (node.payoff + 15) * (node.kind == "end"))
    model.update("n6", payoff=-15)
    assert purchases(model) == [approx((0.9 * 32 - 10, 15, 0.9 * 32 - 25))]


def test_a_set_that_nothing_reads_is_pointed_out_with_the_likely_name():
    model = example("advice/set_typo")
    (slip,) = advice(model).slips
    assert "“capx”" in slip.message
    slip.fix.apply(model)
    assert (solve(model)["n1"].value, advice(model).slips) == (-15, [])


def test_a_distribution_has_no_worst_case():
    model = example("advice/skewed_cost")
    model.update("lease", payoff=-15)
    summary = advice(model).summary
    assert "Chance of a loss: 48.2%. One time in 20 it gives about −6" in summary
    assert "worst" not in summary


def test_independence_is_said_beside_the_value_of_information():
    later = chance("up", end("up", 9), end("down", -9), event="Later")
    first = chance("go", later, chance("down", link="up"), event="First")
    known = dict.fromkeys(("First", "Later"), Event(["up", "down"], [], [[0.5, 0.5]]))
    model = build(decision("", first, end("stay")), events=known)
    assert "taken as independent of “First”" in advice(model).information[0]
    events.set_given(model, "Later", ["First"])
    assert "independent" not in advice(model).information[0]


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
    assert purchases(pruned_pilot()) == [approx((20, 5, 15))]
    assert solve(pruned_pilot(), {"Pilot": "pass"}).value == approx(40)


@pytest.mark.parametrize("shape", ["earns", "earlier fee"])
def test_a_test_is_bought_however_it_is_drawn(shape):
    model = example("advice/sunk_pilot")
    if shape == "earns":
        model.update("n3", payoff=5)
    else:
        branches.insert(model, "n2", "decision")
    found = solve(model, {"Pilot": "pass"})
    assert advice(model, Pilot="pass").headline == "Launch"
    assert found.value == approx(45 if shape == "earns" else 40)


def test_where_two_options_lead_to_the_test_neither_becomes_free():
    model = example("advice/sunk_pilot")
    model.put(
        Node(id="more", parent="root", branch="And a party", payoff=-90, kind="chance", link="n2")
    )
    solution = solve(model, {"Pilot": "pass"})
    assert (solution["root"].best, solution.value) == (["n2"], approx(-10))
    assert advice(model, Pilot="pass").headline == "Launch"


def test_observing_a_quantity_that_moves_with_another_builds_nothing():
    model = example("advice/not_a_test")
    model.update("n2", payoff=-400)
    assert advice(model, Pilot="pass").headline == "Do nothing"


def test_the_risk_of_options_that_tie_is_said_to_be_the_first_one_s():
    summary = advice(gamble(win=50)).summary
    assert "These options tie. With “play”: Chance of a loss: 50%" in summary
