"""Find the formulas of an .xlsx file that a script wrote and no spreadsheet has worked out.

The library that reads the values cannot tell them from an empty cell or a true 0.
"""

import itertools
import re
from collections.abc import Iterator
from xml.etree import ElementTree
from zipfile import ZipFile

from ...spreadsheet.addresses import column_number

_ADDRESS = re.compile(r"([A-Za-z]{1,3})(\d{1,9})")
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s/>]")


class Uncalculated(str):
    """A cell's formula, in place of the result that the file lacks."""


def _places(reference: str) -> list[tuple[int, int]]:
    return [(int(row) - 1, column_number(name) - 1) for name, row in _ADDRESS.findall(reference)]


class Formulas:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        targets = {link.get("Id"): link.get("Target", "") for link in links}
        self._parts = {
            sheet.get("name"): "xl/" + targets.get(value, "").lstrip("/").removeprefix("xl/")
            for sheet in book.iterfind("{*}sheets/{*}sheet")
            for key, value in sheet.items()
            if key.endswith("}id")
        }
        # XlsxWriter saves 0 for an unknown result, and leaves the sums to whoever opens the file.
        # Excel may ask for that too, but only Excel lists the cells that it has calculated.
        self._zero_is_unknown = "xl/calcChain.xml" not in archive.namelist() and any(
            each.get("fullCalcOnLoad") in ("1", "true") or each.get("calcOnSave") in ("0", "false")
            for each in book.iterfind("{*}calcPr")
        )

    def uncalculated(self, sheet: str) -> Iterator[tuple[int, int, Uncalculated]]:
        """The row and column of each, from 0."""
        for place, cell, formula in self._formulas(sheet):
            if self._lacks_result(cell):
                # An array formula stands in its first cell, and fills a range.
                span = _places(formula.get("ref", "")) if formula.get("t") == "array" else []
                (top, left), (bottom, right) = place, (span or [place])[-1]
                text = Uncalculated(f"={formula.text or '…'}")
                for row, column in itertools.product(
                    range(top, min(bottom, 2**20) + 1), range(left, right + 1)
                ):
                    yield row, column, text

    def _lacks_result(self, cell: ElementTree.Element) -> bool:
        result = cell.findtext("{*}v")
        if cell.get("t") in ("str", "inlineStr"):  # an empty text is a result
            return result is None and cell.find("{*}is") is None
        # A zero that was worked out and then saved through XlsxWriter, as ours are, is 0.0.
        return not result or (result == "0" and self._zero_is_unknown and cell.get("t") != "b")

    def _formulas(
        self, sheet: str
    ) -> Iterator[tuple[tuple[int, int], ElementTree.Element, ElementTree.Element]]:
        part = self._parts.get(sheet, "")
        if part not in self._archive.namelist() or not _FORMULA.search(self._archive.read(part)):
            return
        row = -1
        with self._archive.open(part) as file:
            for _, line in ElementTree.iterparse(file):
                if line.tag.endswith("}row"):
                    row, column = int(line.get("r", row + 2)) - 1, -1
                    for cell in line:  # one with no address follows the last
                        row, column = (_places(cell.get("r", "")) or [(row, column + 1)])[0]
                        if (formula := cell.find("{*}f")) is not None:
                            yield (row, column), cell, formula
                    line.clear()
