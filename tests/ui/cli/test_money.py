import json

import pytest
from pytest import approx

from ui.cli.main import main

from ...building import MODELS


def run(capsys, command, model, *options):
    status = main([command, str(MODELS / "large" / f"{model}.dtree"), *options])
    printed = capsys.readouterr()
    return json.loads(printed.out) if "--json" in options else (status, printed.out + printed.err)


def test_cash_flow(capsys):
    found = run(capsys, "cash-flow", "part_years", "--at", "root", "--json")
    assert found["flows"][2:5] == [[2, 12], [2.5, 8], [3.5, approx(19.2)]]
    assert found["irr"] == approx([0.205447423398])
    assert found["options"]["n4"]["flows"] == []


def test_frontier_flexibility_and_control(capsys):
    points = run(capsys, "frontier", "carbon", "--measure", "CO2", "--json")["points"]
    assert [co2 for co2, _ in points] == approx([60, 140, 188, 252, 300])
    assert "adds 9.69" in run(capsys, "flexibility", "licensing", "--at", "onward")[1]
    control = run(capsys, "information", "licensing", "--json")["control"]
    assert control["Phase III"] == approx(215.828800197)


def test_risk_and_downside_of_a_measure(capsys):
    profile = run(capsys, "risk", "carbon", "--measure", "CO2", "--json")["profile"]
    assert profile == [[140, approx(0.3)], [300, approx(0.7)]]
    found = run(capsys, "downside", "carbon", "--measure", "CO2", "--target", "200", "--json")
    assert found == approx({"tail_mean": 140, "chance_of_missing": 0.3, "mean_gap": 60})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("frontier", "defer"), "needs a measure"), (("risk", "carbon", "--measure", "x"), "“x”")],
)
def test_refusals(capsys, arguments, cause):
    status, text = run(capsys, *arguments)
    assert status == 1 and cause in text
