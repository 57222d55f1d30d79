import io
import zipfile

import pytest

from decisiontree import FileError, Variable, import_file, solve
from decisiontree.files.tables import sheets
from decisiontree.files.tables.likelihoods import LikelihoodTable
from decisiontree.files.tables.payoffs import PayoffSheet
from decisiontree.files.tables.variables import VariableList
from decisiontree.files.workbook import workbook as exported

from ...building import gamble
from ...office import converted, needs, parts
from .samples import PLAIN, read, workbook

NEVER = "its formula has never been calculated. Open the workbook in Excel"


def table(**cells):
    """As XlsxWriter saves it. Go is worth 40."""
    rows = [["x", "Up", "Down"], ["Probability", 0.5, 0.5], ["Go", 100, -20], ["Stop", 10, 10]]
    for address, value in cells.items():
        rows[int(address[1]) - 1][ord(address[0]) - ord("A")] = value
    return workbook(Cover=[["=1+1"]], Plan=rows)


def rewritten(data, *changes, more=()):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, part in (parts(data) | dict(more)).items():
            for old, new in changes:
                part = part.replace(old, new)
            archive.writestr(name, part)
    return out.getvalue()


def like_openpyxl(data):
    return rewritten(
        data, (b"</f><v>0</v>", b"</f><v />"), (b'Target="worksheets', b'Target="/xl/worksheets')
    )


def payoffs(data):
    return PayoffSheet(sheets.from_workbook(data)[-1]).imported()


@pytest.mark.parametrize("writer", [bytes, like_openpyxl])
@pytest.mark.parametrize("address", ["B3", "C4", "C2", "A3", "B1"])
def test_a_cell_that_is_read_is_named(address, writer):
    with pytest.raises(FileError, match=f"Cell {address}.*{NEVER}"):
        payoffs(writer(table(**{address: "=50*2"})))


def test_other_results_do_not_vouch_for_a_placeholder():
    data = rewritten(table(B3="=50*2", C4="=5*2"), (b">50*2</f><v>0<", b">50*2</f><v>100<"))
    with pytest.raises(FileError, match=f"Cell C4.*{NEVER}"):
        payoffs(data)


def test_an_array_formula_fills_its_range():
    data = rewritten(table(B3="{=A1}", C3=0), (b'ref="B3"', b'ref="B3:C3"'))
    row = sheets.from_workbook(data)[-1].rows[2]
    assert row == ["Go", "=A1", "=A1"]


@pytest.mark.parametrize("writer", [bytes, like_openpyxl])
def test_cells_that_are_not_read_do_not_matter(writer):
    rows = [
        ['="Plan "&2'],
        ["x", "Up", "Down", "EMV"],
        ["Probability", 0.5, 0.5, "=SUM(B3:C3)"],
        ["Go", 100, -20, "=SUMPRODUCT(B3:C3,B4:C4)"],
        ["Stop", 10, 10, "=SUMPRODUCT(B3:C3,B5:C5)"],
        ["Best", "=MAX(B4:B5)", "=MAX(C4:C5)", "=MAX(D4:D5)"],
        ["Total", "=B4+B5", "=C4+C5"],
    ]
    model = payoffs(writer(workbook(Plan=rows))).model
    assert (solve(model).value, len(model), model.header.title) == (40, 7, "Plan")


@pytest.mark.parametrize(
    "saved",
    [
        lambda data: rewritten(data, (b' fullCalcOnLoad="1"', b"")),
        lambda data: rewritten(data, more={"xl/calcChain.xml": b"<calcChain/>"}),
    ],
)
def test_a_zero_that_excel_calculated_is_read(saved):
    assert solve(payoffs(saved(table(C3="=20-20"))).model).value == 50


@needs("soffice")
def test_a_zero_that_libreoffice_calculated_is_read(tmp_path):
    (path := tmp_path / "plan.xlsx").write_bytes(like_openpyxl(table(B3="=50*2", C3="=20-20")))
    (tmp_path / "out").mkdir()
    assert solve(import_file(converted([path], "xlsx", tmp_path / "out")[0]).model).value == 50


def test_a_zero_in_our_own_workbook_is_read():
    model = gamble(win="a - b")
    model.configure(variables={"a": Variable(5), "b": Variable(5), "gap": Variable("a - b")})
    inputs = next(s for s in sheets.from_workbook(exported(solve(model))) if s.name == "Inputs")
    assert next(row[1:3] for row in inputs.rows if row[1] == "gap") == ["gap", 0]


def test_likelihoods_and_variables_are_refused_too():
    def sheet(*rows):
        return sheets.from_workbook(workbook(S=rows))[0]

    header = read(PLAIN).model.header
    rows = [["", "Good", "Bad"], ["Strong", 1, 0], ["Fair", 0.5, 0.5]]
    for last, cell in ((["Weak", "=1/2", "=1/2"], "B4"), (["=Z1", 0.5, 0.5], "A4")):
        with pytest.raises(FileError, match=f"Cell {cell}.*{NEVER}"):
            LikelihoodTable(sheet(*rows, last), header).event()
    with pytest.raises(FileError, match=f"Cell B2.*{NEVER}"):
        VariableList(sheet(["a", 2], ["b", "=B1/4"])).variables()
    spare = sheet(["Name", "Value", "Check"], ["a", 2, "=B2*2"])
    assert VariableList(spare).variables() == {"a": Variable(2)}
