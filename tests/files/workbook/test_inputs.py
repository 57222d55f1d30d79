"""Each typed figure has one cell, which reaches everything that uses it."""

import pytest
from pytest import approx

from decisiontree import Event, solve
from decisiontree.files.workbook import workbook

from ...building import build, chance, decision, end, example, gamble
from ...office import needs, parts
from .recalculating import assert_agrees, summary


def with_settings(p=0.4, price=10, boost=2):
    """A branch changes a table and a variable, above a linked copy."""
    sell = chance("plain", end("up", "revenue"), end("down", "-price"), event="market")
    advertise = chance("advertise", link="plain", set={"price": "price + 1", "lift": boost})
    return build(
        decision("", sell, advertise, end("stop", 1)),
        {"p": p, "price": price, "lift": 1, "units": "3 * lift", "revenue": "price * units"},
        events={"market": Event(["up", "down"], [], [["p * lift", "#"]])},
    )


CASES = {name: example(f"advice/{name}") for name in ("typed_thirds", "set_figures")}
CASES["settings"] = with_settings()
CASES["shared_remainder"] = build(
    chance("", end("a", 1, probability=0.4), *(end(n, 5, probability="#") for n in "bc"))
)
EDITS = {"new_settings": ("settings", [("Inputs", "'p'", 2, 0.3), ("Inputs", "'price'", 2, 20)])}


@needs("soffice")
@pytest.mark.parametrize("name", CASES)
def test_every_formula_comes_to_the_engines_figure(recalculated, name):
    assert_agrees(recalculated[name], CASES[name])


@needs("soffice")
def test_a_changed_variable_reaches_what_a_branch_sets(recalculated):
    assert summary(recalculated["new_settings"])["advertise"] == approx(0.6 * 21 * 6 - 0.4 * 21)


@pytest.mark.parametrize(("formula", "rounded"), [("100 / 3", True), ("100 / 4", False)])
def test_only_a_long_result_is_shown_to_four_places(formula, rounded):
    styles = parts(workbook(solve(gamble(win=formula))))["xl/styles.xml"]
    assert (b'"#,##0.0000"' in styles) == rounded


@pytest.mark.parametrize(("p", "q", "rescaled"), [(0.25, 0.75, False), (0.333333, 0.666666, True)])
def test_probabilities_are_divided_by_their_sum_only_if_it_is_not_1(p, q, rescaled):
    written = b"".join(parts(workbook(solve(gamble(p=p, q=q)))).values())
    assert (b")/IF(ABS(" in written) == rescaled
