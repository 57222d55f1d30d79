"""Bayes revision, and what has been observed."""

from PySide6.QtWidgets import QCheckBox

from decisiontree import DecisionTreeError
from decisiontree.analysis.annotation import Annotations
from decisiontree.common.progress import Progress
from decisiontree.common.text import shortened, tr
from decisiontree.explain.advice import advise
from decisiontree.explain.briefing import options
from decisiontree.explain.findings import Block, Words
from decisiontree.explain.information import likely_states
from decisiontree.explain.revision import beliefs_findings, revision_findings

from ..document.document import Document
from ..document.observing import observe
from ..widgets.controls import Choice, button, label, row
from .analysis import Analysis, Job
from .choices import EventChoice, need_signal, titled


class RevisionPanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.state, self.signal = EventChoice(self.refresh), EventChoice(self.refresh)
        self.fractions = QCheckBox(tr("Exact fractions"))
        self.fractions.toggled.connect(self.refresh)
        self.arrange(
            titled((tr("State of nature"), self.state), (tr("Test"), self.signal)), self.fractions
        )

    def prepare(self) -> Job:
        solution, exact = self.sound_solution(), self.fractions.isChecked()
        state = self.state.among(likely_states(solution, 0))
        signal = need_signal(self.signal.signal(solution, state))
        return lambda _: revision_findings(solution, state, signal, fractions=exact)


class ObservePanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.signal, self.outcome = EventChoice(self.refresh), Choice(lambda _: None)
        self._observe = button(
            tr("Observe"), lambda: observe(document, self.signal.key, self.outcome.key)
        )
        self._forget = button(tr("Forget the last"), self._forget_last)
        self.arrange(
            titled((tr("Test"), self.signal), (tr("Its result"), self.outcome)),
            row(self._observe, self._forget),
            label(tr("Or right-click a branch on the canvas, and mark it as observed."), "hint"),
        )

    def prepare(self) -> Job:
        header = self.document.model.header
        self._forget.setEnabled(bool(header.observed))
        self._observe.setEnabled(False)
        solution = self.sound_solution()
        unseen = [name for name in header.events if name not in header.observed]
        name = self.signal.among(sorted(unseen, key=lambda each: not header.events[each].given))
        self.outcome.offer(
            [(each, shortened(each)) for each in (solution.outcomes(name) if name else [])]
        )
        self._observe.setEnabled(bool(name))
        if not header.events:
            raise DecisionTreeError(tr("This needs a test of that uncertainty. Use Add a test."))

        def job(_: Progress) -> list[Block]:
            advice = advise(Annotations(solution))
            return [
                Words(advice.headline, "headline"),
                Words("\n".join([advice.summary, *advice.plan])),
                *beliefs_findings(solution),
                *options(solution),
            ]

        return job

    def _forget_last(self) -> None:
        observe(self.document, list(self.document.model.header.observed)[-1], None)
