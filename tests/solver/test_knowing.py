"""One decision, once several events are known together."""

import random

import pytest
from pytest import approx

from decisiontree import solve
from decisiontree.analysis.knowing import Knowing

from .. import brute_force
from ..building import example, random_model


@pytest.mark.parametrize("seed", range(25))
def test_the_joint_value_agrees_with_brute_force(seed):
    model = random_model(random.Random(seed))
    names, cases = list(model.header.events), list(brute_force.worlds(model))
    for world, _ in cases:
        world["all"] = tuple(world[name] for name in names)
    gain = brute_force.value_ahead(model, "root", cases, "all") - brute_force.value_ahead(
        model, "root", cases
    )
    assert Knowing(solve(model), 0, names).value() == approx(abs(gain), abs=1e-9)


def test_the_gain_in_each_state_with_the_best_option_and_with_each():
    solution = solve(example("shared_market"))
    knowing = Knowing(solution, 0, ["market"])
    assert knowing.ahead().tolist() == [100, 10]
    assert knowing.on_present_plan(solution.options(0)).tolist() == [[100, -60], [50, 10]]


def test_an_option_s_gain_includes_its_own_payoff():
    solution = solve(example("lot_inspection"))
    place = solution.place_of("untested")
    gains = Knowing(solution, place, ["state"]).on_present_plan(solution.options(place))
    assert gains[0] == approx([-100] * 3)
