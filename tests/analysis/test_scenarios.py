"""Values and regrets across scenarios, against direct arithmetic."""

import pytest

from decisiontree import DecisionTreeError, solve
from decisiontree.analysis.scenarios import side_by_side
from decisiontree.editing.scenarios import in_scenario
from decisiontree.explain.scenarios import robust_choice

from ..building import build, decision, end


def plants(**header):
    options = end("Large", "3 * d - 200"), end("Small", "d - 30"), end("None")
    cases = {"Low": {"d": 20}, "High": {"d": 130}}
    return build(decision("", *options), {"d": 100}, **{"scenarios": cases} | header)


@pytest.mark.parametrize("in_force", [None, "Low"])
def test_the_robust_choice_has_the_least_largest_regret(in_force):
    found = side_by_side(solve(in_scenario(plants(), in_force)))
    assert found.gains.tolist() == [[100, -140, 190], [70, -10, 100], [0, 0, 0]]
    assert found.regrets.tolist() == [[0, 140, 0], [30, 10, 90], [100, 0, 190]]
    assert found.figures == {"d": [100, 20, 130]}
    assert "“Small”: it falls short of the best by at most 90" in robust_choice(found).text


def test_costs_are_regretted_the_other_way():
    found = side_by_side(solve(plants(objective="minimize")))
    assert found.regrets.tolist() == [[100, 0, 190], [70, 130, 100], [0, 140, 0]]


def test_an_option_that_is_not_always_on_offer_is_not_robust():
    options = end("Large", 50, when="d > 50"), end("None")
    model = build(decision("", *options), {"d": 100}, scenarios={"Low": {"d": 20}})
    assert side_by_side(solve(model)).robust == [1]


def test_a_problem_names_its_scenario():
    with pytest.raises(DecisionTreeError, match="Scenario “Odd”"):
        side_by_side(solve(plants(scenarios={"Odd": {"d": "1/0"}})))
