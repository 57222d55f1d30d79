"""Observations, as people type them or paste them from a spreadsheet."""

import re

from ..common.errors import DecisionTreeError
from ..common.text import shortened, tr
from ..formula.entry import as_literal
from ..formula.tokens import plain
from .reading import DATA, in_range

_GROUPED = re.compile(r"[-+$€£¥]*([1-9][0-9]{0,2})(,[0-9]{3})+(\.[0-9]*)?")
_LEADING_ZERO = re.compile(r"0[0-9]{2}(?![0-9])")
_SIMPLE = re.compile(r"[-+]?[0-9]+\.?[0-9]*")


def read_values(text: str) -> list[float]:
    """Commas, spaces, semicolons and lines all separate. A heading on the first line is skipped.

    >>> read_values("1.2,0.4,2"), read_values("Hours\\n1,200\\n950"), read_values("３、5%，−1")
    ([1.2, 0.4, 2.0], [1200.0, 950.0], [3.0, 0.05, -1.0])
    """
    lines = plain(re.sub("[，、]", "; ", text)).strip("\ufeff \t\r\n").splitlines()
    if len(lines) > 1 and not re.search(r"\d", lines[0]):
        del lines[0]
    _refuse_row_numbers(lines)
    body = re.sub(r"^[\[{](.*)[\]}]$|^\((.*[,; ].*)\)$", r"\1\2", " ".join(lines).strip())
    chunks = [bare for chunk in re.split(r"[\s;]+", body) if (bare := chunk.strip(',"'))]
    items = [item for chunk in _without_thousands(chunks) for item in chunk.split(",") if item]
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


def _without_thousands(chunks: list[str]) -> list[str]:
    """Afterwards every comma separates two values."""
    with_commas = [chunk for chunk in chunks if "," in chunk]
    grouped = [match for chunk in with_commas if (match := _GROUPED.fullmatch(chunk))]
    if len(chunks) > 1 and len(grouped) == len(with_commas) and any(len(m[1]) < 3 for m in grouped):
        return [chunk.replace(",", "") for chunk in chunks]
    for chunk in with_commas:
        parts, group = chunk.split(","), _GROUPED.fullmatch(chunk)
        as_thousands = group and (len(parts) == 2 or len(chunks) > 1 or len(group[1]) < 3)
        as_decimal = len(chunks) > 1 and len(parts) == 2 and "." not in chunk
        if as_thousands or as_decimal or any(map(_LEADING_ZERO.match, parts)):
            raise _ambiguous(chunk)
    return chunks


def _ambiguous(text: str) -> DecisionTreeError:
    return DecisionTreeError(
        tr(
            "“{text}” in the data could be read in two ways. Write numbers as 1200 or 1.5, "
            "with a space between them.",
            text=shortened(text, 30),
        )
    )


def _value(item: str) -> float:
    if _LEADING_ZERO.match(item):  # the end of 1 000
        raise _ambiguous(item)
    digits = item.removeprefix("+").removesuffix("%")
    value = float(digits) if _SIMPLE.fullmatch(digits) else as_literal(digits)
    if value is None:
        raise DecisionTreeError(
            tr("“{text}” in the data is not a number.", text=shortened(item, 30))
        )
    return in_range(value / 100 if item.endswith("%") else value, tr("Data"))
