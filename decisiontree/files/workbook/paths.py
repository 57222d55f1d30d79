"""The Paths sheet: each end of the tree, with its total and its chance."""

from ...common.text import tr, with_unit
from ...solver.solution import Solution
from . import columns
from .grid import Worksheet, XlsxCell, headings
from .rollback import RollbackSheet

_LONGEST_PATH = 500


def paths_sheet(solution: Solution, rollback: RollbackSheet) -> Worksheet:
    """With a horizon, a path may also end after any branch that takes time."""
    tree, address = solution.tree, rollback.rows.address
    sheet = Worksheet(tr("Paths"), (80, 18, 22), frozen=True)
    total = with_unit(tr("Total"), tree.header.unit)
    sheet.add(*headings([tr("Path")], [total, tr("Chance under the best strategy")]))
    words = [""] * len(tree)
    for place in tree.subtree():
        if place:
            text = " → ".join(filter(None, (words[tree.parent(place)], tree.node(place).branch)))
            words[place] = text if len(text) <= _LONGEST_PATH else f"…{text[-_LONGEST_PATH:]}"
        path, node = words[place], solution.at(place)
        chance = XlsxCell(node.reach, address(columns.REACH, place), "percent")
        if tree.children(place):
            if tree.header.horizon is None or not tree.node(place).takes_time:
                continue
            path = tr("{quantity} ({unit})", quantity=path, unit=tr("if past the horizon"))
            formula = f"{chance.formula}*(1-{address(columns.GOES_ON, place)})"
            chance = XlsxCell(node.reach * (not node.is_reached), formula, "percent")
        amount = XlsxCell(rollback.totals[place], address(columns.TOTAL, place), "amount")
        sheet.add(XlsxCell(path, look="wrap"), amount, chance)
    return sheet
