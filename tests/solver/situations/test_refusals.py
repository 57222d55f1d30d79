"""Loops that never end, and situations that are too many, are problems that name the cause."""

import pytest

from decisiontree import solve
from decisiontree.common import limits

from ...large_models import Point, drawn, uncertainties


@pytest.fixture(autouse=True)
def low_limits(monkeypatch):
    monkeypatch.setattr(limits, "LOOP_ROUNDS", 300)
    monkeypatch.setattr(limits, "SITUATIONS", 20_000)


def refusal(model):
    solution = solve(model)
    assert solution.value is None
    (problem,) = solution.problems
    return problem.message


def dice(variables=None, header=None, **again):
    roll = Point("chance", "Roll again").to("six", probability="1/6", payoff="n")
    roll.to("other", roll, probability="#", **again)
    return drawn(roll, {"n": 0} | (variables or {}), **header or {})


@pytest.mark.parametrize(
    "model",
    [
        dice(),
        dice(set={"n": "n + 1"}),
        dice(years=1),
        dice(header={"horizon": 5}),
        dice({"step": 0}, {"horizon": 5}, years="step"),
    ],
    ids=["plain", "counting", "no horizon", "no years", "years of 0"],
)
def test_a_loop_that_nothing_ends(model):
    assert "Roll again" in refusal(model)


@pytest.mark.parametrize("step", ["n", "n + 1", "1 - n"])
def test_a_loop_whose_condition_never_fails(step):
    top = Point("decision", "Once more?").to("no", payoff="n")
    top.to("yes", top, when="n >= 0", set={"n": step})
    assert "Once more?" in refusal(drawn(top, {"n": 0}))


def test_too_many_situations_name_the_variable_that_keeps_them_apart():
    top, toss = Point("decision", "Sell?"), Point("chance", "Market")
    toss.to("up", top, probability=0.5, set={"history": "2*history + 1"})
    toss.to("down", top, probability=0.5, set={"history": "2*history"})
    top.to("sell", payoff="sqrt(history)")
    top.to("hold", toss, when="turn < 40", set={"turn": "turn + 1"})
    message = refusal(drawn(top, {"turn": 0, "history": 0}))
    assert ("Sell?" in message, "history" in message, "turn" in message) == (True, True, False)


def test_too_many_paths_in_which_nothing_merges():
    assert "U" in refusal(uncertainties(24))
