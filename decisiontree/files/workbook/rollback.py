"""The Rollback sheet: a row for each node, with the branches of one node side by side."""

import numpy as np

from ...common.progress import Progress
from ...common.rounding import denoised
from ...common.text import tr
from ...explain.titles import payoff_title, value_title
from ...formula.entry import is_remainder
from ...model.naming import kind_name
from ...model.numbers import MISSING
from ...solver.solution import Solution
from .bayes import BayesSheet
from .branches import BranchCells
from .columns import (
    CHOSEN,
    GOES_ON,
    PAYOFF,
    POSSIBLE,
    PROBABILITY,
    REACH,
    TAKEN,
    TERM,
    TOTAL,
    VALUE,
    RollbackRows,
)
from .criteria import criterion_of
from .grid import BLANK, XlsxCell, headings, letters
from .inputs import InputCells, needs_rescaling, over_their_sum, remainder_formula


class RollbackSheet:
    def __init__(
        self,
        solution: Solution,
        inputs: InputCells,
        rows: RollbackRows,
        branches: BranchCells,
        bayes: BayesSheet,
        progress: Progress,
    ) -> None:
        tree = self._tree = solution.tree
        self._solution, self._inputs, self._bayes = solution, inputs, bayes
        self._branches, self.rows, self.sheet = branches, rows, rows.sheet
        self._criterion = criterion_of(solution, inputs)
        self.possible, self.totals = [True] * len(tree), [0.0] * len(tree)
        for place in tree.subtree():
            node, parent = solution.at(place), max(0, tree.parent(place))
            self.possible[place] = self.possible[parent] and node.is_taken and node.probability != 0
            if not node.is_taken:
                self.totals[place] = self.totals[parent]
            else:
                ends = not (node.is_reached and tree.children(place))
                self.totals[place] = node.value if ends else node.total_so_far
        self._add_headings()
        self._add(0, BLANK, BLANK, BLANK, first=True)
        for place in tree.subtree():
            if children := tree.children(place):
                progress(place / len(tree))
                cells = self._options(place) if self._decides(place) else self._outcomes(place)
                for child, (chance, term, chosen) in zip(children, cells, strict=True):
                    self._add(child, chance, term, chosen, first=child == children[0])

    def _add_headings(self) -> None:
        texts = [tr("Row"), tr("From row"), tr("Branch"), tr("Kind"), tr("Name")]
        weighted = (
            tr("Probability × utility") if self._tree.header.utility else tr("Probability × value")
        )
        figures = [
            tr("Probability"),
            payoff_title(self._tree.header),
            tr("Total so far"),
            tr("Can occur"),
            value_title(self._solution),
            weighted if self._criterion.uses_probabilities else "",
            tr("Chosen"),
            tr("Chance of getting here"),
            tr("Sum of its probabilities"),
            *[tr("On offer"), tr("Reached in time")] * self.rows.gated,
        ]
        self.sheet.add(*headings(texts, figures))

    def _decides(self, place: int) -> bool:
        return self._tree.kind(place) == "decision"

    def _cell(self, column: int, place: int) -> str:
        return f"{letters(column)}{self.rows.of[place]}"

    def _children(self, column: int, place: int) -> str:
        children = self._tree.children(place)
        return f"{self._cell(column, children[0])}:{self._cell(column, children[-1])}"

    def value(self, place: int) -> float | str:
        return self._solution.at(place).value if self.possible[place] else MISSING

    def _add(
        self, place: int, chance: XlsxCell, term: XlsxCell, chosen: XlsxCell, *, first: bool
    ) -> None:
        tree, solved = self._tree, self._solution.at(place)
        node, body, parent = tree.node(place), tree.body(place), tree.parent(place)
        total, possible, reach = self._cell(PAYOFF, place), "", ""
        if place:
            total = f"{self._cell(TOTAL, parent)}+{total}"
            possible, weight = self._cell(POSSIBLE, parent), self._cell(CHOSEN, place)
            if not self._decides(parent):
                weight = self._cell(PROBABILITY, place)
                possible = f"IF({weight}>0,{possible},0)"
            if self.rows.gated:
                possible = f"{self._cell(TAKEN, place)}*{possible}"
            reach = f"{self._cell(REACH, parent)}*{weight}"
        check = BLANK
        if body.kind == "chance" and tree.children(place):
            added = self._if_reached(place, f"SUM({self._children(PROBABILITY, place)})", "1")
            check = self._if_possible(place, 1, added)
        label = node.branch
        if tree.is_forced(place) and place in self._solution.forced:
            label = tr("{quantity} ({unit})", quantity=label, unit=tr("Forced"))
        cells = [
            XlsxCell(self.rows.of[place], look="hint left"),
            XlsxCell(self.rows.of[parent] if place else "", look="hint left"),
            XlsxCell(label),
            XlsxCell(kind_name(body.kind)),
            XlsxCell(body.name or body.event or ""),
            chance.styled("chance"),
            self._branches.payoffs[place].styled("amount"),
            XlsxCell(self.totals[place], total, "amount"),
            XlsxCell(int(self.possible[place]), possible, "hint"),
            self._if_possible(place, self.value(place), self._worth(place)).styled("amount strong"),
            term.styled("rounded" if tree.header.utility else "amount"),
            chosen,
            XlsxCell(solved.reach, reach, "percent"),
            check.styled("hint right"),
        ]
        if self.rows.gated:
            cells += [
                each[place].styled("hint")
                for each in (self._branches.taken, self._branches.goes_on)
            ]
        self.sheet.add(*(cell.styled("rule") if first else cell for cell in cells))

    def _if_possible(self, place: int, value: float | str, formula: str) -> XlsxCell:
        """A path that cannot occur has no figures. Excel's functions skip the dash."""
        guarded = f'IF({self._cell(POSSIBLE, place)},{formula},"{MISSING}")'
        return XlsxCell(value if self.possible[place] else MISSING, guarded)

    def _if_reached(self, place: int, formula: str, otherwise: str) -> str:
        """A node past the horizon is an end."""
        if not self.rows.gated:
            return formula
        return f"IF({self._cell(GOES_ON, place)},{formula},{otherwise})"

    def _worth(self, place: int) -> str:
        total = self._cell(TOTAL, place)
        if self._tree.kind(place) == "end":
            return total
        if not self._tree.children(place):  # no path of the model as exported gets here
            return self._if_reached(place, "NA()", total)
        values = self._children(VALUE, place)
        if not self._decides(place):
            worth = self._criterion.value(self._children(TERM, place), values)
            return self._if_reached(place, worth, total)
        best, preferred = self._criterion.best, self._preferred_values(place)
        worth = f"{best}({preferred})"
        if self._has_conditions(place):
            fallback = (
                "NA()" if preferred == values else f"IF(COUNT({values}),{best}({values}),NA())"
            )
            worth = f"IF(COUNT({preferred}),{worth},{fallback})"
        return self._if_reached(place, worth, total)

    def _has_conditions(self, decision: int) -> bool:
        return any(self._tree.node(c).when is not None for c in self._tree.children(decision))

    def _preferred_values(self, decision: int) -> str:
        if (preferred := self._solution.preferred(decision)) == self._tree.children(decision):
            return self._children(VALUE, decision)
        return ",".join(self._cell(VALUE, child) for child in preferred)

    def _options(self, place: int) -> list[tuple[XlsxCell, XlsxCell, XlsxCell]]:
        """The probability, term and chosen cells of each option of a decision.

        Of options that tie for the best, the first is chosen.
        """
        at, children = self._solution.at, self._tree.children(place)
        best, cells, preferred = self._cell(VALUE, place), [], set(self._solution.preferred(place))
        has_conditions = self._has_conditions(place)
        for child in children:
            test = f"ABS({self._cell(VALUE, child)}-{best})<=1E-13*ABS({best})"
            if child != children[0]:
                earlier = (
                    f"{self._cell(CHOSEN, children[0])}:{letters(CHOSEN)}{self.rows.of[child] - 1}"
                )
                test = f"AND({test},SUM({earlier})=0)"
            if child not in preferred and has_conditions:  # it serves if nothing else is on offer
                test = f"AND({test},COUNT({self._preferred_values(place)})=0)"
            formula = f"IF({self._cell(POSSIBLE, child)},IF({test},1,0),0)"
            taken = int(self.possible[child] and at(child).is_chosen)
            chosen = (
                XlsxCell(taken, formula) if child in preferred or has_conditions else XlsxCell(0)
            )
            cells.append((BLANK, BLANK, chosen))
        return cells

    def _outcomes(self, place: int) -> list[tuple[XlsxCell, XlsxCell, XlsxCell]]:
        """The probability, term and chosen cells of each branch of a chance node."""
        solution, criterion, children = self._solution, self._criterion, self._tree.children(place)
        live = [child for child in children if self.possible[child]]
        terms = criterion.term_values(solution.at_each(live).value.tolist()) if live else []
        weighted = {c: solution.at(c).probability * t for c, t in zip(live, terms, strict=True)}
        cells = []
        for child, chance in zip(children, self._probabilities(place), strict=True):
            term = BLANK
            if criterion.uses_probabilities:
                worth = criterion.term(self._cell(VALUE, child), self._children(VALUE, place))
                product = f"{self._cell(PROBABILITY, child)}*{worth}"
                term = self._if_possible(child, weighted.get(child, 0), product)
            if self.rows.gated:
                formula = self._if_reached(place, chance.formula or str(chance.value), "0")
                chance = XlsxCell(chance.value if solution.at(place).is_reached else 0, formula)
            cells.append((chance, term, BLANK))
        return cells

    def _probabilities(self, place: int) -> list[XlsxCell]:
        """`_at_means`, plus an allowance where averaging over the draws gives another figure."""
        solution, cells = self._solution, self._at_means(place)
        for n, child in enumerate(self._tree.children(place) if solution.draws > 1 else ()):
            expected, formula = solution.at(child).probability, cells[n].formula or cells[n].value
            allowance = float(denoised(expected - float(cells[n].value), expected))
            if not np.isnan(allowance):  # else it is on a path that cannot occur
                formula = self._inputs.with_allowance(
                    str(formula), child, tr("Probability"), allowance
                )
                cells[n] = XlsxCell(expected, formula)
        return cells

    def _at_means(self, place: int) -> list[XlsxCell]:
        """The probabilities of a chance node's branches, with each variable at its mean."""
        tree, children = self._tree, self._tree.children(place)
        if name := tree.body(place).event:
            outcomes = self._solution.outcomes(name)
            cells = dict(zip(outcomes, self._bayes.branches(place, name), strict=True))
            return [cells[tree.node(child).branch] for child in children]
        entries = [tree.node(child).probability or 0 for child in children]
        context, part = self._inputs.contexts[place], tr("Probability")
        formulas = [
            "" if is_remainder(e) else self._inputs.of_branch(child, part, e, context).formula
            for child, e in zip(children, entries, strict=True)
        ]
        others = [self._cell(PROBABILITY, child) for child in children]
        if self._solution.draws > 1:  # those cells hold their allowances too
            others = [f"({formula})" for formula in formulas]
        if needs_rescaling(entries, context.scope):
            formulas = over_their_sum(entries, formulas)
        formulas = [formula or remainder_formula(entries, others) for formula in formulas]
        chances = [self._solution.at(child).probability_at_means for child in children]
        return list(map(XlsxCell, chances, formulas))
