"""Workbooks with years, measures, conditions, quantities and repeated events, recalculated."""

import os

import pytest
from pytest import approx

from decisiontree import decision, end, solve
from decisiontree.analysis.cash_flow import cash_flows
from decisiontree.editing import timing

from ...building import build, example
from ...large_models import budget, every_feature, option, sequential
from ...office import needs
from ...workbooks import plant_link
from .recalculating import assert_agrees, summary

NAMED = (
    "carbon",
    "defer",
    "licensing",
    "licensing_averse",
    "part_years",
    "plant_in_time",
    "toymaker",
)
CASES = {name: example(f"large/{name}") for name in NAMED}
CASES |= {"option": option(4), "budget": budget(3, 25), "sequential": sequential(3)}
CASES |= {
    f"seed_{seed}": every_feature(seed, most=60, distributions=seed % 5 == 4)
    for seed in (29, *range(int(os.environ.get("SEEDS", 4))))
}
CASES["linked"] = build(
    decision("", end("Build", "-cost", yearly="flows"), end("Pass")),
    workbooks=[plant_link(outputs={"flows": "Model!B2:D2"})],
)
EDITS = {
    "relinked": ("linked", [("Inputs", "'price'", 2, 11)]),
    "dearer": ("plant_in_time", [("Inputs", "rate", 2, 0.15)]),
    "priced": ("carbon", [("Inputs", "carbon_price", 2, 0.3)]),
    "sooner": ("part_years", [("Inputs", "Horizon", 2, 2), ("Inputs", "Years", 2, 3.25)]),
    "too_long": ("part_years", [("Inputs", "Years", 2, 40)]),
}


@needs("soffice")
@pytest.mark.parametrize("name", CASES)
def test_every_formula_comes_to_the_engines_figure(recalculated, name):
    assert_agrees(recalculated[name], CASES[name])


@needs("soffice")
@pytest.mark.parametrize("name", NAMED)
def test_the_sheet_of_cash_flows(recalculated, name):
    (found,) = cash_flows(solve(CASES[name]))
    rows = recalculated[name]["Cash flow"][1:]
    assert [row[1] for row in rows[: len(found.means)]] == approx(found.means)
    figures = {row[0]: row[1] for row in rows}
    assert figures["Present value"] == approx(solve(CASES[name]).totals()["payoff"])
    if name == "plant_in_time":
        assert figures["IRR of expected flows"] == approx(0.211462411617)


@needs("soffice")
def test_a_changed_rate_price_or_horizon_reaches_the_result(recalculated):
    assert summary(recalculated["dearer"])["Expected value"] == approx(104.329356944)
    priced = summary(recalculated["priced"])
    assert (priced["Expected cost"], priced["CO2"]) == approx((212.759313538, 188))
    timing.set_horizon(model := example("large/part_years"), 2)
    timing.set_years(model, "n1", 3.25)
    solution = solve(model)
    assert summary(recalculated["sooner"])["Sign"] == approx(solution["n1"].value)


@needs("soffice")
def test_a_change_that_the_workbook_cannot_follow_gives_no_figure(recalculated):
    assert not isinstance(summary(recalculated["too_long"])["Sign"], float)
    assert isinstance(summary(recalculated["linked"])["Build"], float)
    assert not isinstance(summary(recalculated["relinked"])["Build"], float)
