import pytest
from pytest import approx

from decisiontree.formula.scope import Scope


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("npv(10%, 110, 121)", 200), ("annuity(100%, 2)", 0.75), ("annuity(1e-18, 7)", 7),
        ("discount(100%, 3)", 0.125), ("mod(-7, 3)", 2), ("round(1250, -2)", 1300),
        ("ceiling(-1.5)", -1), ("trunc(-1.5)", -1), ("median(9, 1, 2, 4)", 3),
        ("average(1, 2, 6)", 3), ("factorial(5)", 120), ("or(0, -2)", 1), ("and(3, 0)", 0),
    ],
)  # fmt: skip
def test_values_that_can_be_worked_on_paper(text, value):
    assert Scope({}).number(text) == approx(value)
