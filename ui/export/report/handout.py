"""An exercise sheet or its model answer, as pages for the report's writers."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QSizeF

from decisiontree import Solution
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.explain.exercise import Exercise

from ..formats import report_formats
from ..options import Options
from ..parts import scene_for, split
from ..picture import Picture
from .flow import lay_out_in_order
from .outline import Topic
from .paper import Leaf, Paper, scale_in
from .section import Drawing, Section
from .writing import Report, Request

_SMALLEST = 0.6  # the scale at which a blank can still be written in
_AROUND = 110  # the height of the headings over a figure


class Handout(Report):
    """Its topics are the questions. Both documents remember one choice of them."""

    name = "exercise"

    def __init__(self, solution: Solution, *, answer: bool = False) -> None:
        super().__init__(solution)
        self._exercise, self._is_answer = Exercise(solution), answer

    @cached_property
    def topics(self) -> Mapping[str, Topic]:
        """None is written alone, as a question's number depends on which are chosen."""
        titles = self._exercise.questions()
        return {key: Topic(title, lambda *_: None) for key, title in titles.items()}

    def caption(self) -> str:
        return tr("Model answer") if self._is_answer else tr("Exercise sheet")

    def formats(self) -> dict[str, str]:
        return {suffix: name for suffix, name in report_formats().items() if suffix != ".pptx"}

    def _title(self) -> str:
        return self.solution.tree.header.title or self.caption()

    def _pages(self, request: Request, paper: Paper, progress: Progress) -> list[Leaf]:
        write = self._exercise.answer if self._is_answer else self._exercise.sheet
        sections = [
            Section(
                "",
                body=[*blocks, *(self._figure(paper, progress) if has_figure else ())],
                title=title,
            )
            for title, blocks, has_figure in write(request.sections)
            if blocks
        ]
        line = tr("Name: ______________    Class: ______________    Number: ______________")
        return lay_out_in_order(
            self._title(), self.caption() if self._is_answer else line, sections, paper
        )

    def _figure(self, paper: Paper, progress: Progress) -> list[Drawing]:
        """Every node, with its copies open, in as many parts as the page needs."""
        annotations = self._exercise.annotations
        tree = annotations.solution.tree
        opened = frozenset(map(tree.id_of, tree.subtree()))
        options = Options(
            opened=opened, solved=self._is_answer, title=False, legend=self._is_answer
        )
        whole, page = scene_for(annotations, options), paper.body.size() - QSizeF(0, _AROUND)
        if max(scale_in(Picture(whole), each) for each in (page, page.transposed())) >= _SMALLEST:
            return [Drawing.of("", Picture(whole))]
        parts = split(whole, page / _SMALLEST - QSizeF(0, _AROUND), lambda n: tr("Part {n}", n=n))
        drawings = []
        for number, part in enumerate(parts, 1):
            progress(number / len(parts))
            picture = Picture(scene_for(annotations, options, part))
            drawings.append(replace(Drawing.of(tr("Part {n}", n=number), picture), largest=0.75))
        return drawings
