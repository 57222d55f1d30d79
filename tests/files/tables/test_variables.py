import pytest

from decisiontree import (
    FileError,
    Header,
    Variable,
)
from decisiontree.files.tables import sheets
from decisiontree.files.tables.kinds import likeliest_kind
from decisiontree.files.tables.variables import VariableList, merge

from .samples import PLAIN, read


def test_a_list_of_variables():
    sheet = sheets.from_text(
        "Name;Low;Base;High;Unit\nunit price;2,5;3,5;5;€\nrate;;8%;;\nsales;;=unit_price*1000;;€\n"
    )
    assert likeliest_kind(sheet, Header()) == "variables"
    model = read(PLAIN).model
    model.configure(variables={"rate": Variable(0.05, 0, 0.1)})
    merge(model, VariableList(sheet).variables())
    assert model.header.variables == {
        "rate": Variable("8%", 0, 0.1),
        "unit_price": Variable(3.5, 2.5, 5),
        "sales": Variable("unit_price*1000"),
    }
    assert VariableList(sheets.from_text("a\t1\nb\t(2)")).variables() == {
        "a": Variable(1),
        "b": Variable(-2),
    }
    for cell in ("", "2024-01-05", "2 +"):
        with pytest.raises(FileError, match=r"B2 \(“b”\)"):
            VariableList(sheets.from_text(f"a,1\nb,{cell}\nc,3")).variables()
