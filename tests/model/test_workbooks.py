"""A workbook's inputs and outputs behave as variables do."""

import json

import numpy as np
import pytest
from msgspec.structs import replace

from decisiontree import (
    EditError,
    Event,
    Header,
    Model,
    ModelError,
    Node,
    Variable,
    dumps,
    loads,
    solve,
)
from decisiontree.analysis.bridge import bridge
from decisiontree.analysis.interest import by_tables
from decisiontree.editing import definitions, scenarios, variables, workbooks
from decisiontree.spreadsheet.calculation import Calculation
from tests.workbooks import link_to, plant, plant_link, plant_npv


def stages(link, count=2, **paid):
    """Each stage sets one input to 0.8 or 1.4 times its own value."""
    events = {
        name: Event(
            ["low", "high"],
            probabilities=[[0.5, 0.5]],
            variable=name,
            values=[0.8 * own, 1.4 * own],
        )
        for name, own in list(zip(link.inputs, (10, 100, 1500), strict=False))[:count]
    }
    nodes, parent = [Node(id="root", kind="chance", event="price")], "root"
    for name in [*list(events)[1:], None]:
        body = (
            {"kind": "chance", "event": name}
            if name
            else {"kind": "end", **(paid or {"payoff": "NPV"})}
        )
        other = {"kind": "chance", "link": name} if name else body
        nodes.append(Node(id=name or "low", parent=parent, branch="low", **body))
        nodes.append(Node(id=f"{name}2", parent=parent, branch="high", **other))
        parent = name
    return Model(nodes, Header(events=events, workbooks=[link]))


def retaxed(model, tax):
    link = model.header.workbooks[0]
    workbooks.put(model, link_to(plant(tax=tax), link.inputs, link.outputs), 0)


def test_an_input_that_nothing_defines_has_its_cells_value_and_follows_it():
    model = stages(plant_link({"price": "Inputs!B2", "tax": "Inputs!B5"}), 1)
    assert solve(model).value == pytest.approx(plant_npv(11))
    assert "variables" not in json.loads(dumps(model))
    retaxed(model := loads(dumps(model)), 0.5)
    assert solve(model).value == pytest.approx(plant_npv(11, tax=0.5))
    variables.fix(model, "tax", 0.5)
    retaxed(model, 0.1)
    assert solve(model).value == pytest.approx(plant_npv(11, tax=0.5))


def test_it_still_follows_its_cell_after_a_scenario_has_been_in_force():
    model = stages(plant_link({"price": "Inputs!B2", "tax": "Inputs!B5"}), 1)
    model.configure(scenarios={"Free": {"tax": 0}})
    scenarios.switch(model, "Free")
    retaxed(model, 0.5)
    assert solve(model).value == pytest.approx(plant_npv(11, tax=0))
    assert "variables" not in json.loads(dumps(model))
    scenarios.switch(model, None)
    assert solve(model).value == pytest.approx(plant_npv(11, tax=0.5))


def test_all_paths_are_worked_out_together(monkeypatch):
    model, calls, call = (
        stages(link_to(plant(tax=0.3), plant_link().inputs, {"NPV": "Model!B4"}), 3),
        [],
        Calculation.__call__,
    )
    monkeypatch.setattr(Calculation, "__call__", lambda *a: calls.append(np.size(a[1])) or call(*a))
    assert solve(model).value == pytest.approx(plant_npv(11, 110, 1650, 0.3))
    assert calls[-1] == 8  # after the scenarios that were checked on linking


def test_a_distribution_is_averaged_through_the_workbook():
    link = link_to(
        {"S": {"A1": 1, "A2": 1, "A3": "=A1*A2^2"}}, {"price": "S!A1", "x": "S!A2"}, {"NPV": "S!A3"}
    )
    model = stages(link, 1)
    variables.give_distribution(model, "x", "uniform(0, 3)")
    assert solve(model).value == pytest.approx(11 * 3, rel=1e-5)


def test_a_row_is_paid_year_by_year_and_must_fill_the_years():
    link = plant_link(outputs={"flows": "Model!B2:D2"})
    model = stages(link, yearly="flows / 2")
    model.configure(discount_rate="10%")
    assert solve(model).value == pytest.approx(plant_npv(11, 110, 0) / 2)
    assert by_tables(solve(model), 9).value == pytest.approx(plant_npv(11, 110, 0) / 2)
    assert (
        "lists 3 yearly amounts" in solve(stages(link, yearly="flows", years=4)).problems[0].message
    )


def test_an_error_names_its_cell_and_its_scenario():
    link = link_to(
        {"S": {"A1": 1, "A2": "=1/(A1-8)", "A3": "=A2"}}, {"price": "S!A1"}, {"NPV": "S!A3"}
    )
    (problem,) = solve(stages(link, 1)).problems
    assert "“plant.xlsx”: S!A2: it gives #DIV/0!. That is with price = 8." in problem.message


def test_saved_cells_are_not_used_for_addresses_that_they_were_not_saved_for():
    model = stages(replace(plant_link(), outputs={"NPV": "Model!B2"}))
    assert "has not been read" in solve(model).problems[0].message


@pytest.mark.parametrize("total", ["=SUM(B1:B99)", "=SUBTOTAL(9,B1:B99)", '=SUMIF(B:B,">0")'])
def test_an_input_past_the_last_saved_cell_still_counts(total):
    link = link_to({"S": {"A1": total, "B1": 5, "B90": 1}}, {"price": "S!B90"}, {"NPV": "S!A1"})
    assert solve(stages(link, 1)).value == pytest.approx(5 + 11)


def test_saved_cells_that_were_tampered_with_are_refused():
    text = dumps(stages(plant_link())).replace(b'"B5": 0.25', b'"B5": 0.5')
    assert "no longer give" in solve(loads(text)).problems[0].message


def test_names_can_be_changed_and_labelled_but_an_output_takes_no_value():
    model = stages(plant_link())
    for old in ("price", "cost", "NPV"):
        variables.rename(model, old, f"new_{old}")
    variables.describe(model, "new_NPV", label="Worth")
    assert list(model.header.variables) == ["new_cost", "new_NPV"]
    assert loads(dumps(model)).header == model.header
    assert solve(model).value == pytest.approx(plant_npv(11, 110))
    with pytest.raises(ModelError, match="no other value"):
        variables.fix(model, "new_NPV", 5)
    with pytest.raises(EditError, match="comes from"):
        variables.remove(model, "new_NPV")
    assert model.header.variables["new_cost"] == Variable(1500)


def test_a_copied_subtree_takes_its_workbook_along():
    source = stages(plant_link())
    clip = Model(source.nodes(), definitions.needed_by(source.header, source.nodes()))
    target = Model(header=Header(variables={"NPV": Variable(1)}))
    definitions.avoid_clashes(target, clip)
    definitions.add_missing(target, clip)
    assert solve(Model(clip.nodes(), target.header)).value == pytest.approx(plant_npv(11, 110))


def test_a_change_of_workbook_is_one_step_of_a_comparison():
    old = stages(plant_link({"price": "Inputs!B2", "tax": "Inputs!B5"}), 1)
    retaxed(new := old.copy(), 0.5)
    (step,) = bridge(old, new).steps
    assert (step.causes, step.change) == (["workbooks"], pytest.approx(-3 * 11 * 100 * 0.25))
