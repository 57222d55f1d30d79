"""The tree once an outcome is known in advance."""

from pytest import approx

from decisiontree import Event, solve

from ..building import build, decision, end, example, uncertain


def test_knowing_the_state_also_revises_a_test_that_comes_before_it():
    """Known demand makes the survey useless: 0.25 × 15 + 0.3 × 1, against 2.31 with it."""
    assert solve(example("new_product"))["root"].information["state"] == approx(4.05 - 2.31)


def test_an_outcome_revises_the_draws_behind_the_payoffs():
    """With p uniform, E[p] is 2/3 after heads and 1/3 after tails."""
    top = decision("", end("go", "12 * p - 6"), end("stay"))
    model = build(top, {"p": 0.5}, events={"coin": Event(["h", "t"], [], [["p", "#"]])})
    assert uncertain(model, p="uniform(0, 1)")["root"].information["coin"] == approx(1, rel=1e-4)


def test_revised_draws_replace_the_mean_payoff_and_do_not_add_to_it():
    """Going is worth 12·E[p] − 5, which is 1 now, 3 after heads and −1 after tails."""
    top = decision("", end("go", "12 * p - 5"), end("stay"))
    model = build(top, {"p": 0.5}, events={"coin": Event(["h", "t"], [], [["p", "#"]])})
    assert uncertain(model, p="uniform(0, 1)")["root"].information["coin"] == approx(0.5, rel=1e-4)
