import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pytest import approx

from decisiontree import save
from ui.cli.main import main

from ..building import MODELS, gamble

MAIN = Path(__file__).parents[2] / "main.py"
NEW_PRODUCT = str(MODELS / "new_product.dtree")


def answer(capsys, *arguments):
    assert main([*map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def without_display(*arguments, **environment):
    bare = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    return subprocess.run(
        [sys.executable, *arguments], env=bare | environment, capture_output=True, encoding="utf-8"
    )


def test_solve_as_json(capsys):
    nodes = answer(capsys, "solve", NEW_PRODUCT)["nodes"]
    assert nodes["root"]["best"] == ["tested"]
    assert nodes["n10"] == approx(
        {"value": 14.4, "value_ahead": 0, "probability": 65 / 113, "reach": 0.1625}
    )


def test_set_and_observe(capsys):
    assert answer(capsys, "solve", NEW_PRODUCT, "--set", "调查费=2")["value"] == approx(1.35)
    seen = ["--observe", "first=good", "--observe", "second=bad"]
    assert answer(capsys, "solve", MODELS / "machine.dtree", *seen)["value"] == approx(21 / 37)


def test_solve_as_text(capsys):
    assert main(["solve", NEW_PRODUCT]) == 0
    assert "Expected value: 2.31 万元" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["solve", "missing.dtree"], "no such file"),
        (["solve", NEW_PRODUCT, "--set", "fee=1"], "“fee”"),
        (["solve", NEW_PRODUCT, "--set", "调查费=1/0"], "zero"),
        (["solve", NEW_PRODUCT, "--observe", "test=maybe"], "“maybe”"),
        (["export", NEW_PRODUCT, "tree.gif"], ".png"),
        (["export", NEW_PRODUCT, "no/such/tree.pdf"], "no such file"),
    ],
)
def test_a_fault_in_the_input_gives_status_1(qapp, capsys, arguments, words):
    assert main(arguments) == 1
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    "arguments", [["solve"], ["slove", NEW_PRODUCT], ["solve", NEW_PRODUCT, "--set", "x"]]
)
def test_wrong_usage_gives_status_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("environment", [{}, {"DISPLAY": ":4321"}])
def test_with_no_display_the_window_says_so(environment):
    run = without_display(MAIN, **environment)
    assert run.returncode == 1
    assert "solve, export" in run.stderr


def test_export_needs_no_display_and_no_utf8_locale(tmp_path):
    save(gamble(), tmp_path / "计划.dtree")
    run = without_display(MAIN, "export", tmp_path / "计划.dtree", tmp_path / "图.png", LC_ALL="C")
    assert run.returncode == 0
    assert (tmp_path / "图.png").read_bytes().startswith(b"\x89PNG")


def test_solve_never_loads_qt():
    imported = without_display("-X", "importtime", MAIN, "solve", NEW_PRODUCT).stderr
    assert "networkx" in imported
    assert "PySide6" not in imported


LOT = [MODELS / "lot_inspection.dtree", "--at", "untested", "--signal", "test"]
PAIR = ["--state", "state", "--signal", "test"]


@pytest.mark.parametrize(
    ("arguments", "key", "value", "words"),
    [
        (
            ["revise", NEW_PRODUCT, *PAIR, "--fractions"],
            "marginal",
            [0.2825, 0.265, 0.4525],
            "65/113",
        ),
        (
            ["revise", NEW_PRODUCT, *PAIR, "--prior", "state=1,1,2"],
            "prior",
            [0.25, 0.25, 0.5],
            "Joint",
        ),
        (["rules", *LOT, "--state", "state"], "count", "8", "If 1 or 2: inspect all"),
        (
            ["information", MODELS / "bid.dtree", "--together", "rival", "cost"],
            "together",
            51.25,
            "51.25",
        ),
        (["sample-size", *LOT, "--unit-cost=0.1"], "best_n", 38, "If 0–3: ship"),
        (["risk", NEW_PRODUCT, "--at", "root"], "chance_of_loss", 0.565, "56.5%"),
        (["solve", NEW_PRODUCT, "--force", "untested"], "value", 1.35, "costs 0.96"),
        (["sensitivity", NEW_PRODUCT, "--payoff", "tested"], "switches", [-1.56], "−1.56"),
        (["simulate", MODELS / "later_choice.dtree"], "mean", 10.6, "standard error"),
    ],
)
def test_analyses_as_json_and_as_text(capsys, arguments, key, value, words):
    assert answer(capsys, *arguments)[key] == approx(value)
    assert main(list(map(str, arguments))) == 0
    assert words in capsys.readouterr().out


def test_tornado_two_way_and_flip(capsys, tmp_path):
    shale = MODELS / "shale_gas.dtree"
    inputs = {each["input"]: each for each in answer(capsys, "tornado", shale)["inputs"]}
    assert inputs["p_gas"]["switches"] == approx([58 / 79])
    best = answer(capsys, "sensitivity", shale, "--variable", "p_gas", "--against", "sensitivity")[
        "best"
    ]
    assert (best[50][0], best[50][-1]) == ("n1", "n2")
    answer(capsys, "flip", MODELS / "machine.dtree", tmp_path / "out.dtree", "--at", "root")
    assert answer(capsys, "solve", tmp_path / "out.dtree")["value"] == approx(0.775)


def test_flip_overwrites_no_other_kind_of_file(tmp_path, capsys):
    book = tmp_path / "plan.xlsx"
    book.write_bytes(b"figures")
    assert main(["flip", str(MODELS / "machine.dtree"), str(book), "--at", "root"]) == 1
    assert ".dtree" in capsys.readouterr().err
    assert book.read_bytes() == b"figures"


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
