"""Revised probabilities, as sums of joint probabilities."""

import pytest
from pytest import approx

from decisiontree import Event, FileError, solve
from decisiontree.common import limits
from decisiontree.files.workbook import workbook

from ...building import build, chance, end, example
from ...office import needs
from .recalculating import assert_agrees, sheets

CASES = {name: example(name) for name in ("machine", "impossible_result")}
CASES["repeat"] = example("advice/linked_repeat")
CASES["observed"] = example("new_product")
CASES["observed"].configure(observed={"test": "预测差"})


@needs("soffice")
@pytest.mark.parametrize("name", CASES)
def test_every_formula_comes_to_the_engines_figure(recalculated, name):
    assert_agrees(recalculated[name], CASES[name])


def test_the_sheet_has_each_joint_probability_and_posterior():
    first = sheets(workbook(solve(example("machine"))))["Bayes"][1]
    assert first == ["first = good", "state = normal", approx(0.4), approx(0.55), approx(8 / 11)]


def test_too_many_rows_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "BAYES_ROWS", 3)
    known = {
        "state": Event(list("abcdefgh"), [], [["#"] * 8]),
        "test": Event(["x", "y"], ["state"], [[0.5, 0.5]] * 8),
    }
    with pytest.raises(FileError, match="more than 3 rows"):
        workbook(solve(build(chance("", end("x"), end("y"), event="test"), events=known)))
