"""Probabilities as people type them."""

import numpy as np
import pytest
from pytest import approx

from decisiontree import DecisionTreeError, Variable, solve
from decisiontree.analysis.dials import probability_dial
from decisiontree.analysis.sensitivity import one_way
from decisiontree.editing import events
from decisiontree.formula.scope import ScenarioScope, Scope
from decisiontree.solver.probabilities import read_distribution, read_scenarios

from ..building import build, chance, end, example


def die(*chances):
    return solve(build(chance("", *(end(str(n), n, probability=p) for n, p in enumerate(chances)))))


@pytest.mark.parametrize(
    "chances",
    [
        (0.333333,) * 3,
        ("33.3%",) * 3,
        (0.167,) * 6,
        (0.333, 0.666),
        (0.41, 0.41, 0.154, 0.026, 0.002),
    ],
)
def test_rounded_probabilities_are_scaled(chances):
    numbers = np.array([Scope({}).number(each) for each in chances])
    assert die(*chances).at_each(range(1, len(chances) + 1)).probability == approx(
        numbers / numbers.sum()
    )


@pytest.mark.parametrize("chances", [(0.6, 0.39), (0.33,) * 3, (0.6, 0.399), (0.333, 0.333, 0.332)])
def test_a_larger_miss_is_a_problem(chances):
    assert "add up to" in die(*chances).problems[0].message


def test_a_row_of_zeros_stands_only_for_a_case_that_cannot_occur():
    model = example("advice/impossible_row")
    solution = solve(model)
    assert solution.value == approx(29)
    with pytest.raises(DecisionTreeError, match="“no” is all zeros, but that can occur"):
        one_way(solution, None, probability_dial(solution, solution.place_of("n1")), 0.5, 1)
    events.update(model, "Made", probabilities=[[1 - 1e-9, "#"]])
    assert "all zeros" in solve(model).problems[0].message


def test_the_remainder_is_shared_equally_and_exact_figures_stay_exact():
    assert read_distribution(["#", 0.5, "#"], Scope({})) == [0.25, 0.5, 0.25]
    assert read_distribution([0.7, 0.2, 0.1, "#"], Scope({})) == [0.7, 0.2, 0.1, 0]


@pytest.mark.parametrize(
    "row", [["p", "#", "#"], ["p", 0.6], ["p", 0.601, "#"], ["p", 0], [0.5, "#"]]
)
def test_each_scenario_is_read_as_it_would_be_alone(row):
    values = np.array([-0.1, 0, 0.3, 0.3993, 0.4, 1, 1.1])
    found, valid = read_scenarios(row, ScenarioScope({"p": Variable(0)}, {"p": values}), {}, ())
    found, invalid = (
        np.array([np.broadcast_to(each, 7) for each in found]),
        ~np.broadcast_to(valid, 7),
    )
    for n, p in enumerate(values.tolist()):
        if invalid[n]:
            with pytest.raises(DecisionTreeError):
                read_distribution(row, Scope({"p": Variable(p)}))
        else:
            assert found[:, n] == approx(read_distribution(row, Scope({"p": Variable(p)})))


def test_a_target_is_met_by_the_remainder_or_in_proportion():
    row, targets = [0.2, 0.2, "#"], {0: np.array([0.6, np.nan])}
    as_typed = np.array(read_scenarios(row, Scope({}), targets, ())[0])
    in_proportion = np.array(read_scenarios(row, Scope({}), targets, (0.2, 0.2, 0.6))[0])
    assert approx(np.array([[0.6, 0.2, 0.2], [0.2, 0.2, 0.6]])) == as_typed.T
    assert approx(np.array([[0.6, 0.1, 0.3], [0.2, 0.2, 0.6]])) == in_proportion.T
