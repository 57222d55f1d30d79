"""Some cells of a workbook as a function of others."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..common import limits
from ..common.arrays import WORKING_CELLS, Floats
from ..common.text import shortened, tr
from .addresses import Area, CellAddress
from .book import Book, Typed, WorkbookError, is_formula, typed_text
from .compiler import Compiler
from .forms.catalogue import FORMS
from .program import ArrayProgram, Varying
from .values import (
    CIRCULAR,
    ERRORS,
    REGIONAL,
    UNSETTLED,
    UNSORTED,
    UNUSUAL,
    VALUE,
    Mixed,
    Value,
    by_word,
    error_code,
    error_origin,
    is_unknown,
    numbers_in,
    to_plain,
)

_MOST_HELD, _WIDEST = 12 * WORKING_CELLS, 1 << 14  # numbers in memory, and scenarios at a time


class Calculation:
    """The formulas behind the `outputs`, compiled. Raises WorkbookError if they are too many."""

    def __init__(
        self, book: Book, inputs: Sequence[CellAddress], outputs: Sequence[CellAddress]
    ) -> None:
        self.book, self.inputs, self.outputs = book, list(inputs), list(outputs)
        self.compiled = Compiler(book, inputs, FORMS)
        self._terms = list(map(self.compiled.result, outputs))
        self._program = self._program_for(self._terms)

    def _program_for(self, terms: Sequence[Value]) -> ArrayProgram:
        compiled = self.compiled
        return ArrayProgram(
            compiled.tape, [*compiled.inputs.values()], terms, iterates=self.book.iterates
        )

    @property
    def reads(self) -> list[bool]:
        """Whether each input reaches any output."""
        return self._program.reads

    @property
    def is_circular(self) -> bool:
        return self._program.is_circular

    @property
    def cells_between(self) -> int:
        """How many formulas depend on the inputs."""
        return sum(type(term) is Varying for term in self.compiled.terms.values()) - len(
            self.inputs
        )

    def __call__(self, *inputs: float | Floats) -> Floats:
        """Outputs × the shape to which the inputs broadcast. NaN where an output is no number."""
        shape = np.broadcast_shapes(*map(np.shape, inputs))
        columns = [_single_or_flat(np.asarray(each, dtype=float), shape) for each in inputs]
        results = np.empty((len(self.outputs), int(np.prod(shape))))
        width = min(_WIDEST, max(16, _MOST_HELD // max(1, self._program.held)))
        for start in range(0, results.shape[1], width):
            some = [x[start : start + width] if x.ndim else x for x in columns]
            some = [x[0] if x.shape == (1,) else x for x in some]
            for row, value in zip(results, self._program.run(some), strict=True):
                row[start : start + width] = _as_result(value)
        results[~np.isfinite(results)] = np.nan
        return results.reshape(len(self.outputs), *shape)

    @cached_property
    def _for_every_cell(self) -> ArrayProgram:
        return self._program_for(list(self.compiled.terms.values()))

    def every_cell(self, inputs: Sequence[float]) -> dict[CellAddress, Value]:
        """In one scenario. A cell comes after those that it reads."""
        values = self._for_every_cell.run(list(map(np.float64, inputs)), stamping=True)
        return dict(zip(self.compiled.terms, values, strict=True))

    def fault(self, inputs: Sequence[float]) -> str:
        """Where and why an output is no number in this scenario. Empty if they all are."""
        values = self._program.run(list(map(np.float64, inputs)), stamping=True)
        for cell, value in zip(self.outputs, values, strict=True):
            if isinstance(text := to_plain(value), str):
                cause = tr("it gives the text “{text}”, and not a number.", text=shortened(text))
                return tr("{place}: {cause}", place=cell, cause=cause)
            if not np.isfinite(number := numbers_in(value)):
                source, cause = self.compiled.origins[error_origin(number)]
                cause = cause or _cause(int(error_code(number)))
                return tr("{place}: {cause}", place=source if source.sheet else cell, cause=cause)
        return ""


def result_cells(area: Area) -> list[CellAddress]:
    """Raises WorkbookError unless the area can be an output."""
    if min(area.height, area.width) > 1 or area.size > limits.YEARS:
        message = tr(
            "{cells}: a result must be one cell, or a row or column of up to {n:,}.",
            cells=area,
            n=limits.YEARS,
        )
        raise WorkbookError(message)
    return list(area.cells())


def missing_results(book: Book) -> dict[CellAddress, Typed]:
    """Of the formulas, to show for a file in which no program has saved them."""
    formulas = [cell for cell, entry in book.cells.items() if is_formula(entry)]
    try:
        values = Calculation(book, [], formulas).every_cell([])
    except WorkbookError:
        return {}
    found: dict[CellAddress, Typed] = {}
    for cell in formulas:
        plain, number = to_plain(values[cell]), numbers_in(values[cell])
        if np.isnan(number):
            found[cell] = "#?" if is_unknown(number) else ERRORS[error_code(number)]
        else:
            found[cell] = typed_text(plain) if isinstance(plain, str) else plain or 0.0
    return found


def with_inputs(names: Sequence[str], values: Sequence[float]) -> str:
    """A sentence that says which scenario is meant."""
    pairs = (f"{name} = {value:.10g}" for name, value in zip(names, values, strict=True))
    return (
        tr("That is with {inputs}.", inputs=shortened(tr(", ").join(pairs), 300)) if names else ""
    )


def _single_or_flat(values: Floats, shape: tuple[int, ...]) -> Value:
    """An input that is the same in all scenarios is one number, as is all that follows from it."""
    if values.size and (values == values.flat[0]).all():
        return values.flat[0]
    return np.broadcast_to(values, shape).ravel()


def _as_result(value: Value) -> Value:
    return by_word(value, lambda _: VALUE, value.numbers) if type(value) is Mixed else value


def _cause(code: int) -> str:
    if code < len(ERRORS):
        return tr("it gives {error}.", error=ERRORS[code])
    causes = {
        CIRCULAR: tr("it depends on itself, and the workbook has iteration switched off."),
        UNSETTLED: tr("its circular reference does not settle on one value."),
        REGIONAL: tr("it reads a text as a date or an amount, which depends on regional settings."),
        UNSORTED: tr("it looks for the nearest match in a list that is not sorted."),
        UNUSUAL: tr("it gives a function arguments that are not supported here."),
    }
    return causes.get(code, causes[UNUSUAL])
