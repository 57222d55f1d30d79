import json

import pytest
from pytest import approx

from ui.cli.main import main

from ...building import MODELS
from .running import NEW_PRODUCT, answer, assert_answers


def test_set_and_observe(capsys):
    assert answer(capsys, "solve", NEW_PRODUCT, "--set", "调查费=2")["value"] == approx(1.35)
    seen = ["--observe", "first=good", "--observe", "second=bad"]
    assert answer(capsys, "solve", MODELS / "machine.dtree", *seen)["value"] == approx(21 / 37)


def test_a_variable_that_every_path_sets_cannot_be_set(capsys):
    path = str(MODELS / "advice/set_figures.dtree")
    assert main(["solve", path, "--set", "price=1"]) == 1
    assert "no effect" in capsys.readouterr().err
    assert main(["sensitivity", path, "--variable", "capex", "--on", "Small", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["switches"] == approx([87])


@pytest.mark.parametrize(
    ("more", "value"), [([], 15), (["--typed"], 30), (["--set", "cost=90"], 40)]
)
def test_a_distribution_counts_unless_it_is_set_aside(more, value, capsys):
    assert main(["solve", str(MODELS / "advice/skewed_cost.dtree"), "--json", *more]) == 0
    assert json.loads(capsys.readouterr().out)["value"] == value


def test_a_forced_branch(capsys):
    assert_answers(
        capsys, ["solve", NEW_PRODUCT, "--force", "untested"], "value", 1.35, "costs 9,600"
    )
