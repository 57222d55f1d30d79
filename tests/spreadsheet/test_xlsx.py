import random

import pytest

from decisiontree import DecisionTreeError, FileError
from decisiontree.common import limits
from decisiontree.spreadsheet.addresses import CellAddress
from decisiontree.spreadsheet.looks import read_looks
from decisiontree.spreadsheet.ranking import drivers
from decisiontree.spreadsheet.xlsx import read_excel
from tests.office import parts
from tests.workbooks import plant, rezipped, with_sheet_data, workbook


def test_a_formula_that_is_filled_across_is_written_out_for_each_cell():
    row = (
        '<row><c r="B1"><f t="shared" si="0" ref="B1:C1">$A1+A$2</f><v>1</v></c>'
        '<c><f t="shared" si="0"/><v>2</v></c>'
        '<c t="inlineStr"><is><r><t>=a_x000A_</t></r><r><t>b</t></r></is></c></row>'
    )
    file = read_excel(with_sheet_data(row))
    assert list(file.book.cells.values()) == ["=$A1+A$2", "=$A1+B$2", "'=a\nb"]
    assert file.results == {CellAddress("S", 1, 2): 1, CellAddress("S", 1, 3): 2}


def test_a_data_table_is_not_taken_for_typed_numbers():
    row = '<row><c r="A1"><f t="dataTable" ref="A1:B1" r1="C1"/><v>1</v></c><c><v>2</v></c></row>'
    book = read_excel(with_sheet_data(row)).book
    with pytest.raises(DecisionTreeError, match="S!B1: it is part of a what-if data table"):
        drivers(book, book.find("B1"))


@pytest.mark.parametrize(
    ("limit", "said"),
    [
        ("WORKBOOK_BYTES", "once unpacked"),
        ("LINKED_CELLS", "up to 10 cells"),
        ("WORKBOOK_READS", "read up to 10"),
    ],
)
def test_a_workbook_past_a_limit_is_refused(monkeypatch, limit, said):
    data = workbook(plant())
    monkeypatch.setattr(limits, limit, 10)
    with pytest.raises(DecisionTreeError, match=said):
        book = read_excel(data).book
        drivers(book, book.find("Model!B4"))


def test_an_array_formula_cannot_claim_a_whole_sheet():
    with pytest.raises(FileError, match="cells"):
        read_excel(with_sheet_data('<row><c><f t="array" ref="A1:XFD999999">1</f></c></row>'))


@pytest.mark.parametrize(
    "data", [b"", b"\xd0\xcf\x11\xe0", b"PK\x03\x04", workbook(plant())[:900]], ids=range(4)
)
def test_what_is_no_xlsx_file_is_refused(data):
    with pytest.raises(FileError):
        read_excel(data)


def test_damage_gives_a_result_or_a_refusal_and_never_a_crash():
    sound, rng = parts(workbook(plant())), random.Random(1)
    names = [name for name in sound if name.startswith("xl/") and "theme" not in name]
    for _ in range(150):
        name = rng.choice(names)
        text = sound[name].decode()
        at = rng.choice([n for n, letter in enumerate(text) if letter in '"0123456789(!$'])
        piece = rng.choice(["", "-1", "9" * 12, "nan", "(", ",", "x", "1e999", ":"])
        damaged = text[: at + 1] + piece + text[at + rng.randint(1, 2) :]
        try:
            file = read_excel(rezipped(sound | {name: damaged.encode()}))
            read_looks(file.package)
            drivers(file.book, file.book.find("Model!B4"))
        except DecisionTreeError:
            continue
