"""The fixed draws give a distribution's integrals closely, tails included."""

import pytest
from pytest import approx
from scipy import integrate, stats

from decisiontree.distributions.families import read_call
from decisiontree.formula.scope import Scope

from ..building import build, decision, end, uncertain
from .worth import worth


@pytest.mark.parametrize(
    "text",
    ["normal(3, 2)", "lognormal(4, 5)", "uniform(2, 8)", "triangular(0, 3, 9)", "pert(0, 3, 12)",
     "beta(0.5, 2)", "gamma(2, 0.5)", "pareto(3, 2)"],
)  # fmt: skip
def test_a_bent_payoff_matches_its_integral(text):
    frozen = read_call(text, Scope({})).frozen()
    strike = float(frozen.ppf(0.7))
    wanted = integrate.quad(frozen.sf, strike, frozen.support()[1])[0]
    assert worth(f"max(0, x - {strike!r})", x=text).value == approx(wanted, rel=1e-5)


def test_a_rare_step_in_a_tail_is_not_missed():
    found = worth("if(x > 4, -1e6, 0)", x="normal(0, 1)").value
    assert found == approx(-1e6 * stats.norm.sf(4), rel=0.04)


def test_several_bent_variables():
    found = worth("max(0, x + y + z)", x="normal(0, 1)", y="normal(0, 2)", z="normal(0, 2)").value
    assert found == approx(3 * stats.norm.pdf(0), rel=1e-3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("pareto(1, 2)", "no mean"), ("normal(y, 1)", "has one too"), ("normal(1)", "mean, sd")],
)
def test_a_distribution_that_gives_no_expectation_is_named(text, cause):
    (problem,) = worth("x + y", x=text, y="normal(0, 1)").problems
    assert (problem.variable, cause in problem.message) == ("x", True)


@pytest.mark.parametrize(("count", "beyond", "within"), [(2, 2, 0.05), (3, 1.5, 0.15)])
def test_a_disaster_that_takes_several_variables_at_once_is_not_missed(count, beyond, within):
    names = "xyz"[:count]
    payoff = f"and({', '.join(f'{name} > {beyond}' for name in names)})"
    found = worth(payoff, **dict.fromkeys(names, "normal(0, 1)")).value
    assert found == approx(stats.norm.sf(beyond) ** count, rel=within)


def test_beside_other_bent_variables_a_linear_payoff_is_still_exact():
    model = build(
        decision("", end("bent", "max(x, y)"), end("straight", "x - y")), {"x": 0, "y": 0}
    )
    solution = uncertain(model, x="lognormal(9, 20)", y="beta(0.5, 2)")
    assert solution["straight"].value == approx(8.8, rel=1e-12)
