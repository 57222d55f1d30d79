import pytest

from decisiontree.continuous.data import read_values
from decisiontree.files.tables.cells import SheetCell
from decisiontree.files.tables.figures import FigureReader
from decisiontree.formula.entry import from_text
from decisiontree.formula.numerals import read_numeral


@pytest.mark.parametrize(
    ("text", "value"),
    {
        "1 200": 1200, "1,200": 1200, "1'200": 1200, "1’200.5": 1200.5, "1\u00a0200": 1200,
        "1\u202f200\u202f000": 1200000, "12,34,567": 1234567, "-$1 200": -1200, "１．２万": 12000,
        "1 200 €": 1200, "−1.2e3": -1200, "￥100元": 100,
    }.items(),
)  # fmt: skip
def test_a_field_a_table_and_a_column_of_data_agree(text, value):
    assert from_text(text) == value
    assert FigureReader([], ",", ".").number(SheetCell(0, 0, text)) == value
    assert read_values(f"{text}\n950") == [value, 950]


@pytest.mark.parametrize("text", ["", "-", "1 20", "1,200 300", "(-5)", "1-2", "1.2.3"])
def test_other_text_has_no_reading(text):
    assert not read_numeral(text).readings
