"""A workbook's output as a function that the model's formulas can read."""

import math
import threading
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np

from ..common.arrays import WORKING_CELLS, Floats
from ..common.garbage import collector_paused
from ..common.text import tr
from ..formula.functions import YEAR, Value
from .book import WorkbookError
from .calculation import Calculation, result_cells, with_inputs
from .links import SavedCells, WorkbookLink

_WIDE = 2_048  # scenarios that are as quick alone as with others


class _Remembered:
    """Results by their inputs. Solving again after an edit asks for mostly the same ones."""

    def __init__(self) -> None:
        self.results: dict[Hashable, Floats] = {}
        self._size, self._lock = 0, threading.Lock()

    def add(self, results: dict[Hashable, Floats], size: int) -> None:
        with self._lock:
            if self._size + size > 4 * WORKING_CELLS:
                self.results, self._size = {}, 0
            self.results.update(results)
            self._size += size


_REMEMBERED = _Remembered()


@dataclass(frozen=True)
class _Output:
    fingerprint: str
    address: str
    saved: SavedCells = field(compare=False)


@lru_cache(maxsize=24)
def _compiled(output: _Output) -> Calculation | str:
    """Or why it cannot be."""
    try:
        with collector_paused():
            saved, book = output.saved, output.saved.book()
            inputs = [book.find(place.cells).first for place in saved.inputs.values()]
            area = book.find(saved.outputs[output.address].cells)
            calculation = Calculation(book, inputs, result_cells(area))
            if not _gives_checked_results(calculation, saved, output.address):
                return tr("The saved cells no longer give the results that were checked.")
            return calculation
    except WorkbookError as error:
        return str(error)


def _gives_checked_results(calculation: Calculation, saved: SavedCells, address: str) -> bool:
    """The checks were made on the whole workbook, and the model holds only a part of it."""
    counts = [len(place.values) for place in saved.outputs.values()]
    position = list(saved.outputs).index(address)
    start, count = sum(counts[:position]), counts[position]
    return len(calculation.outputs) == count and all(
        (len(each.inputs), len(each.ours)) == (len(calculation.inputs), sum(counts))
        and np.allclose(calculation(*each.inputs), each.ours[start : start + count], 1e-7, 1e-7)
        for each in saved.agreement.tried
    )


class WorkbookOutput:
    """It is an `OutsideFunction`. A row or column also reads year(), and gives that year's cell."""

    def __init__(self, link: WorkbookLink, address: str) -> None:
        self._link, saved = link, None if link.fault else link.cells
        self._output = saved and _Output(saved.fingerprint, address, saved)
        self._key = self._output, link.file_name, link.fault, tuple(link.inputs.items())
        count = len(saved.outputs[address].values) if saved else 1
        self.years = count if count > 1 else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WorkbookOutput) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def _calculation(self) -> Calculation | str:
        if self._output:
            return _compiled(self._output)
        return self._link.fault or tr("It has not been read.")

    @cached_property
    def _inputs(self) -> list[str | None]:
        """A name for each of the calculation's inputs that reaches this output."""
        if isinstance(calculation := self._calculation(), str) or not self._output:
            return []
        names = {address: name for name, address in self._link.inputs.items()}
        pairs = zip(self._output.saved.inputs, calculation.reads, strict=True)
        return [names[address] if is_read else None for address, is_read in pairs]

    @cached_property
    def inputs(self) -> list[str]:
        return list(filter(None, self._inputs))

    @property
    def names(self) -> list[str]:
        return self.inputs + [YEAR] * bool(self.years)

    def _placed(self, values: Sequence[Value]) -> list[Value]:
        given = iter(values)
        return [next(given) if name else 0.0 for name in self._inputs]

    def _key_of(self, values: Sequence[Value]) -> Hashable:
        return self._output, *((np.shape(x), np.asarray(x, float).tobytes()) for x in values)

    def prepare(self, cases: Iterable[Sequence[Value]]) -> None:
        if isinstance(calculation := self._calculation(), str):
            return
        waiting: dict[Hashable, Sequence[Value]] = {}
        size = 0
        for case in cases:
            count = math.prod(np.broadcast_shapes(*map(np.shape, case)))
            if count >= _WIDE or size > 3 * WORKING_CELLS:
                break
            if (key := self._key_of(case)) not in _REMEMBERED.results and key not in waiting:
                waiting[key], size = np.broadcast_arrays(*case), size + self._size(count)
        if len(waiting) > 1:
            columns = [np.concatenate(x, axis=None) for x in zip(*waiting.values(), strict=True)]
            results, start, found = calculation(*self._placed(columns)), 0, {}
            for key, (first, *_) in waiting.items():
                found[key] = results[:, start : start + first.size].reshape(-1, *first.shape)
                start += first.size
            _REMEMBERED.add(found, size)

    def _size(self, scenarios: int) -> int:
        """Roughly how many numbers' room a remembered result takes."""
        return (scenarios + 12) * len(self.inputs) + scenarios * (self.years or 1) + 30

    def __call__(self, values: Sequence[Value]) -> Value:
        if isinstance(calculation := self._calculation(), str):
            return np.float64(np.nan)
        inputs = values[: len(self.inputs)]
        if (cells := _REMEMBERED.results.get(key := self._key_of(inputs))) is None:
            cells = calculation(*self._placed(inputs))
            if (size := self._size(cells[0].size)) < WORKING_CELLS:
                _REMEMBERED.add({key: cells}, size)
        if not self.years:
            return cells[0].copy()
        year = values[-1]
        listed = (year >= 1) & (year <= self.years)
        at = np.where(listed, year, 1).astype(np.intp) - 1
        return np.where(listed, cells[at, *np.indices(cells.shape[1:], sparse=True)], np.nan)[()]

    def fault(self, values: Sequence[float]) -> str:
        calculation, inputs = self._calculation(), values[: len(self.inputs)]
        if isinstance(calculation, str):
            cause = calculation
        elif not (cause := calculation.fault(self._placed(inputs))):
            cause = tr("it lists {n} yearly amounts, but not one for each year.", n=self.years)
        elif cause != self._own_fault:
            cause += " " + with_inputs(self.inputs, inputs)
        return tr("Workbook “{name}”: {cause}", name=self._link.file_name, cause=cause)

    @cached_property
    def _own_fault(self) -> str:
        """With the workbook's own inputs. That fault needs no scenario to be found."""
        calculation = self._calculation()
        assert self._output and not isinstance(calculation, str)
        own = (place.values[:1] or [None] for place in self._output.saved.inputs.values())
        return calculation.fault([math.nan if value is None else value for (value,) in own])
