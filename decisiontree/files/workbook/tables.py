"""The Uncertainties sheet: each event's prior or table of likelihoods."""

from dataclasses import dataclass

import numpy as np

from ...common.arrays import Floats
from ...common.text import listed, tr
from ...formula.entry import is_remainder
from ...model.outcomes import conditions
from ...model.records import Entry, Event, Sample
from ...solver.solution import Solution
from .counts import count_formulas
from .grid import DASH, Worksheet, XlsxCell, headings, letters
from .inputs import CellScope, InputCells, needs_rescaling, over_their_sum, remainder_formula

SUM, _FIRST = 1, 2  # columns


@dataclass(frozen=True, eq=False)
class EventTable:
    sheet: Worksheet
    top: int
    values: Floats  # a row for each combination of the given events

    def at(self, row: int, outcome: int) -> str:
        return self.sheet.address(_FIRST + outcome, self.top + row)


class EventTables:
    def __init__(self, solution: Solution, inputs: InputCells) -> None:
        self._solution, self._inputs = solution, inputs
        self._header = solution.tree.header
        self.sheet = Worksheet(tr("Uncertainties"), (44, 10, *[14] * 8))
        self._tables: dict[object, EventTable] = {}
        self._names = {name: inputs.names(e.entries()) for name, e in self._header.events.items()}
        self._plain: dict[str, EventTable] = {}
        for name in self._header.events:
            self._plain[name] = self._tables[name, ()] = self._add(name, inputs.base, 0)

    def of(self, name: str, place: int) -> EventTable:
        """The event's table as the branches above a place have left it."""
        context = self._inputs.contexts[place]
        cells = sorted(cell for n, cell in context.assigned.items() if n in self._names[name])
        if (key := (name, tuple(cells))) not in self._tables:
            self._tables[key] = self._add(name, context, place)
        return self._tables[key]

    def _add(self, name: str, context: CellScope, place: int) -> EventTable:
        sheet, event = self.sheet, self._header.events[name]
        outcomes, network = self._solution.outcomes(name), self._solution.at(place).network
        cases = conditions(self._header, event.given)
        values = np.full((len(cases), len(outcomes)), np.nan)
        if name not in network.problems:  # else it needs a name that only branches set
            values = network.typed_table(name)
        title = tr("{place}: {cause}", place=context.where, cause=name) if context.where else name
        sheet.add(XlsxCell(title, look="strong"))
        given = tr("Given {evidence}", evidence=listed(event.given)) if event.given else ""
        sheet.add(*headings([given], [tr("Sum"), *outcomes]))
        table = EventTable(sheet, sheet.next_row, values)
        for row, case in enumerate(cases):
            label = " · ".join(case) or tr("Prior")
            if event.sample and name in network.problems:
                cells = [DASH] * len(outcomes)
            elif event.sample:
                formulas = self._counts(name, event.sample, row, label, context)
                cells = [
                    XlsxCell(v, f, "chance") for v, f in zip(values[row], formulas, strict=True)
                ]
            else:
                cells = self._typed(name, event, row, values[row], context)
            span = f"{letters(_FIRST)}{sheet.next_row}:{letters(SUM + len(cells))}{sheet.next_row}"
            unchecked = name in network.problems or row in network.blank_rows.get(name, ())
            total = None if unchecked else XlsxCell(1, f"SUM({span})", "hint")
            sheet.add(label, total, *cells)
        sheet.add()
        return table

    def _typed(
        self, name: str, event: Event, row: int, values: Floats, context: CellScope
    ) -> list[XlsxCell]:
        entries, cells = event.probabilities[row], []
        if values.any() and needs_rescaling(entries, context.scope):
            return self._scaled(name, event, row, values, context)
        own = [f"{letters(_FIRST + n)}{self.sheet.next_row}" for n in range(len(entries))]
        for outcome, entry in enumerate(entries):
            if is_remainder(entry) and np.isnan(values[outcome]):
                cells.append(DASH)
            elif is_remainder(entry):
                cells.append(XlsxCell(values[outcome], remainder_formula(entries, own)))
            elif name in self._plain and not self._inputs.varies([entry], context):
                cells.append(XlsxCell(values[outcome], self._plain[name].at(row, outcome)))
            else:
                cells.append(self._inputs.cell(entry, context))
        return cells

    def _scaled(
        self, name: str, event: Event, row: int, values: Floats, context: CellScope
    ) -> list[XlsxCell]:
        """A row that is divided by its sum. The figures as typed go on the Inputs sheet."""
        entries, case = event.probabilities[row], conditions(self._header, event.given)[row]
        where = " · ".join([name, *case])
        typed = [
            "" if is_remainder(entry) else self._input(entry, context, (name, row, n), where, what)
            for n, (entry, what) in enumerate(zip(entries, event.outcomes, strict=True))
        ]
        formulas = over_their_sum(entries, typed)
        return [XlsxCell(value, f, "chance") for value, f in zip(values, formulas, strict=True)]

    def _input(self, entry: Entry, context: CellScope, key: object, where: str, what: str) -> str:
        if self._inputs.varies([entry], context):
            return f"({self._inputs.cell(entry, context).formula})"
        return self._inputs.shared(key, entry, where, what)

    def _counts(
        self, name: str, sample: Sample, row: int, label: str, context: CellScope
    ) -> list[str]:
        def figure(entry: Entry, what: str, key: object) -> str:
            return self._input(entry, context, (name, key), name, what)

        size = figure(sample.size, tr("Sample size"), -1)
        lot = "" if sample.lot is None else figure(sample.lot, tr("Lot size"), -2)
        rate = figure(sample.rates[row], tr("{place}: {cause}", place=tr("Rate"), cause=label), row)
        return count_formulas(sample, len(self._solution.outcomes(name)), size, rate, lot)
