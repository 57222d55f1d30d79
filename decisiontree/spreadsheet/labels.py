"""Name a cell from its neighbours, and find it again by that name."""

import re
from bisect import bisect_left
from collections import defaultdict
from functools import cached_property

from .addresses import Area, CellAddress
from .book import Typed, UnsupportedError, is_formula, text_of
from .links import Landmarks
from .xlsx import ExcelFile

# Such as $m, (%) or kWh/yr, which stand between a label and its figures.
_UNIT = re.compile(
    r"[\x00-\x7f]{1,3}|.|[(\[（].*|\S{0,9}[%$€£¥￥/元]\S{0,9}(?: \S{1,7})?|years?|days|months"
)
_YEARS = range(1950, 2201)


class CellLabels:
    def __init__(self, file: ExcelFile) -> None:
        self._file = file
        self._texts: dict[tuple[str, int], list[tuple[int, str]]] = defaultdict(list)  # by row
        self._figures: dict[str, list[CellAddress]] = defaultdict(list)  # by sheet
        for cell in sorted(file.book.cells):
            shown = self._shown(cell)
            if text := " ".join(text_of(shown).split()):
                self._texts[cell.sheet, cell.row].append((cell.column, text))
            if not text_of(file.book.cells[cell]):
                self._figures[cell.sheet].append(cell)

    def _shown(self, cell: CellAddress) -> Typed | None:
        entry = self._file.book.cells.get(cell)
        return self._file.results.get(cell) if is_formula(entry) else entry

    def label(self, cell: CellAddress) -> str:
        """The nearest words to its left, or else those just above it or to its right."""
        texts = self._texts.get((cell.sheet, cell.row), [])
        before = [text for _, text in reversed(texts[: bisect_left(texts, (cell.column, ""))])]
        worded = [text for text in before if any(map(str.isalpha, text)) and text != "NA"]
        if worded:
            is_unit = len(worded) > 1 and _UNIT.fullmatch(worded[0])
            return worded[1 if is_unit else 0].rstrip(":：= ")
        near = cell._replace(row=cell.row - 1), cell._replace(column=cell.column + 1)
        return next(filter(None, (text_of(self._shown(each)).strip() for each in near)), "")

    def heading(self, cell: CellAddress) -> str:
        """The nearest words or year above it."""
        for row in range(cell.row - 1, max(0, cell.row - 300), -1):
            shown = self._shown(cell._replace(row=row))
            if any(map(str.isalnum, text := " ".join(text_of(shown).split()))):
                return text
            if type(shown) is float and shown.is_integer() and int(shown) in _YEARS:
                return str(int(shown))
        return ""

    @cached_property
    def defined_names(self) -> dict[Area, str]:
        """The names that stand for fixed cells from anywhere in the workbook."""
        book, found = self._file.book, dict[Area, str]()
        for key, text in book.names.items():
            if "!" not in key and "$" in text and not key.startswith("_xl"):
                try:
                    (area,) = book.areas(text, "")
                except (UnsupportedError, ValueError):
                    continue
                found.setdefault(area, self._file.written_names[key])
        return found

    def address(self, area: Area) -> str:
        """What a link should say. A name is best, as Excel moves it with its cells."""
        return self.defined_names.get(area) or str(area)

    def title(self, area: Area) -> str:
        """For people: the label, with the heading if the row has several figures."""
        cell = area.first
        label = self.label(cell) if area.height == 1 else self.heading(cell)
        beside = (cell._replace(column=cell.column + step) for step in (-1, 1))
        if area.size == 1 and any(type(self._shown(each)) is float for each in beside):
            label = " ".join(dict.fromkeys(filter(None, (label, self.heading(cell) or cell.local))))
        return label or self.address(area).replace("_", " ")

    def _with_label(self, sheet: str, label: str) -> list[CellAddress]:
        """On every sheet, if that one has been renamed."""
        sheets = [sheet] if sheet in self._file.book.sheets else self._file.book.sheets
        return [
            cell for name in sheets for cell in self._figures[name] if self.label(cell) == label
        ]

    def landmarks(self, cell: CellAddress) -> Landmarks:
        label, heading = self.label(cell), self.heading(cell)
        peers = self._with_label(cell.sheet, label) if label else []
        if cell not in peers:
            return Landmarks(label, heading, count=0, heading_is_unique=False)
        is_unique = sum(self.heading(each) == heading for each in peers) == 1
        return Landmarks(label, heading, peers.index(cell), len(peers), is_unique)

    def find(
        self, old: CellAddress, marks: Landmarks, *, formulas_stand: bool
    ) -> CellAddress | None:
        """Where a cell is now. None if that cannot be told.

        With `formulas_stand`, the formulas that the model needs are as and where they were.
        """
        peers = self._with_label(old.sheet, marks.label) if marks.label else []
        if formulas_stand and (old in peers or not peers):
            return old
        headed = [cell for cell in peers if self.heading(cell) == marks.heading]
        if marks.heading_is_unique and len(headed) == 1:
            return headed[0]
        return peers[marks.nth] if 0 <= marks.nth < marks.count == len(peers) else None
