"""The recommendation in words."""

import pytest
from pytest import approx

from decisiontree import Event, Node, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.editing import branches, events
from decisiontree.explain.advice import advise
from decisiontree.explain.titles import payoff_title, value_title

from ..building import build, chance, decision, end, example, gamble
from ..large_models import budget


def advice(model, **observed):
    return advise(Annotations(solve(model, observed)))


def test_a_forced_branch_shows_what_another_plan_costs():
    model = example("new_product")
    branches.force(model, "untested")
    solution = solve(model)
    assert (solution.value, solution["root"].best) == (approx(1.35), ["untested"])
    assert solution["root"].information["state"] == approx(2.7)
    assert "costs 9,600 元" in advise(Annotations(solution)).summary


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


def test_a_set_that_nothing_reads_is_pointed_out_with_the_likely_name():
    model = example("advice/set_typo")
    (slip,) = advice(model).warnings
    assert "“capx”" in slip.message
    slip.fix.apply(model)
    assert (solve(model)["n1"].value, advice(model).warnings) == (-15, [])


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


def test_the_recommendation_names_its_baselines():
    advice = advise(Annotations(solve(example("wildcatter"))))
    assert advice.headline == "test"
    assert "$2,500 more than “no test”" in advice.summary
    assert advice.plan == [
        "At “Act”:",
        "• “drill” if test is “closed” or “open”.",
        "• “leave” if test is “diffuse”.",
    ]
    assert "worth up to $12,500, compared with “no test”" in advice.information[0]


@pytest.mark.parametrize(
    ("objective", "margin"),
    [("maximize", "is 5 more than “c”"), ("minimize", "is 3 less than “c”")],
)
def test_the_margin_is_over_the_second_best(objective, margin):
    top = decision("", end("a", 1), end("b", 9), end("c", 4))
    assert margin in advice(build(top, objective=objective)).summary


def test_costs_are_called_costs():
    solutions = [solve(gamble(objective=each)) for each in ("maximize", "minimize")]
    assert list(map(value_title, solutions)) == ["Expected value", "Expected cost"]
    assert [payoff_title(each.tree.header) for each in solutions] == ["Payoff", "Cost"]


@pytest.mark.parametrize(
    ("objective", "said"), [("maximize", "costs 4."), ("minimize", "costs 3 more.")]
)
def test_what_forcing_costs(objective, said):
    top = decision("", end("a", 1), end("b", 4, forced=True), end("c", 8))
    assert f"Forcing “b” {said}" in advice(build(top, objective=objective)).summary


def test_a_sample_s_size_is_given_only_if_the_plan_takes_it():
    model = example("lot_inspection")
    assert advice(model).plan[0] == "“test” is the count in a sample of 2."
    model.update("tested", payoff=50)
    assert "sample" not in str(advice(model).plan)


def test_the_last_addition_to_a_running_total_is_no_slip():
    assert advice(budget(4)).warnings == []
