"""The value of information at each decision."""

import random

import pytest
from pytest import approx

from decisiontree import Event, Utility, solve

from .. import brute_force
from ..building import build, chance, decision, end, even, example, random_distribution


@pytest.mark.parametrize("seed", range(60))
def test_a_test_is_worth_between_nothing_and_perfect_information(seed):
    rng = random.Random(seed)
    states = ["a", "b", "c"]
    events = {
        "state": Event(states, [], [random_distribution(rng, 3)]),
        "test": Event(["x", "y"], ["state"], [random_distribution(rng, 2) for _ in states]),
    }
    actions = [
        chance(f"act{n}", *(end(state, rng.randint(-50, 50)) for state in states), event="state")
        for n in range(3)
    ]
    objective = rng.choice(["maximize", "minimize"])
    worth = solve(build(decision("", *actions), events=events, objective=objective))[
        "root"
    ].information
    assert 0 <= worth["test"] <= worth["state"] + 1e-12


@pytest.mark.parametrize(
    "utility", [None, Utility("exponential", 30), Utility("logarithmic", wealth=1e7)]
)
def test_the_outcome_of_a_node_that_an_option_only_sometimes_reaches(utility):
    late = chance(
        "late", end("hit", 90, probability=0.4), end("miss", -70, probability=0.6), probability=0.3
    )
    model = build(
        decision("", chance("go", late, end("early", 20, probability=0.7)), end("stay", 5)),
        utility=utility,
    )
    solution = solve(model)
    if utility and utility.kind == "logarithmic":  # with so much wealth it is all but neutral
        model.configure(utility=None)
    cases = list(brute_force.worlds(model))
    informed, blind = (brute_force.value_ahead(model, "root", cases, k) for k in ("late", None))
    assert informed > blind + 1
    assert solution["late"].outcome_information == approx(informed - blind, rel=1e-4)


def test_the_best_option_is_compared_with_the_second_best():
    solution = solve(build(decision("", even("bet", 0, 100), end("poor", 10), end("fair", 40))))
    assert solution["bet"].outcome_information == approx((40 + 100) / 2 - 50)


def test_by_the_worst_case_information_has_no_price():
    model = example("shared_market")
    model.configure(criterion="worst")
    assert solve(model)["root"].information == {"market": None}
