"""Whatever is typed in a scenario, the base case keeps its figures."""

import random

import pytest
from pytest import approx

from decisiontree import EditError, Utility, Variable, dumps, loads, solve
from decisiontree.analysis.dials import all_dials
from decisiontree.analysis.scenario_edits import sparing_the_base
from decisiontree.analysis.typed_figures import TypedFigures
from decisiontree.checked_editing.correlating import correlate
from decisiontree.editing import branches, scenarios, variables, workbooks
from decisiontree.model.tree import Tree
from decisiontree.solver.dial import turn_together

from ..building import build, decision, end, gamble, tangled_model
from ..large_models import every_feature
from ..workbooks import link_to, plant, plant_link, plant_npv


def edit(model, change):
    with model.recording(), sparing_the_base(model):
        change(model)


@pytest.mark.parametrize("seed", range(24))
def test_any_figure_can_take_part(seed):
    rng = random.Random(seed)
    model = tangled_model(rng, distributions=seed % 4 == 1) if seed % 2 else every_feature(seed)
    plain, base = model.copy(), TypedFigures(Tree(model)).entries
    scenarios.add(model, "Other")
    dials = all_dials(solve(plain))
    for dial in rng.sample(dials, min(3, len(dials))):
        if dial.constant is None:  # a retyped number may renumber the others of its formula
            turn_together(plain, {dial: dial.range()[0]})
            edit(model, lambda m, dial=dial: turn_together(m, {dial: dial.range()[0]}))
    reopened = loads(dumps(model))
    assert TypedFigures(Tree(reopened)).entries == base
    scenarios.switch(reopened, "Other")
    assert solve(reopened).value == approx(solve(plain).value)


def test_typing_the_base_figure_again_drops_it_from_the_scenario():
    model = gamble(win="win", variables={"win": 100})
    scenarios.add(model, "Other")
    edit(model, lambda m: variables.define(m, "win", 70))
    assert loads(dumps(model)).header.scenarios == {"Other": {"win": 70}}
    edit(model, lambda m: variables.define(m, "win", 100))
    assert model.header.scenarios == {"Other": {}}


def test_a_new_name_is_shared_and_a_new_branch_is_refused():
    model = gamble(win="win", variables={"win": 100})
    scenarios.add(model, "Other")
    edit(model, lambda m: variables.rename(m, "win", "prize"))
    assert solve(loads(dumps(model))).value == 25
    assert scenarios.held_by(model, "Other") == {}
    with pytest.raises(EditError, match="Switch to the base case"):
        edit(model, lambda m: branches.add(m, m.root))
    assert len(model) == 5


def test_a_workbook_that_changes_in_a_scenario_changes_for_the_base_case_too():
    model = build(decision("", end("build", "NPV")))
    workbooks.put(model, link := plant_link())
    scenarios.add(model, "Dear")
    edit(model, lambda m: variables.define(m, "cost", 2000))
    sheets = plant(tax=0.2)
    sheets["Inputs"]["A2"] = ["Price", 12]
    edit(model, lambda m: workbooks.put(m, link_to(sheets, link.inputs, link.outputs), 0))
    assert solve(model).value == approx(plant_npv(price=12, cost=2000, tax=0.2))
    saved = loads(dumps(model))
    assert saved.header.scenarios == {"Dear": {"cost": 2000}}
    assert solve(saved).value == approx(plant_npv(price=12, tax=0.2))


@pytest.mark.parametrize(
    "change",
    [
        lambda m: correlate(m, "x", "y", 0.5),
        lambda m: m.configure(utility=Utility("points", points=[(-99, 0), (0, 0.7), (99, 1)])),
    ],
)
def test_a_figure_that_a_scenario_cannot_hold_is_refused(change):
    drawn = {name: Variable(1, distribution="uniform(0, 2)") for name in "xy"}
    curve = Utility("points", points=[(-99, 0), (0, 0.6), (99, 1)])
    model = gamble(win="x * y", variables=drawn, utility=curve)
    scenarios.add(model, "Other")
    with pytest.raises(EditError, match="Switch to the base case"):
        edit(model, change)
