"""The values of an input at which the best option changes."""

import math

from pytest import approx, mark

from decisiontree import Utility, solve
from decisiontree.analysis.dials import variable_dial
from decisiontree.analysis.sensitivity import one_way

from ..building import build, decision, end, example, gamble


def switches(model, name, low, high):
    solution = solve(model)
    return [
        each.at for each in one_way(solution, 0, variable_dial(solution, name), low, high).switches
    ]


def test_switching_values_are_exact():
    assert switches(example("new_product"), "调查费", 0, 3) == [1.56]
    assert switches(example("shared_market"), "p", 0, 1) == approx([7 / 12], rel=1e-10)
    assert switches(example("shale_gas"), "p_gas", 0, 1) == approx([52 / 171, 58 / 79], rel=1e-10)


def test_a_window_narrower_than_the_grid_is_found():
    model = build(decision("", end("a"), end("b", "1e-8 - (x - 0.7013)^2")), {"x": 0})
    assert switches(model, "x", 0, 1) == approx([0.7012, 0.7014])


def test_the_risk_tolerance_can_be_varied():
    model = gamble(variables={"R": 500}, utility=Utility("exponential", "R"))
    assert switches(model, "R", 50, 500) == approx([100 / (2 * math.log((1 + 5**0.5) / 2))])


def test_a_stretch_in_which_options_tie_has_a_switch_at_each_end():
    model = build(decision("", end("a"), end("b", "min(x - 1, 0) + max(x - 2, 0)")), {"x": 0})
    solution = solve(model)
    found = one_way(solution, 0, variable_dial(solution, "x"), 0, 3.1).switches
    assert [(each.before, each.after) for each in found] == [((0,), (0, 1)), ((0, 1), (1,))]
    assert [each.at for each in found] == approx([1, 2])


def test_a_jump_is_found_as_exactly_as_a_crossing():
    model = build(decision("", end("a"), end("b", "if(x > 0.123456, 5, -1)")), {"x": 0})
    assert switches(model, "x", 0, 1) == approx([0.123456], abs=1e-9)


@mark.parametrize(("payoff", "at"), [("if(x > 17, 5, -1)", 17), ("max(7 * x - 100, 0)", 100 / 7)])
def test_a_jump_at_a_short_number_and_the_edge_of_a_tie_take_one_round(payoff, at):
    model = build(decision("", end("a"), end("b", payoff)), {"x": 10})
    solution, rounds = solve(model), []
    found = one_way(solution, 0, variable_dial(solution, "x"), 0, 33.3, rounds.append)
    assert [each.at for each in found.switches] == approx([at], rel=1e-9)
    assert len(rounds) == 2


def test_a_costly_search_finds_crossings_and_the_edges_of_ties_to_three_digits(monkeypatch):
    monkeypatch.setattr("decisiontree.analysis.switches._COSTLY", 0)
    assert switches(example("shale_gas"), "p_gas", 0, 1) == approx([52 / 171, 58 / 79], abs=1e-3)
    tie = build(decision("", end("a"), end("b", "max(x - 200.04, 0)")), {"x": 200})
    assert switches(tie, "x", 160, 240) == [200]
    assert switches(tie, "x", 200, 200.1) == approx([200.04], abs=1e-3)
    level = build(decision("", end("a"), end("b", "x - 200")), {"x": 200})
    assert switches(level, "x", 160, 240) == approx([200], rel=1e-7)
