"""Cells and ranges, and how Excel writes them. Rows and columns count from 1."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

LAST_ROW, LAST_COLUMN = 1 << 20, 1 << 14
_LETTERS, _DIGITS = r"[A-Za-z]{1,3}", r"[0-9]{1,7}"
_CELLS = re.compile(rf"\$?({_LETTERS})\$?({_DIGITS})(?::\$?({_LETTERS})\$?({_DIGITS}))?")
_COLUMNS = re.compile(rf"\$?({_LETTERS}):\$?({_LETTERS})")
_ROWS = re.compile(rf"\$?({_DIGITS}):\$?({_DIGITS})")
_SHEET = re.compile(r"(?:'((?:[^']|'')+)'|([^'!]+))!(.*)", re.DOTALL)
_PLAIN_SHEET = re.compile(r"(?![A-Za-z]{1,3}[0-9]+$)[^\W\d]\w*")
# Texts, sheets' names and tables' columns are matched first, so that nothing in them is moved.
_REFERENCE = re.compile(
    r""""[^"]*"|'[^']*'|\[[^\[\]]*\]|(?<![\w.$])"""
    rf"(\$?{_LETTERS}\$?{_DIGITS}|\$?{_LETTERS}:\$?{_LETTERS}|\$?{_DIGITS}:\$?{_DIGITS})"
    r"(?![\w.(!\[])"
)
_COORDINATE = re.compile(rf"(\$?)(?:({_LETTERS})|({_DIGITS}))")


class CellAddress(NamedTuple):
    """Of one cell."""

    sheet: str
    row: int
    column: int

    @property
    def local(self) -> str:
        return f"{column_name(self.column)}{self.row}"

    @property
    def area(self) -> "Area":
        return Area(self.sheet, self.row, self.column, self.row, self.column)

    def __str__(self) -> str:
        return str(self.area)


class Area(NamedTuple):
    """A range of cells. All four edges belong to it."""

    sheet: str
    top: int
    left: int
    bottom: int
    right: int

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def size(self) -> int:
        return self.height * self.width

    @property
    def first(self) -> CellAddress:
        return CellAddress(self.sheet, self.top, self.left)

    @property
    def local(self) -> str:
        last = CellAddress(self.sheet, self.bottom, self.right)
        return self.first.local if self.size == 1 else f"{self.first.local}:{last.local}"

    def cells(self) -> Iterator[CellAddress]:
        """Row by row."""
        for row in range(self.top, self.bottom + 1):
            for column in range(self.left, self.right + 1):
                yield CellAddress(self.sheet, row, column)

    def holds(self, cell: CellAddress) -> bool:
        return (
            cell.sheet == self.sheet
            and self.top <= cell.row <= self.bottom
            and self.left <= cell.column <= self.right
        )

    def __str__(self) -> str:
        """
        >>> print(Area("Model", 8, 3, 8, 12), CellAddress("Jo's inputs", 3, 28))
        Model!C8:L8 'Jo''s inputs'!AB3
        """
        quoted = "'" + self.sheet.replace("'", "''") + "'"
        return f"{self.sheet if _PLAIN_SHEET.fullmatch(self.sheet) else quoted}!{self.local}"


def column_name(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (column_name(before) if before else "") + chr(ord("A") + last)


@lru_cache(maxsize=1 << 12)
def column_number(name: str) -> int:
    """
    >>> column_number("A"), column_number("ab")
    (1, 28)
    """
    return sum(ord(letter) % 32 * 26**n for n, letter in enumerate(reversed(name)))


@lru_cache(maxsize=1 << 14)
def split_sheet(reference: str) -> tuple[str | None, str]:
    if "!" in reference and (match := _SHEET.fullmatch(reference)):
        return match[2] or match[1].replace("''", "'"), match[3]
    return None, reference


@lru_cache(maxsize=1 << 14)
def read_area(sheet: str, text: str) -> Area | None:
    """From B3, $B$3:C9, B:C or 3:9. None for anything else, such as a name."""
    if match := _CELLS.fullmatch(text):
        rows = int(match[2]), int(match[4] or match[2])
        columns = column_number(match[1]), column_number(match[3] or match[1])
    elif match := _COLUMNS.fullmatch(text):
        rows, columns = (1, LAST_ROW), (column_number(match[1]), column_number(match[2]))
    elif match := _ROWS.fullmatch(text):
        rows, columns = (int(match[1]), int(match[2])), (1, LAST_COLUMN)
    else:
        return None
    area = Area(sheet, min(rows), min(columns), max(rows), max(columns))
    return area if is_on_sheet(area) else None


def is_on_sheet(area: Area) -> bool:
    return 1 <= area.top <= area.bottom <= LAST_ROW and 1 <= area.left <= area.right <= LAST_COLUMN


def moved(formula: str, rows: int, columns: int) -> str:
    """The formula as it reads once copied so far down and to the right. It wraps at the edges.

    >>> moved('=LOG10(A1)+$A1+SUM(Q1!A$1:B2,C:C)&"A1"', 2, 1)
    '=LOG10(B3)+$A3+SUM(Q1!B$1:C4,D:D)&"A1"'
    """

    def coordinate(match: re.Match[str]) -> str:
        if match[1]:
            return match[0]
        if match[2]:
            return column_name((column_number(match[2]) + columns - 1) % LAST_COLUMN + 1)
        return str((int(match[3]) + rows - 1) % LAST_ROW + 1)

    def reference(match: re.Match[str]) -> str:
        is_cell = match[1] and read_area("", match[1])
        return _COORDINATE.sub(coordinate, match[0]) if is_cell else match[0]

    return _REFERENCE.sub(reference, formula)
