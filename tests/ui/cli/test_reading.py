from pytest import approx

from ui.cli.main import main

from ...files.silver.samples import gamble, saved
from ...files.tables.samples import PLAIN
from .running import answer


def test_a_table_with_likelihoods(tmp_path, capsys):
    table, survey = tmp_path / "launch.csv", tmp_path / "survey.csv"
    table.write_text(PLAIN)
    survey.write_text(",Good,Bad\nStrong,.8,.2\nFair,.5,.5\nWeak,.1,.9\n")
    assert answer(capsys, "solve", table, "--costs")["value"] == approx(135.125)
    seen = answer(capsys, "solve", table, "--with-likelihoods", survey, "--observe", "survey=Good")
    assert seen["value"] == approx(288.1 / 0.395)


def test_one_of_several_trees_with_variables(tmp_path, capsys):
    trees, listing = tmp_path / "two.json", tmp_path / "inputs.csv"
    trees.write_bytes(saved(gamble(4, 0), gamble("a", 0), code="a = 8"))
    listing.write_text("a,40\n")
    assert main(["solve", str(trees)]) == 1
    assert "--tree" in capsys.readouterr().err
    assert main(["solve", str(trees), "--tree", "0"]) == 1
    assert answer(capsys, "solve", trees, "--tree", 2)["value"] == 2
    assert answer(capsys, "solve", trees, "--tree", 2, "--with-variables", listing)["value"] == 10


def test_an_export_never_replaces_the_file_that_it_reads(tmp_path, capsys):
    source = tmp_path / "launch.xlsx"
    source.write_text(PLAIN)
    assert main(["export", str(source), str(source)]) == 1
    assert "is being read" in capsys.readouterr().err
    assert source.read_text() == PLAIN
