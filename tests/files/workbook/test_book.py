"""Whole workbooks, of the test models and the gallery, recalculated by LibreOffice."""

import pytest
from pytest import approx

from decisiontree import DecisionTreeError, load, solve
from decisiontree.files.workbook import workbook

from ...building import MODELS, gamble
from ...large_models import option
from ...office import needs, parts
from .recalculating import assert_agrees, sheets, summary

GALLERY = MODELS.parents[1] / "resources/cases/en"
CASES = {path.stem: load(path) for folder in (MODELS, GALLERY) for path in folder.glob("*.dtree")}
CASES = {name: model for name, model in CASES.items() if solve(model).written_out()}
EDITS = {
    "new_prior": ("new_product", [("Uncertainties", "Prior", 2, 0.7)]),
    "new_fee": ("new_product", [("Inputs", "调查费", 2, 2)]),
    "new_payoff": ("01_new_product", [("Inputs", "Good", 2, 30)]),
}


@needs("soffice")
@pytest.mark.parametrize("name", CASES)
def test_every_formula_comes_to_the_engines_figure(recalculated, name):
    assert_agrees(recalculated[name], CASES[name])


@needs("soffice")
def test_the_published_answer(recalculated):
    assert summary(recalculated["new_product"])["Expected value"] == approx(2.31)


@needs("soffice")
def test_a_changed_input_reaches_the_result(recalculated):
    # Demand is never poor now, so produce without a survey: 0.7 × 15 + 0.3 × 1.
    assert summary(recalculated["new_prior"])["Expected value"] == approx(10.8)
    assert summary(recalculated["new_prior"])["test"] == approx(10.8 - 0.6)
    assert summary(recalculated["new_fee"])["Expected value"] == approx(1.35)
    assert summary(recalculated["new_fee"])["Recommendation"] == "no test"
    # One cell serves all four linked copies. Good has joints of 0.1625 and 0.0625 where produced.
    assert summary(recalculated["new_payoff"])["Run the survey"] == approx(2.31 + 15 * 0.225)


def test_a_model_with_problems_is_refused():
    with pytest.raises(DecisionTreeError, match="add up"):
        workbook(solve(gamble(q=0.1)))


def test_only_sheets_with_something_on_them_are_written():
    assert list(sheets(workbook(solve(gamble())))) == ["Summary", "Inputs", "Rollback", "Paths"]


@pytest.mark.parametrize(("win", "pattern"), [(100, b"#,##0.00"), (0.002, b"#,##0.00000")])
def test_small_amounts_have_three_digits(win, pattern):
    styles = parts(workbook(solve(gamble(win=win, lose=0))))["xl/styles.xml"]
    assert b'"' + pattern + b'"' in styles


def test_a_tree_that_is_too_large_to_write_out_is_refused():
    with pytest.raises(DecisionTreeError, match="more than 250,000 nodes"):
        workbook(solve(option(40)))
