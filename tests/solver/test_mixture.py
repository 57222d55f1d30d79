"""A model over its draws: which are invalid, and which events tell of them."""

from pytest import approx

from decisiontree import Event, solve
from decisiontree.editing import events

from ..building import example, gamble, uncertain


def test_an_impossible_far_tail_is_left_out_and_a_near_one_is_a_problem():
    model = gamble(p="p", variables={"p": 0.8})
    assert uncertain(model, p="normal(0.8, 0.05)").value == approx(70, abs=0.01)
    solution = uncertain(model, p="normal(0.8, 0.1)")
    assert solution.value is None
    assert "not between 0 and 1" in solution.problems[0].message
    solution.problems[0].fix.apply(model)
    assert solve(model).value == approx(70)


def test_only_an_event_whose_table_reads_a_drawn_variable_tells_of_it():
    model = example("advice/unknown_chance")
    events.create(model, "coin", Event(["h", "t"], [], [[0.5, 0.5]]))
    assert [solve(model).tells_of_draws([name]) for name in ("First", "coin")] == [True, False]
