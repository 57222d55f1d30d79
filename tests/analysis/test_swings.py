"""The value with each outcome known from the start, against editing the model and solving."""

import random

import pytest
from pytest import approx

from decisiontree import Model, solve
from decisiontree.analysis.swings import swings
from decisiontree.editing import events

from ..building import example, gamble, random_model
from ..large_models import option, uncertainties


def test_price_swings_the_capacity_plan_most():
    first = swings(solve(example("advice/capacity")))[0]
    assert first.name == "price"
    assert first.values[[0, -1]] == approx([-21.9, 122.9], abs=0.05)


def with_only(model, name, outcome):
    """An event that depends on none, made certain. Those that depend on it follow."""
    copy = Model(model.nodes(), model.header)
    row = [int(each == outcome) for each in model.header.events[name].outcomes]
    events.update(copy, name, probabilities=[row])
    return solve(copy).value


@pytest.mark.parametrize("model", [random_model(random.Random(n)) for n in range(15)])
def test_each_value_is_that_of_the_model_with_that_outcome_certain(model):
    solution = solve(model)
    for swing in swings(solution):
        if swing.name in model.header.events and not model.header.events[swing.name].given:
            assert swing.values == approx([with_only(model, swing.name, o) for o in swing.outcomes])
        assert model.header.sign * (swing.chances @ swing.values - solution.value) >= -1e-9


def test_a_model_that_is_not_written_out_swings_too():
    model = uncertainties(10)
    top = next(s for s in swings(solve(model)) if not model.header.events[s.name].given)
    assert top.values == approx([with_only(model, top.name, each) for each in top.outcomes])


def test_a_plain_chance_node_is_an_uncertainty_and_the_plan_follows_its_outcome():
    (toss,) = swings(solve(gamble(win=100, lose=-50)))
    assert (toss.name, toss.outcomes, toss.values.tolist()) == ("Toss", ["win", "lose"], [100, 0])


def test_a_chance_node_on_a_loop_has_no_one_outcome():
    assert swings(solve(option(30))) == []


@pytest.mark.parametrize("model", [gamble(), example("advice/capacity"), uncertainties(10)])
def test_the_option_that_wins_instead_is_that_of_the_model_with_the_outcome_certain(model):
    solution = solve(model)
    dependent = {name for name, event in model.header.events.items() if event.given}
    swing = next(s for s in swings(solution) if any(s.instead) and s.name not in dependent)
    for outcome, other in zip(swing.outcomes, swing.instead, strict=True):
        if swing.name in model.header.events:
            copy = Model(model.nodes(), model.header)
            events.update(
                copy, swing.name, probabilities=[[int(o == outcome) for o in swing.outcomes]]
            )
        else:
            copy = gamble(p=int(outcome == "win"))
        known = solve(copy)
        assert known.tree.label(known.best(0)[0]) == solution.tree.label(
            other or solution.best(0)[0]
        )
