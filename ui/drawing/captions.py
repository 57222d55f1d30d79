"""What is written beside each node and branch."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from decisiontree.analysis.highlights import Highlights
from decisiontree.formula.entry import as_literal, as_text, is_remainder
from decisiontree.model.records import Display, Entry
from decisiontree.numbers import MISSING, amount, percentage, probability
from decisiontree.text import shortened, tr

from .typeset import BODY, COMPUTED, NOTHING, SMALL, STRONG, Text, figure, pill, typeset

_MOST_PILLS = 3
_ROMAN = [(1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"),
          (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")]  # fmt: skip


class Caption(NamedTuple):
    label: Text
    probability: Text
    payoff: Text
    under_branch: tuple[Text, ...]
    name: Text
    value: Text
    under_node: tuple[Text, ...]
    total: Text
    reach: Text


class Part(NamedTuple):
    """A piece of the tree. Its figures remain those of the whole solution."""

    top: int = 0
    left_out: Sequence[int] = ()  # branches that another part draws
    continued: Mapping[int, str] = {}  # nodes whose branches are drawn elsewhere, and where


WHOLE = Part()


class Captions:
    """Also decides what is shown at all, and which branches are heavy or struck."""

    def __init__(
        self,
        highlights: Highlights,
        display: Display,
        *,
        editing: bool,
        solved_upto: set[int] | None = None,
        part: Part = WHOLE,
    ) -> None:
        self.highlights, self.display, self.editing = highlights, display, editing
        self.part, self.top = part, part.top
        solution = self.solution = highlights.solution
        tree = self.tree = solution.tree
        # With no decision and no payoff it is a probability tree, and has no values to show.
        self.valued = any(node.payoff or node.kind == "decision" for node in tree.nodes)
        self.solved = not display.unsolved
        done = np.full(len(tree), self.solved and solved_upto is None)
        done[list(solved_upto or ())] = self.solved
        self._done: list[bool] = done.tolist()
        self._parent_done = done[solution.strategy.schedule.parents]
        self._forced = solution.strategy.schedule.forced.tolist()
        self.typed_rows = highlights.typed_rows()
        self._values = (solution.values_ahead if display.ahead else solution.values).tolist()
        self._totals = solution.values.tolist()
        self._payoffs = solution.inputs.payoffs.tolist()
        self._chances = solution.probabilities.tolist()
        self._reach = solution.strategy.reach.tolist()
        self._best = (solution.strategy.best & self._parent_done).tolist()
        self._losses = tree.header.objective == "maximize"
        self._name_events = {
            test: sum((name in highlights.tests) == test for name in tree.header.events) > 1
            for test in (True, False)
        }
        self.terms: set[str] = set()  # those that the legend must explain
        self.struck, self.heavy = self._mark_branches()
        self.heavy_flags = np.array(self.heavy, dtype=bool)
        self.shown, self.children = self._select()
        self.numerals = self._number() if display.textbook else {}
        self.of = {place: self._caption(place) for place in self.shown}

    def _mark_branches(self) -> tuple[list[bool], list[bool]]:
        strategy, parents = self.solution.strategy, self.solution.strategy.schedule.parents
        decided = strategy.schedule.choosing & ~np.isnan(strategy.ahead)
        struck = decided[parents] & self._parent_done & ~strategy.best & (parents >= 0)
        struck[: self.top + 1] = False
        heavy = ((strategy.best | (self.solution.probabilities > 0)) & self._parent_done).tolist()
        solved = self.solution.value is not None and self._done[0] and self.valued
        for place, parent in enumerate(self.tree.parents):
            heavy[place] = heavy[place] and heavy[parent] if place else solved
        return struck.tolist(), heavy

    def _select(self) -> tuple[list[int], dict[int, list[int]]]:
        tree, left_out = self.tree, set(self.part.left_out)
        children: dict[int, list[int]] = {}
        place, end = self.top, tree.ends[self.top] if len(tree) else 0
        while place < end:
            if place in left_out or (self.display.best_only and self.struck[place]):
                place = tree.ends[place]
                continue
            children[place] = []
            if place != self.top:
                children[tree.parents[place]].append(place)
            closed = tree.nodes[place].folded or place in self.part.continued
            place = tree.ends[place] if closed else place + 1
        return list(children), children

    def _number(self) -> dict[int, str]:
        """Column by column, as Chinese textbooks do: Ⅰ, Ⅱ for decisions and ①, ② for chance."""
        order = sorted(self.shown, key=self.tree.depths.__getitem__)
        decisions = [place for place in order if self.tree.bodies[place].kind == "decision"]
        chances = [place for place in order if self.tree.bodies[place].kind == "chance"]
        numerals = {place: _roman(n) for n, place in enumerate(decisions, 1)}
        return numerals | {place: str(n) for n, place in enumerate(chances, 1)}

    def _amount(self, value: float) -> str:
        return amount(value, self.display.decimals)

    def _result(self, value: float, *, strong: bool) -> Text:
        ink = "loss" if value < 0 and self._losses else "ink"
        return (
            _amount_text(value, self.display.decimals, strong, ink)
            if value == value
            else figure(MISSING, BODY, "muted")
        )

    def _caption(self, place: int) -> Caption:
        tree = self.tree
        node, body, parent = tree.nodes[place], tree.bodies[place], tree.parents[place]
        label = typeset(node.branch, STRONG if self._best[place] else BODY)
        chance = (
            self._probability(place) if place and tree.bodies[parent].kind == "chance" else NOTHING
        )
        payoff = self._payoff(node.payoff, self._payoffs[place]) if node.payoff else NOTHING
        under = self._under_branch(place) if node.set or body.event or node.forced else ()
        if place == self.top:  # its branch is not drawn
            label, chance, payoff, under = NOTHING, NOTHING, NOTHING, ()
        name = (
            typeset(title, SMALL, "muted", 130) if (title := body.name or body.event) else NOTHING
        )
        if body.kind == "end":
            reach = self._reach[place] if self._done[0] else 0
            total = (
                self._result(self._totals[place], strong=self.heavy[place])
                if self.valued
                else NOTHING
            )
            share = figure(percentage(reach), BODY, "muted") if reach > 0 else NOTHING
            return Caption(label, chance, payoff, under, name, NOTHING, (), total, share)
        value = (
            self._result(self._values[place], strong=True)
            if self._done[place] and self.valued
            else NOTHING
        )
        hidden = tree.ends[place] - place - 1 if node.folded else 0
        folded = pill(f"+{hidden:,}", "question") if hidden else NOTHING
        if place in self.part.continued:
            folded = pill(self.part.continued[place], "question")
        return Caption(
            label, chance, payoff, under, name, value, self._pills(place), folded, NOTHING
        )

    def _payoff(self, entry: Entry, value: float) -> Text:
        if math.isnan(value):
            return typeset(shortened(as_text(entry)), BODY, "loss")
        if self.display.formulas and as_literal(entry) is None:
            return typeset(as_text(entry), BODY, "typed")
        return _amount_text(value, self.display.decimals, False, "typed")

    def typed_probability(self, place: int) -> tuple[Entry, tuple[int, int] | None] | None:
        """The entry behind a branch's probability, and its cell if it is in an event's table."""
        tree = self.tree
        node, parent = tree.nodes[place], tree.parents[place]
        if (name := tree.bodies[parent].event) is None:
            return "" if node.probability is None else node.probability, None
        if (row := self.typed_rows.get(parent)) is None:
            return None
        event = tree.header.events[name]
        try:
            column = event.outcomes.index(node.branch)
            return event.probabilities[row][column], (row, column)
        except (ValueError, IndexError):
            return None

    def _probability(self, place: int) -> Text:
        value, typed = self._chances[place], self.typed_probability(place)
        if typed and math.isnan(value):
            return typeset(shortened(as_text(typed[0]), 24) or "?", BODY, "loss")
        if typed and self.display.formulas and as_literal(typed[0]) is None:
            return typeset(as_text(typed[0]), BODY, "typed")
        text = probability(value, self.display.probabilities)
        if typed and not is_remainder(typed[0]):
            return figure(text, BODY, "typed")
        self.terms.add("computed")
        return figure(text if typed or self.solved else "?", COMPUTED, "ink")

    def _under_branch(self, place: int) -> tuple[Text, ...]:
        lines = [
            typeset(
                f"{name} = {entry if isinstance(entry, str) else amount(entry)}", SMALL, "typed"
            )
            for name, entry in self.tree.nodes[place].set.items()
        ]
        if self._forced[place]:
            lines.append(pill(tr("Forced"), "question"))
        purchase = self.highlights.purchases.get(place)
        if purchase and self._parent_done[place] and place != self.top:
            self.terms.add("EVSI")
            text = tr(
                "EVSI {evsi} − cost {cost} = net gain {gain}",
                evsi=self._amount(purchase.evsi),
                cost=self._amount(purchase.cost),
                gain=self._amount(purchase.net_gain),
            )
            lines.append(pill(text))
        return tuple(lines)

    def _pills(self, place: int) -> tuple[Text, ...]:
        highlights = self.highlights
        if (question := highlights.question_at.get(place)) is not None:
            asked = self.editing and place in question.asked
            return (pill(tr("Same uncertainty?"), "question"),) if asked else ()
        if not self._done[place]:
            return ()
        if self.tree.bodies[place].kind == "chance":
            value = highlights.at_chance(place)
            return () if value is None else (self._worth("EVPI", value),)
        return tuple(
            self._worth(
                worth.term,
                worth.value,
                worth.event if self._name_events[worth.is_test] else "",
            )
            for worth in highlights.at_decision(place)[:_MOST_PILLS]
        )

    def _worth(self, term: str, value: float, event: str = "") -> Text:
        self.terms.add(term)
        named = f" · {shortened(event, 24)}" if event else ""
        return pill(f"{term} {self._amount(value)}{named}")


@lru_cache(maxsize=1 << 17)
def _amount_text(value: float, decimals: int | None, strong: bool, ink: str) -> Text:
    return figure(amount(value, decimals), STRONG if strong else BODY, ink)


def _roman(number: int) -> str:
    if number <= 12:
        return chr(ord("Ⅰ") + number - 1)
    text = ""
    for worth, letters in _ROMAN:
        count, number = divmod(number, worth)
        text += letters * count
    return text
