"""The plan's rules in words. tests/analysis/test_policy.py shows that they are true."""

from decisiontree import load, solve
from decisiontree.explain.plan import plan_in_lines
from ui.common.resources import RESOURCES

from ..building import build, chance, decision, end, example, gamble
from ..large_models import Point, drawn, option, wells


def lines(model, **observed):
    return [line for line, _ in plan_in_lines(solve(model, observed))]


def test_paths_that_act_alike_make_one_rule():
    """Expanding adds 60 × 5.03 × (price − 569) ÷ 1000, which passes 110 only at the high price."""
    assert lines(load(RESOURCES / "cases/en/19_capacity.dtree")) == [
        "At “Expand in year 3?”:",
        "• “Expand” if Volume is not “low” and Price is “high”.",
        "• Otherwise “Hold”.",
    ]


def test_an_option_is_told_by_its_price_and_the_time():
    """Hull's table exercises at 35.36 in month 3, 39.69 in month 4 and 44.55 in month 5."""
    assert lines(option(5))[1:] == [
        "• “Exercise” if price is at most 39.7 and the time passed is at least 0.25 years.",
        "• “Exercise” if price is at most 44.6 and the time passed is at least 0.333 years.",
        "• Otherwise “Wait”.",
    ]


def test_each_result_of_a_test_has_its_answer_however_much_follows_the_first():
    after = None
    for n in range(20):
        after = Point("decision", f"Step {'ABCDEFGHIJKLMNOPQRST'[n]}").to(
            f"go {n}", after, payoff=1
        )
        after.to("stop")
    test = Point("chance", "Test")
    for result, action, onward in (
        ("good", "large", after),
        ("fair", "small", None),
        ("bad", "none", None),
    ):
        test.to(
            result,
            Point("decision", "Build").to(action, onward).to("x", payoff=-1),
            probability="#",
        )
    found = lines(drawn(test))
    assert found[1:4] == [
        f"• “{action}” if Test is “{result}”."
        for result, action in (("good", "large"), ("fair", "small"), ("bad", "none"))
    ]
    assert found[-1] == "… and more decisions further on."


def test_without_a_short_rule_it_says_so_and_answers_both_first_results():
    found = "\n".join(lines(wells(8)))
    assert "No short rule was found for every case. These cover at least" in found
    assert "“Try Well 3” if Well 3 is not yet known" in found


def test_a_decision_that_always_goes_one_way_says_when_it_arises():
    later = decision("pass", end("launch", 9), end("stop"), probability=0.5)
    model = build(decision("", chance("try", later, end("fail", probability="#"), name="Pilot")))
    assert lines(model) == ["If Pilot is “pass”: “launch”."]


def test_projects_in_turn_are_told_together_with_the_first():
    after = None
    for n in reversed(range(1, 7)):
        after = Point("decision", f"Site {n}").to("Fund", after, payoff=n - 4.5).to("Skip", after)
    assert lines(drawn(after)) == [
        "“Skip” at “Site 1” to “Site 4”.",
        "“Fund” at “Site 5”, “Site 6”.",
    ]


def test_options_that_tie_are_both_named():
    later = decision("later", end("a", 1), end("b", 1), end("c"))
    assert lines(build(decision("", later))) == ["Then: “a” or “b”."]


def test_nothing_is_said_without_a_later_decision():
    assert lines(gamble()) == lines(example("advice/sunk_pilot"), Pilot="pass") == []


def test_a_decision_with_too_many_cases_gets_no_rule(monkeypatch):
    monkeypatch.setattr("decisiontree.solver.plan.cases._MOST_NUMBERS", 10)
    assert lines(option(30)) == ["… and more decisions further on."]
