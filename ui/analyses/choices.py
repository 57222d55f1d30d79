"""Controls that several analyses have: which decision, event or input, and typed numbers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, compress

from PySide6.QtWidgets import QVBoxLayout, QWidget

from decisiontree import DecisionTreeError, Solution
from decisiontree.common.text import shortened, tr
from decisiontree.editing import sharing
from decisiontree.editing.lookalikes import open_questions
from decisiontree.explain.information import likely_signals, likely_states
from decisiontree.formula.entry import from_text
from decisiontree.formula.scope import Scope
from decisiontree.model.outline import openable
from decisiontree.model.records import MONEY
from decisiontree.model.tree import Tree
from decisiontree.solver.dial import Dial

from ..document.document import Document
from ..widgets.controls import Choice, column, framed, label
from ..widgets.text_fields import LineField, Syntax

_MOST_CHOICES = 200


def titled(*fields: tuple[str, QWidget]) -> QVBoxLayout:
    """Each title above its control, as the column is narrow."""
    layout = column(spacing=7)
    for title, widget in fields:
        widget.setAccessibleName(title)
        layout.addLayout(column(label(title, "hint"), widget, spacing=1))
    return layout


def live_variables(document: Document) -> list[str]:
    """The variables whose own value matters: not those that every path sets before using."""
    solution = document.solved.scene.solution
    if not solution.has_settings:
        return list(document.model.header.variables)
    return [n for n in document.model.header.variables if not solution.usage.is_overridden(n)]


def with_events(solution: Solution) -> Solution:
    """The same tree, with a few plain chance nodes made events so that tables can be drawn up."""
    tree = solution.tree
    if open_questions(tree):
        raise DecisionTreeError(
            tr(
                "First say whether the look-alike chance nodes are one uncertainty. "
                "Click “Same uncertainty?” on the canvas."
            )
        )
    plain = [
        node for node in tree.records() if node.kind == "chance" and not (node.event or node.link)
    ]
    if not tree.is_whole:  # an event would turn out the same way in every round of a loop
        plain = [node for node in plain if not tree.loops_back(tree.place_of(node.id))]
    if not 0 < len(plain) <= 20 or len(tree) > 2000:
        return solution
    model = tree.model()
    sharing.share_all(model, plain)
    opened = [tree.id_of(place) for place in openable(tree) if not tree.is_stub(place)]
    return Solution(Tree(model, opened))


def _open_decisions(solution: Solution) -> list[int]:
    """Those that have their options written out, and can be reached."""
    tree, places = solution.tree, solution.tree.of_kind("decision")
    reached = compress(places, solution.at_each(places).is_reached)
    return [place for place in reached if not tree.is_stub(place)]


class DecisionChoice(Choice):
    def __init__(
        self,
        changed: Callable[[], object],
        start: Callable[[Solution], Iterable[int]] | None = None,
    ) -> None:
        """It starts on the first decision that `start` gives, or else on the plan's first."""
        super().__init__(lambda _: changed())
        self._start = start

    def among(self, solution: Solution) -> int:
        tree = solution.tree
        if not (places := _open_decisions(solution)):
            raise DecisionTreeError(tr("The tree has no decision to make."))
        first = next(iter(self._start(solution)), places[0]) if self._start else places[0]
        if not self._start and (main := solution.main_decision()) is not None:
            first = main
        listed = sorted({*places[:_MOST_CHOICES], first})
        options = [(tree.id_of(place), tree.describe(place)) for place in listed]
        self.offer(options, self.key if self.key in dict(options) else tree.id_of(first))
        return tree.place_of(self.key)


def facing_chance(solution: Solution) -> Iterator[int]:
    """The decisions that have a chance node after them, and are not about buying a test."""
    tree, offers = solution.tree, solution.offers
    buying = {tree.parent(place) for name in offers.tests for place in offers.drawn[name]}
    return (p for p in _open_decisions(solution) if p not in buying and tree.ahead("chance", p))


def last_facing_chance(solution: Solution) -> Iterator[int]:
    """Like `facing_chance`, but beginning with those that no other decision follows."""
    last = (p for p in facing_chance(solution) if len(solution.tree.ahead("decision", p)) == 1)
    return chain(last, facing_chance(solution))


class EventChoice(Choice):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__(lambda _: changed())

    def among(self, names: Sequence[str]) -> str:
        self.offer([(name, shortened(name)) for name in names])
        self.setEnabled(bool(names))
        return self.key

    def state(self, solution: Solution, decision: int = 0) -> str:
        if not self.among(likely_states(solution, decision)):
            if any(map(solution.tree.loops_back, solution.tree.of_kind("chance")[:1])):
                raise DecisionTreeError(
                    tr(
                        "This needs an uncertainty that turns out only once. "
                        "A chance node on a loop is drawn anew each time."
                    )
                )
            raise DecisionTreeError(tr("This needs a chance node."))
        return self.key

    def signal(self, solution: Solution, state: str) -> str:
        """The chosen test of the state; empty if it has none."""
        return self.among(likely_signals(solution, state))


def need_signal(signal: str) -> str:
    if not signal:
        raise DecisionTreeError(tr("This needs a test of that uncertainty. Use Add a test."))
    return signal


class DialChoice(Choice):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__(lambda _: changed())

    def among(self, dials: Sequence[Dial], start: int = 0, wanted: Dial | None = None) -> Dial:
        if len(dials) <= start:
            raise DecisionTreeError(tr("There are too few typed figures or variables to vary."))
        keyed = {
            repr((dial.kind, dial.key, dial.cell, dial.name, dial.constant, dial.scaled)): dial
            for dial in dials
        }
        keys = {dial: key for key, dial in keyed.items()}
        key = keys[wanted] if wanted else self.key if self.key in keyed else keys[dials[start]]
        self.offer([(key, shortened(dial.label, 60)) for key, dial in keyed.items()], key)
        return keyed[self.key]


class MeasureChoice(Choice):
    """Place its `frame`, which is out of sight while there is nothing to choose."""

    def __init__(self, changed: Callable[[], object], *, with_money: bool = True) -> None:
        super().__init__(lambda _: changed())
        self.frame, self._with_money = framed(titled((tr("Measure"), self))), with_money

    def among(self, solution: Solution) -> str:
        measures = solution.tree.header.measures
        priced = any(each.price for each in measures.values())
        money = (MONEY, tr("Money, with measures priced") if priced else tr("Money"))
        options = [*[money] * self._with_money, *((name, shortened(name)) for name in measures)]
        self.offer(options)
        self.frame.setVisible(bool(measures))
        return self.key


class NumberField(LineField):
    """A figure that steers an analysis, and is not part of the model."""

    def __init__(self, changed: Callable[[], object], text: str = "") -> None:
        super().__init__()
        self._changed = changed
        self.reset(text)

    def reset(self, text: str = "") -> None:
        self.show_value(text, self._typed_in, Syntax(list))

    def _typed_in(self, text: str) -> None:
        self.reset(text)
        self._changed()

    def number(self, unit: str = "") -> float | None:
        return Scope({}).number(from_text(self._stored, unit)) if self._stored.strip() else None
