import pytest

from decisiontree.spreadsheet.book import WorkbookError
from decisiontree.spreadsheet.following import followed
from decisiontree.spreadsheet.xlsx import read_excel
from tests.workbooks import link_to, plant, plant_link, workbook


def after(link, sheets, **options):
    return followed(link, read_excel(workbook(sheets, **options)), "", {})


def test_inserted_rows_move_the_inputs_with_their_labels():
    link, notes = after(plant_link(), plant(shift=2))
    assert list(link.inputs.values()) == ["Inputs!B4", "Inputs!B5", "Inputs!B6"]
    assert notes[0] == "“price” has moved from Inputs!B2 to Inputs!B4."


def test_another_number_is_named_with_what_it_did():
    assert after(plant_link(), plant(tax=0.5))[1] == [
        "“NPV” has changed from 750 to 0.",
        "“Tax” has changed from 0.25 to 0.5.",
    ]


def test_a_label_can_be_reworded_while_the_formulas_stay():
    sheets = plant()
    sheets["Inputs"]["A2"] = ["Tariff", 10]
    sheets["Inputs"]["A9"] = ["Note", 3]
    assert after(plant_link(), sheets)[0].inputs["price"] == "Inputs!B2"


def test_a_defined_name_is_followed_whatever_its_label():
    link = link_to(plant(), {"p": "P"}, {"y": "Model!B4"}, names={"P": "=Inputs!$B$2"})
    sheets = plant(shift=1)
    sheets["Inputs"]["A3"] = ["Tariff", 10]
    link, _ = after(link, sheets, names={"P": "=Inputs!$B$3"})
    assert (link.inputs, link.saved.inputs["P"].cells) == ({"p": "P"}, "Inputs!B3")


@pytest.mark.parametrize(
    "rows",
    [
        {"A2": ["Price", 10]},  # a copy of the row now stands in its place
        {"A3": ["Tariff", 10]},
        {
            "A3": ["Tariff", 10],
            "A9": ["Price", 10],
        },  # the label is left on a cell that nothing reads
    ],
)
def test_an_input_whose_place_is_in_doubt_is_never_guessed(rows):
    sheets = plant(shift=1)
    sheets["Inputs"] |= rows
    with pytest.raises(WorkbookError, match="“price” was in Inputs!B2"):
        after(plant_link(), sheets)


def test_a_year_keeps_its_input_when_a_column_is_inserted_and_the_sheet_renamed():
    old = {"S": {"B1": [2027, 2028], "A2": ["Sales", 5, 6], "A3": ["Total", "=SUM(B2:C2)"]}}
    new = {
        "T": {"B1": [2026, 2027, 2028], "A2": ["Sales", 4, 5, 6], "A3": ["Total", "=SUM(B2:D2)"]}
    }
    link, _ = after(link_to(old, {"x": "S!C2"}, {"y": "S!B3"}), new)
    assert (link.inputs, link.outputs) == ({"x": "T!D2"}, {"y": "T!B3"})


def test_a_row_that_is_picked_by_position_is_not_taken_for_unchanged():
    old = {"S": {"A1": ["Total", "=SUM(D:D)"], "C2": ["Rent", 5], "C3": ["Wages", 6]}}
    new = {"S": {"A1": ["Total", "=SUM(D:D)"], "C2": ["Wages", 6], "C3": ["Rent", 5]}}
    assert after(link_to(old, {"x": "S!D2"}, {"y": "S!B1"}), new)[0].inputs == {"x": "S!D3"}
