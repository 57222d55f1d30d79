"""Findings as plain text."""

import unicodedata
from collections.abc import Iterable

from decisiontree.common.text import shortened
from decisiontree.explain.findings import Block, Chart, Figure, Table, Words


def as_tables(blocks: list[Block]) -> list[Block]:
    return [block.data() if isinstance(block, Chart) else block for block in blocks]


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)


def _table(table: Table) -> str:
    rows = [table.columns, *table.rows]
    texts = [[c.text if isinstance(c, Figure) else shortened(c) for c in row] for row in rows]
    columns = []
    for cells, column in zip(zip(*rows, strict=True), zip(*texts, strict=True), strict=True):
        wide, numeric = max(map(_width, column)), any(isinstance(cell, Figure) for cell in cells)
        gaps = [" " * (wide - _width(text)) for text in column]
        columns.append(
            [gap + t if numeric else t + gap for gap, t in zip(gaps, column, strict=True)]
        )
    lines = ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]
    return "\n".join(["", *filter(None, [table.title]), *lines, ""])


def print_blocks(blocks: Iterable[Block]) -> None:
    """Charts and trees are left to the window."""
    shown = [
        b.text if isinstance(b, Words) else _table(b)
        for b in blocks
        if isinstance(b, Words | Table)
    ]
    print("\n".join(shown).replace("\n\n\n", "\n\n").strip("\n"))
