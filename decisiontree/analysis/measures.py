"""Which way a further measure counts."""

from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..solver.solution import Solution


def require_measure(solution: Solution, name: str) -> None:
    if name not in solution.tree.header.measures:
        raise DecisionTreeError(tr("There is no measure “{name}”.", name=name))


def direction_of(solution: Solution, name: str) -> float:
    """1 if more of the measure is better, and -1 if less. 0 if neither is said or priced."""
    header = solution.tree.header
    if not name:  # money
        return header.sign
    require_measure(solution, name)
    if better := header.measures[name].better:
        return 1 if better == "more" else -1
    worth = header.sign * solution.scope.number_or_nan(header.measures[name].price)
    return (worth > 0) - (worth < 0)
