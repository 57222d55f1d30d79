"""The whole workbook: a summary, the inputs, the rollback and the paths."""

import math

from ...common.progress import Progress, stage, unwatched
from ...solver.solution import Solution
from .bayes import BayesSheet
from .grid import as_xlsx
from .inputs import InputCells
from .paths import paths_sheet
from .rollback import RollbackSheet
from .summary import summary_sheet
from .tables import EventTables


def workbook(solution: Solution, progress: Progress = unwatched) -> bytes:
    """An .xlsx file. Raises if the model has problems, or holds what Excel cannot express."""
    solution.require_sound()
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


def _decimals(solution: Solution) -> int:
    """Two, or enough for three digits where all the amounts are small."""
    if (chosen := solution.tree.header.display.decimals) is not None:
        return chosen
    largest = max(abs(solution.at(p).payoff_at_means) for p in solution.tree.subtree()) or 1
    return min(15, max(2, 2 - math.floor(math.log10(largest))))
