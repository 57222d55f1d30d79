import pytest

from decisiontree.spreadsheet.book import WorkbookError
from decisiontree.spreadsheet.functions import catalogue
from decisiontree.spreadsheet.functions.signature import on_numbers
from decisiontree.spreadsheet.links import cautions
from tests.workbooks import link_to, plant, plant_link, plant_npv

X, Y = {"x": "S!A1"}, {"y": "S!A3"}


def doubling(saved=10, formula="=A1*2"):
    return {"S": {"A1": 5, "A2": (formula, saved), "A3": ("=A2+1", saved + 1)}}


def test_only_the_cells_that_the_outputs_need_are_kept():
    saved = plant_link().saved
    assert {sheet: set(cells) for sheet, cells in saved.sheets.items()} == {
        "Inputs": {"B5"},
        "Model": {"B1", "C1", "D1", "B2", "C2", "D2", "B4"},
    }


def test_each_scenario_that_is_tried_is_kept_with_both_engines_results():
    tried = plant_link().saved.agreement.tried
    assert [each.inputs for each in tried[:2]] == [[10, 100, 1500], [9, 90, 1350]]
    for each in tried:
        assert [*each.ours, *each.theirs] == pytest.approx([plant_npv(*each.inputs)] * 2)


def test_the_result_that_excel_saved_is_reproduced_or_the_first_cell_that_differs_is_named():
    assert link_to(doubling(), X, Y, is_current=True).saved.agreement.excel
    with pytest.raises(WorkbookError, match="S!A2: Excel saved “12”, but its formula gives “10”"):
        link_to(doubling(12), X, Y, is_current=True)


def test_results_that_the_file_does_not_vouch_for_are_not_claimed():
    assert not link_to(doubling(12), X, Y).saved.agreement.excel


def test_a_slip_of_ours_is_caught_by_the_second_engine_in_the_scenario_that_shows_it(monkeypatch):
    monkeypatch.setitem(catalogue.BUILTINS, "ABS", on_numbers(lambda x: x, 1))
    with pytest.raises(WorkbookError, match=r"S!A2: we work out “-1” and .* “1”.* with x = 4\."):
        link_to(doubling(0, "=ABS(A1-5)"), X, Y)


def test_a_cell_that_the_second_engine_cannot_do_is_counted_and_does_not_stop_the_rest():
    cells = {"A1": 5, "B1": [1, 2], "A2": "{=SUM(A1*B1:C1)}", "A3": "=A2+1"}
    agreement = link_to({"S": cells}, X, Y).saved.agreement
    assert (agreement.unchecked, agreement.tried[0].theirs) == (1, [16])


def test_circular_interest_links():
    cells = {"A1": 0.1, "A2": "=A1*AVERAGE(1000,A3)", "A3": "=700+A2"}
    saved = link_to({"S": cells}, X, Y, iterates=True).saved
    assert saved.outputs["S!A3"].values == pytest.approx([700 + 85 / 0.95])


def test_the_user_is_told_of_a_lost_formula_and_of_an_input_that_does_nothing():
    link = link_to(plant(1), {"first": "Model!B2", "rent": "Inputs!B2"}, {"NPV": "Model!B4"})
    assert cautions(link) == [
        "“first” takes the place of the formula in Model!B2.",
        "“rent” does nothing, as no result reads Inputs!B2.",
    ]
    assert link.saved.inputs["Model!B2"].values == pytest.approx([825])


@pytest.mark.parametrize(
    ("inputs", "output", "said"),
    [
        ({"a": "Inputs!B2"}, "Summary!B4", "no sheet “Summary”"),
        ({"a": "B2"}, "Model!B4", "neither a cell on a sheet"),
        ({"a": "Inputs!B2:B3"}, "Model!B4", "must be one cell"),
        ({"a": "Inputs!B2", "b": "inputs!$B$2"}, "Model!B4", "cannot share a cell"),
        ({"a": "Inputs!B2"}, "Model!B1:C2", "a row or column"),
    ],
)
def test_an_unusable_address_is_refused(inputs, output, said):
    with pytest.raises(WorkbookError, match=said):
        link_to(plant(), inputs, {"y": output})
