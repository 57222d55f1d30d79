"""Observations, as people type them or paste them from a spreadsheet."""

import re

from ..common.errors import DecisionTreeError
from ..common.text import shortened, tr
from ..formula.entry import as_literal
from ..formula.numerals import TYPESET_SPACES, read_numeral
from ..formula.tokens import plain
from .reading import DATA, in_range

_LEADING_ZERO = re.compile(r"0[0-9]{2}(?![0-9])")  # only the end of a number such as 1,050
_SIMPLE = re.compile(r"[-+]?[0-9]+\.?[0-9]*")
_SHORT_GROUP = re.compile(r"\D*[1-9][0-9]?(?![0-9])")  # the 1 of 1,200, but not the 120 of 120,150
_TYPESET_GAP = re.compile(rf"(?<=[0-9])[{TYPESET_SPACES}](?=[0-9]{{3}}(?![0-9]))")
_CELL_BREAK = re.compile(r"[\n\t;]|,\s|\s\s")  # stronger than a single space or a bare comma


def read_values(text: str) -> list[float]:
    """Commas, spaces, semicolons and lines all separate. A heading on the first line is skipped.

    A comma or a space can also group thousands. Where the rest of the text does not show which
    is meant, DecisionTreeError says so.

    >>> read_values("1.2,0.4,2"), read_values("Hours\\n1,200\\n950"), read_values("３、5%，−1")
    ([1.2, 0.4, 2.0], [1200.0, 950.0], [3.0, 0.05, -1.0])
    """
    lines = plain(re.sub("[，、]", "; ", text)).strip("\ufeff \t\r\n").splitlines()
    if len(lines) > 1 and not re.search(r"\d", lines[0]):
        del lines[0]
    lines = [line if line.isascii() else _TYPESET_GAP.sub("'", line) for line in lines]
    _refuse_row_numbers(lines)
    body = re.sub(r"(?s)^[\[{](.*)[\]}]$|^\((.*[,;\s].*)\)$", r"\1\2", "\n".join(lines).strip())
    cells = [bare for cell in _CELL_BREAK.split(body) if (bare := cell.strip(' ,"'))]
    words = [bare for word in _split_at_spaces(cells) if (bare := word.strip(',"'))]
    items = _split_at_commas(words)
    if len(items) > DATA:
        raise DecisionTreeError(
            tr("A study takes up to {n:,} values. Give a summary in their place.", n=DATA)
        )
    return list(map(_value, items))


def _refuse_row_numbers(lines: list[str]) -> None:
    rows = [cells for line in lines if (cells := re.findall(r"[^\s;]+", line))]
    if len(rows) > 2 and all(
        len(cells) > 1 and cells[0].rstrip(".,") == str(n) for n, cells in enumerate(rows, 1)
    ):
        raise DecisionTreeError(
            tr("The first column of the data looks like row numbers. Paste only the values.")
        )


def _reading(text: str) -> str:
    """Text that is one number, as a formula would spell it; or else empty."""
    readings, _, accounting = read_numeral(text)
    return "" if accounting else readings.get(".", "")


def _split_at_spaces(cells: list[str]) -> list[str]:
    """Spaces group thousands if that makes one number of every cell, as in 1 200; 950."""
    spaced = [cell for cell in cells if " " in cell]
    if spaced and all(map(_reading, spaced)):
        grouped = [cell for cell in spaced if re.search("[0-9] [0-9]", cell)]
        short = len(cells) > 1 and any(map(_SHORT_GROUP.match, grouped))
        zeros = any(_LEADING_ZERO.match(word) for cell in grouped for word in cell.split())
        if short or zeros or not grouped:
            return [_reading(cell) if " " in cell else cell for cell in cells]
        if len(cells) > 1 and all(cell.count(" ") == 1 for cell in grouped):  # 120 150; 130 170
            raise _ambiguous_space(grouped[0])
    if spaced:
        _refuse_likely_thousands(cells)
    return [word for cell in cells for word in cell.split()]


def _refuse_likely_thousands(cells: list[str]) -> None:
    """Refuse 1 200 3 400, whose values would be nearer in size if spaces grouped thousands.

    The list 120 80 200 passes, as 120 and 80 200 would be further apart.
    """
    apart: list[float] = []
    joined: list[float] = []
    doubtful = ""
    for cell in cells:
        before = ""
        for word in cell.split():
            if not _SIMPLE.fullmatch(word):
                word = _reading(word)
            size = abs(float(word)) if _SIMPLE.fullmatch(word) else 0.0
            apart.append(size)
            if len(word) > 2 and _SHORT_GROUP.fullmatch(before) and _reading(f"{before} {word}"):
                doubtful = doubtful or f"{before} {word}"
                joined[-1] = 1000 * joined[-1] + size
            else:
                joined.append(size)
            before = word
    if doubtful and _spread(joined) < _spread(apart):
        raise _ambiguous_space(doubtful)


def _spread(sizes: list[float]) -> float:
    return max(sizes) / min(filter(None, sizes))


def _split_at_commas(words: list[str]) -> list[str]:
    """Commas group thousands if that makes one number of every word, as in 1,200 950."""
    with_commas = [word for word in words if "," in word]
    grouped = len(words) > 1 and all(map(_reading, with_commas))
    if grouped and any(map(_SHORT_GROUP.match, with_commas)):
        return words
    for word in with_commas:
        parts = word.split(",")
        as_thousands = _reading(word) and (
            len(parts) == 2 or len(words) > 1 or _SHORT_GROUP.match(word)
        )
        as_decimal = len(words) > 1 and len(parts) == 2 and "." not in word
        if as_thousands or as_decimal or any(map(_LEADING_ZERO.match, parts)):
            raise _ambiguous(word)
    return [item for word in words for item in word.split(",") if item]


def _ambiguous_space(text: str) -> DecisionTreeError:
    return DecisionTreeError(
        tr(
            "“{text}” in the data could be one number or two. Remove the space, "
            "or put a semicolon between values.",
            text=shortened(text, 30),
        )
    )


def _ambiguous(text: str) -> DecisionTreeError:
    return DecisionTreeError(
        tr(
            "“{text}” in the data could be read in two ways. Write numbers as 1200 or 1.5, "
            "with a space between them.",
            text=shortened(text, 30),
        )
    )


def _value(item: str) -> float:
    if _LEADING_ZERO.match(item):
        raise _ambiguous(item)
    if _SIMPLE.fullmatch(item):  # by far the commonest, and much quicker
        return in_range(float(item), tr("Data"))
    value = as_literal(_reading(item).removesuffix("%"))
    if value is None:
        raise DecisionTreeError(
            tr("“{text}” in the data is not a number.", text=shortened(item, 30))
        )
    return in_range(value / 100 if item.endswith("%") else value, tr("Data"))
