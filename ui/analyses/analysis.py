"""What all analyses share: choices on the left, and findings worked out in the background."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from functools import partial
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QProgressBar, QWidget

from decisiontree import DecisionTreeError, Solution
from decisiontree.common.progress import Progress, still_working
from decisiontree.common.text import tr
from decisiontree.explain.findings import Block, Words

from ..common.background import LatestJob, SideJob
from ..common.overrides import guarded
from ..document.document import Document
from ..document.panel import Panel
from ..widgets.controls import button, column, framed, row, scrolling
from ..widgets.links import link
from .findings import FindingsView

Job = Callable[[Progress], Sequence[Block]]
_T = TypeVar("_T")
_PATIENCE = 0.04  # seconds to wait before showing that work goes on
_PAUSE = 0.06  # seconds, in which the window has the interpreter to itself
_SIDE_BY_SIDE = 780  # the least width for the choices and the findings
_CHOICES_WIDTH, _CHOICES_HEIGHT = 262, 230
_ANY = (1 << 24) - 1  # Qt's largest size


class _NotReadyError(Exception):
    def wait(self, _: Progress) -> None:
        wait(self.args)


def _after_a_pause(job: Callable[[Progress], object], progress: Progress) -> object:
    time.sleep(_PAUSE)
    still_working()
    return job(progress)


@guarded
class Analysis(Panel):
    """A subclass calls `arrange` once, and `refresh` whenever one of its choices changes."""

    most_height = 0  # in pixels, or 0 for any; set by those whose results are on the canvas
    yields = False  # if True, an edit is drawn first, and the analysis starts just after

    def __init__(self, document: Document, findings: FindingsView | None = None) -> None:
        super().__init__(document)
        self.findings = findings or FindingsView(document)
        self.shown_for: Solution | None = None  # what the findings came from, once they are in
        self._gathering: tuple[Solution, SideJob[Any]] | None = None
        self._worker = LatestJob(self)
        self._worker.finished.connect(self._receive)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Working…"))
        self._bar.setFixedHeight(8)
        self._working = framed(row(self._bar, button(tr("Cancel"), self._cancel), margin=6))
        self._again = button(tr("Run again"), self.refresh)
        self._results = framed(column(self._working, self._again, self.findings, spacing=0))
        self._results.setParent(self)  # so that it goes with a panel that never arranges it
        for widget in (self._results, self._working, self._again):
            widget.hide()
        self._choices: QWidget | None = None
        self._ticker = QTimer(self, interval=150)
        self._ticker.timeout.connect(self._tick)

    def arrange(self, *controls: QWidget | QLayout) -> None:
        """Put the controls beside the findings. With no controls, the findings fill the panel."""
        layout = row(self._results, spacing=0)
        if controls:
            self._choices = scrolling(framed(column(*controls, None, margin=10)))
            self._choices.setFixedWidth(_CHOICES_WIDTH)
            self._unfold = link(tr("Choices") + " ▾", self._place_choices)
            self._unfold.setCheckable(True)
            self._unfold.hide()
            layout.insertWidget(0, self._unfold)
            layout.insertWidget(1, self._choices)
        layout.setStretchFactor(self._results, 1)
        self.setLayout(layout)
        self._results.show()

    def _place_choices(self) -> None:
        """Beside the tree there is little width, so they fold away above the findings."""
        if self._choices and isinstance(layout := self.layout(), QBoxLayout):
            narrow = self.width() < _SIDE_BY_SIDE and not self.most_height
            self._unfold.setVisible(narrow)
            self._choices.setVisible(not narrow or self._unfold.isChecked())
            self._choices.setMaximumSize(
                *((_ANY, _CHOICES_HEIGHT) if narrow else (_CHOICES_WIDTH, _ANY))
            )
            way = QBoxLayout.Direction
            layout.setDirection(way.TopToBottom if narrow else way.LeftToRight)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_choices()

    def prepare(self) -> Job:
        """Bring the controls up to date, and return the work that they ask for.

        The job runs on another thread, so it may use only snapshots: a Solution, a Tree or a
        Header, and never a widget or the Model. Raise DecisionTreeError to say what is missing.
        """
        raise NotImplementedError

    def sound_solution(self) -> Solution:
        """The current solution. Raises DecisionTreeError while it is pending or has problems."""
        document = self.document
        if document.problems or not len(document.tree):
            raise DecisionTreeError(tr("This needs a finished tree with no problems."))
        if document.solution is None:
            raise DecisionTreeError(
                tr("Solving was cancelled.") if document.cancelled else tr("Solving…")
            )
        return document.solution

    def gathered(self, gather: Callable[[Solution], _T], solution: Solution) -> _T:
        """`gather(solution)`, computed once in the background, for controls that are slow to fill.

        If it is not ready, this leaves `prepare`, which is called again when it is.
        """
        if self._gathering is None or self._gathering[0] is not solution:
            self.gather_again()
            self._gathering = solution, SideJob(partial(gather, solution))
        future: Future[_T] = self._gathering[1].future
        if not wait([future], _PATIENCE).done:
            raise _NotReadyError(future)
        return future.result()

    def gather_again(self) -> None:
        if self._gathering:
            self._gathering[1].cancel()
        self._gathering = None

    def _cancel_work(self) -> None:
        self._worker.cancel()
        if self._gathering and not self._gathering[1].future.done():
            self.gather_again()

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def refresh(self) -> None:
        self._again.hide()
        self.shown_for, patience = None, _PATIENCE
        try:
            job: Callable[[Progress], object] = self.prepare()
        except _NotReadyError as unready:
            job, patience = unready.wait, 0
        except DecisionTreeError as error:
            self._stop(str(error))
            return
        if self.yields:
            job, patience = partial(_after_a_pause, job), 0
        self._worker.start(job, patience)
        if self._worker.busy:  # the old findings are out of date
            self.findings.show_blocks([Words(tr("Working…"), "hint")])
            self._ticker.start()

    def _tick(self) -> None:
        self._working.setVisible(self._worker.busy)
        self._bar.setRange(0, 100 if self._worker.share else 0)
        self._bar.setValue(round(100 * self._worker.share))
        if not self._worker.busy:
            self._ticker.stop()

    def _receive(self, future: Future[Sequence[Block] | None]) -> None:
        self._working.hide()
        try:
            blocks = future.result()
        except DecisionTreeError as error:
            blocks = [Words(str(error))]
        if blocks is None:
            self.refresh()
        else:
            self.shown_for = self.document.solution
            self.findings.show_blocks(blocks)

    def _stop(self, why: str) -> None:
        self.shown_for = None
        self._cancel_work()
        self._working.hide()
        self.findings.show_blocks([Words(why)])

    def _cancel(self) -> None:
        self._stop(tr("Cancelled."))
        self._again.show()

    def hideEvent(self, event: QHideEvent) -> None:
        self._cancel_work()


class AnalysisEntry(NamedTuple):
    title: str
    make: Callable[[Document], Analysis]
    # False for a model that has no use for it. It is asked after every edit, so it must be quick.
    applies: Callable[[Document], object] = lambda _: True
