"""The plan in brief."""

from decisiontree.explain.plan_findings import plan_in_brief

from ..document.document import Document
from .analysis import Analysis, Job


class PlanPanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.arrange()

    def prepare(self) -> Job:
        solution = self.sound_solution()
        return lambda _: plan_in_brief(solution)
