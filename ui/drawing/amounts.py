"""What a branch pays and sets, as it was entered: never as a present value."""

import math
from functools import cached_property, partial
from operator import attrgetter

import numpy as np

from decisiontree import Solution
from decisiontree.analysis.interest import discounts, is_handwork, payments
from decisiontree.common.arrays import Ints
from decisiontree.common.text import shortened
from decisiontree.explain.interest import notation
from decisiontree.explain.terms import leading, mentions, terms_of, written
from decisiontree.formula.entry import as_literal, as_text
from decisiontree.formula.scope import names_in
from decisiontree.model.numbers import amount
from decisiontree.model.records import Display, Entry, Node

from .columns import Column, distinct, widest_typed
from .typeset import BODY, SMALL, Text, figure, typeset, typesetter
from .visible import VisibleTree

_WIDEST_LINE = 290


class AmountCaptioner:
    """A formula is worked out for its own path, unless the formulas are asked for."""

    def __init__(self, solution: Solution, display: Display, visible: VisibleTree) -> None:
        self._solution, self._display, self._visible = solution, display, visible
        self._header, self._nodes = solution.tree.header, visible.outline.nodes
        self._shape, self._count = visible.outline.shape, len(visible.outline)
        self._with_terms: list[int] = (np.flatnonzero(visible.figures.has_terms[1:]) + 1).tolist()

    def payoffs(self) -> Column:
        column, nodes, taken = Column(self._count), self._nodes, self._visible.taken
        paying = np.fromiter(map(attrgetter("payoff"), nodes), bool, self._count)
        paying[:1] = False
        idle, paying = np.flatnonzero(paying & ~taken), paying & taken
        column.put(
            idle, [written(nodes[r].payoff) for r in idle.tolist()], typesetter(BODY, "line")
        )
        # With time, the solution's figure is a present value of all the branch's amounts.
        values, discounted = self._visible.figures.typed_payoff, bool(self._header.discount_rate)
        for row in range(self._count) if discounted else self._with_terms:
            if paying[row] and (discounted or nodes[row].is_timed):
                values[row] = self._as_paid(row)
        rows, chosen = np.flatnonzero(paying), self._display.decimals
        widest = widest_typed(values[rows], chosen)
        column.put_figures(rows, values[rows], widest, partial(_payoff, decimals=chosen))
        if self._display.formulas:
            put_formulas(column, rows, [nodes[row].payoff for row in rows.tolist()])
        failed = np.flatnonzero(paying & np.isnan(values))
        entries = [shortened(as_text(nodes[row].payoff)) for row in failed.tolist()]
        column.put(failed, entries, typesetter(BODY, "loss"))
        self._lead_into_years(column)
        column.put_texts(self._as_in_a_textbook)
        return column

    @cached_property
    def _as_in_a_textbook(self) -> dict[int, Text]:
        """By row: all that a branch pays, where a textbook would write it in another way."""
        if not self._display.textbook:
            return {}
        rows = np.flatnonzero(self._visible.taken)[1:].tolist()
        texts = ((row, self._textbook_text(row)) for row in rows)
        return {row: typeset(t, BODY, "typed", _WIDEST_LINE) for row, t in texts if t is not None}

    def _textbook_text(self, row: int) -> str | None:
        node, place, visible = self._nodes[row], self._visible.places[row], self._visible
        given = None if self._display.formulas else visible.given.branches.get(place)
        if given and (row in visible.yearly_ends or not given.years):
            return amount(given.once) if given.once else ""
        if given and visible.given.times is not None:
            paying = Node(id="", kind="end", yearly=given.yearly, years=given.years)
            yearly = dict(terms_of(paying))["yearly"]
            return f"{leading(amount(given.once), now=False)} {yearly}" if given.once else yearly
        if self._display.formulas and any(map(names_in, node.amounts())):
            return None
        if (self._display.formulas or discounts(node.payoff)) and is_handwork(visible.typed):
            paid = payments(self._solution, place)
            if paid and any(payment.factors for payment in paid):
                return notation(paid)
        hides_result = self._display.has_blanks and discounts(node.payoff)
        return as_text(node.payoff) if hides_result and node.yearly is None else None

    def _as_paid(self, row: int) -> float:
        entry = self._nodes[row].payoff
        if (number := as_literal(entry)) is not None:
            return number
        return self._solution.at(self._visible.places[row]).start_scope.number_or_nan(entry)

    def _lead_into_years(self, payoffs: Column) -> None:
        """Where yearly amounts follow a payoff, say when that falls."""
        nodes, texts = self._nodes, {}
        rows = [
            row for row in self._with_terms if nodes[row].payoff and nodes[row].yearly is not None
        ]
        parents = [self._solution.tree.parent(self._visible.places[row]) for row in rows]
        for row, start in zip(rows, self._solution.at_each(parents).time.tolist(), strict=True):
            text = payoffs[row]
            texts[row] = typeset(leading(" ".join(text.lines), now=start == 0), BODY, text.ink)
        payoffs.put_texts(texts)

    def yearly(self) -> Column:
        """What follows the payoff on its line, such as “210 a year for 3 years”."""
        column, texts = Column(self._count), {}
        for row, terms in self._terms.items():
            if (text := dict(terms).get("yearly")) and row not in self._as_in_a_textbook:
                texts[row] = typeset(text, BODY, self._ink(row), _WIDEST_LINE)
        column.put_texts(texts)
        return column

    def terms(self) -> dict[int, list[tuple[str, Text]]]:
        """By row: the lines under the payoff, each with the part of the branch that it shows."""
        found: dict[int, list[tuple[str, Text]]] = {}
        for row, terms in self._terms.items():
            for part, text in terms:
                if part != "yearly" and (part != "set" or self._shows_settings(row)):
                    found.setdefault(row, []).append((part, typeset(text, SMALL, self._ink(row))))
        return found

    @cached_property
    def _terms(self) -> dict[int, list[tuple[str, str]]]:
        header, found = self._header, {}
        as_typed: dict[str, list[tuple[str, str]]] = {}  # linked copies share these
        for row in self._with_terms:
            node, place = self._nodes[row], self._visible.places[row]
            worked = node.is_timed and self._visible.taken[row] and not self._display.formulas
            if worked and any(isinstance(entry, str) for entry in node.amounts()):
                found[row] = terms_of(node, header, self._solution.at(place).start_scope)
            else:
                found[row] = as_typed[node.id] = as_typed.get(node.id) or terms_of(node, header)
        return found

    def _shows_settings(self, row: int) -> bool:
        """False for an outcome whose label already gives the one value that it sets."""
        node = self._nodes[row]
        if len(node.set) == 1 and self._shape.is_chance[self._shape.parents[row]]:
            (entry,) = node.set.values()
            if node.branch in (written(entry), as_text(entry)):
                return False
        return self._display.set_variables

    def outcomes(self) -> Column:
        """The value of an uncertain quantity, after each label that does not give it already."""
        column, outline, texts = Column(self._count), self._visible.outline, {}
        events = {name: event for name, event in self._header.events.items() if event.variable}
        for parent in self._visible.revealing(events):
            event = events[outline.bodies[parent].event or ""]
            values = dict(zip(event.outcomes, event.values, strict=False))
            for row in outline.children[parent]:
                label = self._nodes[row].branch
                if label in values and not mentions(
                    label, text := self._value(values[label], parent)
                ):
                    texts[row] = typeset(f"= {text}", BODY, self._ink(row))
        column.put_texts(texts)
        return column

    def _value(self, entry: Entry, row: int) -> str:
        if isinstance(entry, str) and not (self._display.formulas or entry.endswith("%")):
            value = self._solution.at(self._visible.places[row]).scope.number_or_nan(entry)
            return written(entry if math.isnan(value) else value)
        return written(entry)

    def _ink(self, row: int) -> str:
        return "typed" if self._visible.taken[row] else "line"


def put_formulas(column: Column, rows: Ints, entries: list[Entry]) -> None:
    """Show formulas in place of their results. Plain numbers stay as they are."""
    kinds, kind_of = distinct(entries)
    formulas = np.array([as_literal(entry) is None for entry in kinds], dtype=bool)[kind_of]
    texts = [as_text(kinds[kind]) for kind in kind_of[formulas].tolist()]
    column.put(rows[formulas], texts, typesetter(BODY, "typed"))


def _payoff(value: float, decimals: int | None) -> Text:
    return figure(amount(value, decimals), BODY, "typed")
