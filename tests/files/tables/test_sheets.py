import io
import math
import random
import zipfile
from datetime import date

import pytest
import xlsxwriter

from decisiontree import (
    FileError,
    Reading,
    dumps,
    import_file,
    loads,
    solve,
)
from decisiontree.common import limits
from decisiontree.files.tables import sheets
from decisiontree.files.tables.likelihoods import LikelihoodTable
from decisiontree.files.tables.payoffs import PayoffSheet
from decisiontree.files.tables.variables import VariableList

from .samples import (
    BODY,
    CELLS,
    CHINESE,
    HEAD,
    PLAIN,
    assert_clean,
    read,
    workbook,
)


@pytest.fixture
def opened(tmp_path):
    def opened(data, name="table.csv", **options):
        (tmp_path / name).write_bytes(data)
        return import_file(tmp_path / name, **options)

    return opened


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CHINESE, "gb18030"),
        (CHINESE, "utf-8-sig"),
        (CHINESE.replace(",", "\t"), "utf-16"),
        (PLAIN.replace("Launch", "Einführung"), "cp1252"),
        (PLAIN.replace("Launch", "大厂"), "gb18030"),
        (PLAIN.replace("-", "−"), "utf-8"),
    ],
)
def test_encodings(opened, text, encoding):
    model = opened(text.encode(encoding)).model
    assert_clean(model)
    assert model["a1"].branch in text


def test_a_workbook(opened):
    data = workbook(
        (2, 1), Cover=[["Plan"]], Payoffs=CELLS, Other=[["x", "A"], ["P", 1], ["Go", 1.234]]
    )
    imported = opened(data, "book.xlsx")
    assert_clean(imported.model)
    assert imported.notes == ["Only the sheet “Payoffs” is read."]
    assert solve(opened(data, "book.xlsx", sheet="Other").model).value == 1.234
    for cell, words in ((None, "is empty"), (date(2024, 1, 2), "not a number"), (True, "not a")):
        with pytest.raises(FileError, match=f"C4.*{words}"):
            opened(workbook(S=[*CELLS[:3], ["License", 400, cell, 0]]), "book.xlsx")


def test_a_workbook_too_large_to_unpack_is_refused(opened):
    far = io.BytesIO()
    with xlsxwriter.Workbook(far) as book:
        tab = book.add_worksheet()
        tab.write("A1", 1)
        tab.write("XFD1048576", 1)
    with pytest.raises(FileError, match="cells"):
        opened(far.getvalue(), "far.xlsx")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(limits.WORKBOOK_BYTES + 1))
    with pytest.raises(FileError, match="unpacked"):
        opened(packed.getvalue(), "packed.xlsx")


def test_damaged_tables_give_a_result_or_a_message(opened):
    rng, header = random.Random(6), read(PLAIN).model.header
    scraps = [
        *',;\t\n"%()$-.#/\0é万',
        "",
        "9" * 400,
        "1e308",
        "nan",
        "Total",
        "P",
        "Max",
        ",,",
        "1/0",
    ]
    solved = 0
    for _ in range(1500):
        text = rng.choice([PLAIN, HEAD + BODY, "a,1\nb,2*a\n", ",G\nStrong,1\nFair,1\nWeak,1\n"])
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(scraps) + text[at + rng.choice([0, 1, 7]) :]
        reading = Reading(*(rng.choice([None, None, None, 0, 1]) for _ in range(3)))
        for kind in range(3):
            try:
                sheet = sheets.from_text(text)
                if kind == 0:
                    model = PayoffSheet(sheet, reading).imported().model
                    assert math.isfinite(solve(loads(dumps(model))).value), text
                    solved += 1
                elif kind == 1:
                    LikelihoodTable(sheet, header, reading).event()
                else:
                    VariableList(sheet, reading).variables()
            except FileError:
                pass
    assert solved > 10
    book = workbook(S=CELLS)
    for _ in range(100):
        at = rng.randrange(len(book))
        try:
            assert_clean(opened(book[:at] + rng.randbytes(2) + book[at + 2 :], "b.xlsx").model)
        except FileError as error:
            assert "b.xlsx" in str(error)
