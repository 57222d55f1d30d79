import pytest

from decisiontree.spreadsheet.labels import CellLabels
from decisiontree.spreadsheet.ranking import drivers
from decisiontree.spreadsheet.xlsx import read_excel
from tests.workbooks import workbook


def test_typed_cells_are_named_and_ranked_and_the_timeline_is_left_out():
    cells = {
        "C1": [2026, 2027, 2028, 2029, 2030],
        "A2": ["Sales", "$m", 10, 20, 30, 45, 50],
        "A3": ["Margin:", None, 0.5],
        "A4": ["Unused", None, 9],
        "A5": ["Profit", None, "=C3*SUMIF(C1:G1,2029,C2:G2)+C2"],
    }
    file = read_excel(workbook({"S": cells}))
    result, found = drivers(file.book, file.book.find("C5"))
    assert result == [32.5]
    titles = [CellLabels(file).title(each.cell.area) for each in found]
    assert titles[:4] == ["Sales 2029", "Margin", "Sales 2026", "Sales 2027"]
    assert [each.swing for each in found] == pytest.approx([4.5, 4.5, 2, 0, 0, 0])
