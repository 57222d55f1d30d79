"""A copy of a workbook with other numbers in some cells. All its other parts stay as they are."""

import io
import zipfile
from collections.abc import Mapping
from typing import Any

from lxml import etree

from ..common.text import tr
from .addresses import CellAddress
from .book import WorkbookError
from .xlsx import ExcelFile, cells_of_row, refusing_damage

# The standard library would drop the namespaces that Excel declares and does not use, and Excel
# then refuses the file.
_PARSER = etree.XMLParser(resolve_entities=False)
# What may follow calcPr in a workbook, which must keep its place before them.
_AFTER_SETTINGS = (
    "oleSize", "customWorkbookViews", "pivotCaches", "smartTagPr", "smartTagTypes", "webPublishing",
    "fileRecoveryPr", "webPublishObjects", "extLst",
)  # fmt: skip


def with_values(file: ExcelFile, values: Mapping[CellAddress, float]) -> bytes:
    """Saved results are dropped, so that whatever opens the copy must work them out afresh."""
    package, data = file.package, io.BytesIO()
    for cell in values:
        if str(file.book.cells.get(cell)).startswith("{"):
            raise WorkbookError(tr("{cell} is part of an array formula.", cell=cell))
    sheets = {part: name for name, part in package.sheets.items()}
    # It lists the formulas, of which an input may have replaced one.
    chains = {*package.related(package.main, "calcChain").values()}
    with refusing_damage(), zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as copy:
        for part in dict.fromkeys(
            name for name in package.archive.namelist() if name not in chains
        ):
            content = package.archive.read(part)
            if part in (*sheets, package.main) or part.endswith((".rels", "[Content_Types].xml")):
                root = etree.fromstring(content, _PARSER)
                if part in sheets:
                    _fill_sheet(root, sheets[part], file, values)
                elif part == package.main:
                    _ask_for_recalculation(root)
                for item in root.xpath("*[contains(@Type | @ContentType, 'calcChain')]"):
                    root.remove(item)
                content = etree.tostring(root, encoding="UTF-8", xml_declaration=True)
            copy.writestr(part, content)
    return data.getvalue()


def _new(parent: Any, name: str, position: int, **attributes: str) -> Any:
    child = parent.makeelement(etree.QName(etree.QName(parent).namespace, name), attributes)
    parent.insert(position, child)
    return child


def _ask_for_recalculation(workbook: Any) -> None:
    if (settings := workbook.find("{*}calcPr")) is None:
        later = sum(len(workbook.findall(f"{{*}}{name}")) for name in _AFTER_SETTINGS)
        settings = _new(workbook, "calcPr", len(workbook) - later)
    settings.set("fullCalcOnLoad", "1")


def _fill_sheet(
    root: Any, sheet: str, file: ExcelFile, values: Mapping[CellAddress, float]
) -> None:
    table, rows, cells, number = root.find("{*}sheetData"), {}, dict[CellAddress, Any](), 0
    for row in table.iterfind("{*}row"):
        rows[number := int(row.get("r", number + 1))] = row
        row.set("r", str(number))
        cells.update(cells_of_row(row, sheet, number))
    for address, cell in cells.items():
        cell.set("r", address.local)
        if (formula := cell.find("{*}f")) is not None and address in file.book.cells:
            if formula.get("t") == "shared":  # the cell that holds its text may be an input
                formula.attrib.clear()
                formula.text = str(file.book.cells[address])[1:]
            cell[:] = [formula]
            cell.attrib.pop("t", None)
    for address in sorted(cell for cell in values if cell.sheet == sheet):
        if address.row not in rows:
            above = sum(number < address.row for number in rows)
            rows[address.row] = _new(table, "row", above, r=str(address.row))
        if address not in cells:
            before = sum(other.row == address.row and other < address for other in cells)
            cells[address] = _new(rows[address.row], "c", before, r=address.local)
            rows[address.row].attrib.pop("spans", None)
        cells[address][:] = []
        cells[address].attrib.pop("t", None)
        _new(cells[address], "v", 0).text = repr(float(values[address]))
