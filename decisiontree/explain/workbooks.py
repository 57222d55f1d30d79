"""What a linked workbook gives a model, and what it was checked against."""

import math
from collections.abc import Sequence

from ..common.text import listed, tr
from ..model.records import Header
from ..spreadsheet.links import Agreement, LinkedCells, WorkbookLink, cautions
from .findings import Block, Figure, Rows, Table, Words


def _in_full(value: float) -> Figure:
    return Figure(f"{value:,.10g}".replace("-", "−") if math.isfinite(value) else "—", value)


def agreement_in_words(agreement: Agreement) -> list[str]:
    lines = [
        tr("With the workbook’s own inputs, the result is the one that is saved in it.")
        if agreement.excel
        else tr("The file holds no current result from Excel to compare with.")
    ]
    if agreement.tried:
        count = len(agreement.tried)
        lines.append(tr("A second engine agrees in every scenario tried: {n}.", n=count))
    if agreement.unchecked:
        message = tr("Cells for which it had to take our values: {n:,}.", n=agreement.unchecked)
        lines.append(message)
    return lines


def workbook_sources(header: Header) -> list[Block]:
    """For a report: which figures come from which workbook, and of what date."""
    return [
        Words(
            tr(
                "The workbook “{name}” works out {names}. It is used as it stood on {date}.",
                name=link.file_name,
                names=listed(map(header.called, link.outputs)),
                date=link.saved.modified,
            )
        )
        for link in header.workbooks
        if link.saved
    ]


def _places(header: Header, addresses: dict[str, str], places: dict[str, LinkedCells]) -> Rows:
    rows: Rows = []
    for name, address in addresses.items():
        place = places[address]
        total = sum(math.nan if value is None else value for value in place.values)
        title = header.called(name)
        title = title if len(place.values) == 1 else tr("Sum of {name}", name=title)
        rows.append([title, name, place.cells, _in_full(total)])
    return rows


def workbook_findings(header: Header, link: WorkbookLink) -> list[Block]:
    """A row of amounts is shown by its sum."""
    if link.fault or not (saved := link.cells):
        return [Words(link.fault or tr("It has not been read."))]
    columns = [tr("Name"), tr("In formulas"), tr("Cell"), tr("In the workbook")]
    count = sum(map(len, saved.sheets.values()))
    checks: Rows = [
        [_inputs_in_words(link, each.inputs), *map(_in_full, (sum(each.ours), sum(each.theirs)))]
        for each in saved.agreement.tried
    ]
    tables = [
        Table(tr("Results"), columns, _places(header, link.outputs, saved.outputs)),
        Table(tr("Inputs"), columns, _places(header, link.inputs, saved.inputs)),
        Table(tr("Scenarios tried"), [tr("Inputs"), tr("Here"), tr("Second engine")], checks),
    ]
    held = tr(
        "The model holds the cells that its results need, as they were on {date}: {n:,} in all.",
        n=count,
        date=saved.modified,
    )
    return [
        Words(" ".join(agreement_in_words(saved.agreement))),
        *map(Words, cautions(link)),
        *(table for table in tables if table.rows),
        Words(held, "hint"),
    ]


def _inputs_in_words(link: WorkbookLink, values: Sequence[float]) -> str:
    """They are in the order of the saved inputs."""
    by_address = dict(zip(link.saved.inputs if link.saved else (), values, strict=False))
    return tr(", ").join(f"{by_address.get(a, math.nan):.6g}" for a in link.inputs.values())
