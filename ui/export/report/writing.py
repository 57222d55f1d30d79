"""A report or a deck, as pages to look at or as a file, in either language."""

import threading
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QRectF

from decisiontree import DecisionTreeError, Solution
from decisiontree.common.progress import Progress, stage, unwatched
from decisiontree.common.text import shortened, tr
from decisiontree.files import disk

from ...common.language import speaking
from ..formats import report_formats
from ..images import as_pdf, ending
from .flow import lay_out
from .outline import ReportOutline, Topic, topics
from .paper import Leaf, Paper, Passage, Placed
from .section import Section
from .slideshow import lay_out_slides


@dataclass(frozen=True)
class Request:
    """What the user chooses. With no `sections`, it has the usual ones."""

    language: str
    sections: Collection[str] | None = None  # keys of `topics`
    template: Path | None = None  # for slides or Word


class Report:
    """The report on one solution. What is worked out for a preview is reused for the file."""

    name = "report"  # under which its dialog remembers choices

    def __init__(self, solution: Solution, opened: frozenset[str] = frozenset()) -> None:
        if len(solution.tree) or not solution.tree.header.studies:
            solution.require_sound()
        self.solution, self._opened = solution, opened
        self._outlines: dict[str, ReportOutline] = {}
        self._lock = threading.Lock()  # a cancelled preview may not yet have stopped

    @cached_property
    def topics(self) -> Mapping[str, Topic]:
        return topics(self.solution)

    def caption(self) -> str:
        return tr("Report")

    def formats(self) -> dict[str, str]:
        return report_formats()

    def usual(self, *, appendix: bool = False) -> list[str]:
        return [
            k
            for k, each in self.topics.items()
            if each.usual or (appendix and each.standing == "appendix")
        ]

    def leaves(self, kind: str, request: Request, progress: Progress) -> list[Leaf]:
        """The pages or slides of a file with the suffix `kind`."""
        with self._lock, speaking(request.language):
            return self._laid_out(kind, request, progress)[0]

    def write(self, path: Path, request: Request, progress: Progress = unwatched) -> None:
        kind = ending(path, self.formats())
        with self._lock, speaking(request.language):
            _, write = self._laid_out(kind, request, stage(progress, 0, 0.7))
            data = write(stage(progress, 0.7, 0.3))
        progress(1)  # work that was cancelled leaves no file
        disk.write(path, data)

    def _title(self) -> str:
        return self.solution.tree.header.title or tr("Decision report")

    def _story(
        self, kind: str, request: Request, progress: Progress
    ) -> tuple[str, str, list[Section]]:
        """The title, the line under it, and the sections."""
        language = request.language
        date = QLocale(language).toString(QDate.currentDate(), tr("d MMMM yyyy"))
        if scenario := self.solution.tree.header.in_force:
            date += "  ·  " + tr("Scenario: {name}", name=shortened(scenario.name))
        if language not in self._outlines:
            self._outlines[language] = ReportOutline(self.solution, self._opened)
        keys = self.usual() if request.sections is None else request.sections
        if kind == ".pptx":
            keys = [key for key in keys if key in self.topics and self.topics[key].has_a_slide]
        if not keys:
            raise DecisionTreeError(tr("There is nothing to report. Choose at least one section."))
        return self._title(), date, self._outlines[language].sections(keys, progress)

    def _pages(self, request: Request, paper: Paper, progress: Progress) -> list[Leaf]:
        return lay_out(*self._story(".pdf", request, progress), paper)

    def _laid_out(
        self, kind: str, request: Request, progress: Progress
    ) -> tuple[list[Leaf], Callable[[Progress], bytes]]:
        """The leaves, and what writes them. Each format loads only its own library."""
        title = self._title()
        if kind == ".pptx":
            from ..office.house_slides import HouseSlides
            from .presentation import form_of, presentation

            deck = HouseSlides(request.template)
            leaves = lay_out_slides(*self._story(kind, request, progress), form_of(deck))
            return leaves, partial(presentation, title, leaves, deck)
        if kind == ".docx":
            from .house_document import HouseDocument
            from .word import word

            document = HouseDocument(request.template, title)
            leaves = self._pages(request, document.paper, progress)
            return leaves, partial(word, title, leaves, document)
        if request.template:
            raise DecisionTreeError(tr("A template is for slides or Word, and not for a PDF."))
        leaves = self._pages(request, Paper(), progress)
        for number, leaf in enumerate(leaves, 1):
            leaf.placed += _footer(
                leaf, title, tr("Page {n} of {count}", n=number, count=len(leaves))
            )
        return leaves, partial(_pdf, title, leaves)


def _footer(leaf: Leaf, title: str, number: str) -> list[Placed]:
    paper = Paper(leaf.size)
    rect = QRectF(paper.body.left(), paper.body.bottom() + 22, paper.body.width(), 16)
    texts = {"hint": shortened(title, 50), "number": number}
    return [Placed(Passage(text, role, paper.styles["hint"]), rect) for role, text in texts.items()]


def _pdf(title: str, leaves: list[Leaf], progress: Progress) -> bytes:
    from .painting import paint_leaf

    return as_pdf(title, [(leaf.size, partial(paint_leaf, leaf)) for leaf in leaves], progress)
