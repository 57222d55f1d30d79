"""Bayes revision of the course's examples."""

import numpy as np
import pytest
from pytest import approx

from decisiontree import DecisionTreeError, solve
from decisiontree.analysis.revision import after_each_observation, revise, rounded_as_in_books

from ..building import example


def test_machine():
    model = example("machine")
    assert revise(solve(model), "state", "first").posterior[:, 0] == approx(
        [0.727, 0.222], abs=5e-4
    )
    after = [
        revise(solve(model, {"first": seen}), "state", "second").posterior[:, 0]
        for seen in ("good", "bad")
    ]
    assert np.ravel(after) == approx([0.877, 0.432, 0.432, 0.075], abs=5e-4)


def test_each_observation_revises_the_one_before():
    stages = after_each_observation(solve(example("machine"), {"first": "good", "second": "bad"}))
    assert [each.chances_of("state")[0] for each in stages] == approx([0.5, 0.727, 0.432], abs=5e-4)


def test_an_impossible_result_is_not_among_the_possible():
    found = revise(solve(example("impossible_result")), "state", "test")
    assert found.possible_results.tolist() == [0, 1]
    assert found.joint.sum() == approx(1)


def test_an_event_cannot_revise_itself():
    with pytest.raises(DecisionTreeError, match="two different"):
        revise(solve(example("machine")), "state", "state")


@pytest.mark.parametrize(
    ("chances", "rounded"),
    [([1 / 3] * 3, [0.33, 0.33, 0.34]), ([0.335, 0.665, 0], [0.34, 0.66, 0])],
)
def test_rounded_probabilities_add_up_to_1_and_leave_the_impossible_at_0(chances, rounded):
    assert rounded_as_in_books(np.array(chances), 2).tolist() == rounded


def test_rounding_never_makes_the_last_probability_negative():
    rounded = rounded_as_in_books(np.array([0.16, 0.16, 0.16, 0.46, 0.06]), 1)
    assert rounded.tolist() == [0.2, 0.2, 0.2, 0.3, 0.1]
