"""Follow each branch from the top, in the solver's order: its condition, its settings, its time."""

from ...common.progress import Progress
from ...common.rounding import denoised
from ...common.text import tr
from ...explain.titles import payoff_title
from ...formula.functions import TIME
from ...solver.cash_flows import is_within
from ...solver.solution import Solution
from .columns import GOES_ON, TAKEN, RollbackRows
from .grid import XlsxCell, number_in
from .inputs import InputCells
from .payments import PaymentSheets


class BranchCells:
    """By place: whether its branch is taken, whether its node is in time, and its payoff."""

    def __init__(
        self, solution: Solution, inputs: InputCells, rows: RollbackRows, progress: Progress
    ) -> None:
        self._solution, self._tree, self._inputs, self._rows = solution, solution.tree, inputs, rows
        self.payments = PaymentSheets(solution, inputs, rows)
        self.taken, self.goes_on, self.payoffs = (
            list[XlsxCell](),
            list[XlsxCell](),
            list[XlsxCell](),
        )
        for place in self._tree.subtree():
            progress(place / len(self._tree))
            self.taken.append(self._as_solved(self._taken(place), solution.at(place).is_taken))
            inputs.follow(place)
            self.payoffs.append(self._payoff(place))
            self.goes_on.append(
                self._as_solved(self._goes_on(place), solution.at(place).is_reached)
            )

    def _as_solved(self, flag: XlsxCell, solved: bool) -> XlsxCell:
        """Where distributions bear on the time, their means may miss a node that is reached."""
        return flag if bool(flag.value) == solved else XlsxCell(int(solved))

    def _taken(self, place: int) -> XlsxCell:
        if not place:
            return XlsxCell(1)
        parent, when = self._tree.parent(place), self._tree.node(place).when
        above = self.goes_on[parent]._replace(formula=self._rows.address(GOES_ON, parent))
        if when is None:
            return above
        test = self._inputs.of_branch(place, tr("On offer if"), when, self._inputs.contexts[parent])
        formula = f"IF({above.formula},IF({test.formula}<>0,1,0),0)"
        return XlsxCell(int(bool(above.value and test.value)), formula)

    def _goes_on(self, place: int) -> XlsxCell:
        taken = self.taken[place]._replace(formula=self._rows.address(TAKEN, place))
        horizon = self.payments.horizon
        if horizon is None or not self._tree.node(place).takes_time:
            return taken
        time = self._inputs.figure(TIME, self._inputs.contexts[place])
        in_time = taken.value and is_within(time.value, horizon.value)
        formula = f"IF({time.formula}<={horizon.formula}+1E-9,{taken.formula},0)"
        return XlsxCell(int(in_time), formula)

    def _payoff(self, place: int) -> XlsxCell:
        solution, inputs, node = self._solution, self._inputs, self._tree.node(place)
        if not (place or node.payoff):
            return XlsxCell(0)
        title, taken = payoff_title(self._tree.header), bool(self.taken[place].value)
        if self.payments.sheets:
            cell = self.payments.add(place, taken=taken)
        elif place in solution.spent:
            cell = XlsxCell(0, "0")
        else:
            cell = inputs.of_branch(place, title, node.payoff, inputs.contexts[place])
            cell = self.payments.if_taken(place, cell, taken=taken)
        if not taken:
            return cell
        counted, at_means = solution.at(place).counted_payoff, number_in(cell)
        if not solution.at(place).is_reached:  # what the draws add to an end comes here
            counted += solution.at(place).value_ahead
        allowance = float(denoised(counted - at_means, abs(at_means))) * (solution.draws > 1)
        return XlsxCell(counted, inputs.with_allowance(cell.formula, place, title, allowance))
