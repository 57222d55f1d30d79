import pytest
from pytest import approx

from decisiontree import FormulaError, Variable
from decisiontree.distributions.families import is_call, read_call
from decisiontree.formula.scope import Scope


@pytest.mark.parametrize(
    ("text", "mean", "variance"),
    [
        ("normal(m, max(1, 2))", 3, 4), ("lognormal(3, 2)", 3, 4), ("uniform(1, 7)", 4, 3),
        ("triangular(0, 0, 6)", 2, 2), ("pert(0, 1, 8)", 2, 12 / 7), ("beta(2, 3)", 0.4, 0.04),
        ("gamma(8, 2)", 4, 2), ("pareto(3, 2)", 3, 3), ("uniform(100,400)", 250, 7500),
    ],
)  # fmt: skip
def test_each_family_has_its_textbook_moments(text, mean, variance):
    found = read_call(text, Scope({"m": Variable(3)}))
    assert is_call(text)
    assert (found.mean(), *found.frozen().stats()) == approx((mean, mean, variance))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("log-normal(1, 2)", "one of"), ("normal(1)", "mean, sd"), ("normal(1, 0)", "sd > 0"),
        ("normal(1, 2", "write it as"), ("normal(1 2, 3)", "missing before"),
    ],
)  # fmt: skip
def test_a_fault_is_named(text, words):
    with pytest.raises(FormulaError, match=words):
        read_call(text, Scope({}))
