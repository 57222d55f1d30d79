"""The Inputs sheet: one cell for each typed figure, however many linked copies use it.

Below a branch that sets a variable, what depends on it is worked out afresh. Those
variables go on a sheet of their own, as formulas, so that they too recalculate.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from ...common.errors import FormulaError
from ...common.text import tr, with_unit
from ...formula.computed import Computed
from ...formula.entry import as_literal, as_text, is_remainder
from ...formula.functions import TIME
from ...formula.scope import Scope, names_behind
from ...formula.syntax import Expression
from ...formula.tokens import plain
from ...model.numbers import MISSING
from ...model.records import Entry
from ...solver.probabilities import TOLERANCE, slack
from ...solver.solution import Solution
from .formulas import in_excel
from .grid import DASH, Worksheet, XlsxCell, headings, number_in

_VALUE = 2  # the column


@dataclass(eq=False)
class CellScope:
    """The cells that names stand for at one place in the tree."""

    scope: Scope
    where: str = ""
    assigned: dict[str, str] = field(default_factory=dict)
    derived: dict[str, str] = field(default_factory=dict)

    def with_cells(self, cells: Mapping[str, XlsxCell], where: str) -> "CellScope":
        """Each cell has its address in place of a formula."""
        scope = self.scope.with_values({n: np.float64(number_in(c)) for n, c in cells.items()})
        return CellScope(scope, where, self.assigned | {n: c.formula for n, c in cells.items()})


def remainder_formula(entries: Sequence[Entry | None], cells: Sequence[str]) -> str:
    """The formula for each # among the entries, which stand in `cells`."""
    others = [cell for entry, cell in zip(entries, cells, strict=True) if not is_remainder(entry)]
    sharing = len(entries) - len(others)
    # Rounded, or a remainder of nothing would be left as binary noise.
    left = f"ROUND(1-{'-'.join(others)},15)" if others else "1"
    return f"{left}/{sharing}" if sharing > 1 else left


def needs_rescaling(entries: Sequence[Entry], scope: Scope) -> bool:
    """Whether a list of probabilities misses 1 by its rounding, and so is divided by its sum."""
    typed = math.fsum(scope.number_or_nan(e) for e in entries if not is_remainder(e))
    return (typed - 1 if any(map(is_remainder, entries)) else abs(typed - 1)) > TOLERANCE


def over_their_sum(entries: Sequence[Entry], formulas: Sequence[str]) -> list[str]:
    """The formulas, each divided by their sum if that is within rounding of 1.

    A sum that is further off is left as it is, for the check on the Summary sheet to find.
    """
    total = "+".join(f for e, f in zip(entries, formulas, strict=True) if not is_remainder(e))
    divisor = f"IF(ABS({total}-1)<={slack(entries):.10f},{total},1)"
    return [
        f"MAX(0,1-({total}))" if is_remainder(entry) else f"({formula})/{divisor}"
        for entry, formula in zip(entries, formulas, strict=True)
    ]


class InputCells:
    """The cells of the typed figures, on three sheets.

    `sheet` has the inputs. `settings` has the values that depend on what a branch sets.
    `allowances` has what the spread of the distributions adds, as plain numbers.
    `contexts` are by place, and are filled from the top down by `follow`.
    """

    def __init__(self, solution: Solution) -> None:
        self._solution, self._tree = solution, solution.tree
        self._variables = solution.at_means.variables
        self.sheet = Worksheet(tr("Inputs"), (60, 24, 16, 44), frozen=True)
        self.settings = Worksheet(tr("Set on branches"), (60, 24, 16, 44), frozen=True)
        self.allowances = Worksheet(tr("Allowances"), (60, 24, 16), frozen=True)
        names = headings([tr("Where"), tr("What")], [tr("Value")])
        self.allowances.add(*names)
        for sheet in (self.sheet, self.settings):
            sheet.add(*names, XlsxCell(tr("Formula in the model"), look="heading indent"))
        if any(each.source for each in self._tree.header.variables.values()):
            self.sheet.put(1, *self.sheet.rows[0], XlsxCell(tr("Source"), look="heading"))
            self.sheet.widths = (*self.sheet.widths, 44)
        self.base = CellScope(solution.scope)
        self._cells: dict[object, str] = {}
        self._behind: dict[Entry, set[str]] = {}
        self._waiting: list[tuple[int, str, CellScope]] = []
        self._add_variables()
        self.contexts = [self.base] * len(self._tree)

    def _add_variables(self) -> None:
        rows = {name: self.sheet.add() for name in self._variables}
        self.base.derived = {name: self.sheet.address(_VALUE, row) for name, row in rows.items()}
        for name, row in rows.items():
            entry = self._variables[name].value
            value, remark = self._described(entry, self.base)
            if self._solution.usage.is_overridden(name):  # so it must not look like an input
                value = value._replace(look="hint")
                remark = XlsxCell(self._solution.usage.no_effect(name), look="hint indent wrap")
            elif distribution := self._solution.at_means.distributions.get(name):
                remark = _typed(tr("The mean of {distribution}", distribution=distribution))
            said = self._tree.header.variables[name]
            label = with_unit(said.label or tr("Variable"), said.unit)
            self.sheet.put(row, label, name, value, remark, said.source or None)

    def with_allowance(self, formula: str, place: int, part: str, allowance: float) -> str:
        """The formula, plus what the spread of the distributions adds to its value at the means."""
        if not allowance or math.isnan(allowance):
            return formula
        where = self.where(place, typed_once=False)
        row = self.allowances.add(XlsxCell(where, look="wrap"), part, XlsxCell(allowance))
        return f"{formula}+{self.allowances.address(_VALUE, row)}"

    def follow(self, place: int) -> None:
        """Set the names that a branch sets: its event's quantity, and then its own."""
        tree, node = self._tree, self._tree.node(place)
        context = self.contexts[max(tree.parent(place), 0)]
        revealed = (tree.body(tree.parent(place)).event or "") if place else ""
        if (event := tree.header.events.get(revealed)) and event.variable:
            entry = event.values[self._solution.outcomes(revealed).index(node.branch)]
            source = tr("{place}: {cause}", place=revealed, cause=node.branch)
            key = (revealed, "value", node.branch)
            typed_at = key, with_unit(source, event.unit)
            context = self._assign(place, context, event.variable, entry, typed_at)
        for name, entry in node.set.items():
            context = self._assign(place, context, name, entry, ((node.id, "set", name), ""))
        self.contexts[place] = context

    def _assign(
        self, place: int, context: CellScope, name: str, entry: Entry, typed_at: tuple[object, str]
    ) -> CellScope:
        """`typed_at` has the key of its input cell, and where that is said to be if not here."""
        where = self._tree.describe_branch(place) if place else self._tree.title(place)
        if self.varies([entry], context):
            row = self.settings.add()
            self.settings.put(row, where, name, *self._described(entry, context))
            cell = self.settings.address(_VALUE, row)
        else:
            cell = self.shared(typed_at[0], entry, typed_at[1] or where, name)
        scope = context.scope.assigning(name, entry)
        return CellScope(scope, where, context.assigned | {plain(name): cell})

    def figure(self, name: str, context: CellScope) -> XlsxCell:
        """Of the time, or of something else that only branches set."""
        value = float(context.scope.assigned.get(name, 0))  # type: ignore[arg-type]
        return XlsxCell(value, context.assigned.get(name, ""))

    def names(self, entries: Iterable[Entry | None]) -> set[str]:
        """The variables that the entries use, directly or not."""
        found: set[str] = set()
        for entry in entries:
            if isinstance(entry, str):
                if entry not in self._behind:
                    self._behind[entry] = names_behind([entry], self._variables)
                found |= self._behind[entry]
        return found

    def varies(self, entries: Iterable[Entry | None], context: CellScope) -> bool:
        """Whether a branch above has set something that the entries depend on."""
        return bool(context.assigned) and not self.names(entries).isdisjoint(context.assigned)

    def shared(self, key: object, entry: Entry, where: str, what: str) -> str:
        """The input cell of an entry that is the same wherever it is used."""
        if key not in self._cells:
            row = self.sheet.add(
                XlsxCell(where, look="wrap"), what, *self._described(entry, self.base)
            )
            self._cells[key] = self.sheet.address(_VALUE, row)
        return self._cells[key]

    def of_branch(self, place: int, part: str, entry: Entry, context: CellScope) -> XlsxCell:
        """One of a branch's figures, always with a formula."""
        key = (self._tree.node(place).id, part)
        return self._typed_or_derived(key, entry, context, lambda: self.where(place), part)

    def of_model(self, part: str, entry: Entry, context: CellScope, measure: str = "") -> XlsxCell:
        """The same, of a figure of the whole model as it stands on a branch."""
        key = ("model", measure, part)
        return self._typed_or_derived(key, entry, context, lambda: measure or tr("Model"), part)

    def _typed_or_derived(
        self, key: object, entry: Entry, context: CellScope, where: Callable[[], str], part: str
    ) -> XlsxCell:
        value = context.scope.number_or_nan(entry)
        if self.varies([entry], context):
            formula = self.cell(entry, context).formula or "NA()"
        else:
            formula = self._cells.get(key) or self.shared(key, entry, where(), part)
        return XlsxCell(MISSING if math.isnan(value) else value, formula)

    def where(self, place: int, *, typed_once: bool = True) -> str:
        tree, parent = self._tree, self._tree.parent(place)
        if parent < 0:
            return tree.title(place)
        if typed_once:
            parent = tree.place_of(tree.body(parent).id)
        node = tree.names.describe(parent, in_master=typed_once)
        return tr("{place}: {cause}", place=node, cause=tree.node(place).branch)

    def cell(self, entry: Entry, context: CellScope) -> XlsxCell:
        result = self._cell(entry, context)
        while self._waiting:  # a long chain of variables would be too deep for recursion
            row, name, where = self._waiting.pop()
            formula = self._variables[name].value
            self.settings.put(row, where.where, name, self._cell(formula, where), _typed(formula))
        return result

    def _cell(self, entry: Entry, context: CellScope) -> XlsxCell:
        try:
            value = context.scope.number(entry)
        except FormulaError as error:
            if error.unknown or not self.names([entry]):
                return DASH  # it needs a name that only branches set
            value = math.nan  # but it may have one with other inputs
        if isinstance(entry, Computed):
            return DASH if math.isnan(value) else self._as_exported(entry, value, context)
        if not isinstance(entry, str) or as_literal(plain(entry).strip().rstrip("%")) is not None:
            return XlsxCell(value, look="input")
        formula = in_excel(
            entry, lambda name: self._name(name, context), partial(self._set_aside, entry, context)
        )
        if math.isnan(value):
            return DASH._replace(formula=f'IFERROR({formula},"{MISSING}")')
        cell = XlsxCell(value, formula, "" if self.names([entry]) else "input")
        return cell.styled("rounded") if abs(value) > 0.01 and value != round(value, 4) else cell

    def _as_exported(self, entry: Computed, value: float, context: CellScope) -> XlsxCell:
        """A linked workbook's result has no formula here. It holds only while its inputs do."""
        tests = [
            f"(ABS({self._name(name, context)}-{number!r})<={1e-12 * abs(number):.3g})"
            for name in entry.function.names
            for number in [context.scope.number_or_nan(name)]
            if not math.isnan(number)
        ]
        return XlsxCell(value, f"IF({'*'.join(tests)},{value!r},NA())" if tests else "", "rounded")

    def _set_aside(self, entry: str, context: CellScope, part: Expression, formula: str) -> str:
        """Give a deeply nested part of a formula its own cell, and return its address."""
        value = context.scope.number_of_part(entry, part)
        cell = XlsxCell(MISSING if math.isnan(value) else value, formula)
        row = self.settings.add(context.where, tr("Part of a long formula"), cell, _typed(entry))
        return self.settings.address(_VALUE, row)

    def _described(self, entry: Entry, context: CellScope) -> tuple[XlsxCell, XlsxCell | None]:
        cell = self.cell(entry, context)
        return cell, _typed(entry) if cell.formula or cell.value == MISSING else None

    def _name(self, name: str, context: CellScope) -> str:
        if name in context.assigned:
            return context.assigned[name]
        if name == TIME:
            return "0"
        if not self.varies([name], context):
            return self.base.derived[name]
        if name not in context.derived:
            row = self.settings.add()
            context.derived[name] = self.settings.address(_VALUE, row)
            self._waiting.append((row, name, context))
        return context.derived[name]


def _typed(entry: Entry) -> XlsxCell:
    return XlsxCell(as_text(entry), look="hint indent")
