"""The whole workbook: a summary, the cash flow, the inputs, the rollback and the paths."""

import math

from ...common import limits
from ...common.progress import Progress, stage, unwatched
from ...common.text import tr
from ...solver.solution import Solution
from .bayes import BayesSheet
from .branches import BranchCells
from .cash_flow import cash_flow_sheet
from .columns import RollbackRows
from .grid import as_xlsx, unwritable
from .inputs import InputCells
from .paths import paths_sheet
from .rollback import RollbackSheet
from .summary import summary_sheet
from .tables import EventTables


def workbook(solution: Solution, progress: Progress = unwatched) -> bytes:
    """An .xlsx file. Raises if the model has problems, or holds what Excel cannot express."""
    solution.require_sound()
    if (whole := solution.written_out()) is None:
        raise unwritable(tr("written out, the tree has more than {n:,} nodes.", n=limits.NODES))
    solution, header = whole, whole.tree.header
    inputs, rows = InputCells(solution), RollbackRows(solution.tree)
    branches = BranchCells(solution, inputs, rows, stage(progress, 0, 0.1))
    branches.payments.finish()
    tables, payments = EventTables(solution, inputs), branches.payments.sheets
    bayes = BayesSheet(solution, tables)
    rollback = RollbackSheet(solution, inputs, rows, branches, bayes, stage(progress, 0.1, 0.15))
    paths = paths_sheet(solution, rollback)
    sheets = [cash_flow_sheet(header, payments)] if solution.tree.has_time else []
    sheets += [inputs.sheet, tables.sheet, inputs.settings, inputs.allowances]
    sheets += [*(each.sheet for each in payments), bayes.sheet, rollback.sheet, paths]
    return as_xlsx(
        [
            summary_sheet(solution, rollback, tables, paths, payments),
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
