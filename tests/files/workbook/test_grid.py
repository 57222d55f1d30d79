"""Cells, their addresses, and what Excel cannot hold."""

import re

import pytest

from decisiontree import FileError, solve
from decisiontree.files.workbook import workbook
from decisiontree.files.workbook.grid import Worksheet, as_xlsx, letters

from ...building import example, gamble
from ...office import parts, texts
from .recalculating import sheets


def test_labels_stay_text_and_notes_stay_out():
    model = example("markup")
    model.update("n2", branch="<r><t>&</t></r>", note="secret")
    model.update("n3", branch="bell\x07\ud800")
    data = workbook(solve(model))
    assert [row[2].strip() for row in sheets(data)["Rollback"][2:]] == [
        "=1+1",
        "<r><t>&</t></r>",
        "bell",
    ]
    assert "1+1" not in texts(data)
    assert "secret" not in "".join(texts(data))


def test_rows_are_numbered_from_1_and_columns_are_lettered():
    sheet = Worksheet("Costs", [10])
    assert (sheet.add("a"), sheet.add("b"), sheet.next_row) == (1, 2, 3)
    assert (sheet.address(27, 2), sheet.column(1)) == ("'Costs'!$AB$2", "'Costs'!$B$1:$B$2")
    assert [letters(n) for n in (25, 26, 701, 702)] == ["Z", "AA", "ZZ", "AAA"]


def test_what_is_too_large_for_excel_is_refused():
    with pytest.raises(FileError, match="longer than Excel"):
        workbook(solve(gamble(win="+".join("x" * 1000), variables={"x": 1})))
    with pytest.raises(FileError, match="larger than Excel"):
        Worksheet("Wide", []).add(*[""] * 16_385)


def test_a_paragraph_runs_across_the_columns_of_its_own_row():
    sheet = Worksheet("Notes", [10, 10])
    sheet.add("first")
    sheet.add_paragraph("second")
    written = parts(as_xlsx([sheet], "", 2, lambda share: None))["xl/worksheets/sheet1.xml"]
    assert re.findall(rb'mergeCell ref="(.*?)"', written) == [b"A2:B2"]
