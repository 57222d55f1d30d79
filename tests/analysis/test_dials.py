"""Asking for one input, or for all."""

import pytest
from pytest import approx

from decisiontree import DecisionTreeError, solve
from decisiontree.analysis.dials import (
    chosen_dials,
    payoff_dial,
    probability_dial,
    set_dial,
    variable_dial,
)
from decisiontree.analysis.sensitivity import one_way

from ..building import build, decision, end, example, gamble, uncertain


def test_a_whole_formula_with_many_values_is_scaled():
    solution = solve(example("advice/linked_payoff"))
    found = one_way(solution, 0, payoff_dial(solution, solution.place_of("n2")), 0.75, 1.25)
    assert found.root[[0, -1]] == approx([67.125, 156.5])


def test_a_probability_that_is_a_variable_gives_that_variable():
    model = gamble(p="p", variables={"p": 0.5})
    assert probability_dial(uncertain(model, p="beta(2, 2)"), 2).label == "p"


@pytest.mark.parametrize(
    ("ask", "why"),
    [
        (lambda solution: variable_dial(solution, "ghost"), "no variable “ghost”"),
        (lambda solution: payoff_dial(solution, 0), "root has no branch"),
        (lambda solution: probability_dial(solution, 1), "Only a branch of a chance node"),
        (lambda solution: set_dial(solution, 1, "x"), "sets “x” to no number"),
    ],
)
def test_what_is_no_input_is_refused(ask, why):
    with pytest.raises(DecisionTreeError, match=why):
        ask(solve(gamble()))


def test_a_limit_on_the_typed_figures_says_whether_it_left_any_out():
    found = [chosen_dials(solve(gamble()), most) for most in (2, 3)]
    assert [(len(dials), whole) for dials, whole in found] == [(2, False), (3, True)]


def test_of_the_values_that_a_branch_sets_the_named_one_is_given():
    solution = solve(build(decision("", end("go", "x + y", set={"x": 2, "y": 3}))))
    assert set_dial(solution, 1, "y").base == 3


def test_tables_and_branches_share_the_limit():
    dials, _ = chosen_dials(solve(example("advice/sunk_pilot")), 4)
    assert sorted(dial.kind for dial in dials) == ["cell", "cell", "payoff", "payoff"]
