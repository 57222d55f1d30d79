"""What is written beside each node and branch."""

import math
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import TypeVar

import numpy as np

from decisiontree.analysis.annotation import Annotations
from decisiontree.analysis.options import option_payoff
from decisiontree.common.arrays import Flags, Floats
from decisiontree.common.text import shortened, tr, with_unit
from decisiontree.explain.dates import date
from decisiontree.formula.entry import as_text, is_remainder
from decisiontree.model.decimals import Decimals, of_amounts, of_chances
from decisiontree.model.numbers import MISSING, amount, difference
from decisiontree.model.outline import goes_back
from decisiontree.model.records import Display, Entry

from .amounts import AmountCaptioner, put_formulas
from .columns import Column, distinct, widest_chance, widest_like
from .typeset import BODY, COMPUTED, SMALL, STRONG, Face, Text, figure, pill, typeset, typesetter
from .visible import VisibleTree

_T = TypeVar("_T")
_MOST_PILLS = 3
INDEPENDENT = "†"
_BLANK = "_______"


class Captioner:
    """Makes a Column for each kind of text, with an item for each row of the outline.

    It keeps no reference to them, so that a scene is freed without the garbage collector.
    """

    def __init__(self, annotations: Annotations, display: Display, visible: VisibleTree) -> None:
        self._annotations, self._display, self._visible = annotations, display, visible
        self._solution, self._tree = annotations.solution, annotations.solution.tree
        self._outline, self._shape = visible.outline, visible.outline.shape
        self._figures, self._count = visible.figures, len(visible.outline)
        self._branches = np.arange(self._count) > 0
        self.amounts = AmountCaptioner(annotations.solution, display, visible)
        self.terms: set[str] = set()  # those that the legend must explain

    def labels(self) -> Column:
        column, nodes = Column(self._count), self._outline.nodes
        best = self._figures.is_best & self._visible.parent_done
        looks = ((~best, BODY, "ink"), (best, STRONG, "ink"), (~self._visible.taken, BODY, "line"))
        for chosen, face, ink in looks:
            rows = np.flatnonzero(self._branches & chosen)
            column.put(rows, [nodes[row].branch for row in rows.tolist()], typesetter(face, ink))
        return column

    def names(self) -> Column:
        column = Column(self._count)
        bodies, ruler, events = self._outline.bodies, self._visible.ruler, self._tree.header.events
        names = [body.name or body.event or "" for body in bodies]
        for row in self._visible.revealing({name for name, event in events.items() if event.unit}):
            names[row] = with_unit(names[row], events[bodies[row].event or ""].unit)
        if ruler.labels and self._display.textbook:  # a node may be named after its period
            periods = {"".join(text.lines).replace(" ", "") for text in ruler.labels}
            names = ["" if name.replace(" ", "") in periods else name for name in names]
        for row in np.flatnonzero(ruler.own_date).tolist():
            names[row] = " · ".join(filter(None, [names[row], date(ruler.times[row])]))
        column.put(np.arange(self._count), names, lambda name: typeset(name, SMALL, "muted", 130))
        return column

    def probabilities(self) -> Column:
        column, display, nodes = Column(self._count), self._display, self._outline.nodes
        by_chance = self._branches & self._shape.is_chance[self._shape.parents]
        idle = np.flatnonzero(by_chance & ~self._visible.taken)
        unused = [_as_typed(nodes[row].probability) for row in idle.tolist()]
        column.put(idle, unused, typesetter(BODY, "line"))
        rows = np.flatnonzero(by_chance & self._visible.taken)
        values = self._figures.probability[rows]
        entries = self._annotations.typed_probabilities(self._visible.places_at(rows))
        kinds, kind_of = distinct(entries)
        typed = np.array([entry is not None for entry in kinds], dtype=bool)[kind_of]
        rest = np.array(list(map(is_remainder, kinds)), dtype=bool)[kind_of]
        computed = ~typed if display.textbook else ~typed | rest
        decimals, style = of_chances(values, display.decimals), display.probabilities
        widest = widest_chance(values, decimals, style)
        for some, face, ink in ((~computed, BODY, "typed"), (computed, COMPUTED, "ink")):
            word = partial(_probability, decimals=decimals, style=style, face=face, ink=ink)
            column.put_figures(rows[some], values[some], widest[some], word)
        if display.unsolved:
            asked = rows[~typed & ~self._visible.parent_done[rows]]
            text = _BLANK if display.has_blanks else "?"
            column.put(asked, [text] * len(asked), typesetter(COMPUTED, "ink"))
        if display.formulas:
            formulas = [e for e in entries if e is not None and not is_remainder(e)]
            put_formulas(column, rows[typed & ~rest], formulas)
        failed = typed & np.isnan(values)
        texts = [_as_typed(entries[n]) or "?" for n in np.flatnonzero(failed)]
        column.put(rows[failed], texts, typesetter(BODY, "loss"))
        if (computed & ~failed).any():
            self.terms.add("computed")
        return column

    def values(self) -> Column:
        column, visible = Column(self._count), self._visible
        if not visible.has_values:
            return column
        values, valued, done = self._node_values(), ~self._shape.is_end, visible.done
        if visible.yearly_ends and self._display.shows_net:  # such an option has no total beside it
            final = (
                self._shape.is_end & self._branches & self._shape.is_decision[self._shape.parents]
            )
            valued, done = valued | final, done | (final & visible.parent_done & visible.taken)
        decimals = of_amounts(values[valued], self._display.decimals, self._rivals(values))
        # Room is kept for the steps to come, so that the tree stays still.
        kept = valued & (visible.taken if visible.is_stepping else done)
        self._put_results(column, kept, values, decimals, STRONG)
        column.hide(np.flatnonzero(~done))
        if self._display.has_blanks:
            rows = np.flatnonzero(valued & visible.taken & ~done)
            column.put(rows, [_BLANK] * len(rows), figure)
        return column

    def _node_values(self) -> Floats:
        figures, visible = self._figures, self._visible
        if not (self._display.ahead or visible.is_dated):
            return figures.value
        values, discounts = figures.value_ahead, figures.discount if visible.is_dated else None
        if self._display.shows_net:
            places = self._outline.places.tolist()
            values = values + np.array([option_payoff(self._solution, p) for p in places])
        if discounts is None:
            return values
        with np.errstate(all="ignore"):  # an option that ends is valued at its decision's date
            return values / np.where(self._shape.is_end, discounts[self._shape.parents], discounts)

    def _rivals(self, values: Floats) -> list[tuple[float, float]]:
        """The first decision's value, with that of the best option that it rejects."""
        rejected = values[self._visible.struck & (self._shape.parents == 0)]
        if not rejected.size:
            return []
        return [(float(values[0]), float(rejected[abs(rejected - values[0]).argmin()]))]

    def totals(self) -> Column:
        """At an end its total. At a node whose branches are not drawn, how many or where."""
        column, visible = Column(self._count), self._visible
        if visible.yearly_ends:
            self._put_given(column, "yearly")
        elif visible.has_values and self._display.totals and not self._display.has_blanks:
            ends, values = self._shape.is_end & visible.taken, self._figures.value
            decimals = of_amounts(values[ends], self._display.decimals)
            for chosen, face in ((~visible.heavy, BODY), (visible.heavy, STRONG)):
                self._put_results(column, ends & chosen, values, decimals, face)
        badges = {}
        for row in np.flatnonzero(self._shape.leaves & ~self._shape.is_end).tolist():
            place = visible.places[row]
            hidden = len(self._tree.subtree(place)) - 1
            if visible.closed[row] and goes_back(visible.typed, place):
                master = visible.typed.place_of(visible.typed.body(place).id)
                badges[row] = tr("+ back to “{name}”", name=visible.typed.title(master))
            elif visible.closed[row]:
                badges[row] = "+ …"
            elif self._outline.nodes[row].folded and hidden:
                badges[row] = _folded(hidden) if visible.typed.is_whole else "+ …"
        badges |= dict(self._by_row(visible.part.continued))
        rows = np.array(sorted(badges), dtype=np.intp)
        column.put(rows, map(badges.__getitem__, rows.tolist()), _question)
        return column

    def reaches(self) -> Column:
        """The probability of coming to each end under the best strategy, or else its years."""
        column, reach = Column(self._count), self._figures.reach
        if self._visible.yearly_ends:
            self._put_given(column, "years")
            return column
        shown = self._display.path_probabilities and self._visible.is_done(0)
        rows = np.flatnonzero(self._shape.is_end & (reach > 0) & shown)
        decimals = of_chances(reach[rows])
        word = partial(_probability, decimals=decimals, style="percent", face=BODY, ink="muted")
        column.put_figures(rows, reach[rows], widest_chance(reach[rows], decimals, "percent"), word)
        return column

    def _put_given(self, column: Column, field: str) -> None:
        visible, texts = self._visible, {}
        for row in visible.yearly_ends:
            number = getattr(visible.given.branches[visible.places[row]], field)
            texts[row] = figure(amount(number), BODY, "typed")
        column.put_texts(texts)

    def under_branches(self) -> dict[int, list[tuple[str, Text]]]:
        """By row: a branch's terms, and notes such as the worth of a test. Each has its part."""
        solution, lines = self._solution, defaultdict(list, self.amounts.terms())
        taken, parents = self._visible.taken, self._shape.parents
        for row in np.flatnonzero(~taken & self._figures.is_reached[parents]).tolist():
            lines[row].append(("when", pill(tr("Not on offer"), "end")))
        for row in self._visible.outline.rows(solution.forced).tolist():
            lines[row].append(("remark", _question(tr("Forced"))))
        for row, paid in self._by_row({p: solution.at(p).typed_payoff for p in solution.spent}):
            text = tr("Paid already") if paid else tr("Taken already")
            lines[row].append(("remark", _question(text)))
        purchases = self._annotations.purchases if self._display.information else {}
        for row, purchase in self._by_row(purchases):
            if row and self._visible.parent_done[row]:
                self.terms.add("EVSI")
                evsi, cost, gain = difference(purchase.evsi, purchase.cost, self._display.decimals)
                text = tr(
                    "EVSI {evsi} − cost {cost} = net gain {gain}", evsi=evsi, cost=cost, gain=gain
                )
                lines[row].append(("purchase", pill(text)))
        return {row: texts for row, texts in lines.items() if row}

    def under_nodes(self, *, editing: bool, worths: bool) -> list[Column]:
        """The badges under nodes, such as EVPI: a Column for the first, the second and so on."""
        annotations, outline = self._annotations, self._visible.outline
        if self._visible.is_stepping:  # these are no part of the rollback
            editing = worths = False
        columns = self._worths() if worths and self._display.information else [Column(self._count)]
        if editing:
            asked = outline.rows([p for each in annotations.questions for p in each.asked])
            columns[0].put(asked, [tr("Same uncertainty?")] * len(asked), _question)
        known = outline.rows(annotations.known_already)
        known = known[self._figures.is_reached[known]]
        columns[0].put(known, [tr("Outcome already known")] * len(known), _question)
        late = np.flatnonzero(self._visible.cut_off)
        columns[0].put(late, [tr("Past the horizon")] * len(late), partial(pill, ink="end"))
        return columns

    def _worths(self) -> list[Column]:
        """A badge that would read 0 is left out."""
        annotations, done = self._annotations, self._visible.done & self._figures.is_reached
        events, tests = self._tree.header.events, annotations.tests
        alone = {True: len(tests) == 1, False: len(events) - len(tests) == 1}
        titles = [
            (annotations.term(name), "" if alone[name in tests] else self._event_title(name))
            for name in events
        ]
        # Each is the rank of the badge under its node, its rows, values and titles.
        rows = np.flatnonzero(done & self._shape.is_chance)
        worths = annotations.at_chances(self._outline.places[rows])
        badges = [(0, rows, worths, np.full_like(rows, len(titles)))]
        rows = np.flatnonzero(done & self._shape.is_decision)
        worths = annotations.at_decisions(self._visible.places_at(rows))
        for rank, which in enumerate(np.argsort(-worths, axis=0, kind="stable")[:_MOST_PILLS]):
            badges.append((rank, rows, worths[which, np.arange(len(rows))], which))

        titles.append(("EVPI", ""))
        chosen = self._display.decimals
        decimals = of_amounts(np.concatenate([values for _, _, values, _ in badges]), chosen)
        words = [partial(_worth, decimals=decimals, term=term, event=name) for term, name in titles]
        columns = [Column(self._count) for _ in range(badges[-1][0] + 1)]
        for rank, rows, values, which in badges:
            some = abs(values) > (0 if chosen is None else 0.5 * 10.0**-chosen)
            values, which = values[some], which[some]
            columns[rank].put_titled(
                rows[some], values, widest_like(values, decimals), which, words
            )
            for term, name in (titles[index] for index in set(which.tolist())):
                self.terms |= {term, INDEPENDENT} if name.endswith(INDEPENDENT) else {term}
        return columns

    def _by_row(self, by_place: Mapping[int, _T]) -> list[tuple[int, _T]]:
        """The rows of those that are shown, each with its item."""
        rows = self._visible.outline.rows(list(by_place)).tolist()
        return [(row, by_place[self._visible.places[row]]) for row in rows]

    def _event_title(self, name: str) -> str:
        title = shortened(name, 24)
        if name in self._annotations.tests or not self._annotations.independent_of(name):
            return title
        return f"{title} {INDEPENDENT}"

    def _put_results(
        self, column: Column, where: Flags, values: Floats, decimals: Decimals, face: Face
    ) -> None:
        rows, loss = np.flatnonzero(where), "loss" if self._tree.header.sign > 0 else "ink"
        word = partial(_result, decimals=decimals, face=face, loss=loss)
        column.put_figures(rows, values[rows], widest_like(values[rows], decimals), word)


def _as_typed(probability: Entry | None) -> str:
    return "" if is_remainder(probability) else shortened(as_text(probability), 24)


def _question(text: str) -> Text:
    return pill(text, "question")


def _folded(count: int) -> str:
    return tr("1 more node") if count == 1 else tr("{n:,} more nodes", n=count)


@lru_cache(maxsize=1 << 12)
def _result(value: float, decimals: Decimals, face: Face, loss: str) -> Text:
    if math.isnan(value):
        return figure(MISSING, BODY, "muted")
    return figure(decimals.amount(value), face, loss if value < 0 else "ink")


def _probability(value: float, decimals: Decimals, style: str, face: Face, ink: str) -> Text:
    return figure(decimals.chance(value, style), face, ink)


@lru_cache(maxsize=1 << 12)
def _worth(value: float, decimals: Decimals, term: str, event: str) -> Text:
    named = f" · {event}" if event else ""
    return pill(f"{term} {decimals.amount(value)}{named}")
