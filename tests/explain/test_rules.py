"""Reverse and forward analysis, as a book works them."""

from pytest import approx

from decisiontree import solve
from decisiontree.analysis.normal_form import decision_rules
from decisiontree.explain.rules import (
    forward_findings,
    reverse_findings,
    rule_in_words,
    table_findings,
)
from decisiontree.model.records import Display

from ..building import case, example, words
from .reading import figures, tables


def test_rounded_posteriors_leave_a_sure_cost_as_it_is():
    solution = solve(case(2))
    rules = decision_rules(
        solution, solution.place_of("act"), "Defect rate", "Defects in the sample"
    )
    costs = reverse_findings(solution, rules, 3)[1].rows
    assert {row[1].text for row in costs} == {"100"}
    assert [row[2].value for row in costs[1:4:2]] == approx([90.75, 110.5])  # as the course prints


def test_the_decimals_setting_reaches_probabilities():
    model = case(2)
    model.configure(display=Display(decimals=5))
    solution = solve(model)
    rules = decision_rules(
        solution, solution.place_of("act"), "Defect rate", "Defects in the sample"
    )
    assert reverse_findings(solution, rules)[0].rows[1][2].text == f"{0.057 / 0.1365:.5f}"


def inspection():
    solution = solve(example("lot_inspection"))
    return solution, decision_rules(solution, solution.place_of("untested"), "state", "test")


def test_both_analyses_give_the_course_s_rule_and_its_risk():
    for findings in (reverse_findings, forward_findings):
        said = words(findings(*inspection()))
        assert "The best rule:\nIf X = 0: ship\nIf X = 1 or X = 2: inspect all" in said
        assert "14.59" in said  # EVPI − EVSI = 16.25 − 1.66


def test_the_best_action_after_each_result_is_in_bold():
    _, costs, losses = tables(reverse_findings(*inspection()))
    assert costs.strong == losses.strong == {(0, 2), (1, 1), (2, 1)}


def test_a_table_of_costs_and_its_regrets():
    solution, rules = inspection()
    costs, regrets, criteria = tables(table_findings(solution, rules.table))
    assert figures(costs)["ship"] == approx([62.5, 125, 187.5, 93.75])
    assert figures(regrets)["ship"] == approx([0, 25, 87.5, 16.25])
    assert costs.strong == regrets.strong == {(2, 4)}
    assert figures(criteria)["Minimax regret"] == [37.5, 87.5, "inspect all"]
    assert figures(criteria)["Maximax (optimist)"] == [100, 62.5, "ship"]


def test_a_long_run_of_results_is_named_by_its_ends():
    assert rule_in_words(list("01234"), list("abbbb")) == "If 0: a\nIf 1 … 4: b"


def test_the_title_says_whether_every_rule_is_listed():
    solution, rules = inspection()
    assert forward_findings(solution, rules)[0].title == "Decision rules: all 8, the best first"


def test_each_of_a_few_results_has_a_column():
    assert forward_findings(*inspection())[0].columns[:3] == ["If X = 0", "If X = 1", "If X = 2"]
