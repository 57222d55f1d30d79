"""Search and sort the rows of the sheet."""

from collections.abc import Callable
from functools import partial
from math import isnan
from typing import Any

from PySide6.QtCore import QCollator, Qt

from decisiontree import Model
from decisiontree.analysis.inventory import Inventory
from decisiontree.formula.entry import as_text
from decisiontree.formula.tokens import plain
from decisiontree.model.addresses import Address, entry_at, said_at

from ...document.document import Document
from . import cells
from .cells import Heading, RowMaker

SortKey = Callable[[Address], Any]  # None for a blank cell


def matching(model: Model, inventory: Inventory, rows: list[Address], typed: str) -> list[Address]:
    """The rows that hold every typed word."""
    if not (words := plain(typed).casefold().split()):
        return rows

    def holds_all(address: Address) -> bool:
        said = said_at(model, address)
        texts = (
            inventory.figures[address].name,
            said.label,
            as_text(entry_at(model, address)),
            cells.unit_of(model, address),
            said.source,
            cells.symbol_of(model, address),
        )
        text = plain(" ".join(texts)).casefold()
        return all(word in text for word in words)

    return list(filter(holds_all, rows))


def sort_key(document: Document, inventory: Inventory, column: Heading) -> SortKey:
    """Figures sort by their values, and text as a person would sort it."""
    model, maker = document.model, RowMaker(document, inventory)
    entries = {
        Heading.VALUE: lambda address: entry_at(model, address),
        Heading.LOW: lambda address: said_at(model, address).low,
        Heading.HIGH: lambda address: said_at(model, address).high,
    }
    if column in entries:
        return lambda a: None if isnan(x := maker.number(entries[column](a))) else x
    texts: dict[Heading, Callable[[Address], str]] = {
        Heading.NAME: partial(cells.name_of, model, inventory),
        Heading.UNIT: partial(cells.unit_of, model),
        Heading.SOURCE: lambda address: said_at(model, address).source,
        Heading.SYMBOL: partial(cells.symbol_of, model),
        Heading.USES: lambda address: "".join(map(maker.place_name, inventory.uses(address)[:1])),
    }
    collator = QCollator()
    collator.setNumericMode(True)
    collator.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    return lambda a: collator.sortKey(text.casefold()) if (text := texts[column](a)) else None


def blanks_last(rows: list[Address], key: SortKey, *, backwards: bool) -> list[Address]:
    """Sort the rows. Those with a blank cell come last in either direction."""
    keys = {address: key(address) for address in rows}
    filled = [address for address in rows if keys[address] is not None]
    filled.sort(key=keys.__getitem__, reverse=backwards)
    return filled + [address for address in rows if keys[address] is None]
