"""Cells as the tab-separated text that spreadsheets copy and paste."""

import csv
import io
from collections.abc import Sequence

from decisiontree.formula.entry import as_literal


def as_spreadsheet(rows: Sequence[Sequence[str]]) -> str:
    """Tab-separated. A label such as =1+1 is marked as text, so that it is never run."""

    def safe(text: str) -> str:
        text = text.replace("−", "-") if as_literal(text) is not None else text
        runs = text.lstrip().startswith(tuple("=+-@")) and as_literal(text) is None
        return f"'{text}" if runs else text

    out = io.StringIO()
    csv.writer(out, "excel-tab", lineterminator="\n").writerows([map(safe, row) for row in rows])
    return out.getvalue()


def from_spreadsheet(text: str) -> list[list[str]]:
    def unmarked(cell: str) -> str:
        return cell[1:] if cell.startswith(("'=", "'+", "'-", "'@")) else cell.strip()

    rows = csv.reader(io.StringIO(text.lstrip("\ufeff"), newline=""), "excel-tab")
    return [list(map(unmarked, row)) for row in rows if any(map(str.strip, row))]
