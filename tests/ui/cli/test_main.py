import sys

import pytest

from decisiontree import save
from ui.cli.main import main

from ...building import gamble
from .running import MAIN, NEW_PRODUCT, without_display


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


def test_solve_never_loads_qt():
    imported = without_display("-X", "importtime", MAIN, "solve", NEW_PRODUCT).stderr
    assert "networkx" in imported
    assert "PySide6" not in imported


@pytest.mark.parametrize(("name", "status"), [("a.dtree", 0), ("missing.dtree", 1)])
def test_a_subcommand_needs_no_console(qapp, tmp_path, monkeypatch, name, status):
    save(gamble(), tmp_path / "a.dtree")
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["export", str(tmp_path / name), str(tmp_path / "a.svg"), "--json"]) == status
    assert (tmp_path / "a.svg").exists() == (status == 0)


def test_a_word_too_long_for_a_file_is_refused_as_a_subcommand(capsys):
    with pytest.raises(SystemExit):
        main(["x" * 300])
    assert "invalid choice" in capsys.readouterr().err
