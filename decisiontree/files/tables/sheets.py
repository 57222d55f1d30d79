"""The cells of delimited text or of a workbook."""

import csv
import io
import itertools
import re
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

from ...common import limits
from ...common.errors import FileError
from ...common.text import tr
from ...spreadsheet import addresses
from ...spreadsheet.xlsx import require_unpacked_size
from .uncalculated import Formulas

_DELIMITERS = "\t;|,，"  # a comma comes late, as it also stands in numbers
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]+)(\d{1,9})["'][^<>]*(?<!/)>""")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u202a\u202c\u2060\x1a"))
# The names that each add-in gives to its ranges, hidden sheets or shapes.
_ADD_INS = {
    "TreePlan": re.compile(rb"TreeDiag(?:Base|ram|\b)"),
    "PrecisionTree": re.compile(rb"treeCalc_\d|PTree_[A-Z]"),
    "Analytic Solver": re.compile(rb"solver_node\d|Solver_shape\$"),
}
_TREEPLAN_CORNER = 900, 150  # beyond this row and column it keeps its own records

Content: TypeAlias = str | float  # a workbook's number needs no reading


@dataclass(frozen=True)
class Sheet:
    """Rows of one length, from A1. `name` is the file's, or the tab's in a workbook."""

    name: str
    rows: list[list[Content]]
    delimiter: str = ""
    add_in: str = ""  # one that has drawn a decision tree somewhere in the workbook


def column_name(column: int) -> str:
    """
    >>> column_name(0), column_name(27)
    ('A', 'AB')
    """
    return addresses.column_name(column + 1)


def tidy(text: str) -> str:
    return " ".join((text if text.isprintable() else text.translate(_INVISIBLE)).split())


def too_large() -> FileError:
    return FileError(tr("A table can have up to {n:,} cells.", n=limits.SHEET_CELLS))


def _sheet(name: str, lines: Iterable[list[Content]], delimiter: str = "") -> Sheet:
    rows: list[list[Content]] = []
    height = width = 0
    for row in lines:
        while row and row[-1] == "":
            row.pop()
        rows.append(row)
        if row:
            height, width = len(rows), max(width, len(row))
        if height * width > limits.SHEET_CELLS:
            raise too_large()
    return Sheet(name, [row + [""] * (width - len(row)) for row in rows[:height]], delimiter)


def _split(text: str, delimiter: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def _delimiter(text: str) -> str:
    """The first that splits most of the rows that any of them splits."""
    counts = {
        each: sum(len(row) > 1 for row in itertools.islice(_split(text, each), 200))
        for each in _DELIMITERS
    }
    return next((each for each, n in counts.items() if 2 * n > max(counts.values())), ",")


def looks_like_table(text: str) -> bool:
    start = text[:100_000].strip()
    return "\t" in start or ("\n" in start and any(each in start for each in _DELIMITERS))


def from_text(text: str, name: str = "") -> Sheet:
    if len(text) > limits.TEXT_BYTES or max(map(text.count, "\r\n")) > limits.TEXT_LINES:
        raise too_large()
    text = text.lstrip("\ufeff")
    try:
        if stated := re.match(r'"?sep=([^\r\n"])"?\r?\n', text):  # Excel's own first line
            delimiter, text = stated[1], text[stated.end() :]
        else:
            delimiter = _delimiter(text[:100_000])
        *rows, last = _split(text + "\n\n\n", delimiter)
    except (csv.Error, ValueError) as error:
        raise FileError(tr("It is not a table.")) from error
    if last:
        raise FileError(tr("A quotation mark in row {n} is not closed.", n=len(rows) + 1))
    return _sheet(name, ([tidy(cell) for cell in row] for row in rows), delimiter)


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def _check_size(archive: zipfile.ZipFile) -> None:
    """Refuse a huge sheet before it is loaded: one value in a far corner would exhaust memory."""
    require_unpacked_size(archive)
    for part in archive.namelist():
        if part in ("content.xml", "xl/workbook.bin"):  # .ods and .xlsb cannot be sized here
            raise FileError(tr("Save this workbook as .xlsx first."))
        height = width = 0
        for cell in _FILLED_CELL.finditer(archive.read(part) if "sheet" in part else b""):
            column = addresses.column_number(cell[1][:4].decode())
            height, width = max(height, int(cell[2])), max(width, column)
            if height * width > limits.WORKBOOK_CELLS:
                raise too_large()


def _add_in(data: bytes, archive: zipfile.ZipFile | None) -> str:
    if archive:
        parts = (p for p in archive.namelist() if p.startswith(("xl/workbook.", "xl/drawings/d")))
        data = b"".join(map(archive.read, parts))
    return next((name for name, mark in _ADD_INS.items() if mark.search(data)), "")


def _mark_uncalculated(rows: list[list[Content]], formulas: Formulas, name: str) -> None:
    width = 0
    for count, (row, column, formula) in enumerate(formulas.uncalculated(name)):
        width = max(width, column + 1)
        if max(len(rows), row + 1) * width > limits.WORKBOOK_CELLS or count > limits.SHEET_CELLS:
            raise too_large()
        rows += ([] for _ in range(row + 1 - len(rows)))
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = formula


def _content(value: object) -> Content:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return float(f"{value:.15g}")  # all that a spreadsheet shows
    if value == "":
        return ""
    return tidy(str(getattr(value, "value", value)))  # an error has a value such as #DIV/0!


def from_workbook(data: bytes) -> list[Sheet]:
    """The visible sheets that hold anything. Formulas give the values that were saved."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets = []
    try:
        archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
        if archive:
            _check_size(archive)
        formulas, add_in = Formulas(archive) if archive else None, _add_in(data, archive)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for each in book.sheets_metadata:
            if each.visible == SheetVisibleEnum.Visible and each.typ == SheetTypeEnum.WorkSheet:
                tab = book.get_sheet_by_name(each.name, load_merged_cells=False)
                last_row, last_column = tab.end or (0, 0)
                if (last_row + 1) * (last_column + 1) > limits.WORKBOOK_CELLS:
                    raise too_large()
                values = tab.to_python(skip_empty_area=False, preserve_errors=True)
                rows = [list(map(_content, row)) for row in values]
                if formulas:
                    _mark_uncalculated(rows, formulas, each.name)
                if add_in == "TreePlan":
                    for row in rows[_TREEPLAN_CORNER[0] :]:
                        del row[_TREEPLAN_CORNER[1] :]
                sheets.append(replace(_sheet(each.name, rows), add_in=add_in))
    except (FileError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in the library is not an Exception
        message = tr("The workbook is damaged, or protected by a password.")
        raise FileError(message) from error
    return [sheet for sheet in sheets if sheet.rows] or [Sheet("", [], add_in=add_in)]
