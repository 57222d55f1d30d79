"""Read the cells, names and tables of an .xlsx or .xlsm file.

No macro is run and no link is followed. The libraries that read formulas either leave out the
values that Excel saved, or take half a minute over the styles of one real workbook.
"""

import io
import math
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias
from xml.etree import ElementTree

from ..common import limits
from ..common.errors import FileError
from ..common.progress import still_working
from ..common.text import tr
from .addresses import LAST_COLUMN, Area, CellAddress, moved, read_area
from .book import DATA_TABLE, Book, NamedTable, Typed, typed_text

Element: TypeAlias = ElementTree.Element
_CELL_START = re.compile(rb"<(?:\w+:)?c[\s>]")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, ValueError, LookupError, EOFError,
    RuntimeError, OSError, SyntaxError,
)  # fmt: skip


@dataclass
class SheetLayout:
    """Widths are in characters, and 0 for a hidden column."""

    hidden: bool = False
    widths: dict[int, float] = field(default_factory=dict)
    merged: list[Area] = field(default_factory=list)
    has_grid: bool = True


@dataclass
class ExcelFile:
    book: Book
    results: dict[CellAddress, Typed]  # of formulas, as Excel last saved them
    results_are_current: bool  # False if the file itself says that they may not be
    styles: dict[CellAddress, int]
    layouts: dict[str, SheetLayout]
    written_names: dict[str, str]  # by their keys in `book.names`
    package: "Package"


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise FileError(tr("The workbook is damaged, or protected by a password.")) from error


def require_unpacked_size(archive: zipfile.ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
        raise FileError(
            tr("A workbook can be up to {n} MB once unpacked.", n=limits.WORKBOOK_BYTES // 10**6)
        )


def is_on(flag: str | None) -> bool:
    return flag in ("1", "true")


class Package:
    """The parts of the file, and which of them are the sheets."""

    def __init__(self, data: bytes) -> None:
        if not data.startswith(b"PK"):
            raise FileError(tr("Save this workbook as .xlsx first, with no password."))
        self.data, self.archive = data, zipfile.ZipFile(io.BytesIO(data))
        require_unpacked_size(self.archive)
        self.main = next(iter(self.related("", "officeDocument").values()), "")
        if not self.main.endswith(".xml"):
            raise FileError(tr("Save this workbook as .xlsx first."))
        self.workbook, parts = self.xml(self.main), self.related(self.main, "worksheet")
        self.sheets = {
            sheet.attrib["name"]: parts[value]
            for sheet in self.workbook.iterfind("{*}sheets/{*}sheet")
            for key, value in sheet.items()
            if key.endswith("}id") and value in parts
        }

    def xml(self, part: str) -> Element:
        return ElementTree.fromstring(self.archive.read(part))

    def related(self, part: str, kind: str) -> dict[str, str]:
        """The parts of one kind that a part refers to, by their ids."""
        folder, name = posixpath.split(part)
        if (
            links := posixpath.join(folder, "_rels", f"{name}.rels")
        ) not in self.archive.NameToInfo:
            return {}
        return {
            link.attrib["Id"]: posixpath.normpath(
                posixpath.join("/", folder, link.attrib["Target"])
            )[1:]
            for link in self.xml(links)
            if link.get("Type", "").endswith(f"/{kind}")
        }


def read_excel(data: bytes) -> ExcelFile:
    """Raises FileError."""
    with refusing_damage():
        package = Package(data)
        counts = (
            len(_CELL_START.findall(package.archive.read(p))) for p in package.sheets.values()
        )
        _require_count(sum(counts))
        settings = {
            key: value for x in package.workbook.iterfind("{*}calcPr") for key, value in x.items()
        }
        if settings.get("fullPrecision") in ("0", "false"):
            raise FileError(tr("The workbook is set to “precision as displayed”. Turn that off."))
        in_1904 = any(is_on(x.get("date1904")) for x in package.workbook.iterfind("{*}workbookPr"))
        book = Book(
            list(package.sheets), iterates=is_on(settings.get("iterate")), dates_from_1904=in_1904
        )
        is_current = settings.get("calcMode") != "manual" and not is_on(
            settings.get("fullCalcOnLoad")
        )
        file = ExcelFile(book, {}, is_current, {}, {}, {}, package)
        shared = package.related(package.main, "sharedStrings").values()
        texts = [_text(item) for part in shared for item in package.xml(part)]
        for sheet, part in package.sheets.items():
            _SheetReader(file, sheet, texts).read(part)
            for table in map(package.xml, package.related(part, "table").values()):
                book.tables[table.attrib["displayName"].lower()] = _table(table, sheet)
        _read_names(file)
        if not book.sheets:
            raise ValueError
    return file


def _require_count(cells: int) -> None:
    if cells > limits.LINKED_CELLS:
        raise FileError(tr("A linked workbook can have up to {n:,} cells.", n=limits.LINKED_CELLS))


def _unescaped(text: str) -> str:
    """Half of a surrogate pair is left as it is written, since no file could hold it."""
    return _ESCAPE.sub(lambda m: m[0] if m[1][:2].upper() >= "D8" else chr(int(m[1], 16)), text)


def _text(item: Element) -> str:
    """Without the guide to its pronunciation."""
    runs = (*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t"))
    return _unescaped("".join(run.text or "" for run in runs))


def _area(sheet: str, text: str) -> Area:
    if (area := read_area(sheet, text)) is None:
        raise ValueError(text)
    return area


def _table(table: Element, sheet: str) -> NamedTable:
    return NamedTable(
        str(_area(sheet, table.attrib["ref"])),
        [_unescaped(x.attrib["name"]) for x in table.iterfind("{*}tableColumns/{*}tableColumn")],
        int(table.get("headerRowCount", 1)),
        int(table.get("totalsRowCount", 0)),
    )


def _read_names(file: ExcelFile) -> None:
    workbook = file.package.workbook
    tabs = list(workbook.iterfind("{*}sheets/{*}sheet"))
    for tab in tabs:
        if layout := file.layouts.get(tab.attrib["name"]):
            layout.hidden = tab.get("state", "visible") != "visible"
    for each in workbook.iterfind("{*}definedNames/{*}definedName"):
        key = name = each.attrib["name"]
        if (owner := each.get("localSheetId")) is not None:
            key = f"{tabs[int(owner)].attrib['name']}!{name}"
        file.book.names[key.lower()] = (each.text or "").removeprefix("=")
        file.written_names[key.lower()] = name


def cells_of_row(row: Element, sheet: str, number: int) -> Iterator[tuple[CellAddress, Element]]:
    """A cell that has no address follows the last."""
    column = 0
    for cell in row:
        if cell.tag.endswith("}c"):
            column = _area(sheet, at).left if (at := cell.get("r")) else column + 1
            yield CellAddress(sheet, number, column), cell


class _SheetReader:
    def __init__(self, file: ExcelFile, sheet: str, texts: list[str]) -> None:
        self._file, self._sheet, self._texts = file, sheet, texts
        self._layout = file.layouts[sheet] = SheetLayout()
        self._shared: dict[
            str | None, tuple[CellAddress, str]
        ] = {}  # formulas that are filled across
        self._spans: list[tuple[Area, str]] = []  # formulas that fill a range together

    def read(self, part: str) -> None:
        file, number = self._file, 0
        for _, element in ElementTree.iterparse(io.BytesIO(file.package.archive.read(part))):
            match element.tag.rpartition("}")[2]:
                case "row":
                    number = int(element.get("r", number + 1))
                    self._read_row(element, number)
                    element.clear()
                case "col":
                    width = 0 if is_on(element.get("hidden")) else float(element.get("width", 9))
                    last = min(int(element.get("max", 0)), LAST_COLUMN)
                    columns = range(max(int(element.get("min", 1)), 1), last + 1)
                    self._layout.widths |= dict.fromkeys(columns, min(255, max(0, width)))
                case "mergeCell":
                    self._layout.merged.append(_area(self._sheet, element.attrib["ref"]))
                case "sheetView":
                    self._layout.has_grid = is_on(element.get("showGridLines", "1"))
        _require_count(len(file.book.cells) + sum(area.size for area, _ in self._spans))
        for area, formula in self._spans:
            for cell in area.cells():
                if cell != area.first and cell in file.book.cells:
                    file.results.setdefault(cell, file.book.cells[cell])
                file.book.cells[cell] = formula

    def _read_row(self, row: Element, number: int) -> None:
        file = self._file
        if not number % 64:
            still_working()
        if is_on(row.get("hidden")):
            file.book.hidden_rows.add((self._sheet, number))
        for address, cell in cells_of_row(row, self._sheet, number):
            if style := int(cell.get("s", 0)):
                file.styles[address] = style
            if not len(cell):
                continue
            parts = {part.tag.rpartition("}")[2]: part for part in cell}
            formula = self._formula(parts["f"], address) if "f" in parts else None
            if formula:
                file.book.cells[address] = formula
            if (value := self._value(cell.get("t", "n"), parts)) is not None:
                (file.results if formula else file.book.cells)[address] = value

    def _formula(self, element: Element, cell: CellAddress) -> str | None:
        text, kind = "=" + _unescaped(element.text or "").removeprefix("="), element.get("t")
        if kind == "shared" and element.text:
            self._shared[element.get("si")] = cell, text
        elif kind == "shared":
            first, text = self._shared[element.get("si")]
            return moved(text, cell.row - first.row, cell.column - first.column)
        elif kind in ("array", "dataTable"):
            area = _area(self._sheet, element.get("ref", cell.local))
            text = DATA_TABLE if kind == "dataTable" else f"{{{area.local}}}{text}"
            self._spans.append((area, text))
        return text if text != "=" else None

    def _value(self, kind: str, parts: dict[str, Element]) -> Typed | None:
        if "is" in parts:
            return typed_text(_text(parts["is"]))
        if "v" not in parts:
            return None
        text = parts["v"].text or ""
        if kind == "str":
            return typed_text(_unescaped(text))
        if not text:
            return None
        if kind in ("s", "b"):
            return typed_text(self._texts[int(text)]) if kind == "s" else is_on(text)
        if kind in ("e", "d"):  # a date that is written out is as unusable as an error
            return text if text.startswith("#") else f"#{text}"
        return float(text) if math.isfinite(float(text)) else "#NUM!"
