"""What is worked out on a branch, and in what order."""

import pytest

from decisiontree import Event, solve

from ..building import build, chance, decision, end

PRICE = {"Price": Event(["low", "high"], [], [[0.5, 0.5]], variable="price", values=[2, "2 * k"])}


def test_a_condition_is_worked_out_before_its_branch_sets_anything():
    top = decision("", end("take", "n", when="n = 0", set={"n": 5}), end("never", 9, when="n"))
    solution = solve(build(top, {"n": 0}))
    assert (solution.value, solution["root"].best, solution["never"].reach) == (5, ["take"], 0)


def test_an_event_s_variable_comes_before_the_settings_and_they_before_the_years():
    fields = {"set": {"k": "price + 1"}, "years": "k", "yearly": "price"}
    top = chance("", end("low", **fields), end("high", **fields), event="Price")
    assert solve(build(top, {"k": 2}, events=PRICE)).value == (3 * 2 + 5 * 4) / 2


def test_time_is_that_of_the_branch_s_start():
    later = decision("wait", end("take", "time()", years=2, yearly="10 * time()"), years=3)
    assert solve(build(decision("", later))).value == 3 + 2 * 30


def test_a_branch_that_is_not_on_offer_is_not_worked_out():
    top = decision("", end("share", "1 / n", when="n > 0"), end("keep", 3))
    solution = solve(build(top, {"n": 0}))
    assert (solution.problems, solution.value) == ([], 3)


@pytest.mark.parametrize(
    ("fields", "word"),
    [
        ({"years": -1}, "Rent"),
        ({"yearly": 5}, "Rent"),
        ({"years": 3, "yearly": [1, 2]}, "Rent"),
        ({"payoff": "year()"}, "year()"),
        ({"payoff": "price"}, "price"),
        ({"when": 0}, "Lease"),
    ],
)
def test_a_faulty_branch_is_named(fields, word):
    solution = solve(build(decision("Lease", end("Rent", **fields)), {"k": 2}, events=PRICE))
    assert solution.value is None
    assert word in solution.problems[0].message
