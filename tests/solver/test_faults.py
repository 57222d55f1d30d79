"""Which figures a problem spoils, and how problems are listed."""

from pytest import approx

from decisiontree import solve
from decisiontree.editing import events

from ..building import build, chance, decision, end, example, gamble


def test_sound_subtrees_still_solve_and_nothing_else_has_a_figure():
    model = example("new_product")
    events.update(model, "test", probabilities=[[0.5, 0.1, 0.1]] * 3)
    solution = solve(model)
    assert solution["untested"].value == approx(1.35)
    assert solution["untested"].information == {"state": approx(2.7), "test": None}
    assert solution["root"].best == []
    assert [solution[each].value for each in ("tested", "after0", "n9")] == [None] * 3
    assert solution["n10"].probability is None


def test_below_a_faulty_payoff_only_the_value_ahead_is_known():
    model = gamble()
    model.update("play", payoff="oops")
    result = solve(model)["play"]
    assert (result.value, result.value_ahead) == (None, 25)


def test_a_fault_on_a_branch_of_probability_zero_is_not_hidden():
    assert solve(gamble(p=1, lose="1/0")).value is None


def test_a_name_that_only_branches_set_is_judged_where_it_is_used():
    top = decision("", end("a", "profit", set={"price": 5}))
    assert solve(build(top, {"profit": "price - 1"})).value == 4
    top = decision("", end("a", "profit", set={"price": 5}), end("b", "profit"))
    assert [problem.node for problem in solve(build(top, {"profit": "price - 1"})).problems] == [
        "b"
    ]


def test_problems_are_listed_from_the_top_and_once_for_all_linked_copies():
    first = chance("first", end("a", "1/0", probability=1))
    top = decision("", first, chance("copy", link="first"), end("last", "oops"))
    assert [problem.node for problem in solve(build(top)).problems] == ["a", "last"]
