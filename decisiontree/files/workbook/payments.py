"""The Payments sheet: a row for each branch, with its amounts year by year and their present value.

Each further measure has a sheet of the same shape. A model without time or measures has none.
"""

import math
from dataclasses import dataclass, field

import numpy as np

from ...common import limits
from ...common.text import tr, with_unit
from ...explain.titles import payoff_title
from ...formula.functions import TIME, YEAR
from ...model.records import MONEY, Entry, Flows, Node
from ...solver.cash_flows import discount_name, is_within, tidy_years
from ...solver.solution import Solution
from .columns import REACH, TAKEN, RollbackRows
from .grid import Worksheet, XlsxCell, headings, letters, number_in
from .inputs import CellScope, InputCells

STARTS, YEARS, ENDS, RATE, FACTOR, LAST_FACTOR, WORTH, PRICE, CHANCE, NOW = range(1, 11)
SPARE_YEARS = 5  # by which a branch can be lengthened in the workbook


@dataclass
class PaymentSheet:
    """Year n of a branch stands in the column `NOW` + n."""

    measure: str
    sheet: Worksheet
    most_years: int = 0
    expected: list[tuple[float, float]] = field(default_factory=list)  # each date and amount
    total: float = 0  # the expected present value

    def total_cell(self) -> XlsxCell:
        chances, worths = (self.sheet.column(each, 2) for each in (CHANCE, WORTH))
        formula = f"SUMPRODUCT({chances},{worths})" if len(self.sheet.rows) > 1 else ""
        return XlsxCell(self.total, formula, "amount")


@dataclass(frozen=True)
class _Branch:
    place: int
    taken: bool
    context: CellScope  # at its start
    start: XlsxCell
    years: XlsxCell


class PaymentSheets:
    def __init__(self, solution: Solution, inputs: InputCells, rows: RollbackRows) -> None:
        self._solution, self._tree, self._inputs, self._rows = solution, solution.tree, inputs, rows
        header = self._header = solution.tree.header
        self.horizon: XlsxCell | None = None
        self.sheets: list[PaymentSheet] = []
        if not any(node.is_timed for node in self._tree.records()):
            return
        if header.horizon is not None:
            self.horizon = inputs.of_model(tr("Horizon"), header.horizon, inputs.base)
        names = [tr("Payments"), *(tr("Measure {n}", n=n + 1) for n in range(len(header.measures)))]
        for measure, name in zip([MONEY, *header.measures], names, strict=True):
            sheet = Worksheet(name, (52, *[12] * 10), frozen=True)
            self.sheets.append(PaymentSheet(measure, sheet))
            sheet.add()

    def finish(self) -> None:
        """Head the columns, now that the most years of any branch are known."""
        for each in self.sheets:
            measures = self._header.measures
            unit = measures[each.measure].unit if each.measure else self._header.unit
            figures = [
                tr("Starts at year"),
                tr("Years"),
                tr("Ends at year"),
                tr("Discount rate"),
                tr("Discount at its start"),
                tr("Discount at its end"),
                tr("Present value"),
                tr("Price") if each.measure else "",
                tr("Chance under the best strategy"),
                tr("At the start"),
            ]
            years = (XlsxCell(n + 1, look="heading right") for n in range(each.most_years))
            title = with_unit(each.measure or payoff_title(self._header), unit)
            each.sheet.put(1, *headings([title], figures), *years)

    def if_taken(self, place: int, cell: XlsxCell, *, taken: bool) -> XlsxCell:
        """A formula need have no value on a branch that is not taken."""
        if not self._rows.gated:
            return cell
        formula = f"IF({self._rows.address(TAKEN, place)},{cell.formula or cell.value},0)"
        return XlsxCell(cell.value if taken else 0, formula)

    def add(self, place: int, *, taken: bool) -> XlsxCell:
        """Add a branch's rows, and let its time pass. Gives its payoff, with measures priced."""
        node, inputs = self._tree.node(place), self._inputs
        context, flows = inputs.contexts[place], node.flows()
        years = self.if_taken(place, self._years(place, context), taken=taken)
        branch = _Branch(place, taken, context, inputs.figure(TIME, context), years)
        terms, worth, after = [], 0.0, dict[str, XlsxCell]()
        for each in self.sheets:
            own = flows.get(each.measure, Flows())
            is_dated = node.takes_time and each.measure in (MONEY, *self._header.discounted)
            if not (own.payoff or own.yearly is not None or is_dated):
                continue
            cells = self._add_row(each, branch, Flows() if place in self._solution.spent else own)
            priced = [cells[WORTH], *[cells[PRICE]] * bool(each.measure)]
            terms.append("*".join(cell.formula for cell in priced))
            worth += math.prod(map(number_in, priced))
            if is_dated:
                after = {TIME: cells[ENDS], discount_name(each.measure): cells[LAST_FACTOR]} | after
        if after:
            inputs.contexts[place] = context.with_cells(after, self._tree.describe_branch(place))
        return XlsxCell(worth, "+".join(terms) or "0")

    def _years(self, place: int, context: CellScope) -> XlsxCell:
        node = self._tree.node(place)
        if node.years is None:
            return XlsxCell(_listed_years(node, context))
        return self._inputs.of_branch(place, tr("Years"), node.years, context)

    def _add_row(self, onto: PaymentSheet, branch: _Branch, flows: Flows) -> list[XlsxCell]:
        """Gives the row's cells, each with its address in place of its formula."""
        place, measure, inputs = branch.place, onto.measure, self._inputs
        row, name = onto.sheet.next_row, discount_name(measure)
        at = [f"${letters(column)}{row}" for column in range(NOW + 1)]

        def taken(cell: XlsxCell) -> XlsxCell:
            return self.if_taken(place, cell, taken=branch.taken)

        rate, price = XlsxCell(0), XlsxCell("")
        settings = self._header.measures[measure] if measure else self._header
        if self._tree.node(place).takes_time and (settings.discount_rate or not measure):
            title = tr("Discount rate")
            rate = taken(inputs.of_model(title, settings.discount_rate, branch.context, measure))
        if measure:
            entry = self._header.measures[measure].price
            pays = flows.payoff or flows.yearly is not None
            price = (
                taken(inputs.of_model(tr("Price"), entry, branch.context, measure))
                if pays
                else XlsxCell(0)
            )
        factor = (
            inputs.figure(name, branch.context) if name in branch.context.assigned else XlsxCell(1)
        )
        now = XlsxCell(0)
        if flows.payoff:
            part = self._part(measure, payoff_title(self._header), tr("At the start"))
            now = taken(inputs.of_branch(place, part, flows.payoff, branch.context))
        yearly = self._yearly(onto, branch, flows.yearly)
        start, years, growth = number_in(branch.start), number_in(branch.years), 1 + number_in(rate)
        dues = np.minimum(np.arange(len(yearly) + 1), years)
        amounts = np.array([number_in(cell) for cell in (now, *yearly)])
        worth = XlsxCell(
            number_in(factor) * float(amounts @ growth**-dues),
            self._worth(row, len(yearly), is_list=isinstance(flows.yearly, list)),
        )
        reach = self._solution.at(place).reach
        onto.most_years, onto.total = (
            max(onto.most_years, len(yearly)),
            onto.total + reach * number_in(worth),
        )
        onto.expected += zip((start + dues).tolist(), (reach * amounts).tolist(), strict=True)
        cells = [
            XlsxCell(inputs.where(place, typed_once=False), look="wrap"),
            branch.start,
            branch.years,
            XlsxCell(
                float(tidy_years(np.float64(start + years))), f"ROUND({at[STARTS]}+{at[YEARS]},12)"
            ),
            rate.styled("rate"),
            factor.styled("rounded"),
            XlsxCell(
                number_in(factor) / growth**years,
                f"{at[FACTOR]}/(1+{at[RATE]})^{at[YEARS]}",
                "rounded",
            ),
            worth.styled("amount strong"),
            price,
            XlsxCell(reach, self._rows.address(REACH, place), "percent"),
            *(cell.styled("amount") for cell in (now, *yearly)),
        ]
        onto.sheet.add(*cells)
        return [
            XlsxCell(cell.value, onto.sheet.address(n, row)) for n, cell in enumerate(cells[:NOW])
        ]

    @staticmethod
    def _part(measure: str, of_money: str, of_measure: str) -> str:
        return tr("{place}: {cause}", place=measure, cause=of_measure) if measure else of_money

    def _worth(self, row: int, count: int, *, is_list: bool) -> str:
        """#N/A if the branch has been given years for which the row has no cells."""
        years, rate, factor, now = (f"${letters(n)}{row}" for n in (YEARS, RATE, FACTOR, NOW))
        if not count:
            return f"{factor}*{now}"
        first, last = letters(NOW + 1), letters(NOW + count)
        dues = lesser(f"${first}$1:${last}$1", years)
        worth = f"{factor}*({now}+SUMPRODUCT({first}{row}:{last}{row}/(1+{rate})^{dues}))"
        misfit = f"{years}>{count}+1E-9"
        if is_list:
            misfit = f"OR({misfit},AND({years}>0,{years}<={count - 1}))"
        return f"IF({misfit},NA(),{worth})"

    def _yearly(
        self, onto: PaymentSheet, branch: _Branch, yearly: Entry | list[Entry] | None
    ) -> list[XlsxCell]:
        """Each year's amount times its share, or 0 where it falls past the horizon."""
        if yearly is None:
            return []
        row, each_year = onto.sheet.next_row, tr("Each year")
        years, length = f"${letters(YEARS)}{row}", float(tidy_years(np.float64(branch.years.value)))
        if isinstance(yearly, list):
            entries = [(tr("In year {n}", n=n), entry) for n, entry in enumerate(yearly, 1)]
        else:
            usual = self._years(branch.place, branch.context).value  # even if it is not taken
            count = math.ceil(min(usual, limits.YEARS) if isinstance(usual, float | int) else 0)
            entries = [(each_year, yearly)] * (max(0, count) + min(SPARE_YEARS, max(1, count)))
        cells = []
        for n, (part, entry) in enumerate(entries, 1):
            year, share = f"{letters(NOW + n)}$1", min(1, max(0, length - n + 1))
            numbered = {YEAR: XlsxCell(n, onto.sheet.address(NOW + n, 1))}
            where = " · ".join(filter(None, [branch.context.where, tr("In year {n}", n=n)]))
            context = branch.context.with_cells(numbered, where)
            part = self._part(onto.measure, part, part)
            amount = self._inputs.of_branch(branch.place, part, entry, context)
            paid = f"{years}>{year}-1+1E-9"
            if self.horizon:
                due = f"${letters(STARTS)}{row}+MIN({year},{years})"
                paid = f"AND({paid},{due}<={self.horizon.formula}+1E-9)"
                share *= is_within(number_in(branch.start) + min(n, length), self.horizon.value)
            formula = f"IF({paid},MIN(1,{years}-{year}+1)*({amount.formula}),0)"
            cells.append(XlsxCell(share and share * number_in(amount), formula))
        return cells


def lesser(a: str, b: str) -> str:
    """MIN, but of each pair of cells in two ranges."""
    return f"(({a}+{b}-ABS({a}-{b}))/2)"


def _listed_years(node: Node, context: CellScope) -> int:
    return next(iter(context.scope.lengths_of_lists(x.yearly for x in node.flows().values())), 0)
