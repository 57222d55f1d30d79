"""The analyses that offer no choices, and so are each a function of the solution."""

from collections.abc import Callable, Sequence
from functools import partial

from decisiontree import Solution
from decisiontree.analysis.flexibility import flexibilities
from decisiontree.analysis.swings import swings
from decisiontree.common.progress import Progress
from decisiontree.explain.answers import recommendation_findings
from decisiontree.explain.findings import Block
from decisiontree.explain.flexibility import flexibility_findings
from decisiontree.explain.plan_findings import plan_in_brief
from decisiontree.explain.swings import swing_findings

from ..document.document import Document
from .analysis import Analysis, Job

Finder = Callable[[Solution, Progress], Sequence[Block]]


class PlainPanel(Analysis):
    def __init__(self, document: Document, find: Finder) -> None:
        super().__init__(document)
        self._find = find
        self.arrange()

    def prepare(self) -> Job:
        return partial(self._find, self.sound_solution())


def recommendation(document: Document) -> Analysis:
    return PlainPanel(document, lambda solution, _: recommendation_findings(solution))


def plan(document: Document) -> Analysis:
    return PlainPanel(document, lambda solution, _: plan_in_brief(solution))


def flexibility(document: Document) -> Analysis:
    def find(solution: Solution, progress: Progress) -> Sequence[Block]:
        return flexibility_findings(solution, *flexibilities(solution, progress))

    return PlainPanel(document, find)


def tornado_of_uncertainties(document: Document) -> Analysis:
    def find(solution: Solution, progress: Progress) -> Sequence[Block]:
        return swing_findings(solution, swings(solution, progress))

    return PlainPanel(document, find)
