import pytest
from pytest import approx

from decisiontree import (
    Event,
    FileError,
    Header,
    Reading,
    Sample,
    solve,
)
from decisiontree.editing import events
from decisiontree.files.tables import sheets
from decisiontree.files.tables.kinds import likeliest_kind
from decisiontree.files.tables.likelihoods import LikelihoodTable

from .samples import PLAIN, read


@pytest.mark.parametrize(
    "text",
    [
        ",Good,Bad,Total\nweak,10%,90%,100%\nStrong,80%,20%,100%\nFair,50%,50%,100%\n",
        ",Good,Bad,Source\nStrong,.8,#,trial\nFair,.5,#,guess\nWeak,.1,#,trial\n",
        "Survey,Strong,Fair,Weak\nGood,0.8,0.5,0.1\nBad,0.2,0.5,0.9\n",
    ],
)
def test_likelihoods_either_way_round(text):
    model, sheet = read(PLAIN).model, sheets.from_text(text)
    assert likeliest_kind(sheet, model.header) == "likelihoods"
    events.create(model, "Survey", LikelihoodTable(sheet, model.header).event())
    # Launch after Good: .2 × 1500.5 + .15 × 100 − .045 × 600. License after Bad: 20 + 30.
    assert solve(model)["root"].information["Survey"] == approx(288.1 + 50 - 160)


def test_likelihoods_with_the_same_labels_on_both_sides():
    header = read(PLAIN).model.header

    def first_row(rows, **reading):
        sheet = sheets.from_text(",Strong,Fair,Weak\nStrong,{}\nFair,{}\nWeak,{}".format(*rows))
        return LikelihoodTable(sheet, header, Reading(**reading)).event().probabilities[0]

    assert first_row([".7,.2,.2", ".2,.6,.2", ".1,.2,.6"]) == [0.7, 0.2, 0.1]
    both = [".7,.3,0", "0,.7,.3", ".3,0,.7"]
    with pytest.raises(FileError, match="Both the rows and the columns"):
        first_row(both)
    assert first_row(both, transposed=True) == [0.7, 0, 0.3]
    with pytest.raises(FileError, match="No uncertainty"):
        LikelihoodTable(sheets.from_text(",a,b\nOil,.5,.5\nDry,.1,.9"), header)


def test_a_table_with_no_states_is_no_test_of_an_event_with_no_outcomes():
    header = Header(events={"Count": Event(sample=Sample("binomial", "", [0.5]))})
    with pytest.raises(FileError, match="No uncertainty in the tree"):
        LikelihoodTable(sheets.from_text(",a,b\nTotal,0.5,0.5"), header)
