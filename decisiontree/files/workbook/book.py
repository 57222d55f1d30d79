"""The whole workbook: a summary, the inputs, the rollback and the paths."""

import math
from collections.abc import Iterator

from ...common import limits
from ...common.progress import Progress, stage, unwatched
from ...common.text import tr
from ...formula.functions import TIME
from ...model.records import Entry
from ...solver.solution import Solution
from .bayes import BayesSheet
from .grid import as_xlsx, unwritable
from .inputs import InputCells
from .paths import paths_sheet
from .rollback import RollbackSheet
from .summary import summary_sheet
from .tables import EventTables


def workbook(solution: Solution, progress: Progress = unwatched) -> bytes:
    """An .xlsx file. Raises if the model has problems, or holds what Excel cannot express."""
    solution.require_sound()
    solution = _written_out(solution)
    header = solution.tree.header
    inputs = InputCells(solution)
    tables = EventTables(solution, inputs)
    bayes = BayesSheet(solution, tables)
    rollback = RollbackSheet(solution, inputs, bayes, stage(progress, 0, 0.25))
    paths = paths_sheet(solution, rollback)
    sheets = [inputs.sheet, tables.sheet, inputs.settings, inputs.allowances]
    sheets += [bayes.sheet, rollback.sheet, paths]
    return as_xlsx(
        [
            summary_sheet(solution, rollback, tables, paths),
            *(each for each in sheets if len(each.rows) > 1),
        ],
        header.title,
        _decimals(solution),
        stage(progress, 0.25, 0.7),
    )


def _written_out(solution: Solution) -> Solution:
    """The workbook has a row for each node, and formulas for one payoff on each branch."""
    header, nodes = solution.tree.header, solution.tree.records()
    features = {
        tr("years or further measures"): any(node.is_timed for node in nodes),
        tr("conditions"): any(node.when is not None for node in nodes),
        tr("uncertain quantities"): any(event.variable for event in header.events.values()),
        tr("repeated uncertainties"): any(event.repeated for event in header.events.values()),
        "time()": any(solution.scope.reads(e, TIME) for e in _entries(solution) if e is not None),
    }
    if used := [name for name, is_used in features.items() if is_used]:
        raise unwritable(tr("it has no formulas yet for {features}.", features=tr(", ").join(used)))
    if (whole := solution.written_out()) is None:
        raise unwritable(tr("written out, the tree has more than {n:,} nodes.", n=limits.NODES))
    return whole


def _entries(solution: Solution) -> Iterator[Entry | None]:
    header = solution.tree.header
    yield from (variable.value for variable in header.variables.values())
    yield from (entry for node in solution.tree.records() for entry in node.entries())
    yield from (entry for event in header.events.values() for entry in event.entries())


def _decimals(solution: Solution) -> int:
    """Two, or enough for three digits where all the amounts are small."""
    if (chosen := solution.tree.header.display.decimals) is not None:
        return chosen
    largest = max(abs(solution.at(p).payoff_at_means) for p in solution.tree.subtree()) or 1
    return min(15, max(2, 2 - math.floor(math.log10(largest))))
