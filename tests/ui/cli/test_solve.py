from pytest import approx

from ui.cli.main import main

from .running import NEW_PRODUCT, answer


def test_solve_as_json(capsys):
    nodes = answer(capsys, "solve", NEW_PRODUCT)["nodes"]
    assert nodes["root"]["best"] == ["tested"]
    assert nodes["n10"] == approx(
        {"value": 14.4, "value_ahead": 0, "probability": 65 / 113, "reach": 0.1625}
    )


def test_solve_as_text(capsys):
    assert main(["solve", NEW_PRODUCT]) == 0
    assert "Expected value: 2.31 万元" in capsys.readouterr().out
