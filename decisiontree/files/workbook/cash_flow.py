"""The Cash flow sheet: what the best strategy is expected to pay in each year."""

import math

import numpy as np

from ...analysis.returns import rates_of_return
from ...common import limits
from ...common.text import tr, with_unit
from ...explain.titles import mean_title
from ...model.records import Header
from .grid import Worksheet, XlsxCell, headings, letters
from .payments import CHANCE, NOW, STARTS, YEARS, PaymentSheet, lesser


def cash_flow_sheet(header: Header, payments: list[PaymentSheet]) -> Worksheet:
    """A year takes in what falls up to its end. A last row catches what an edit moves later."""
    money, *others = payments
    sheet = Worksheet(tr("Cash flow"), (34, *[18] * (2 + len(others))), frozen=True)
    titles = [
        with_unit(mean_title(header) if header.sign < 0 else tr("Expected flow"), header.unit),
        tr("Running total"),
        *(with_unit(each.measure, header.measures[each.measure].unit) for each in others),
    ]
    sheet.add(*headings([tr("Year")], titles))
    dates = (round(date, 9) for each in payments for date, _ in each.expected)
    last = min(limits.YEARS, math.ceil(max(dates, default=0)))
    flows = [_by_year(each, last) for each in payments]
    for year, running in enumerate(flows[0].cumsum().tolist()):
        row = sheet.next_row
        test = f"=$A{row}" if year <= last else f">$A{row - 1}"
        first, *rest = (
            XlsxCell(float(amounts[year]), _expected(each, test), "amount")
            for each, amounts in zip(payments, flows, strict=True)
        )
        label = XlsxCell(year if year <= last else tr("Later"), look="left")
        sheet.add(label, first, XlsxCell(running, f"SUM(B$2:B{row})", "amount"), *rest)
    first, *rest = (each.total_cell().styled("strong rule") for each in payments)
    sheet.add(
        XlsxCell(tr("Present value"), look="strong rule"), first, XlsxCell("", look="rule"), *rest
    )
    # Excel's IRR takes its flows to be whole years apart, and finds only one rate.
    if all(round(date, 9).is_integer() and date <= last for date, x in money.expected if x):
        rates = rates_of_return(np.arange(last + 1.0), flows[0][:-1])
        if len(rates) == 1:
            formula = f"IRR(B2:B{last + 3},{rates[0]:.4f})"
            sheet.add(tr("IRR of expected flows"), XlsxCell(rates[0], formula, "rate"))
    return sheet


def _by_year(payments: PaymentSheet, last: int) -> np.ndarray:
    dates, amounts = np.reshape(payments.expected, (-1, 2)).T
    years = np.ceil(dates.round(9)).clip(max=last + 1).astype(np.intp)
    return np.bincount(years, amounts, last + 2)


def _expected(payments: PaymentSheet, test: str) -> str:
    """The sum of chance × amount, over the payments whose year passes the test."""
    source, count = payments.sheet, len(payments.sheet.rows)
    if count < 2:
        return ""
    starts, years, chances, now = (source.column(each, 2) for each in (STARTS, YEARS, CHANCE, NOW))
    terms = [(now, starts)]
    if payments.most_years:
        last = letters(NOW + payments.most_years)
        numbers = f"{source.address(NOW + 1, 1)}:${last}$1"
        amounts = f"{source.address(NOW + 1, 2)}:${last}${count}"
        terms.append((amounts, f"{starts}+{lesser(numbers, years)}"))
    return "+".join(
        f"SUMPRODUCT({chances}*{amounts}*(ROUNDUP(ROUND({dates},9),0){test}))"
        for amounts, dates in terms
    )
