"""Link a workbook: find its inputs and outputs, check them, and keep the cells that they need."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ..common.garbage import collector_paused
from ..common.text import tr
from .addresses import Area, CellAddress
from .book import Book, Typed, WorkbookError, is_formula
from .calculation import Calculation, result_cells
from .checking import check
from .labels import CellLabels
from .links import LinkedCells, SavedCells, WorkbookLink, digest
from .xlsx import ExcelFile

_SCENARIOS = 4  # that are checked, besides the workbook's own


def linked(
    link: WorkbookLink, file: ExcelFile, modified: str, usual: Mapping[str, Sequence[float]]
) -> WorkbookLink:
    """The link with its saved cells. `usual` has values that inputs take in the tree, by name.

    Raises WorkbookError.
    """
    with collector_paused():
        book, labels = file.book, CellLabels(file)
        inputs = {address: book.find(address) for address in link.inputs.values()}
        outputs = {address: book.find(address) for address in link.outputs.values()}
        _require_single([inputs[address] for address in link.inputs.values()])
        cells = [area.first for area in inputs.values()]
        calculation = Calculation(
            book, cells, [c for area in outputs.values() for c in result_cells(area)]
        )
        own = _own_values(book, cells)
        scenarios = _scenarios(own, [usual.get(name, ()) for name in link.inputs])
        agreement = check(file, calculation, scenarios, list(link.inputs))

        def described(area: Area, values: Sequence[float]) -> LinkedCells:
            ends = dict.fromkeys([area.first, CellAddress(area.sheet, area.bottom, area.right)])
            numbers = [value if math.isfinite(value) else None for value in values]
            return LinkedCells(str(area), numbers, list(map(labels.landmarks, ends)))

        results = dict(zip(calculation.outputs, calculation(*own).tolist(), strict=True))
        saved = SavedCells(
            digest(file.package.data),
            modified,
            {
                address: replace(
                    described(area, [value]),
                    is_formula=is_formula(book.cells.get(area.first)),
                    is_idle=not is_read,
                )
                for (address, area), value, is_read in zip(
                    inputs.items(), own, calculation.reads, strict=True
                )
            },
            {a: described(area, [results[c] for c in area.cells()]) for a, area in outputs.items()},
            agreement,
            {},
        )
        return replace(link, saved=_with_cells(saved, calculation), fault="")


def _require_single(inputs: list[Area]) -> None:
    for area, count in Counter(inputs).items():
        if area.size > 1:
            raise WorkbookError(tr("{cells}: an input must be one cell.", cells=area))
        if count > 1:
            raise WorkbookError(tr("{cells}: two inputs cannot share a cell.", cells=area))


def _own_values(book: Book, cells: list[CellAddress]) -> list[float]:
    """NaN for a cell that holds no number."""
    values: list[float] = Calculation(book, [], cells)().tolist()
    return values


def _scenarios(own: list[float], usual: list[Sequence[float]]) -> list[list[float]]:
    """The workbook's own inputs, and then mixtures of each input's least and greatest value."""
    ends = []
    for value, taken in zip(own, usual, strict=True):
        step = max(1, round(abs(value) / 10)) if value.is_integer() else abs(value) / 10
        ends.append((min(taken), max(taken)) if taken else (value - step, value + step))
    mixtures = ([pair[k >> n % 2 & 1] for n, pair in enumerate(ends)] for k in range(_SCENARIOS))
    return [list(each) for each in dict.fromkeys(map(tuple, (own, *mixtures)))]


def _with_cells(saved: SavedCells, calculation: Calculation) -> SavedCells:
    book, compiled = calculation.book, calculation.compiled
    needed = (
        compiled.terms.keys() - {*calculation.inputs} | compiled.inspected
    ) & book.cells.keys()
    used = compiled.sheets | {cell.sheet for cell in calculation.inputs}
    sheets: dict[str, dict[str, Typed]] = {name: {} for name in book.sheets if name in used}
    hidden: dict[str, list[int]] = {}
    for cell in sorted(needed):
        sheets[cell.sheet][cell.local] = book.cells[cell]
    for sheet, row in sorted({cell[:2] for cell in compiled.inspected} & book.hidden_rows):
        hidden.setdefault(sheet, []).append(row)
    return replace(
        saved,
        sheets=sheets,
        names={key: book.names[key] for key in sorted(compiled.names)},
        tables={key: book.tables[key] for key in sorted(compiled.tables)},
        hidden_rows=hidden,
        iterates=book.iterates,
        dates_from_1904=book.dates_from_1904,
    )
