"""Link workbooks to a model, and unlink them."""

from collections import defaultdict

from msgspec.structs import replace

from ..formula.entry import as_literal
from ..formula.tokens import plain
from ..model.graph import Model
from ..model.workbooks import CellValue, is_from_workbook
from ..spreadsheet.links import WorkbookLink


def usual_values(model: Model) -> dict[str, list[float]]:
    """The plain numbers that each name is given anywhere, for checking a workbook with."""
    header, found = model.header, defaultdict(list)
    given = [(n, x) for n, v in header.variables.items() for x in (v.value, v.low, v.high)]
    given += [(e.variable or "", value) for e in header.events.values() for value in e.values]
    given += [pair for node in model.nodes() for pair in node.set.items()]
    for name, entry in given:
        if entry is None or is_from_workbook(entry):
            continue
        if (number := as_literal(entry)) is not None:
            found[plain(name)].append(float(number))
    return found


def put(model: Model, link: WorkbookLink | None, position: int | None = None) -> None:
    """Add a link, or replace the one at a position. None removes it.

    An input that is no longer linked keeps its value, and an output goes.
    """
    links = list(model.header.workbooks)
    at = len(links) if position is None else position
    links[at : at + 1] = [link] if link else []
    linked = {name for each in links for name in (*each.inputs, *each.outputs)}
    variables = {}
    for name, each in model.header.variables.items():
        if name in linked or not is_from_workbook(each.value):
            variables[name] = each
        elif isinstance(each.value, CellValue):
            variables[name] = replace(each, value=float(each.value))
    model.configure(workbooks=links, variables=variables)
