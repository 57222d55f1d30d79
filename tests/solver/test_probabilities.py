"""Probabilities as people type them."""

import numpy as np
import pytest
from pytest import approx

from decisiontree import DecisionTreeError, solve
from decisiontree.analysis.dials import probability_dial
from decisiontree.analysis.sensitivity import one_way
from decisiontree.editing import events
from decisiontree.formula.scope import Scope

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
