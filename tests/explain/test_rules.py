"""Reverse analysis, as a book works it."""

from pytest import approx

from decisiontree import solve
from decisiontree.analysis.normal_form import decision_rules
from decisiontree.explain.rules import reverse_findings
from decisiontree.model.records import Display

from ..building import case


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
