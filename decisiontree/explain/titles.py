"""What a model's values are called."""

from ..common.text import tr
from ..model.records import Header
from ..solver.solution import Solution


def value_title(solution: Solution) -> str:
    """What the value of a node is called in this model."""
    header = solution.tree.header
    if header.criterion != "expected":
        return tr("Worst case") if header.criterion == "worst" else tr("Best case")
    if header.utility:
        return tr("Certainty equivalent")
    return mean_title(header)


def mean_title(header: Header) -> str:
    return tr("Expected cost") if header.sign < 0 else tr("Expected value")


def payoff_title(header: Header) -> str:
    return tr("Cost") if header.sign < 0 else tr("Payoff")
