"""The rollback, one node at a time."""

from PySide6.QtGui import QHideEvent, QShowEvent

from decisiontree import DecisionTreeError
from decisiontree.common.text import tr
from decisiontree.explain.findings import Words
from decisiontree.explain.working import rollback_order, step_in_words

from ..common.overrides import guarded
from ..document.document import Document
from ..drawing.visible import steps_in_view
from ..widgets.controls import button, label, row
from .analysis import Analysis, Job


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
        solution, order = self.document.solved.scene.shown.solution, self._order()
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
        document = self.document
        if document.solution is None:
            return rollback_order(document.tree)
        return steps_in_view(document.solved.scene.annotations, document.opened)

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
