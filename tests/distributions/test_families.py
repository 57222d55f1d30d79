import pytest
from pytest import approx

from decisiontree import FormulaError, Variable
from decisiontree.distributions.families import (
    Distribution,
    is_call,
    read_call,
    renamed_in_distribution,
    with_spread_named,
)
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


@pytest.mark.parametrize(
    "text",
    ["N(100, 225)", "n（100，15²）", "N(100, σ = 15)", "normal(100, σ² = 225)", "N(100, 15^2)"],
)
def test_the_textbooks_normal_takes_a_variance(text):
    assert read_call(text, Scope({})) == Distribution("normal", (100, 15))
    assert read_call(with_spread_named(text), Scope({})) == Distribution("normal", (100, 15))


def test_short_names_and_a_square_that_would_be_misread():
    assert read_call("Be(2, 8)", Scope({})) == Distribution("beta", (2, 8))
    assert is_call("Ga(2, 1)") and not is_call("exp(2)")
    with pytest.raises(FormulaError, match="N\\(μ, σ²\\)"):
        read_call("normal(100, 15²)", Scope({}))


def test_a_variable_is_renamed_beside_a_square():
    assert renamed_in_distribution("N(m, s²)", {"s": "t"}) == "N(m, t^2)"
    assert renamed_in_distribution("N(m, s²)", {"z": "t"}) == "N(m, s²)"
