import pytest
from pytest import approx

from decisiontree import (
    FileError,
    solve,
)
from decisiontree.editing import events
from decisiontree.files.tables import sheets
from decisiontree.files.tables.kinds import likeliest_kind
from decisiontree.files.tables.likelihoods import LikelihoodTable

from .samples import PLAIN, read


@pytest.mark.parametrize(
    "third", ["0.333", "0,333", "0.3333", "33.3%", "33.3", "33,33", "33.333", "33,333%"]
)
@pytest.mark.parametrize("label", ["Probability", "P"])
def test_rounded_probabilities_are_scaled(third, label):
    model = read(f"x;A;B;C\n{label};{third};{third};{third}\nGo;30;60;90").model
    assert solve(model).value == approx(60, abs=1e-9)


@pytest.mark.parametrize(
    "text",
    [
        "x,A,B,C,Total\nProbability,0.333,0.333,0.333,0.999\nGo,30,60,90,180",
        "x,Probability,Go\nA,33.3%,30\nB,33.3%,60\nC,33.3%,90\nTotal,99.9%,180",
        "x,A (0.333),B (0.333),C (0.333)\nGo,30,60,90",
    ],
)
def test_rounded_probabilities_beside_their_total_or_in_headings(text):
    assert solve(read(text).model).value == approx(60, abs=1e-9)


@pytest.mark.parametrize(
    ("row", "total"),
    [(".33,.33,.33", "0.99"), ("33,33,33", "0.99"), ("33.3,33.3,33.2", "0.998")],
)
def test_a_slip_is_not_rounding(row, total):
    with pytest.raises(FileError, match=f"add up to {total}, not 1"):
        read(f"x,A,B,C\nProbability,{row}\nGo,30,60,90")


def test_rounded_likelihoods_are_scaled():
    model = read(PLAIN).model
    sheet = sheets.from_text(",a,b,c\nStrong,33.3,33.3,33.3\nFair,.333,.333,.333\nWeak,1/3,1/3,#")
    events.create(model, "Survey", LikelihoodTable(sheet, model.header).event())
    # The results are equally likely in every state, and so tell nothing.
    assert solve(model)["root"].information["Survey"] == approx(0, abs=1e-9)


@pytest.mark.parametrize(
    "text",
    [
        ",Good,Bad\nStrong,.8,.2\nFair,0,0\nWeak,.1,.9",
        ",Strong,Fair,Weak\nGood,.8,0,.1\nBad,.2,0,.9",
    ],
)
def test_a_row_of_zero_likelihoods_is_kept_as_typed(text):
    header, sheet = read(PLAIN).model.header, sheets.from_text(text)
    assert likeliest_kind(sheet, header) == "likelihoods"
    assert LikelihoodTable(sheet, header).event().probabilities == [[0.8, 0.2], [0, 0], [0.1, 0.9]]


def test_a_payoff_table_cannot_have_only_zero_probabilities():
    with pytest.raises(FileError, match="add up to 0, not 1"):
        read("x,A,B\nProbability,0,0\nGo,1,2")


def test_other_cells_or_the_user_settle_the_decimal_mark():
    table = "x;A;B\nP;{0};{0}\nGo;1,500;1,500\n"
    assert solve(read(table.format("0,5")).model).value == 1.5
    assert solve(read(table.format("0.5")).model).value == 1500
    assert solve(read(table.format("50%"), decimal=",").model).value == 1.5
