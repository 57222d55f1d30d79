"""One payoff table with a known answer, and ways to write and read it."""

import io

import xlsxwriter
from pytest import approx

from decisiontree import (
    Reading,
    solve,
)
from decisiontree.files.tables import sheets
from decisiontree.files.tables.payoffs import PayoffSheet

# Launch is worth 375.125 + 30 - 270 and License 100 + 60. Knowing the state gives 435.125.
HEAD, CHANCES = "Alternative,Strong,Fair,Weak\n", "Probability,0.25,0.3,0.45\n"


BODY = "Launch,1500.5,100,-600\nLicense,400,200,0\n"


PLAIN = HEAD + CHANCES + BODY


CHINESE = "方案,销路好,销路一般,销路差\n概率,0.25,0.3,0.45\n自产,1500.5,100,-600\n转让,400,200,0\n"


CELLS = [
    ["Alternative", "Strong", "Fair", "Weak"],
    ["Probability", 0.25, 0.3, 0.45],
    ["Launch", 1500.5, 100, -600],
    ["License", 400, 200, 0],
]


def read(text, **reading):
    return PayoffSheet(sheets.from_text(text), Reading(**reading)).imported()


def assert_clean(model):
    solution = solve(model)
    assert len(model) == 9
    assert [model[each].payoff for each in model.children("a1")] == [1500.5, 100, -600]
    assert (solution.value, solution["root"].information) == (
        approx(160),
        {"state": approx(275.125)},
    )


def workbook(corner=(0, 0), **tabs):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"default_date_format": "d-mmm"}) as book:
        for name, rows in tabs.items():
            tab = book.add_worksheet(name)
            for number, row in enumerate(rows):
                tab.write_row(corner[0] + number, corner[1], row)
    return out.getvalue()
