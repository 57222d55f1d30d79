"""Amounts for one year after another: typed between semicolons, or pasted from a spreadsheet."""

import re

from ...common.errors import FormulaError
from ...common.text import shortened, tr
from ..entry import Entry, from_text
from ..numerals import read_numeral
from ..tokens import plain

_NOTHING = ("", "-", "—")  # how a spreadsheet shows 0


def items_of(text: str) -> list[str]:
    """Split at each semicolon outside brackets. A comma stays in its number, as in 1,200; 900."""
    items, depth = [""], 0
    for letter in text:
        sign = plain(letter)
        depth += (sign == "(") - (sign == ")")
        if sign == ";" and depth <= 0:
            items.append("")
        else:
            items[-1] += letter
    return items


def is_pasted(text: str) -> bool:
    """Whether it is several cells of a spreadsheet."""
    return bool(re.search(r"[\t\n]", text.strip()))


def read_row(text: str, unit: str = "") -> list[Entry] | None:
    """None if the text is one amount. A list of one ends in a semicolon. Raises FormulaError."""
    if is_pasted(text):
        return _pasted(text.strip("\r\n").rstrip(), unit)
    if len(items := items_of(text)) == 1:
        return None
    return [from_text(item, unit) or 0 for item in (items if items[-1].strip() else items[:-1])]


def read_yearly(text: str, unit: str = "") -> Entry | list[Entry]:
    """One amount for every year, or one for each."""
    return read_row(text, unit) or from_text(text, unit)


def _pasted(text: str, unit: str) -> list[Entry]:
    """Cells come as the sheet shows them, such as (700) or 1.200,50 €. The first may be a title."""
    if "\t" in text and "\n" in text:
        raise FormulaError(tr("Paste one row or one column of amounts, without the years."))
    cells = [plain(cell).strip() for cell in re.split(r"[\t\n]", text)]
    if cells[0] not in _NOTHING and not read_numeral(cells[0]).readings:
        del cells[0]
    readings = [read_numeral("0" if cell in _NOTHING else cell).readings for cell in cells]
    # As in a formula, 1,200 is over a thousand, unless another cell shows a decimal comma.
    mark = "," if any([*each] == [","] for each in readings) else "."
    for cell, each in zip(cells, readings, strict=True):
        if mark not in each:
            raise FormulaError(tr("The cell “{text}” is not an amount.", text=shortened(cell, 30)))
    return [from_text(each[mark], unit) for each in readings]
