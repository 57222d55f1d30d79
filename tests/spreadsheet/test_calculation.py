import math
import re

import numpy as np
import pytest

from decisiontree.spreadsheet.addresses import CellAddress
from decisiontree.spreadsheet.book import text_of
from decisiontree.spreadsheet.calculation import Calculation
from decisiontree.spreadsheet.forms.catalogue import FORMS
from decisiontree.spreadsheet.functions.catalogue import BUILTINS
from decisiontree.spreadsheet.program import ArrayProgram
from decisiontree.spreadsheet.values import Mixed, mixed, to_plain
from decisiontree.spreadsheet.xlsx import read_excel
from tests.office import converted, needs
from tests.spreadsheet.cases import CASES, DATA, SCENARIOS
from tests.workbooks import calculation, workbook

# LibreOffice 7.4 lacks these. They are tested below, against Microsoft's own examples.
NEWER = {"XLOOKUP", "XMATCH", "SINGLE", "ANCHORARRAY", "LET"}


def cells_of(sheet):
    return [CellAddress(sheet, 20 + n, 30) for n in range(len(CASES))]


@pytest.fixture(scope="module")
def recalculated(tmp_path_factory):
    """The cases on a sheet for each scenario: as written, and as LibreOffice saves them."""
    cases = {cell.local: case for cell, case in zip(cells_of(""), CASES, strict=True)}
    sheets = {
        f"Case {n}": {"A1": a, "A2": b, "A3": c, **DATA, **cases}
        for n, (a, b, c) in enumerate(SCENARIOS)
    }
    path = tmp_path_factory.mktemp("cases") / "cases.xlsx"
    path.write_bytes(workbook(sheets))
    (saved,) = converted([path], "xlsx", path.parent / "out")
    return read_excel(path.read_bytes()).book, read_excel(saved.read_bytes())


def differences(values, file, sheet):
    for case, value, cell in zip(CASES, values, cells_of(sheet), strict=True):
        ours, theirs = to_plain(value), file.results.get(cell, file.book.cells[cell])
        if isinstance(theirs, str):
            theirs = math.nan if theirs.startswith("#") else text_of(theirs)
        is_text = isinstance(ours, str) or isinstance(theirs, str)
        if (
            ours != theirs
            if is_text
            else float(ours) != pytest.approx(theirs + 0, 1e-9, 1e-12, nan_ok=True)
        ):
            yield sheet, case, ours, theirs


@needs("soffice")
def test_every_function_agrees_with_libreoffice_on_constants(recalculated):
    book, file = recalculated
    found = []
    for sheet in book.sheets:
        values = Calculation(book, [], cells_of(sheet)).every_cell([])
        found += differences([values[cell] for cell in cells_of(sheet)], file, sheet)
    assert found == []


@needs("soffice")
def test_every_function_agrees_with_libreoffice_over_all_scenarios_at_once(recalculated):
    book, file = recalculated
    outputs = cells_of("Case 0")
    compiled = Calculation(book, [CellAddress("Case 0", n, 1) for n in (1, 2, 3)], outputs).compiled
    terms = [compiled.terms[cell] for cell in outputs]
    program = ArrayProgram(compiled.tape, [*compiled.inputs.values()], terms, iterates=False)
    values = list(map(mixed, program.run(list(np.array(SCENARIOS, dtype=float).T))))
    found = []
    for n, sheet in enumerate(book.sheets):
        own = [
            Mixed(*(np.broadcast_to(x, len(SCENARIOS))[n] for x in (v.numbers, v.kinds)), v.words)
            for v in values
        ]
        found += differences(own, file, sheet)
    assert found == []


def test_the_cases_take_in_every_function():
    used = set(re.findall(r"([A-Z][A-Z0-9.]*)\(", " ".join(CASES)))
    assert {name for name in (*BUILTINS, *FORMS) if name[0].isalpha()} - used == NEWER


TAX = {"C1": [0.1, 9700], "C2": [0.22, 39475], "C3": [0.24, 84200], "C4": [0.32, 160726]}


@pytest.mark.parametrize(
    ("formula", "x", "expected"),
    [
        ("=XLOOKUP(A1,D1:D4,C1:C4,0,1,1)", [46523, 9700, 1e6], [0.24, 0.1, 0]),
        ("=XLOOKUP(A1,D1:D4,C1:C4,,-1)", [46523, 5], [0.22, math.nan]),
        ("=SUM(XLOOKUP(A1,D1:D4,C1:D4))", [9700, 84200], [9700.1, 84200.24]),
        ("=XMATCH(A1,{5,4,3,4,1},0,-1)", [4, 5, 2], [4, 1, math.nan]),
        ("=SUM(_xlfn.ANCHORARRAY(F1))+_xlfn.SINGLE(D1:D4)", [1, 2], [9703, 9706]),
        ("=LET(_xlpm.x,A1+1,_xlpm.y,C1:C2*_xlpm.x,SUM(_xlpm.y))", [1, 4], [0.64, 1.6]),
        ("=XLOOKUP(A1,D1:D3,C1:C4)", [9700], [math.nan]),
        # Where Excel differs from LibreOffice.
        ("=SUM(OFFSET(D4,0,0,-A1,1))", [1, 2], [160726, 244926]),
        ("=SUM(G1:G2)+SUM(A1>0,\"2\")", [1, 0], [3, 2]),
        ("=(A1>0)>5", [1, 0], [1, 1]),
        ("=DAY(A1)+100*MONTH(A1)", [59, 60, 61, 0], [228, 229, 301, 100]),
        ("=A1^0", [0, 3], [math.nan, 1]),
        ("=IFERROR(1/(A1*1E+300*1E+300),7)", [1, 1e-300], [7, 1e-300]),
        ("=IRR(CHOOSE(A1,{-100,\"x\",110},{-100,0,121}))", [1, 2], [0.1, 0.1]),
        ("=COUNTIF(Z:Z,\"<>\"&A1)+COUNTBLANK(Y:Z)", [1], [3 * 2**20]),
    ],
)  # fmt: skip
def test_functions_as_microsoft_documents_them(formula, x, expected):
    cells = {"A1": 1, "B1": formula, "F1:F2": "{=A1*{1;2}}", "G1": True, "G2": "5", **TAX}
    (found,) = calculation(cells, ["A1"], "B1")(np.array(x, dtype=float))
    assert found == pytest.approx(expected, nan_ok=True)


@pytest.mark.parametrize(
    "hiding",
    [
        "IFERROR(C1,0)", "IF(ISERROR(C1),0,1)", "ISNUMBER(C1)*1", "IFNA(C1,0)", "COUNT(C1:C2)",
        "COUNTA(C1:C2)", 'COUNTIF(C1:C2,">0")', "IFERROR(MAX(C1,1),0)", "IFERROR(C1^0,0)",
        "IFERROR(MATCH(1,C1:C2,0),0)", 'IFERROR(LEN(C1&""),0)', "IFERROR(SUM(C1:C2)/A1,0)",
        "IFERROR(IRR(C1:C2),0)", "IFERROR(-C1*A1-1,0)", "IFERROR((C1>A1)*1,0)", "ISTEXT(C1)*1",
        "IFERROR(AND(C1,A1)*1,0)", "IFERROR(INDEX(A1:A2,C1),0)", "IFERROR(STDEV(C1:C2),0)",
        "IFERROR(SUM(OFFSET(A1,0,0,C1,1)),0)", "IFERROR(CHOOSE(C1,1),0)", "IFERROR(YEAR(C1),0)",
        "IFERROR(SUMIF(A1:A2,C1),0)", "COUNT(OFFSET(A1,0,0,C1,1))", "IFERROR(PMT(C1,2,3),0)",
        "IFERROR(SUMPRODUCT(C1:C2,A1:A2),0)", "IFERROR(VLOOKUP(C1,A1:A2,1),0)",
    ],
)  # fmt: skip
@pytest.mark.parametrize("unknown", ["=myaddin(1)", "=IF(A1>0,myaddin(1),1)"])
def test_no_function_hides_what_we_cannot_work_out(hiding, unknown):
    found = calculation({"A1": 1, "B1": f"={hiding}", "C1": unknown, "C2": 1}, ["A1"], "B1")
    assert np.isnan(found(np.array([1.0, 2.0]))).all()
    assert found.fault([1]) == "S!C1: the function MYADDIN is not known here."


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("=1/(A1-1)", "#DIV/0!"),
        ("=A1*RAND()", "RAND changes"),
        ("=[1]Sheet1!A1", "another file"),
        ("=IFERROR(Missing,0)", "“Missing” stands for nothing"),
        ('=INDIRECT("A"&A1)', "depends on an input"),
        ('=IFERROR("1/2/2024"+A1,0)', "regional settings"),
        ("=MATCH(A1+1,{1,3,2},1)", "not sorted"),
        ("=A1+C1", "iteration switched off"),
    ],
)
def test_a_fault_names_the_cell_in_which_it_arises(formula, cause):
    found = calculation({"A1": 1, "B1": "=C1+1", "C1": formula}, ["A1"], "B1")
    assert np.isnan(found(1)).all()
    assert found.fault([1]).startswith("S!C1: ")
    assert cause in found.fault([1])


def test_only_the_scenarios_that_meet_a_fault_lack_a_result():
    found = calculation({"A1": 1, "B1": '=IF(A1>2,RAND(),IF(A1>1,"NA",1/A1))'}, ["A1"], "B1")
    assert found(np.array([0, 0.5, 2, 3]))[0] == pytest.approx(
        [math.nan, 2, math.nan, math.nan], nan_ok=True
    )
    assert found.fault([2]) == "S!B1: it gives the text “NA”, and not a number."


def test_cells_that_the_output_does_not_need_are_not_read():
    cells = {
        "A1": 1,
        "A2": 0,
        "B1": "=IF(A2,C1,VLOOKUP(5,D1:F1,3))*A1",
        "C1": "=B1",
        "D1": [5, "=NOW()", 7],
    }
    found = calculation(cells, ["A1"], "B1")
    assert found(2) == [14]
    assert {cell.local for cell in found.compiled.terms} == {"A1", "A2", "B1", "D1", "F1"}


def test_circular_interest_is_solved_where_iteration_is_on():
    cells = {"A1": 0.1, "B1": "=A1*AVERAGE(1000,B2)", "B2": "=1000+B1-300"}
    rates = np.array([0.05, 0.1, 0.4])
    (found,) = calculation(cells, ["A1"], "B1", iterates=True)(rates)
    assert found == pytest.approx(850 * rates / (1 - rates / 2), rel=1e-11)


def test_a_cash_sweep_has_a_circle_in_each_of_twenty_years():
    cells = {"A1": 90, "B1": 1000}
    for n in range(2, 22):
        cells[f"B{n}"] = [f"=B{n - 1}-MIN(B{n - 1},$A$1-C{n})", f"=8%*AVERAGE(B{n - 1}:B{n})"]
    cash = np.linspace(60, 140, 50)
    debt = np.full_like(cash, 1000)
    for _ in range(20):
        debt = np.maximum(0, (1.04 * debt - cash) / 0.96)
    assert calculation(cells, ["A1"], "B21", iterates=True)(cash)[0] == pytest.approx(debt, 1e-10)


@pytest.mark.parametrize("formula", ["=B1+A1", "=IF(A1>5,1,B1)", "=2*B1-A1"])
def test_a_circle_that_has_no_one_answer_is_a_fault(formula):
    found = calculation({"A1": 3, "B1": formula}, ["A1"], "B1", iterates=True)
    assert "does not settle" in found.fault([3])


def test_a_lag_along_its_own_row_is_no_circle():
    cells = {"A1": 1, "C2": [1, 2, *["=2*OFFSET(INDEX(2:2,COLUMN()),0,-$A$1)"] * 4]}
    assert calculation(cells, ["A1"], "H2")(np.array([1.0, 2.0])).tolist() == [[32, 8]]


def test_a_long_chain_needs_no_deep_stack():
    cells = {"A1": 1} | {f"A{n + 1}": f"=A{n}+1" for n in range(1, 3000)}
    assert calculation(cells, ["A1"], "A3000")(5) == [3004]


def test_names_tables_and_spans_of_sheets():
    def add_table(book):
        columns = [
            {"header": "Units"},
            {"header": "Unit price"},
            {"header": "Sales", "formula": "=Deals[Units]*Deals[@[Unit price]]*Growth"},
        ]
        book.worksheets()[0].add_table(
            "C1:E3", {"name": "Deals", "columns": columns, "data": [[2, 10], [3, 20]]}
        )

    sheets = {
        "S": {"A1": 1, "A2": "=SUM(Deals[Sales])+SUM(T:U!A1)+Left+T!Growth+ROWS(Deals[#All])"},
        "T": {"A1": 100, "B1": 7},
        "U": {"A1": 200},
    }
    names = {"Growth": "=S!$A$1", "T!Growth": "=T!$B$1", "Left": "=S!A1048576*1000"}
    book = read_excel(workbook(sheets, names, prepare=add_table)).book
    found = Calculation(book, [book.find("Growth").first], [book.find("S!A2").first])
    assert found.fault([2]) == ""
    assert found(2) == [160 + 300 + 2000 + 7 + 3]
