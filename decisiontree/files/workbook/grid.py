"""Cells as plain data, and the one place where they become an .xlsx file."""

import io
import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from ...common.errors import FileError
from ...common.progress import Progress
from ...common.text import tr
from ...model.numbers import MISSING

MOST_ROWS, _MOST_COLUMNS, _LONGEST_FORMULA = 1_048_576, 16_384, 8_192  # Excel's limits
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_LOOKS: dict[str, dict[str, Any]] = {
    "title": {"bold": True, "font_size": 15},
    "strong": {"bold": True},
    "heading": {"bold": True, "bg_color": "#eef0f3", "bottom": 1, "text_wrap": True},
    "input": {"font_color": "#1a5cc0", "bg_color": "#fffbe6"},
    "hint": {"font_color": "#626d7e"},
    "wrap": {"text_wrap": True},
    "right": {"align": "right"},
    "left": {"align": "left"},
    "indent": {"align": "left", "indent": 1},
    "rule": {"top": 1, "top_color": "#c4cad3"},
    "rounded": {"num_format": "#,##0.0000", "align": "right"},
    "rate": {"num_format": "0.00%", "align": "right"},
    # A rare outcome must not look impossible.
    "chance": {"num_format": "[=0]0;[<0.0005]0.00E+00;0.0000", "align": "right"},
    "percent": {"num_format": "[=0]0%;[<0.0005]0.00E+00;0.0%", "align": "right"},
}


class XlsxCell(NamedTuple):
    """With a formula, `value` is its result, for programs that do not recalculate."""

    value: float | str
    formula: str = ""
    look: str = ""  # names from _LOOKS, or "amount"

    def styled(self, look: str) -> "XlsxCell":
        return self._replace(look=f"{self.look} {look}")


BLANK = XlsxCell("")
DASH = XlsxCell(MISSING, look="right")  # for a figure that does not exist
Row: TypeAlias = Sequence[XlsxCell | str | None]


def number_in(cell: XlsxCell) -> float:
    """NaN for a dash."""
    return math.nan if isinstance(cell.value, str) else cell.value


def unwritable(cause: str) -> FileError:
    return FileError(tr("This model cannot be written as a workbook: {cause}", cause=cause))


def letters(column: int) -> str:
    """
    >>> letters(0), letters(26)
    ('A', 'AA')
    """
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def headings(texts: Sequence[str], figures: Sequence[str]) -> list[XlsxCell]:
    """Column headings: those over text, then those over figures, which are set to the right."""
    return [XlsxCell(text, look="heading") for text in texts] + [
        XlsxCell(text, look="heading right") for text in figures
    ]


class Worksheet:
    """One worksheet. Rows are numbered from 1, as the user sees them."""

    def __init__(self, name: str, widths: Sequence[int], *, frozen: bool = False) -> None:
        self.name, self.widths, self.frozen = name, widths, frozen
        self.rows: list[Row] = []
        self.paragraphs: set[int] = set()  # rows whose text runs across the columns

    @property
    def next_row(self) -> int:
        return len(self.rows) + 1

    def add(self, *cells: XlsxCell | str | None) -> int:
        """Add a row, and return its number. With no cells, it is kept for `put` to fill."""
        if len(self.rows) == MOST_ROWS or len(cells) > _MOST_COLUMNS:
            raise unwritable(
                tr("the sheet “{name}” would be larger than Excel allows.", name=self.name)
            )
        self.rows.append(cells)
        return len(self.rows)

    def add_paragraph(self, text: str) -> None:
        self.paragraphs.add(self.add(XlsxCell(text, look="hint wrap")))

    def put(self, row: int, *cells: XlsxCell | str | None) -> None:
        self.rows[row - 1] = cells

    def address(self, column: int, row: int) -> str:
        """An absolute reference to one cell. Columns are numbered from 0."""
        return f"'{self.name}'!${letters(column)}${row}"

    def column(self, column: int, first: int = 1, last: int | None = None) -> str:
        """An absolute reference to a run of one column; by default, all its rows so far."""
        return f"{self.address(column, first)}:${letters(column)}${last or len(self.rows)}"


def _text(text: str) -> str:
    text = _CONTROL.sub(" ", text)[:32_000]
    return f"{text} " if text.endswith("</r>") else text  # XlsxWriter would take it for markup


def as_xlsx(grids: Sequence[Worksheet], title: str, decimals: int, progress: Progress) -> bytes:
    import xlsxwriter

    out = io.BytesIO()
    book: Any = xlsxwriter.Workbook(out, {"in_memory": True})
    book.set_properties({"title": _text(title)[:255]})
    looks = _LOOKS | {"amount": {"num_format": f"#,##{0:.{decimals}f}", "align": "right"}}
    formats: dict[str, Any] = {}

    def style(look: str) -> Any:
        if look not in formats:
            chosen = {key: value for name in look.split() for key, value in looks[name].items()}
            formats[look] = book.add_format({"valign": "top", **chosen})
        return formats[look]

    done, total = 0, sum(len(grid.rows) for grid in grids)
    for grid in grids:
        sheet = book.add_worksheet(grid.name)
        _set_up(sheet, grid)
        for row, cells in enumerate(grid.rows):
            progress((done := done + 1) / total)
            for column, cell in enumerate(cells):
                if cell is not None:
                    cell = XlsxCell(cell) if isinstance(cell, str) else cell
                    if row + 1 in grid.paragraphs:
                        _span(sheet, grid, row, str(cell.value), style(cell.look))
                    _write(sheet, row, column, cell, style(cell.look))
    book.close()
    return out.getvalue()


def _set_up(sheet: Any, grid: Worksheet) -> None:
    for column, width in enumerate(grid.widths):
        sheet.set_column(column, column, width)
    sheet.hide_gridlines(2)
    sheet.set_landscape()
    sheet.set_paper(9)  # A4
    sheet.fit_to_pages(1, 0)
    sheet.set_footer("&L&A&R&P")
    if grid.frozen:
        sheet.set_row(0, 32)
        sheet.freeze_panes(1, 0)
        sheet.repeat_rows(0)


def _span(sheet: Any, grid: Worksheet, row: int, text: str, style: Any) -> None:
    """Merge a row's cells, and estimate its height, as Excel does not fit merged cells."""
    sheet.merge_range(row, 0, row, len(grid.widths) - 1, "", style)
    length = sum(1 if letter < "\u2e80" else 2 for letter in text)
    sheet.set_row(row, 4 + 15 * math.ceil(1.1 * length / sum(grid.widths)))


def _write(sheet: Any, row: int, column: int, cell: XlsxCell, style: Any) -> None:
    value = cell.value
    if isinstance(value, str):
        value = _text(value)
    elif not math.isfinite(value):
        value = ""
    if len(cell.formula) >= _LONGEST_FORMULA:
        raise unwritable(tr("a formula would be longer than Excel allows."))
    if cell.formula:
        # Saved as 0.0, a result of zero is not taken for XlsxWriter's placeholder.
        sheet.write_formula(row, column, cell.formula, style, 0.0 if value == 0 else value)
    elif value == "":
        sheet.write_blank(row, column, None, style)
    elif isinstance(value, str):
        sheet.write_string(row, column, value, style)  # so that =1+1 stays text
    else:
        sheet.write_number(row, column, value, style)
