"""What `solution.at` and `at_each` say of a node."""

import numpy as np
from pytest import approx

from decisiontree import solve

from ..building import build, chance, decision, end, example


def costs():
    repair = chance(
        "repair", end("holds", probability=0.75), end("fails", 40, probability="#"), payoff=10
    )
    return solve(build(decision("", repair, end("replace", 30)), objective="minimize"))


def test_amounts_are_costs_and_only_the_gain_has_its_sign_turned():
    solution = costs()
    node = solution.at(solution.place_of("repair"))
    assert (node.value, node.value_ahead, node.gain) == (20, 10, -20)
    assert (node.payoff, node.counted_payoff, node.total_so_far) == (10, 10, 10)
    assert (node.scale, node.path_scale) == (10, 20)


def test_many_nodes_at_once():
    solution = costs()
    nodes = solution.at_each([solution.place_of(name) for name in ("repair", "fails", "replace")])
    assert (nodes.value.tolist(), nodes.reach.tolist()) == ([20, 50, 30], [1, 0.25, 0])
    assert nodes.is_best.tolist() == [True, False, False]


def test_of_options_that_tie_only_the_first_is_chosen():
    solution = solve(build(decision("", end("a", 1), end("b", 1))))
    assert [(solution.at(p).is_best, solution.at(p).is_chosen) for p in (1, 2)] == [
        (True, True),
        (True, False),
    ]


def test_a_node_knows_what_its_path_has_revealed():
    solution = solve(example("new_product"))
    node = solution.at(solution.place_of("after1"))
    assert (node.known("test"), node.known("state")) == (1, None)
    assert node.chances("state") == approx(np.array([0.0625, 0.135, 0.0675]) / 0.265)


def test_which_of_many_nodes_know_an_event():
    solution = solve(example("new_product"))
    assert solution.at_each([0, solution.place_of("after1")]).knows("test").tolist() == [
        False,
        True,
    ]


def test_a_cost_of_nothing_has_no_sign():
    solution = costs()
    assert str(solution.at(solution.place_of("holds")).counted_payoff) == "0.0"
