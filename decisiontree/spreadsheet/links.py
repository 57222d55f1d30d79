"""The record of a workbook that a model is linked to. It is also that part of the file format."""

import hashlib
from functools import cached_property
from pathlib import PureWindowsPath

import msgspec
from msgspec import Struct

from ..common.text import tr
from .addresses import CellAddress, read_area
from .book import Book, NamedTable, Typed, WorkbookError


class _LinkRecord(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Never changed in place."""


class Landmarks(_LinkRecord, frozen=True):
    """How to find a cell again after rows or columns have moved."""

    label: str = ""
    heading: str = ""
    nth: int = 0  # among the cells of its sheet that have this label, of which there are `count`
    count: int = 1
    heading_is_unique: bool = True  # among those


class LinkedCells(_LinkRecord, frozen=True):
    """An input or an output, as it stood in the workbook."""

    cells: str  # their address, even if the link gives a name
    values: list[float | None]  # with the workbook's own inputs; None for what is no number
    landmarks: list[Landmarks] = []  # of the first cell and, if there are more, of the last
    is_formula: bool = False  # of an input: its formula is put aside
    is_idle: bool = False  # of an input: it reaches no output


class TriedScenario(_LinkRecord, frozen=True):
    """The inputs, and then every cell of the outputs by us and by a second engine."""

    inputs: list[float]
    ours: list[float]
    theirs: list[float]


class Agreement(_LinkRecord, frozen=True):
    """What the outputs were checked against."""

    excel: bool = False  # they are what Excel saved; False if it saved none that is current
    tried: list[TriedScenario] = []
    unchecked: int = 0  # cells that the second engine could not work out, and took from us


class SavedCells(_LinkRecord, frozen=True, dict=True):
    """All of a workbook that the outputs need. Inputs and outputs are by the link's addresses."""

    digest: str  # of the file
    modified: str  # when the file was last written
    inputs: dict[str, LinkedCells]
    outputs: dict[str, LinkedCells]
    agreement: Agreement
    sheets: dict[str, dict[str, Typed]]  # in their order, each with its cells by address
    names: dict[str, str] = {}
    tables: dict[str, NamedTable] = {}
    hidden_rows: dict[str, list[int]] = {}
    iterates: bool = False
    dates_from_1904: bool = False

    @cached_property
    def fingerprint(self) -> str:
        return digest(msgspec.json.encode(self))

    def book(self) -> Book:
        cells: dict[CellAddress, Typed] = {}
        for sheet, entries in self.sheets.items():
            for local, entry in entries.items():
                if (area := read_area(sheet, local)) is None:
                    raise WorkbookError(tr("“{text}” is not the address of a cell.", text=local))
                cells[area.first] = entry
        hidden = {(sheet, row) for sheet, rows in self.hidden_rows.items() for row in rows}
        return Book(
            list(self.sheets),
            cells,
            self.names,
            self.tables,
            hidden,
            self.iterates,
            self.dates_from_1904,
        )


class WorkbookLink(_LinkRecord, frozen=True):
    """`inputs` and `outputs` give an address, or a defined name, for each of the model's names."""

    path: str
    inputs: dict[str, str] = {}
    outputs: dict[str, str] = {}
    saved: SavedCells | None = None
    fault: str = ""  # why the workbook, as it was last seen, cannot be used

    @property
    def file_name(self) -> str:
        return PureWindowsPath(self.path).name  # which takes either slash

    @property
    def cells(self) -> SavedCells | None:
        """`saved`, if it was made for these addresses. For others, it may lack cells."""
        saved = self.saved
        if saved is None or sorted(self.inputs.values()) != sorted(saved.inputs):
            return None
        return saved if {*self.outputs.values()} <= saved.outputs.keys() else None


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def cautions(link: WorkbookLink) -> list[str]:
    """What the user may not expect of the inputs."""
    found, places = [], link.cells.inputs if link.cells else {}
    for name, address in link.inputs.items() if places else ():
        place = places[address]
        if place.is_formula:
            found.append(
                tr(
                    "“{name}” takes the place of the formula in {cell}.",
                    name=name,
                    cell=place.cells,
                )
            )
        if place.is_idle:
            found.append(
                tr("“{name}” does nothing, as no result reads {cell}.", name=name, cell=place.cells)
            )
    return found
