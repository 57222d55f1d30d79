"""Hold a calculation to the results that Excel saved, and to a second engine."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..common.progress import still_working
from ..common.text import shortened, tr
from .addresses import CellAddress
from .book import Book, Typed, UnsupportedError, WorkbookError, is_formula, split_array, text_of
from .calculation import Calculation, with_inputs
from .links import Agreement, TriedScenario
from .values import ERRORS, Plain, Value, error_code, is_unknown, numbers_in, to_plain, to_text
from .xlsx import ExcelFile

_EXCEL_ERRORS = ("Num", "Div", "Value", "Ref", "Na", "Null")  # as the second engine names them
_CLOSE, _CLOSE_IN_CIRCLE = 1e-6, 2e-3  # Excel stops iterating at a change of 0.001


def _agree(ours: Plain, theirs: object, tolerance: float = _CLOSE) -> bool:
    """Any error agrees with any other."""
    if isinstance(ours, float) and isinstance(theirs, float) and not math.isnan(ours):
        return math.isclose(ours, theirs, rel_tol=tolerance / 10, abs_tol=tolerance)
    if isinstance(ours, float):
        return math.isnan(ours) and isinstance(theirs, float) and math.isnan(theirs)
    return ours == theirs


def _plain(entry: Typed | None) -> Plain:
    if isinstance(entry, str):
        return math.nan if entry.startswith("#") else text_of(entry)
    return entry


def _shown(value: Plain) -> str:
    is_error = isinstance(value, float) and math.isnan(value)
    return tr("an error") if is_error else f"“{shortened(to_text(value), 30)}”"


def check(
    file: ExcelFile,
    calculation: Calculation,
    scenarios: Sequence[list[float]],
    names: Sequence[str],
) -> Agreement:
    """The first scenario has the workbook's own inputs. Raises WorkbookError on a disagreement.

    A scenario in which an output is no number is skipped: solving reports it, if it arises.
    """
    results = calculation(*np.array(scenarios).T).reshape(len(calculation.outputs), -1).T
    is_excels = bool(np.isfinite(results[0]).all()) and _reproduces(file, calculation, scenarios[0])
    second, tried = SecondEngine(calculation), []
    for n, (inputs, ours) in enumerate(zip(scenarios, results.tolist(), strict=False)):
        still_working()
        if all(map(math.isfinite, (*inputs, *ours))):
            theirs = second.results(
                inputs, ours, file.results if is_excels and not n else {}, names
            )
            tried.append(TriedScenario(inputs, ours, theirs))
    return Agreement(is_excels, tried, len(second.taken))


def _reproduces(file: ExcelFile, calculation: Calculation, inputs: list[float]) -> bool:
    """False if the file has no results to go by. Raises if it has, and they are not ours."""
    saved = {
        cell: _plain(file.results[cell])
        for cell in calculation.compiled.terms.keys() & file.results
    }
    # A program that writes a workbook, and does not work it out, saves zeros or nothing.
    if not any(saved.values()) or saved.keys().isdisjoint(calculation.outputs):
        return False
    ours = {cell: to_plain(value) for cell, value in calculation.every_cell(inputs).items()}
    tolerance = _CLOSE_IN_CIRCLE if calculation.is_circular else _CLOSE
    differing = [c for c in ours if c in saved and not _agree(ours[c], saved[c], tolerance)]
    if (agrees := {*calculation.outputs}.isdisjoint(differing)) or not file.results_are_current:
        return agrees
    raise WorkbookError(
        tr(
            "{cell}: Excel saved {theirs}, but its formula gives {ours} here. "
            "Recalculate the workbook in Excel, and save it.",
            cell=differing[0],
            ours=_shown(ours[differing[0]]),
            theirs=_shown(saved[differing[0]]),
        )
    )


class SecondEngine:
    """formualizer, given the cells that we read. It shares only its parser with us."""

    def __init__(self, calculation: Calculation) -> None:
        import formualizer

        self._calculation, book = calculation, calculation.book
        self._library: Any = formualizer
        settings = formualizer.EvaluationConfig()
        settings.enable_parallel = False
        config = formualizer.WorkbookConfig(eval_config=settings, enable_changelog=False)
        self._engine = engine = formualizer.Workbook(config=config)
        engine.set_temporal_egress("serial")
        self.taken: set[CellAddress] = set()  # the cells that it is given our values for
        compiled, inputs = calculation.compiled, set(calculation.inputs)
        for sheet in book.sheets:
            engine.add_sheet(sheet)
        for cell, term in compiled.terms.items():
            if cell in inputs:
                continue
            if not is_formula(entry := book.cells[cell]):
                self._give(cell, term)
            elif cell in compiled.special or not self._accepts(cell, str(entry)):
                self.taken.add(cell)

    def _accepts(self, cell: CellAddress, entry: str) -> bool:
        try:
            formula = self._spelled_out(self._calculation.book, split_array(entry)[1], cell)
            self._engine.set_formula(*cell, "=" + formula)
        except KeyboardInterrupt:
            raise
        except BaseException:  # a panic in the library is not an Exception
            return False
        return True

    def _spelled_out(self, book: Book, formula: str, cell: CellAddress) -> str:
        """With an address in place of each name and table, and without its = sign."""
        if not book.names and not book.tables:
            return formula[1:]
        pieces, reference = [], self._library.TokenSubType.Range
        for token in self._library.tokenize(formula):
            text = token.value
            if token.subtype == reference and not self._is_address(book, text, cell):
                if key := book.name_key(text, cell.sheet):
                    text = f"({self._spelled_out(book, book.definition(key, cell), cell)})"
                elif part := book.table_part(text, cell):
                    text = str(part[1])
            pieces.append(text)
        return "".join(pieces)

    @staticmethod
    def _is_address(book: Book, text: str, cell: CellAddress) -> bool:
        try:
            return bool(book.areas(text, cell.sheet))
        except UnsupportedError:
            return True

    def _give(self, cell: CellAddress, value: Value) -> None:
        plain: object = to_plain(value)
        if isinstance(plain, float) and math.isnan(plain):
            is_missing = error_code(numbers_in(value)) == ERRORS.index("#N/A")
            plain = self._library.LiteralValue.error("Na" if is_missing else "Value", None)
        self._engine.set_value(*cell, plain)

    def _value(self, cell: CellAddress) -> tuple[Plain, bool]:
        """And whether the engine was able to work the cell out."""
        try:
            found = self._engine.evaluate_cell(*cell)
        except KeyboardInterrupt:
            raise
        except BaseException:
            return math.nan, False
        if isinstance(found, dict | list):
            return math.nan, isinstance(found, dict) and found.get("kind") in _EXCEL_ERRORS
        return float(found or 0) if found is None or type(found) is int else found, True

    def results(
        self,
        inputs: list[float],
        ours: list[float],
        saved: Mapping[CellAddress, Typed],
        names: Sequence[str],
    ) -> list[float]:
        """`saved` has Excel's results for this scenario, which settle a difference in a cell."""
        calculation = self._calculation
        values = calculation.every_cell(inputs) if self.taken else {}
        for cell in self.taken:
            self._give(cell, values[cell])
        if not all(map(_agree, ours, theirs := self.outputs(inputs))):
            first = self._first_difference(values or calculation.every_cell(inputs), saved)
            if not all(map(_agree, ours, theirs := self.outputs(inputs))):
                raise WorkbookError(first + " " + with_inputs(names, inputs))
        return theirs

    def outputs(self, inputs: list[float]) -> list[Any]:
        for cell, value in zip(self._calculation.inputs, inputs, strict=True):
            self._engine.set_value(*cell, value)
        found = (self._value(cell)[0] for cell in self._calculation.outputs)
        return [float(each) if isinstance(each, bool) else each for each in found]

    def _first_difference(
        self, values: Mapping[CellAddress, Value], saved: Mapping[CellAddress, Typed]
    ) -> str:
        """On the way, it is given our value for each cell in which the fault is plainly its own."""
        first = ""
        for cell, value in values.items():
            ours, (theirs, is_able) = to_plain(value), self._value(cell)
            if is_able and _agree(ours, theirs) and (ours != 0 or theirs == 0):
                continue
            is_excels = cell in saved and _agree(ours, _plain(saved[cell]))
            # We drop the noise of a subtraction, as Excel does, and it may not.
            if not is_able or is_excels or is_unknown(numbers_in(value)) or _agree(ours, theirs):
                self.taken.add(cell)
                self._give(cell, value)
            elif not first:
                first = tr(
                    "{cell}: we work out {ours} and a second engine {theirs}, so neither is used.",
                    cell=cell,
                    ours=_shown(ours),
                    theirs=_shown(theirs),
                )
        return first or tr("A second engine works out another result, so neither is used.")
