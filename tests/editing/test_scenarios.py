"""Scenarios stand in for the base case, and leave it as it was."""

import pytest
from pytest import approx

from decisiontree import EditError, dumps, loads, solve
from decisiontree.editing import scenarios, variables
from decisiontree.model.addresses import Address

from ..building import gamble


def with_downside():
    """Playing is worth 0.5 × win − 25 in the base case, and 0.5 × 60 − 0.5 × 80 in the downside."""
    model = gamble(win="win", variables={"win": 100})
    lose = next(node.id for node in model.nodes() if node.branch == "lose")
    model.configure(scenarios={"Downside": {"win": 60}})
    scenarios.hold(model, "Downside", Address("node", lose, "payoff"), -80)
    return model


def playing(model):
    solution = solve(model)
    return solution.at(solution.place_of("play")).value


def test_a_scenario_is_solved_on_its_figures_and_saved_as_the_base_case():
    model = with_downside()
    saved = dumps(model)
    scenarios.switch(model, "Downside")
    assert playing(model) == -10
    assert dumps(model) == saved
    scenarios.switch(model, None)
    assert (playing(model), model.header) == (25, loads(saved).header)


def test_a_scenario_fixes_a_variable_that_has_a_distribution_until_it_is_left():
    model = with_downside()
    variables.describe(model, "win", distribution="uniform(100, 140)")
    scenarios.switch(model, "Downside")
    assert playing(model) == -10
    variables.rename(model, "win", "prize")
    scenarios.switch(model, None)
    assert playing(model) == approx(35)
    assert model.header.scenarios == {"Downside": {"prize": 60}}


def test_a_new_scenario_starts_from_the_one_in_force():
    model = with_downside()
    scenarios.switch(model, "Downside")
    scenarios.add(model, "Crisis")
    scenarios.rename(model, "Downside", "Slump")
    assert list(model.header.scenarios) == ["Slump", "Crisis"]
    assert [playing(scenarios.in_scenario(model, n)) for n in (None, "Slump", "Crisis")] == [
        25,
        -10,
        -10,
    ]


def test_removing_a_scenario_leaves_no_trace():
    model = with_downside()
    scenarios.switch(model, "Downside")
    scenarios.remove(model, "Downside")
    assert dumps(model) == dumps(gamble(win="win", variables={"win": 100}))


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda m: scenarios.switch(m, "Boom"), "no scenario “Boom”. The scenarios are “Downside”"),
        (lambda m: scenarios.add(m, " downside "), "already in use"),
        (lambda m: scenarios.add(m, " "), "needs a name"),
    ],
)
def test_a_wrong_name_is_refused(edit, words):
    with pytest.raises(EditError, match=words):
        edit(with_downside())


def test_a_variable_that_is_gone_is_named():
    model = gamble(scenarios={"Typo": {"pirce": 5}})
    with pytest.raises(EditError, match=r"Typo.*pirce"):
        scenarios.switch(model, "Typo")
