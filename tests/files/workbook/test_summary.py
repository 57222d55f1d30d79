"""The Summary sheet."""

import pytest
from pytest import approx

from decisiontree import solve
from decisiontree.editing import scenarios
from decisiontree.files.workbook import workbook

from ...building import build, case, decision, end, even, example, gamble, uncertain
from ...office import needs, texts
from .recalculating import assert_agrees, sheets, summary

CASES = {name: example(name) for name in ("new_product", "lot_inspection")}
CASES |= {"gallery": case(1), "tie": gamble(win=50), "break_even": build(even("", -1, 0, 0, 5))}
EDITS = {
    "bad_prior": ("gallery", [("Uncertainties", "Prior", 2, 0.5)]),
    "bad_remainder": ("new_product", [("Uncertainties", "Prior", 2, 0.9)]),
    "new_size": ("lot_inspection", [("Inputs", "Sample size", 2, 3)]),
}


@needs("soffice")
@pytest.mark.parametrize("name", CASES)
def test_every_formula_comes_to_the_engines_figure(recalculated, name):
    assert_agrees(recalculated[name], CASES[name])


@needs("soffice")
@pytest.mark.parametrize("name", ["bad_prior", "bad_remainder", "new_size"])
def test_a_change_that_breaks_the_model_is_flagged(recalculated, name):
    assert summary(recalculated[name])["Do the probabilities add up to 1?"].startswith("No")


def test_a_total_of_zero_is_no_loss():
    assert summary(sheets(workbook(solve(CASES["break_even"]))))["Chance of a loss"] == 0.25


def test_a_tie_is_pointed_out():
    found = summary(sheets(workbook(solve(CASES["tie"]))))
    assert found["Recommendation"] == "play (ties with another)"


def test_over_a_distribution_the_chance_of_a_loss_is_a_fixed_figure():
    solution = uncertain(build(decision("", end("go", "x")), {"x": 0}), x="uniform(-1, 3)")
    found = summary(sheets(workbook(solution)))
    assert found["Chance of a loss, as exported"] == approx(0.25, abs=1e-3)


def test_options_beyond_thirty_are_counted():
    model = build(decision("", *(end(f"o{n}", n) for n in range(32))))
    assert "… and 2 more." in summary(sheets(workbook(solve(model))))


def test_it_names_the_scenario_in_force():
    scenarios.add(model := gamble(), "Downside")
    assert "Scenario: Downside" in texts(workbook(solve(model)))
