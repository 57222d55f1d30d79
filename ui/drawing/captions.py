"""All the text of a tree: a Column for each kind, indexed by row of the outline."""

from decisiontree.analysis.annotation import Annotations
from decisiontree.explain.numerals import node_numerals
from decisiontree.model.records import Display
from decisiontree.solver.grouping import Grouping

from .captioner import Captioner
from .visible import VisibleTree


class Captions:
    def __init__(
        self,
        annotations: Annotations,
        display: Display,
        visible: VisibleTree,
        grouping: Grouping,
        *,
        editing: bool,
        worths: bool,
    ) -> None:
        captioner = Captioner(annotations, display, visible)
        self.label, self.probability = captioner.labels(), captioner.probabilities()
        self.payoff, self.under_branch = captioner.amounts.payoffs(), captioner.under_branches()
        self.outcome, self.yearly = captioner.amounts.outcomes(), captioner.amounts.yearly()
        self.name, self.value = captioner.names(), captioner.values()
        self.under_node = captioner.under_nodes(editing=editing, worths=worths)
        self.total, self.reach = captioner.totals(), captioner.reaches()
        self.terms = captioner.terms
        self.numerals = (
            node_numerals(annotations.solution.tree, grouping) if display.textbook else {}
        )
