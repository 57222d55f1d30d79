"""The Rollback sheet: a row for each node, with the branches of one node side by side."""

import numpy as np

from ...common.progress import Progress
from ...common.rounding import denoised
from ...common.text import tr
from ...explain.advice import measure, payoff_title
from ...formula.entry import is_remainder
from ...model.naming import kind_name
from ...model.numbers import MISSING
from ...solver.solution import Solution
from .bayes import Bayes
from .criteria import criterion_of
from .figures import InputCells, over_their_sum, remainder, scaled
from .grid import Worksheet, WorksheetCell, headings, letters

BRANCH = 2
PROBABILITY, PAYOFF, TOTAL, POSSIBLE, VALUE, TERM, CHOSEN, REACH, SUM = range(5, 14)
_NOTHING = WorksheetCell("")


class Rollback:
    def __init__(
        self, solution: Solution, figures: InputCells, bayes: Bayes, progress: Progress
    ) -> None:
        tree = self._tree = solution.tree
        self._solution, self._figures, self._bayes = solution, figures, bayes
        self._criterion = criterion_of(solution, figures)
        order = [0, *(child for place in tree.subtree() for child in tree.children(place))]
        self.rows = {place: row for row, place in enumerate(order, 2)}
        self.possible = [True] * len(tree)
        for place in tree.subtree()[1:]:
            parent = tree.parent(place)
            self.possible[place] = self.possible[parent] and solution.at(place).probability != 0
        self.grid = Worksheet(tr("Rollback"), (7, 7, 28, 10, 24, *[14] * 9), frozen=True)
        self._add_headings()
        self._add(0, _NOTHING, _NOTHING, _NOTHING, first=True)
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
            measure(self._solution),
            weighted if self._criterion.weighs else "",
            tr("Chosen"),
            tr("Chance of getting here"),
            tr("Sum of its probabilities"),
        ]
        self.grid.add(*headings(texts, figures))

    def _decides(self, place: int) -> bool:
        return self._tree.kind(place) == "decision"

    def _at(self, column: int, place: int) -> str:
        return f"{letters(column)}{self.rows[place]}"

    def _below(self, column: int, place: int) -> str:
        children = self._tree.children(place)
        return f"{self._at(column, children[0])}:{self._at(column, children[-1])}"

    def value(self, place: int) -> float | str:
        return self._solution.at(place).value if self.possible[place] else MISSING

    def _add(
        self,
        place: int,
        chance: WorksheetCell,
        term: WorksheetCell,
        chosen: WorksheetCell,
        *,
        first: bool,
    ) -> None:
        tree, solved = self._tree, self._solution.at(place)
        node, body, parent = tree.node(place), tree.body(place), tree.parent(place)
        payoff, total, possible, reach = WorksheetCell(0), self._at(PAYOFF, place), "", ""
        if place or node.payoff:
            context = self._figures.contexts[place]
            formula = self._figures.of_branch(
                place, payoff_title(tree.header), node.payoff, context
            )
            counted, at_means = solved.counted_payoff, 0.0
            if place in self._solution.spent:
                formula = "0"
            else:
                at_means = self._solution.at(place).payoff_at_means
            allowance = float(denoised(counted - at_means, np.abs(at_means)))
            formula = self._figures.allowing(formula, place, payoff_title(tree.header), allowance)
            payoff = WorksheetCell(counted, formula)
        if place:
            total = f"{self._at(TOTAL, parent)}+{total}"
            possible, weight = self._at(POSSIBLE, parent), self._at(CHOSEN, place)
            if not self._decides(parent):
                weight = self._at(PROBABILITY, place)
                possible = f"IF({weight}>0,{possible},0)"
            reach = f"{self._at(REACH, parent)}*{weight}"
        check = _NOTHING
        if body.kind == "chance":
            check = self._if_possible(place, 1, f"SUM({self._below(PROBABILITY, place)})")
        label = node.branch
        if node.forced and place in self._solution.forced:
            label = tr("{quantity} ({unit})", quantity=label, unit=tr("Forced"))
        cells = [
            WorksheetCell(self.rows[place], look="hint left"),
            WorksheetCell(self.rows[parent] if place else "", look="hint left"),
            WorksheetCell(label),
            WorksheetCell(kind_name(body.kind)),
            WorksheetCell(body.name or body.event or ""),
            chance.styled("chance"),
            payoff.styled("amount"),
            WorksheetCell(solved.total_so_far, total, "amount"),
            WorksheetCell(int(self.possible[place]), possible, "hint"),
            self._if_possible(place, self.value(place), self._worth(place)).styled("amount strong"),
            term.styled("rounded" if tree.header.utility else "amount"),
            chosen,
            WorksheetCell(solved.reach, reach, "percent"),
            check.styled("hint right"),
        ]
        self.grid.add(*(cell.styled("rule") if first else cell for cell in cells))

    def _if_possible(self, place: int, value: float | str, formula: str) -> WorksheetCell:
        """A path that cannot occur has no figures. Excel's functions skip the dash."""
        guarded = f'IF({self._at(POSSIBLE, place)},{formula},"{MISSING}")'
        return WorksheetCell(value if self.possible[place] else MISSING, guarded)

    def _worth(self, place: int) -> str:
        children = self._tree.children(place)
        if not children:
            return self._at(TOTAL, place)
        values = self._below(VALUE, place)
        if not self._decides(place):
            return self._criterion.value(self._below(TERM, place), values)
        if (allowed := self._solution.options(place)) != children:
            values = ",".join(self._at(VALUE, child) for child in allowed)
        return f"{self._criterion.best}({values})"

    def _options(self, place: int) -> list[tuple[WorksheetCell, WorksheetCell, WorksheetCell]]:
        """The first of the branches that tie for the best is the one chosen."""
        at, children = self._solution.at, self._tree.children(place)
        best, cells = self._at(VALUE, place), []
        for child in children:
            test = f"ABS({self._at(VALUE, child)}-{best})<=1E-13*ABS({best})"
            if child != children[0]:
                earlier = f"{self._at(CHOSEN, children[0])}:{letters(CHOSEN)}{self.rows[child] - 1}"
                test = f"AND({test},SUM({earlier})=0)"
            formula = f"IF({self._at(POSSIBLE, child)},IF({test},1,0),0)"
            taken = int(self.possible[child] and at(child).is_chosen)
            chosen = WorksheetCell(taken, formula) if at(child).is_open else WorksheetCell(0)
            cells.append((_NOTHING, _NOTHING, chosen))
        return cells

    def _outcomes(self, place: int) -> list[tuple[WorksheetCell, WorksheetCell, WorksheetCell]]:
        solution, criterion, children = self._solution, self._criterion, self._tree.children(place)
        live = [child for child in children if self.possible[child]]
        terms = criterion.term_values(solution.at_each(live).value.tolist()) if live else []
        weighted = {c: solution.at(c).probability * t for c, t in zip(live, terms, strict=True)}
        cells = []
        for child, chance in zip(children, self._probabilities(place), strict=True):
            term = _NOTHING
            if criterion.weighs:
                worth = criterion.term(self._at(VALUE, child), self._below(VALUE, place))
                product = f"{self._at(PROBABILITY, child)}*{worth}"
                term = self._if_possible(child, weighted.get(child, 0), product)
            cells.append((chance, term, _NOTHING))
        return cells

    def _probabilities(self, place: int) -> list[WorksheetCell]:
        solution, cells = self._solution, self._at_means(place)
        for n, child in enumerate(self._tree.children(place) if solution.draws > 1 else ()):
            expected, formula = solution.at(child).probability, cells[n].formula or cells[n].value
            allowance = float(denoised(expected - float(cells[n].value), expected))
            if not np.isnan(allowance):  # else it is on a path that cannot occur
                formula = self._figures.allowing(str(formula), child, tr("Probability"), allowance)
                cells[n] = WorksheetCell(expected, formula)
        return cells

    def _at_means(self, place: int) -> list[WorksheetCell]:
        tree, children = self._tree, self._tree.children(place)
        if name := tree.body(place).event:
            outcomes = self._solution.outcomes(name)
            cells = dict(zip(outcomes, self._bayes.branches(place, name), strict=True))
            return [cells[tree.node(child).branch] for child in children]
        entries = [tree.node(child).probability or 0 for child in children]
        context, part = self._figures.contexts[place], tr("Probability")
        formulas = [
            "" if is_remainder(e) else self._figures.of_branch(child, part, e, context)
            for child, e in zip(children, entries, strict=True)
        ]
        others = [self._at(PROBABILITY, child) for child in children]
        if self._solution.draws > 1:  # those cells hold their allowances too
            others = [f"({formula})" for formula in formulas]
        if scaled(entries, context.scope):
            formulas = over_their_sum(entries, formulas)
        formulas = [formula or remainder(entries, others) for formula in formulas]
        chances = [self._solution.at(child).probability_at_means for child in children]
        return list(map(WorksheetCell, chances, formulas))
