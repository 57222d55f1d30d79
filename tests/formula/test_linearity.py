import pytest

from decisiontree.formula.linearity import Dependence, dependence
from decisiontree.formula.parser import parse


@pytest.mark.parametrize(
    ("text", "nonlinear"),
    [
        ("a * b - c", ""), ("a / b", "b"), ("a * (a + b)", "a"), ("-a% + sum(b, c)", ""),
        ("if(a > 0, b, c)", "a"), ("npv(a, b, c)", "a"), ("max(a, b) * c", "ab"), ("a^2", "a"),
    ],
)  # fmt: skip
def test_the_names_in_which_a_formula_is_not_linear(text, nonlinear):
    found = dependence(parse(text).expression, lambda name: Dependence(frozenset([name])))
    assert found.nonlinear == set(nonlinear)
