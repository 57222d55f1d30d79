"""What is written beside each node and branch."""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from decisiontree.analysis.annotation import Annotations
from decisiontree.common.arrays import Flags, Floats, Ints
from decisiontree.common.text import shortened, tr
from decisiontree.formula.entry import as_literal, as_text, is_remainder
from decisiontree.model.numbers import MISSING, amount, chance, for_difference, percentage
from decisiontree.model.records import Display, Entry

from .columns import Column, distinct, widest_chance, widest_like
from .typeset import BODY, COMPUTED, SMALL, STRONG, Face, Text, figure, pill, typeset
from .visible import Showing

_MOST_PILLS = 3
INDEPENDENT = "†"


class Captioner:
    """Makes the columns. It keeps none, so that a scene is freed as soon as it is dropped."""

    def __init__(self, annotations: Annotations, display: Display, showing: Showing) -> None:
        self._annotations, self._display, self._showing = annotations, display, showing
        solution = self._solution = annotations.solution
        self._tree, self._schedule = solution.tree, solution.strategy.schedule
        self._branches = showing.visible & (np.arange(len(self._tree)) != showing.top)
        self._ends = self._schedule.is_end
        self.terms: set[str] = set()  # those that the legend must explain

    def labels(self) -> Column:
        column, nodes = Column(len(self._tree)), self._tree.nodes
        best = self._solution.strategy.best & self._showing.parent_done
        for chosen, face in ((~best, BODY), (best, STRONG)):
            places = np.flatnonzero(self._branches & chosen)
            column.put(places, [nodes[p].branch for p in places.tolist()], _lettered(face, "ink"))
        return column

    def names(self) -> Column:
        column, bodies = Column(len(self._tree)), self._tree.bodies
        names = [bodies[place].name or bodies[place].event or "" for place in self._showing.shown]
        places = np.flatnonzero(self._showing.visible)
        column.put(places, names, lambda name: typeset(name, SMALL, "muted", 130))
        return column

    def payoffs(self) -> Column:
        column, nodes = Column(len(self._tree)), self._tree.nodes
        values = self._solution.typed_payoffs
        paying = np.zeros(len(nodes), dtype=bool)
        for places, _ in self._solution.inputs.entries.payoffs.values():
            paying[places] = self._branches[places]
        self._put_amounts(column, paying, values, BODY, "typed")
        if self._display.formulas:
            places = np.flatnonzero(paying)
            self._put_formulas(column, places, [nodes[p].payoff for p in places.tolist()])
        failed = np.flatnonzero(paying & np.isnan(values))
        entries = [shortened(as_text(nodes[place].payoff)) for place in failed.tolist()]
        column.put(failed, entries, _lettered(BODY, "loss"))
        return column

    def probabilities(self) -> Column:
        column, display = Column(len(self._tree)), self._display
        places = np.flatnonzero(self._branches & self._schedule.is_chance[self._schedule.parents])
        values = self._solution.probabilities[places]
        entries = self._annotations.typed_probabilities(places.tolist())
        kinds, kind_of = distinct(entries)
        typed = np.array([entry is not None for entry in kinds], dtype=bool)[kind_of]
        computed = ~typed | np.array(list(map(is_remainder, kinds)), dtype=bool)[kind_of]
        widest = (
            widest_chance(values, display.probabilities) if display.decimals is None else values
        )
        for some, face, ink in ((~computed, BODY, "typed"), (computed, COMPUTED, "ink")):
            word = partial(_probability, display=display, face=face, ink=ink)
            column.put_figures(places[some], values[some], widest[some], word)
        if self._display.unsolved:
            column.put(places[~typed], "?" * (~typed).sum(), _lettered(COMPUTED, "ink"))
        if self._display.formulas:
            self._put_formulas(column, places[typed], [e for e in entries if e is not None])
            computed &= ~typed
        failed = typed & np.isnan(values)
        written = [shortened(as_text(entries[n]), 24) or "?" for n in np.flatnonzero(failed)]
        column.put(places[failed], written, _lettered(BODY, "loss"))
        if (computed & ~failed).any():
            self.terms.add("computed")
        return column

    def values(self) -> Column:
        column, showing, solution = Column(len(self._tree)), self._showing, self._solution
        if showing.valued:
            values = solution.values_ahead if self._display.ahead else solution.values
            self._put_results(column, showing.visible & showing.done & ~self._ends, values, STRONG)
        return column

    def totals(self) -> Column:
        column, showing = Column(len(self._tree)), self._showing
        if showing.valued:
            for chosen, face in ((~showing.heavy, BODY), (showing.heavy, STRONG)):
                ends = showing.visible & self._ends & chosen
                self._put_results(column, ends, self._solution.values, face)
        pointers = {
            place: f"+{hidden:,}"
            for place in np.flatnonzero(showing.closed & ~self._ends).tolist()
            if (hidden := self._tree.ends[place] - place - 1)
        } | {p: words for p, words in showing.part.continued.items() if showing.visible[p]}
        places = np.array(sorted(pointers), dtype=np.intp)
        column.put(places, map(pointers.__getitem__, places.tolist()), _question)
        return column

    def reaches(self) -> Column:
        column, reach = Column(len(self._tree)), self._solution.strategy.reach
        solved = self._showing.done[:1].any()
        places = np.flatnonzero(self._showing.visible & self._ends & (reach > 0) & solved)
        widest = widest_chance(reach[places], "percent")
        column.put_figures(
            places, reach[places], widest, lambda value: figure(percentage(value), BODY, "muted")
        )
        return column

    def under_branches(self) -> dict[int, list[Text]]:
        lines: dict[int, list[Text]] = defaultdict(list)
        for place in self._solution.inputs.entries.setters:
            for name, entry in self._tree.nodes[place].set.items():
                written = entry if isinstance(entry, str) else amount(entry)
                lines[place].append(typeset(f"{name} = {written}", SMALL, "typed"))
        for place in np.flatnonzero(self._schedule.forced).tolist():
            lines[place].append(_question(tr("Forced")))
        for place in self._solution.sunk:
            paid = self._solution.inputs.payoffs[place]
            lines[place].append(_question(tr("Paid already") if paid else tr("Taken already")))
        for place, purchase in self._annotations.purchases.items():
            if self._showing.parent_done[place] and self._branches[place]:
                self.terms.add("EVSI")
                decimals = for_difference(purchase.evsi, purchase.cost, self._display).decimals
                text = tr(
                    "EVSI {evsi} − cost {cost} = net gain {gain}",
                    evsi=amount(purchase.evsi, decimals),
                    cost=amount(purchase.cost, decimals),
                    gain=amount(purchase.net_gain, decimals),
                )
                lines[place].append(pill(text))
        return {place: texts for place, texts in lines.items() if self._branches[place]}

    def under_nodes(self, *, editing: bool) -> list[Column]:
        """The first pill of each node, the second, and so on."""
        annotations, showing = self._annotations, self._showing
        columns = [Column(len(self._tree))]
        valued, worths = showing.visible & showing.done, annotations.at_chances
        places = np.flatnonzero(valued & ~np.isnan(worths))
        self._put_worths(columns[0], places, worths[places], np.zeros_like(places), [("EVPI", "")])

        events, tests = self._tree.header.events, annotations.tests
        alone = {True: len(tests) == 1, False: len(events) - len(tests) == 1}
        titles = [
            (annotations.term(name), "" if alone[name in tests] else self._event_title(name))
            for name in events
        ]
        decisions, worths = self._solution.decisions, annotations.at_decisions
        for rank, which in enumerate(np.argsort(-worths, axis=0, kind="stable")[:_MOST_PILLS]):
            columns += [Column(len(self._tree))] if rank else []
            values = worths[which, np.arange(len(decisions))]
            some = valued[decisions] & ~np.isnan(values)
            self._put_worths(columns[rank], decisions[some], values[some], which[some], titles)

        asked = [
            p for q in annotations.questions for p in q.asked if showing.visible[p] and editing
        ]
        words = [tr("Same uncertainty?")] * len(asked)
        columns[0].put(np.array(sorted(asked), dtype=np.intp), words, _question)
        known = np.array(
            [p for p in annotations.known_already if showing.visible[p]], dtype=np.intp
        )
        columns[0].put(known, [tr("Outcome already known")] * len(known), _question)
        return columns

    def _event_title(self, name: str) -> str:
        title = shortened(name, 24)
        if name in self._annotations.tests or not self._annotations.independent_of(name):
            return title
        return f"{title} {INDEPENDENT}"

    def _put_worths(
        self,
        column: Column,
        places: Ints,
        values: Floats,
        which: Ints,
        titles: list[tuple[str, str]],
    ) -> None:
        """`which` picks each place's term and event from `titles`."""
        decimals = self._display.decimals
        for term, name in (titles[index] for index in set(which.tolist())):
            self.terms |= {term, INDEPENDENT} if name.endswith(INDEPENDENT) else {term}
        words = [partial(_worth, decimals=decimals, term=term, event=name) for term, name in titles]
        column.put_titled(places, values, widest_like(values, decimals), which, words)

    def _put_amounts(
        self, column: Column, where: Flags, values: Floats, face: Face, ink: str, loss: str = ""
    ) -> None:
        places, decimals = np.flatnonzero(where), self._display.decimals
        word = partial(_amount, decimals=decimals, face=face, ink=ink, loss=loss or ink)
        column.put_figures(places, values[places], widest_like(values[places], decimals), word)

    def _put_results(self, column: Column, where: Flags, values: Floats, face: Face) -> None:
        loss = "loss" if self._tree.header.objective == "maximize" else "ink"
        self._put_amounts(column, where, values, face, "ink", loss)

    def _put_formulas(self, column: Column, places: Ints, entries: list[Entry]) -> None:
        kinds, kind_of = distinct(entries)
        written = np.array([as_literal(entry) is None for entry in kinds], dtype=bool)[kind_of]
        texts = [as_text(kinds[kind]) for kind in kind_of[written].tolist()]
        column.put(places[written], texts, _lettered(BODY, "typed"))


def _lettered(face: Face, ink: str) -> Callable[[str], Text]:
    return lambda text: typeset(text, face, ink)


def _question(text: str) -> Text:
    return pill(text, "question")


@lru_cache(maxsize=1 << 12)
def _amount(value: float, decimals: int | None, face: Face, ink: str, loss: str) -> Text:
    if math.isnan(value):
        return figure(MISSING, BODY, "muted")
    return figure(amount(value, decimals), face, loss if value < 0 else ink)


def _probability(value: float, display: Display, face: Face, ink: str) -> Text:
    return figure(chance(value, display), face, ink)


@lru_cache(maxsize=1 << 12)
def _worth(value: float, decimals: int | None, term: str, event: str) -> Text:
    named = f" · {event}" if event else ""
    return pill(f"{term} {amount(value, decimals)}{named}")
