"""Shown working comes out on a calculator."""

import pytest

from decisiontree import solve
from decisiontree.explain.working import working
from decisiontree.model.records import Display

from ..building import case


@pytest.mark.parametrize(
    "display", [Display(), Display(0), Display(3, "percent"), Display(ahead=True)]
)
@pytest.mark.parametrize("number", range(1, 15))
def test_each_line_adds_up(number, display):
    model = case(number)
    model.configure(display=display, utility=None)
    solution = solve(model)
    lines = [working(solution, place, ahead=display.ahead) for place in range(len(solution.tree))]
    sums = [line for line in lines if "+" in line and "…" not in line and line[:1] != "m"]
    for line in sums:
        spelled = line.translate(
            {ord(a): b for a, b in zip("−×,%", ("-", "*", "", "/100"), strict=True)}
        )
        left, right = spelled.split(" = ")
        assert abs(eval(left) - float(right)) <= 0.5001 * 10.0 ** -len(right.partition(".")[2]), (
            line
        )
    assert sums
