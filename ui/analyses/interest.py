"""The answer that a student gets from printed tables of interest factors."""

from decisiontree.analysis.interest import has_factor, is_handwork
from decisiontree.common.text import tr
from decisiontree.explain.interest import table_findings

from ..document.document import Document
from ..widgets.controls import Choice
from .analysis import Analysis, Job
from .choices import titled


def has_factors(document: Document) -> bool:
    tree = document.tree
    if not is_handwork(tree):
        return False
    if tree.header.discount_rate and tree.has_time:
        return True
    return any(has_factor(node.payoff) for node in tree.records())


class FactorsPanel(Analysis):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.decimals = Choice(lambda _: self.refresh(), [(n, n) for n in "432"])
        self.arrange(titled((tr("Decimals in the tables"), self.decimals)))

    def prepare(self) -> Job:
        solution, decimals = self.sound_solution(), int(self.decimals.key)
        return lambda _: table_findings(solution, decimals)
