"""The text of the stages. Where figures differ from path to path, it is what was entered."""

import copy
import math
from collections.abc import Iterable
from typing import NamedTuple

import networkx as nx
import numpy as np
from msgspec.structs import replace

from decisiontree.analysis.annotation import Annotations
from decisiontree.analysis.repeats import repeatable
from decisiontree.common.arrays import Flags
from decisiontree.common.text import listed, shortened, tr
from decisiontree.editing.sharing import prior_of
from decisiontree.explain.numerals import numerals_of
from decisiontree.explain.terms import leading, written
from decisiontree.formula.entry import as_literal, is_remainder
from decisiontree.formula.scope import names_behind
from decisiontree.model.decimals import Decimals, of_chances
from decisiontree.model.numbers import amount, percentage
from decisiontree.model.records import Display, Entry

from ..captioner import Captioner
from ..captions import Captions
from ..columns import Column
from ..typeset import BODY, COMPUTED, NOTHING, SMALL, STRONG, Text, figure, pill, typeset
from .visible import VisibleStages

_MOST_NAMED = 3  # events in the note under a stage's name


class _Chance(NamedTuple):
    entry: Entry
    value: float | None  # None where it differs from path to path


class StageCaptions(Captions):
    """Adds each branch's `share`, a loop's `first` choice, and a chance node's `note`."""

    def __init__(
        self,
        annotations: Annotations,
        display: Display,
        visible: VisibleStages,
        *,
        editing: bool,
        worths: bool,
    ) -> None:
        super().__init__(
            annotations, display, visible, annotations.grouping, editing=editing, worths=worths
        )
        words = _Entered(annotations, display, visible)
        shared = visible.shared & visible.has_branch
        # An option of a decision that one path reaches has a value, even if its node has none.
        valued = copy.copy(visible)
        options = visible.outline.shape.is_decision[visible.outline.shape.parents]
        valued.done = visible.done | (options & visible.parent_done & visible.figures.is_taken)
        typed = Captioner(annotations, replace(display, formulas=True), valued)
        self.value, chances = typed.values(), words.chances()
        for column, as_typed in (
            (self.outcome, typed.amounts.outcomes()),
            (self.yearly, typed.amounts.yearly()),
        ):
            _put(column, shared, map(as_typed.__getitem__, _rows(shared)))
        self.under_branch |= {r: texts for r, texts in typed.under_branches().items() if shared[r]}
        self._mark_forced(annotations, visible)
        _put(self.label, shared, map(words.label, _rows(shared)))
        _put(self.payoff, shared, map(words.payoff, _rows(shared)))
        _put(self.probability, shared, words.probabilities(_rows(shared), chances))
        self.share, self.first, self.note = (Column(len(shared)) for _ in range(3))
        known = np.where(shared, np.nan, visible.figures.probability)
        known[list(chances)] = [np.nan if c.value is None else c.value for c in chances.values()]
        # A share that only repeats the probability beside it is left out.
        telling = visible.has_branch & (visible.shares > 0) & ~np.isclose(visible.shares, known)
        _put(self.share, telling, map(words.share, _rows(telling)))
        firsts = np.isin(visible.ids, words.first_choices()) & visible.heavy & visible.has_branch
        _put(self.first, firsts, [figure(tr("first"), BODY, "best")] * int(firsts.sum()))
        varying = visible.has_node & ~visible.alone
        _put(self.note, varying, map(words.note, _rows(varying)))
        for column in (*self.under_node, self.total):
            _put(column, ~visible.alone, [NOTHING] * len(_rows(~visible.alone)))
        asked = [place for each in annotations.questions for place in each.asked] * editing
        asking = varying & np.isin(visible.places, list(map(visible.node_place, asked)))
        question = pill(tr("Same uncertainty?"), "question")
        _put(self.under_node[0], asking, [question] * int(asking.sum()))
        stages = visible.has_node & ~visible.outline.shape.is_end
        _put(self.total, stages, map(words.badge, _rows(stages)))
        if display.textbook:
            in_order = map(visible.typed.place_of, visible.whole.order)
            self.numerals = numerals_of(visible.typed, list(in_order))

        self.terms -= {"computed"}
        if any(self.probability[row].face.italic for row in _rows(visible.has_branch)):
            self.terms.add("computed")
        self.terms |= {
            "times" if visible.ids[r] in words.repeated else "share" for r in _rows(telling)
        }

    def _mark_forced(self, annotations: Annotations, visible: VisibleStages) -> None:
        """An option may be forced in only some of the situations that its row stands for."""
        tree, everywhere = visible.typed, pill(tr("Forced"), "question")
        for node in {
            tree.node(place).id: tree.node(place) for place in annotations.solution.forced
        }.values():
            if visible.shared[row := visible.row_of[node.id]] and not node.forced:
                kept = [line for line in self.under_branch.get(row, ()) if line[1] != everywhere]
                self.under_branch[row] = [
                    *kept,
                    ("remark", pill(tr("Forced on some paths"), "question")),
                ]


def _rows(chosen: Flags) -> list[int]:
    rows: list[int] = np.flatnonzero(chosen).tolist()
    return rows


def _put(column: Column, chosen: Flags, texts: Iterable[Text]) -> None:
    column.put(np.flatnonzero(chosen), texts, lambda text: text)


def share_text(text: str) -> Text:
    return figure(text, STRONG, "best")


class _Entered:
    def __init__(self, annotations: Annotations, display: Display, visible: VisibleStages) -> None:
        self._solution, self._display, self._visible = annotations.solution, display, visible
        self._nodes, self._header = visible.outline.nodes, visible.typed.header
        variables, graph = self._header.variables, visible.whole
        self._steady = {name for name, each in variables.items() if not each.distribution}
        self._steady -= self._solution.set_names
        self._event_at = {stage: graph.records[stage].event for stage in graph.order}
        self.repeated = repeatable(graph, self._header)

    def _number(self, entry: Entry) -> float | None:
        """None if it is not the same on every path, or is to show as a formula."""
        if (number := as_literal(entry)) is not None:
            return number
        if self._display.formulas or names_behind([entry], self._header.variables) - self._steady:
            return None
        return None if math.isnan(number := self._solution.scope.number_or_nan(entry)) else number

    def label(self, row: int) -> Text:
        shape = self._visible.outline.shape
        chosen = self._visible.heavy[row] and shape.is_decision[shape.parents[row]]
        return typeset(self._nodes[row].branch, STRONG if chosen else BODY)

    def payoff(self, row: int) -> Text:
        if not (entry := self._nodes[row].payoff):
            return NOTHING
        number = self._number(entry)
        text = _formula(entry) if number is None else amount(number, self._display.decimals)
        if self._nodes[row].yearly is not None:
            text = leading(text, now=False)
        return typeset(text, BODY, "typed")

    def chances(self) -> dict[int, _Chance]:
        """By row, of the shared stages that have just one set of probabilities."""
        visible, found = self._visible, dict[int, _Chance]()
        for stage in visible.whole.shared.intersection(visible.graph.order):
            node, branches = visible.whole.records[stage], visible.whole.branches[stage]
            rows = [visible.row_of[branch] for branch in branches]
            if node.kind != "chance" or self._is_known(stage):
                continue
            if node.event is None:
                entries = [self._nodes[row].probability for row in rows]
            else:
                prior = prior_of(self._header, node.event)
                entries = [prior.get(self._nodes[row].branch) for row in rows]
            typed = {r: e for r, e in zip(rows, entries, strict=True) if e not in (None, "")}
            numbers = {r: self._number(e) for r, e in typed.items() if not is_remainder(e)}
            rest = None
            if None not in numbers.values() and len(typed) == len(rows) > len(numbers):
                rest = max(0, 1 - sum(filter(None, numbers.values()))) / (len(rows) - len(numbers))
            found |= {row: _Chance(entry, numbers.get(row, rest)) for row, entry in typed.items()}
        return found

    def probabilities(self, rows: list[int], chances: dict[int, _Chance]) -> Iterable[Text]:
        values = [each.value for each in chances.values() if each.value is not None]
        decimals = of_chances(values, self._display.decimals)
        for each in map(chances.get, rows):
            if each is None:
                yield NOTHING
            elif each.value is None:
                yield (
                    typeset(tr("the rest"), COMPUTED)
                    if is_remainder(each.entry)
                    else typeset(_formula(each.entry), BODY, "typed")
                )
            else:
                text = decimals.chance(each.value, self._display.probabilities)
                yield figure(text, *((COMPUTED,) if is_remainder(each.entry) else (BODY, "typed")))

    def share(self, row: int) -> Text:
        share = float(self._visible.shares[row])
        if self._visible.ids[row] in self.repeated:
            return share_text(times(share))
        return share_text(percentage(round(share, 2) if 0.1 < share < 0.99 else min(1, share)))

    def first_choices(self) -> list[str]:
        """What is chosen first at each decision where one path enters a loop."""
        graph, tree = self._visible.whole, self._visible.typed
        starts = {graph.leads_to[branch] for branch in graph.back}
        return [
            branch
            for stage in starts
            if graph.records[stage].kind == "decision" and len(graph.entering[stage]) <= 1
            if not graph.shared.intersection(map(graph.owner, graph.entering[stage]))
            for branch in graph.branches[stage]
            if branch in graph.on_loops and self._solution.at(tree.place_of(branch)).is_chosen
        ]

    def _is_known(self, stage: str) -> bool:
        """Whether every path has revealed its event before."""
        name = self._event_at[stage]
        if name not in self._header.events or self._header.events[name].repeated:
            return False
        before = map(self._event_at.get, self._visible.whole.always_before(stage))
        return name in self._solution.observed or name in before

    def note(self, row: int) -> Text:
        stage = self._visible.ids[row]
        if (name := self._event_at.get(stage)) not in self._header.events:
            return NOTHING
        if self._is_known(stage):
            text = tr("Outcome already known")
        elif given := self._header.events[name].given:
            text = tr("depends on {names}", names=_named(given))
        else:
            later = self._solution.event_graph.later(name) - {name}
            before = nx.ancestors(self._visible.whole.ways, stage) if later else ()
            seen = map(self._event_at.get, before)
            tests = sorted(later & {*seen, *self._solution.observed})
            text = tr("revised by {names}", names=_named(tests)) if tests else ""
        return typeset(text, SMALL, "muted", 170)

    def badge(self, row: int) -> Text:
        """The badge of a stage whose branches are not drawn."""
        visible = self._visible
        text = visible.part.continued.get(visible.places[row], "+ …" * self._nodes[row].folded)
        return pill(text, "question") if text else NOTHING


def times(count: float) -> str:
    return tr("{n}×", n=Decimals(0 if count >= 100 else 1 if count >= 1 else 2).amount(count))


def _formula(entry: Entry) -> str:
    return written(entry).removeprefix("=")


def _named(names: list[str]) -> str:
    shown = [shortened(name, 24) for name in names[:_MOST_NAMED]]
    return listed(shown + ["…"] * (len(names) > len(shown)))
