"""The typed numbers that feed a result, by how much they move it."""

from collections import Counter
from itertools import compress
from typing import NamedTuple

import numpy as np

from ..common import limits
from ..common.text import tr
from .addresses import Area, CellAddress
from .book import Book, WorkbookError
from .calculation import Calculation, result_cells

STEP = 0.1  # each number is tried this share lower, and higher
_AT_A_TIME = 250
_RUN = 5  # whole numbers that each add 1 to the last, and so count years or months


class Driver(NamedTuple):
    cell: CellAddress
    value: float
    swing: float  # between the least and the most that the result, or the sum of a row, becomes


class RankedDrivers(NamedTuple):
    result: list[float]  # with the workbook's own inputs
    drivers: list[Driver]


def _is_counter(book: Book, cell: CellAddress) -> bool:
    value = float(book.cells[cell])
    for down, along in ((0, 1), (1, 0)):
        length = 1
        for sign in (-1, 1):
            for n in range(sign, sign * _RUN, sign):
                other = CellAddress(cell.sheet, cell.row + n * down, cell.column + n * along)
                if book.cells.get(other) != value + n:
                    break
                length += 1
        if length >= _RUN and value.is_integer():
            return True
    return False


def _least_crowded(cells: list[CellAddress]) -> list[CellAddress]:
    """As many as can be ranked. An assumption stands apart, and data fill long rows and columns."""
    rows = Counter((cell.sheet, cell.row) for cell in cells)
    columns = Counter((cell.sheet, cell.column) for cell in cells)
    cells.sort(key=lambda cell: rows[cell.sheet, cell.row] + columns[cell.sheet, cell.column])
    return cells[: limits.RANKED_CELLS]


def drivers(book: Book, result: Area) -> RankedDrivers:
    """The largest swing comes first. Cells that only number the periods are left out.

    Raises WorkbookError if the result is no number, or has none behind it.
    """
    outputs = result_cells(result)
    typed = [cell for cell, entry in book.cells.items() if type(entry) is float]
    cells = [cell for cell in typed if not result.holds(cell) and not _is_counter(book, cell)]
    calculation = Calculation(book, cells, outputs)
    if len(cells) > limits.RANKED_CELLS:
        cells = _least_crowded(list(compress(cells, calculation.reads)))
        calculation = Calculation(book, cells, outputs)
    values = [float(book.cells[cell]) for cell in cells]
    read, own = np.flatnonzero(calculation.reads).tolist(), calculation(*values)
    if np.isnan(base := own.sum()):
        raise WorkbookError(calculation.fault(values))
    if not read:
        raise WorkbookError(tr("{cells}: no typed number feeds it. Pick a formula.", cells=result))
    found: list[Driver] = []
    for start in range(0, len(read), _AT_A_TIME):
        some, inputs = read[start : start + _AT_A_TIME], list[float | np.ndarray](values)
        for n, position in enumerate(some):
            inputs[position] = tried = np.full((2, len(some)), values[position])
            tried[:, n] *= 1 - STEP, 1 + STEP
        results = calculation(*inputs).sum(axis=0)
        swings = np.fmax.reduce(results, initial=base) - np.fmin.reduce(results, initial=base)
        found += map(
            Driver,
            (cells[n] for n in some),
            (values[n] for n in some),
            np.nan_to_num(swings).tolist(),
        )
    found.sort(key=lambda driver: -float(f"{driver.swing:.9g}"))  # a tie keeps the sheet's order
    return RankedDrivers(own.tolist(), found)
