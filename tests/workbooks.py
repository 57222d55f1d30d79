"""Write small workbooks, and link models to them."""

import io
import zipfile

import xlsxwriter

from decisiontree.spreadsheet.addresses import read_area
from decisiontree.spreadsheet.calculation import Calculation
from decisiontree.spreadsheet.linking import linked
from decisiontree.spreadsheet.links import WorkbookLink
from decisiontree.spreadsheet.xlsx import read_excel
from tests.office import parts


def fill(sheet, cells):
    """By address. A list fills a row from there, and a pair is a formula with its saved result."""
    for address, content in cells.items():
        area = read_area("", address)
        row, column = area.top - 1, area.left - 1
        for n, each in enumerate(content if isinstance(content, list) else [content]):
            entry, saved = each if isinstance(each, tuple) else (each, "")
            if isinstance(entry, str) and entry.startswith("{"):
                sheet.write_array_formula(
                    address if ":" in address else f"{address}:{address}", entry, None, saved
                )
            elif isinstance(entry, str) and entry.startswith("="):
                sheet.write_formula(row, column + n, entry, None, saved)
            elif entry is not None:
                sheet.write(row, column + n, entry)


def workbook(sheets, names=(), iterates=False, is_current=False, prepare=None):
    """With `is_current` it claims, as Excel does, that its saved results are up to date."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True, "use_future_functions": True}) as book:
        for name, cells in sheets.items():
            fill(book.add_worksheet(name), cells)
        for name, text in dict(names).items():
            book.define_name(name, text)
        if prepare:
            prepare(book)
        book._write_calc_pr = lambda: book._xml_empty_tag(
            "calcPr", [("iterate", int(iterates)), ("fullCalcOnLoad", int(not is_current))]
        )
    return data.getvalue()


def rezipped(contents):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return data.getvalue()


def with_sheet_data(rows):
    """One sheet, S, from the XML of its rows."""
    found, name = parts(workbook({"S": {}})), "xl/worksheets/sheet1.xml"
    filled = found[name].replace(b"<sheetData/>", f"<sheetData>{rows}</sheetData>".encode())
    return rezipped(found | {name: filled})


def calculation(cells, inputs, output, **options):
    """Of a workbook with one sheet, S."""
    book = read_excel(workbook({"S": cells}, **options)).book
    return Calculation(
        book, [book.find(each).first for each in inputs], list(book.find(output).cells())
    )


def link_to(sheets, inputs, outputs, **options):
    file = read_excel(workbook(sheets, **options))
    return linked(WorkbookLink("plant.xlsx", inputs, outputs), file, "2027-01-04 09:00", {})


def plant_link(inputs=None, outputs=None):
    usual = {"price": "Inputs!B2", "volume": "Inputs!B3", "cost": "Inputs!B4"}
    return link_to(plant(), inputs or usual, outputs or {"NPV": "Model!B4"})


def plant(shift=0, tax=0.25):
    """Three years of a plant. `shift` rows are inserted above the price. See `plant_npv`."""
    price, volume, cost, rate = (f"Inputs!$B${row + shift}" for row in (2, 3, 4, 5))
    rows = [["Rent", 1]] * shift + [
        ["Price", 10],
        ["Volume", 100],
        ["Build cost", 1500],
        ["Tax", tax],
    ]
    flows = [f"={price}*{volume}*1.1^{year}1*(1-{rate})" for year in "BCD"]
    return {
        "Inputs": {"A1": "Assumptions", **{f"A{n}": row for n, row in enumerate(rows, 2)}},
        "Model": {
            "A1": ["Year", 1, 2, 3],
            "A2": ["Cash flow", *flows],
            "A4": ["NPV", f"=NPV(10%,B2:D2)-{cost}"],
            "A6": ["Printed", "=TODAY()"],
        },
    }


def plant_npv(price=10, volume=100, cost=1500, tax=0.25):
    """Growth and discounting cancel."""
    return 3 * price * volume * (1 - tax) - cost
