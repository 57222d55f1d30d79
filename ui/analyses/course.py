"""Reverse and forward analysis of a decision."""

from collections.abc import Callable, Iterable

from PySide6.QtGui import QHideEvent, QShowEvent

from decisiontree import DecisionTreeError, Solution
from decisiontree.analysis.normal_form import decision_rules, payoff_table
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.explain.findings import Block, Words
from decisiontree.explain.rules import forward_findings, reverse_findings, table_findings
from decisiontree.explain.working import rollback_order, step_in_words

from ..common.overrides import guarded
from ..document.document import Document
from ..widgets.plain import Choice, button, label, row
from .analysis import Analysis, Job
from .choices import (
    DecisionChoice,
    EventChoice,
    NumberField,
    last_facing_chance,
    need_signal,
    titled,
    with_events,
)


class OfDecision(Analysis):
    """An analysis of one decision, one state of nature and, perhaps, one test."""

    def __init__(
        self, document: Document, start: Callable[[Solution], Iterable[int]] = last_facing_chance
    ) -> None:
        super().__init__(document)
        self.decision = DecisionChoice(self.refresh, start)
        self.state, self.signal = EventChoice(self.refresh), EventChoice(self.refresh)
        self.subject = titled(
            (tr("Decision"), self.decision),
            (tr("State of nature"), self.state),
            (tr("Test"), self.signal),
        )

    def chosen(self) -> tuple[Solution, int, str, str]:
        solution = with_events(self.sound_solution())
        decision = self.decision.among(solution)
        state = self.state.state(solution, decision)
        return solution, decision, state, self.signal.signal(solution, state)


class ReversePanel(OfDecision):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        rounding = [("", tr("No rounding")), *((str(n), tr("To {n} places", n=n)) for n in (2, 3))]
        self.rounding = Choice(lambda _: self.refresh(), rounding)
        self.arrange(self.subject, titled((tr("Round posteriors as the book does"), self.rounding)))

    def prepare(self) -> Job:
        solution, decision, state, signal = self.chosen()
        need_signal(signal)
        places = int(self.rounding.key) if self.rounding.key else None
        return lambda _: reverse_findings(
            solution, decision_rules(solution, decision, state, signal), places
        )


class ForwardPanel(OfDecision):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.optimism = NumberField(self.refresh, "0.5")
        self.arrange(self.subject, titled((tr("Hurwicz optimism"), self.optimism)))

    def prepare(self) -> Job:
        (solution, decision, state, signal), optimism = self.chosen(), self.optimism.number()

        def job(_: Progress) -> list[Block]:
            blocks = table_findings(
                solution,
                payoff_table(solution, decision, state),
                0.5 if optimism is None else optimism,
            )
            try:
                rules = decision_rules(solution, decision, state, need_signal(signal))
            except DecisionTreeError as error:
                return [
                    *blocks,
                    Words(tr("No decision rules are listed. {why}", why=error), "hint"),
                ]
            return [*blocks, *forward_findings(solution, rules)]

        return job


@guarded
class StepsPanel(Analysis):
    """While it shows, the canvas has only the figures that the rollback has reached."""

    most_height = 170

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._back, self._next = (
            button(tr("Back"), lambda: self._go(-1)),
            button(tr("Next step"), lambda: self._go(1)),
        )
        ends = (
            button(tr("Start again"), lambda: self._go(-len(document.tree))),
            button(tr("Finish"), lambda: self._go(len(document.tree))),
        )
        self._count = label(role="hint")
        self.arrange(row(self._back, self._next), row(*ends), self._count)

    def prepare(self) -> Job:
        self.sound_solution()
        solution, order = self.document.drawn.shown.solution, self._order()
        done = order[: self.document.steps or 0]
        self._back.setEnabled(bool(done))
        self._next.setEnabled(len(done) < len(order))
        self._count.setText(tr("Step {n:,} of {count:,}", n=len(done), count=len(order)))
        if not done:
            raise DecisionTreeError(
                tr("The tree is solved from right to left. Click Next step to begin.")
            )
        return lambda _: [
            Words(step_in_words(solution, place), "body" if place == done[-1] else "hint")
            for place in done[:-6:-1]
        ]

    def _order(self) -> list[int]:
        scene = self.document.scene
        return rollback_order(self.document.tree, scene.annotations.grouping if scene else None)

    def _go(self, change: int) -> None:
        document, order = self.document, self._order()
        document.step_to(steps := max(0, min(len(order), (document.steps or 0) + change)))
        document.point_out([document.tree.id_of(place) for place in order[:steps][-1:]])

    def showEvent(self, event: QShowEvent) -> None:
        self.document.step_to(self.document.steps or 0)
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.document.step_to(None)
        super().hideEvent(event)
