"""The options of a decision, in order."""

import pytest

from decisiontree import solve
from decisiontree.analysis.options import best_first, runner_up

from ..building import build, decision, end


@pytest.mark.parametrize(
    ("objective", "order", "second"),
    [("maximize", [2, 3, 1], (3, 5)), ("minimize", [1, 3, 2], (3, 3))],
)
def test_the_order_and_the_margin(objective, order, second):
    top = decision("", end("a", 1), end("b", 9), end("c", 4))
    solution = solve(build(top, objective=objective))
    assert (best_first(solution, [1, 2, 3]), runner_up(solution, 0)) == (order, second)


def test_a_forced_option_has_no_runner_up():
    assert runner_up(solve(build(decision("", end("a", 1, forced=True), end("b", 9)))), 0) is None
