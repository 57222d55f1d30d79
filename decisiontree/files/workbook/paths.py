"""The Paths sheet: each end of the tree, with its total and its chance."""

from ...common.text import tr, with_unit
from ...solver.solution import Solution
from . import rollback as columns
from .grid import Worksheet, XlsxCell, headings
from .rollback import RollbackSheet

_LONGEST_PATH = 500


def paths_sheet(solution: Solution, rollback: RollbackSheet) -> Worksheet:
    tree, source = solution.tree, rollback.sheet
    sheet = Worksheet(tr("Paths"), (80, 18, 22), frozen=True)
    total = with_unit(tr("Total"), tree.header.unit)
    sheet.add(*headings([tr("Path")], [total, tr("Chance under the best strategy")]))
    words = [""] * len(tree)
    for place in tree.subtree():
        if place:
            text = " → ".join(filter(None, (words[tree.parent(place)], tree.node(place).branch)))
            words[place] = text if len(text) <= _LONGEST_PATH else f"…{text[-_LONGEST_PATH:]}"
        if not tree.children(place):
            row = rollback.rows[place]
            sheet.add(
                XlsxCell(words[place], look="wrap"),
                XlsxCell(solution.at(place).value, source.address(columns.TOTAL, row), "amount"),
                XlsxCell(solution.at(place).reach, source.address(columns.REACH, row), "percent"),
            )
    return sheet
