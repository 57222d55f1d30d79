import pytest

from decisiontree.spreadsheet.addresses import CellAddress
from decisiontree.spreadsheet.copying import with_values
from decisiontree.spreadsheet.xlsx import read_excel
from tests.office import converted, needs, parts
from tests.workbooks import plant, plant_npv, with_sheet_data, workbook


@needs("soffice")
def test_libreoffice_works_the_copy_out_afresh(tmp_path):
    sheets = plant()
    sheets["Model"]["A4"][1] = (sheets["Model"]["A4"][1], 750)
    file = read_excel(workbook(sheets, is_current=True))
    (path := tmp_path / "copy.xlsx").write_bytes(
        with_values(file, {CellAddress("Inputs", 2, 2): 12})
    )
    (saved,) = converted([path], "xlsx", tmp_path / "out")
    assert read_excel(saved.read_bytes()).results["Model", 4, 2] == pytest.approx(plant_npv(12))
    assert parts(path.read_bytes())["xl/styles.xml"] == parts(file.package.data)["xl/styles.xml"]


def test_an_input_can_replace_the_first_of_a_filled_row_or_fill_a_blank():
    row = '<row r="2"><c r="B2"><f t="shared" si="0" ref="B2:C2">A2+1</f></c>'
    row += '<c><f t="shared" si="0"/></c></row>'
    values = {CellAddress("S", 2, 2): 5, CellAddress("S", 2, 1): 6, CellAddress("S", 1, 1): 7}
    book = read_excel(with_values(read_excel(with_sheet_data(row)), values)).book
    assert list(book.cells.values()) == [7, 6, 5, "=B2+1"]
