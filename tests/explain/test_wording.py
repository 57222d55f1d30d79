"""Figures and names, as the model wants them shown."""

import numpy as np

from decisiontree import solve
from decisiontree.explain.findings import Figure
from decisiontree.explain.wording import Wording, cells_where

from ..building import build, decision, end, even, example, gamble


def test_options_are_ranked_by_their_worth():
    say = Wording(solve(build(decision("", end("a", 4), end("b", 1), end("c", 9)))))
    assert (say.ranks([1, 2, 3]), say.best(0)) == ([1, 2, 0], "c")
    assert say.opening_options() == {1: "a", 2: "b", 3: "c"}
    assert Wording(solve(build(even("", 1, 2)))).opening_options() == {0: "Best strategy"}


def test_a_decision_is_named_unless_the_plan_begins_with_it():
    solution = solve(example("new_product"))
    first, reached, avoided = (
        Wording(solution).which_decision(solution.options(solution.place_of(name)))
        for name in ("root", "after1", "untested")
    )
    assert first == []
    assert "with a chance of 26.5%" in reached[0]
    assert "does not reach" in avoided[0]


def test_fractions_can_be_asked_for():
    assert Wording(solve(gamble()), fractions=True).chances([0.25]) == [Figure("1/4", 0.25)]


def test_flags_become_cells_from_a_given_corner():
    assert cells_where(np.array([[False, True]]), 1, 3) == {(1, 4)}


def test_zero_has_no_sign():
    assert str(Wording(solve(gamble())).amounts([-0.0])[0].value) == "0.0"
