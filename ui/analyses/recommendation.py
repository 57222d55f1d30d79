"""The recommendation in full."""

from decisiontree.explain.answers import recommendation_findings

from ..document.document import Document
from .analysis import Analysis, Job


class RecommendationPanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.arrange()

    def prepare(self) -> Job:
        solution = self.sound_solution()
        return lambda _: recommendation_findings(solution)
