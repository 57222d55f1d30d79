import numpy as np
import pytest
from pytest import approx

from decisiontree import FormulaError, Variable
from decisiontree.formula.finance import irr, pmt
from decisiontree.formula.scope import ScenarioScope, Scope


def test_the_rate_is_a_root_of_the_polynomial_in_every_scenario():
    rng = np.random.default_rng(1)
    flows = np.vstack([-(10 ** rng.uniform(0, 5, 200)), rng.uniform(0, 100, (6, 200))])
    for column, rate in zip(flows.T, irr(flows), strict=True):
        (root,) = [r.real for r in np.roots(column) if abs(r.imag) < 1e-9 and r.real > 0]
        assert rate == approx(root - 1)


def test_the_guess_picks_among_the_oil_pumps_two_rates():
    assert irr(np.array([-1600, 10_000, -10_000]), np.array([0.1, 3])) == approx([0.25, 4])


def test_payments_settle_the_loan():
    for at_start in (0, 1):
        payment, owed = pmt(0.05, 4, 1000, -200, at_start), 1000
        for _ in range(4):
            owed = (owed + payment * at_start) * 1.05 + payment * (1 - at_start)
        assert owed == approx(200)
    assert pmt(0, 4, 1000) == -250


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("irr(-100, 0, 121)", 0.1),
        ("lookup(499; 0, 12; 500, 10)", 12),
        ("lookup(0.1 + 0.2; 0, 12; 0.3, 10)", 10),
        ("interpolate(3; 1, 10; 5, 30; 6, 0)", 20),
        ("interpolate(9; 1, 10; 5, 30)", 30),
        ("choose(2, 5, 6, 7)", 6),
    ],
)
def test_in_a_formula(formula, value):
    assert Scope({}).number(formula) == approx(value)


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("irr(-100, 50, -100)", "no rate"),
        ("lookup(-1; 0, 12)", "first key"),
        ("lookup(1; 2, 12; 0, 5)", "must rise"),
        ("lookup(1; 0, 12; 5)", "write it as"),
        ("choose(3, 1, 2)", "1 to 2"),
    ],
)
def test_a_formula_with_no_value_names_the_cause(formula, cause):
    with pytest.raises(FormulaError, match=cause):
        Scope({}).number(formula)


def test_only_the_scenarios_without_a_rate_have_no_value():
    scope = ScenarioScope({"x": Variable(1)}, {"x": np.array([110.0, -5])})
    assert scope.value("irr(-100, x)") == approx([0.1, np.nan], nan_ok=True)
