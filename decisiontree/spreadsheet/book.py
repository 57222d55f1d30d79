"""What a workbook's cells hold, and what its references and names stand for."""

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

from msgspec import Struct

from ..common import limits
from ..common.errors import DecisionTreeError
from ..common.text import tr
from .addresses import Area, CellAddress, moved, read_area, split_sheet

# As typed into Excel: =A1 is a formula, #N/A an error, and 'text keeps such a start as text.
# Each cell of an array formula holds its range and then its formula: {B1:B3}=A1:A3*2.
Typed: TypeAlias = bool | float | str
Syntax: TypeAlias = dict[str, Any]  # a node of the parser's tree
DATA_TABLE = "=TABLE()"
_STRUCTURED = re.compile(r"([^\[\]]*)\[(.*)\]", re.DOTALL)
_SPECIFIER = re.compile(r"\[((?:'.|[^\[\]'])*)\]")


class WorkbookError(DecisionTreeError):
    """A workbook cannot give what is asked of it."""


class UnsupportedError(DecisionTreeError):
    """The cause for which one formula cannot be worked out. Whoever catches it knows the cell."""


class NamedTable(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One of Excel's tables. Its address takes in the rows of headings and of totals."""

    address: str
    columns: list[str]
    heading_rows: int = 1
    total_rows: int = 0


def is_formula(entry: Typed | None) -> bool:
    return isinstance(entry, str) and entry.startswith(("=", "{"))


def typed_text(text: str) -> str:
    return "'" + text if text.startswith(("=", "{", "#", "'")) else text


def text_of(entry: Typed | None) -> str:
    """Empty unless the cell holds text."""
    is_text = isinstance(entry, str) and not entry.startswith(("=", "{", "#"))
    return str(entry).removeprefix("'") if is_text else ""


def split_array(entry: str) -> tuple[str, str]:
    """The range that a formula fills, if it is an array formula, and the formula itself."""
    span, _, formula = entry[1:].partition("}") if entry.startswith("{") else ("", "", entry)
    return span, formula


@lru_cache(maxsize=1 << 12)
def _is_relative(formula: str) -> bool:
    return moved(formula, 1, 1) != formula


def parsed(formula: str) -> Syntax:
    import formualizer

    if len(formula) > limits.FORMULA_LENGTH:  # Excel's own limit is 8,192
        raise UnsupportedError(tr("its formula cannot be read."))
    try:
        syntax: Syntax = formualizer.parse(formula).to_dict()
    except (formualizer.ParserError, formualizer.TokenizerError, UnicodeError) as error:
        raise UnsupportedError(tr("its formula cannot be read.")) from error
    return syntax


@dataclass
class Book:
    """`names` are in lower case. One that belongs to a sheet is written sheet!name."""

    sheets: list[str] = field(default_factory=list)
    cells: dict[CellAddress, Typed] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    tables: dict[str, NamedTable] = field(default_factory=dict)
    hidden_rows: set[tuple[str, int]] = field(default_factory=set)
    iterates: bool = False
    dates_from_1904: bool = False

    @cached_property
    def _sheets_by_case(self) -> dict[str, str]:
        return {name.lower(): name for name in self.sheets}

    def sheet(self, name: str) -> str:
        if name.lower() not in self._sheets_by_case:
            if "[" in name:
                raise UnsupportedError(tr("it reads another file, and those are never followed."))
            raise UnsupportedError(tr("there is no sheet “{name}”.", name=name))
        return self._sheets_by_case[name.lower()]

    def name_key(self, reference: str, sheet: str) -> str | None:
        """The key in `names` of a name as a formula on this sheet writes it."""
        own, name = split_sheet(reference)
        own = sheet if own in (None, "[0]") else self.sheet(str(own))
        keys = f"{own}!{name}".lower(), name.lower()
        return next((key for key in keys if key in self.names), None)

    def definition(self, key: str, at: CellAddress) -> str:
        """A name's formula. Its relative references are stored as seen from A1."""
        formula = "=" + self.names[key]
        return moved(formula, at.row - 1, at.column - 1) if _is_relative(formula) else formula

    def areas(self, reference: str, sheet: str) -> list[Area]:
        """One for each sheet that the reference spans. None at all if it is a name."""
        own, local = split_sheet(reference)
        if (area := read_area(sheet, local)) is None or own is None:
            return [area] if area else []
        if ":" not in own:
            return [Area(self.sheet(own), *area[1:])]
        ends = [self.sheets.index(self.sheet(name)) for name in own.split(":")]
        return [area._replace(sheet=name) for name in self.sheets[min(ends) : max(ends) + 1]]

    def find(self, address: str) -> Area:
        """The cells that a model's link names, by an address or a defined name."""
        text = address.strip().removeprefix("=")
        try:
            if key := self.name_key(text, ""):
                text = self.names[key]
            found = self.areas(text, self.sheets[0] if len(self.sheets) == 1 else "")
            if len(found) != 1 or not found[0].sheet:
                raise UnsupportedError(tr("it is neither a cell on a sheet nor the name of one."))
        except UnsupportedError as error:
            raise WorkbookError(tr("{place}: {cause}", place=address, cause=error)) from error
        return found[0]

    def table_part(self, reference: str, at: CellAddress) -> tuple[str, Area] | None:
        """The table and the cells of a reference such as Sales[Price] or Sales[@Price]."""
        match = _STRUCTURED.fullmatch(reference)
        name, inside = match.groups() if match else (reference, "")
        around = (key for key, table in self.tables.items() if self.find(table.address).holds(at))
        if (key := name.lower() or next(around, "")) not in self.tables:
            return None
        table = self.tables[key]
        whole = self.find(table.address)
        first, last = whole.top + table.heading_rows, whole.bottom - table.total_rows
        spans = {
            "#all": (whole.top, whole.bottom),
            "#data": (first, last),
            "#headers": (whole.top, first - 1),
            "#totals": (last + 1, whole.bottom),
            "#this row": (max(at.row, first), min(at.row, last)),
        }
        rows = [*spans["#this row"]] if inside.startswith("@") else []
        inside, columns = inside.removeprefix("@"), []
        headings = [heading.lower() for heading in table.columns]
        for part in _SPECIFIER.findall(inside.lower()) or filter(None, [inside.lower()]):
            if part in spans:
                rows += spans[part]
            elif (heading := re.sub("'(.)", r"\1", part)) in headings:
                columns.append(whole.left + headings.index(heading))
            else:
                return None
        rows, columns = rows or [first, last], columns or [whole.left, whole.right]
        area = Area(whole.sheet, min(rows[::2]), min(columns), max(rows[1::2]), max(columns))
        return (key, area) if area.height > 0 else None
