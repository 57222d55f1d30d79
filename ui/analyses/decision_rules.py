"""Reverse and forward analysis of a decision."""

from collections.abc import Callable, Iterable

from decisiontree import DecisionTreeError, Solution
from decisiontree.analysis.normal_form import decision_rules, payoff_table
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.explain.findings import Block, Words
from decisiontree.explain.rules import forward_findings, reverse_findings, table_findings

from ..document.document import Document
from ..widgets.controls import Choice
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


class DecisionAnalysis(Analysis):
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
        solution = self.gathered(with_events, self.sound_solution())
        decision = self.decision.among(solution)
        state = self.state.state(solution, decision)
        return solution, decision, state, self.signal.signal(solution, state)


class ReversePanel(DecisionAnalysis):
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


class ForwardPanel(DecisionAnalysis):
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
