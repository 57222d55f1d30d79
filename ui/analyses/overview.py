"""The first page of the results: four questions, each with its answer on a card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout

from decisiontree import Solution
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.explain import answers
from decisiontree.explain.findings import Block

from ..common.overrides import guarded
from ..document.document import Document
from ..document.panel import Panel
from ..widgets.controls import button, column, framed, label, row, scrolling
from ..widgets.links import link
from .analysis import Analysis, Job
from .catalogue import catalogue
from .findings import FindingsView

Answer = Callable[[Solution, Progress], list[Block]]
# By the group of the catalogue: the answer, and the analysis that gives it in full.
_ANSWERS: dict[str, tuple[Answer, str]] = {
    "choice": (answers.what_to_do, "recommendation"),
    "risk": (answers.how_bad, "risk"),
    "sensitivity": (answers.what_would_change_it, "tornado"),
    "information": (answers.what_to_find_out, "information"),
}
_TWO_ACROSS = 820  # pixels of width
_LOWEST = 250


class AnswerCard(Analysis):
    """One question and its answer. Each card has its own job, so a slow one holds up no other."""

    yields = True

    def __init__(
        self, document: Document, question: str, answer: Answer, open_in_full: Callable[[], object]
    ) -> None:
        super().__init__(document, FindingsView(document, brief=True))
        self._answer = answer
        self.more = link(tr("In full") + " ›", open_in_full)
        self.more.setAccessibleDescription(question)
        self.setAccessibleName(question)
        top = row(label(question, "subtitle"), self.more)
        self.setLayout(column(framed(column(top, self._results, margin=10, spacing=2), "card")))
        self.setMinimumHeight(_LOWEST)
        self._results.show()

    def refresh(self) -> None:
        if self.shown_for is None or self.shown_for is not self.document.solution:
            super().refresh()

    def prepare(self) -> Job:
        return partial(self._answer, self.sound_solution())


@guarded
class AnswerCards(Panel):
    analysis_wanted = Signal(str)
    tree_wanted = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.cards: dict[str, AnswerCard] = {}
        for key, (answer, name) in _ANSWERS.items():
            in_full = partial(self.analysis_wanted.emit, name)
            self.cards[key] = AnswerCard(document, catalogue()[key].title, answer, in_full)
        self._grid, self._across = QGridLayout(), 0
        self._grid.setContentsMargins(10, 10, 10, 10)
        self._grid.setSpacing(10)
        self._answers = scrolling(framed(self._grid))
        self._why = label()
        go = button(tr("Go to the tree"), self.tree_wanted.emit)
        self._obstacle = framed(column(self._why, row(go, None), None, margin=24, spacing=12))
        self.setLayout(column(self._answers, self._obstacle))
        self._lay_out(2)

    @property
    def busy(self) -> bool:
        return any(card.busy for card in self.cards.values())

    def refresh(self) -> None:
        document, why = self.document, ""
        if not len(document.tree):
            why = tr("Draw a tree, and the answers appear here.")
        elif problems := document.problems:
            why = tr("Mend the problems to get a recommendation.") + f"\n\n{problems[0].message}"
        self._why.setText(why)
        self._obstacle.setVisible(bool(why))
        self._answers.setVisible(not why)

    def _lay_out(self, across: int) -> None:
        if across != self._across:
            self._across = across
            for number, card in enumerate(self.cards.values()):
                self._grid.removeWidget(card)
                self._grid.addWidget(card, *divmod(number, across))
                self._grid.setRowStretch(number, int(number < len(self.cards) / across))
            self._grid.setColumnStretch(0, 1)
            self._grid.setColumnStretch(1, across - 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out(2 if self.width() >= _TWO_ACROSS else 1)
