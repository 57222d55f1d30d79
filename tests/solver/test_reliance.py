"""A variable is drawn only where its mean would not do."""

import pytest
from pytest import approx

from decisiontree import Utility

from ..building import build, decision, end, gamble, uncertain
from .worth import worth


def test_sums_and_products_of_different_variables_are_exact():
    solution = worth(
        "(x - y) * z / 2", x="lognormal(9, 20)", y="pareto(1.5, 1)", z="pert(0, 3, 12)"
    )
    assert solution.value == approx((9 - 3) * 4 / 2, rel=1e-12)


@pytest.mark.parametrize(
    ("fields", "drawn"),
    [
        ({"win": "2 * x"}, False),
        ({"win": "x * x"}, True),
        ({"win": "square"}, True),
        ({"p": "x"}, True),
        ({"win": "x", "utility": Utility("exponential", 9)}, True),
        ({"win": "x", "criterion": "worst"}, False),
    ],
)
def test_what_needs_draws(fields, drawn):
    model = gamble(variables={"x": 0.5, "square": "x^2"}, **fields)
    assert (uncertain(model, x="uniform(0, 1)").draws > 1) == drawn


def test_a_branch_can_make_a_name_depend_on_the_draw():
    model = build(decision("", end("go", "x * y", set={"y": "x"})), {"x": 0, "y": 1})
    assert uncertain(model, x="uniform(0, 3)").value == approx(3, rel=1e-5)


def test_the_dependence_is_followed_down_a_chain_of_variables():
    model = build(decision("", end("go", "c * c")), {"c": "b", "b": "a", "a": "x", "x": 0})
    assert uncertain(model, x="uniform(0, 3)").value == approx(3, rel=1e-5)
