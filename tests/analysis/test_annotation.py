"""Which values of information are shown, and where."""

from pytest import approx

from decisiontree import Event, solve
from decisiontree.analysis.annotation import Annotations

from ..building import build, chance, decision, end, example


def test_a_bought_test_is_shown_on_its_branch_and_not_above_it():
    solution = solve(example("new_product"))
    annotations, place_of = Annotations(solution), solution.place_of
    purchase = annotations.purchases[place_of("tested")]
    assert (purchase.evsi, purchase.cost, purchase.net_gain) == approx((1.56, 0.6, 0.96))
    assert [worth.event for worth in annotations.at_decision(0)] == ["state"]
    assert [worth.is_test for worth in annotations.at_decision(place_of("untested"))] == [
        False,
        True,
    ]


def test_an_event_that_is_worth_nothing_is_shown_only_if_it_is_drawn_below():
    known = dict.fromkeys(("drawn", "absent"), Event(["up", "down"], [], [[0.5, 0.5]]))
    top = decision("", chance("go", end("up", 9), end("down", 5), event="drawn"), end("stay"))
    shown = Annotations(solve(build(top, events=known))).at_decision(0)
    assert [(each.event, each.value, each.term) for each in shown] == [("drawn", 0, "EVPI")]


def test_a_probability_is_traced_to_its_table_unless_it_is_revised():
    solution = solve(example("new_product"))
    annotations, places = Annotations(solution), list(map(solution.place_of, ("n4", "n5", "n10")))
    assert annotations.typed_probabilities(places) == [0.3, "#", None]
    assert list(map(annotations.typed_cell, places)) == [(0, 1), (0, 2), None]


def test_a_chance_node_whose_outcome_came_earlier_is_known_already():
    solution = solve(example("advice/linked_repeat"))
    assert Annotations(solution).known_already == list(map(solution.place_of, ("n12", "n13")))
