import pytest
from pytest import approx

from decisiontree import (
    FileError,
    solve,
)
from decisiontree.common import limits

from .samples import BODY, CHANCES, CHINESE, HEAD, PLAIN, assert_clean, read


def test_what_is_not_a_payoff_is_left_out_and_named():
    imported = read(
        "Launch plan\nUnit: $ million\n"
        "Alternative,Strong,Fair,Weak,EMV,Why\nProbability,0.25,0.3,0.45,,\n"
        "Launch,1500.5,100,-600,135.1,risky\nLicense,400,200,0,160,safe\n"
        "Best,1500.5,200,0,,\nTotal,1900.5,300,-600,,\nSource: finance\n"
    )
    assert_clean(imported.model)
    assert (imported.model.header.title, imported.model.header.unit) == ("Launch plan", "$ million")
    assert [note.split("”")[0][1:] for note in imported.notes] == [
        "EMV", "Why", "Best", "Total", "Source: finance",
    ]  # fmt: skip


def test_names_that_only_sound_like_summaries_are_kept():
    model = read(",Best,Average\np,.5,.5\nBasic,1,2\nPro,3,1\nMax,9,-1\n").model
    assert solve(model).value == 4


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PLAIN.replace("200", ""), "C4 (“License”, “Fair”): it is empty"),
        (PLAIN.replace(",400,200,0", ""), "B4 (“License”, “Strong”): it is empty"),
        (PLAIN.replace("200", "-"), "“-” is not a number"),
        (PLAIN.replace("200", "1e999"), "“1e999” is not a number"),
        (PLAIN.replace("200", "100-200"), "“100-200” is not a number"),
        (PLAIN.replace("200", "(-200)"), "“(-200)” is not a number"),
        (PLAIN.replace("1500.5", "1,500.5"), "E1: it is empty"),
        (PLAIN.replace("0.45", "0.4"), "A2 (“Probability”): the probabilities add up to 0.95"),
        (PLAIN.replace("0.3", "-0.3"), "C2 (“Probability”, “Fair”): the probability -0.3"),
        (PLAIN.replace("License", "Launch"), "A4: “Launch” is given twice"),
        (PLAIN.replace("400,200", "$400,€200"), "it is in €, and others are in $"),
        (PLAIN.replace("Launch", '"Launch'), "quotation mark in row 3"),
        (PLAIN.replace("Probability", "Odds"), "A2 (“Odds”): its figures add up to 1"),
        (PLAIN + CHANCES, "two sets of probabilities"),
        (HEAD + BODY, "needs a probability for each state"),
        ("x;A;B\nP;50%;50%\nGo;1,500;2\n", "B3 (“Go”, “A”): “1,500” could be 1500 or 1.5"),
        ("单位：万元\n" + CHINESE.replace("400", "400万"), "already in 万元"),
        ("", "no table"),
        ("a,b\n" * (limits.SHEET_CELLS // 2 + 1), "up to 200,000 cells"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named(text, words):
    with pytest.raises(FileError) as error:
        read(text)
    assert words in str(error.value)


def test_costs_are_minimized_only_when_asked():
    assert "“Costs”" in read("Costs\n" + PLAIN).notes[0]
    assert solve(read(PLAIN, minimize=True).model).value == approx(135.125)
