import pytest
from pytest import approx

from ui.cli.main import main

from ...building import MODELS
from .running import NEW_PRODUCT, answer, assert_answers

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
        (["rules", *LOT, "--state", "state"], "count", "8", "If X = 1 or X = 2: inspect all"),
        (
            ["information", MODELS / "bid.dtree", "--together", "rival", "cost"],
            "together",
            51.25,
            "51.25",
        ),
        (["sample-size", *LOT, "--unit-cost=0.1"], "best_n", 38, "If X = 0–3: ship"),
    ],
)
def test_analyses_as_json_and_as_text(capsys, arguments, key, value, words):
    assert_answers(capsys, arguments, key, value, words)


def test_flip_overwrites_no_other_kind_of_file(tmp_path, capsys):
    book = tmp_path / "plan.xlsx"
    book.write_bytes(b"figures")
    assert main(["flip", str(MODELS / "machine.dtree"), str(book), "--at", "root"]) == 1
    assert ".dtree" in capsys.readouterr().err
    assert book.read_bytes() == b"figures"


def test_a_flipped_model_keeps_its_value(capsys, tmp_path):
    answer(capsys, "flip", MODELS / "machine.dtree", tmp_path / "out.dtree", "--at", "root")
    assert answer(capsys, "solve", tmp_path / "out.dtree")["value"] == approx(0.775)
