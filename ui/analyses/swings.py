"""The tornado of uncertainties."""

from decisiontree.analysis.swings import swings
from decisiontree.explain.swings import swing_findings

from ..document.document import Document
from .analysis import Analysis, Job


class SwingsPanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.arrange()

    def prepare(self) -> Job:
        solution = self.sound_solution()
        return lambda progress: swing_findings(solution, swings(solution, progress))
