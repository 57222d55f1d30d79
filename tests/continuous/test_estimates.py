import numpy as np
import pytest
from msgspec.structs import replace
from pytest import approx
from scipy import stats

from decisiontree.continuous.estimates import estimate
from decisiontree.continuous.summaries import interval
from decisiontree.model.studies import (
    EstimateStudy,
    Loss,
    Prior,
)

from .problems import SCOPE, Problem, seeded

LOSSES = [
    (Loss("squared"), "(y - d)^2", lambda x, y, d: (y - d) ** 2),
    (
        Loss("weighted", weight="1 / (1 + x^2)"),
        "(y - d)^2 / (1 + x^2)",
        lambda x, y, d: (y - d) ** 2 / (1 + x * x),
    ),
    (Loss("absolute"), "abs(y - d)", lambda x, y, d: abs(y - d)),
    (
        Loss("linear", too_low=3, too_high=0.5),
        "if(d < y, 3 * (y - d), (d - y) / 2)",
        lambda x, y, d: np.maximum(3 * (y - d), (d - y) / 2),
    ),
]


@pytest.mark.parametrize(("loss", "typed", "function"), LOSSES)
@pytest.mark.parametrize("of", ["", "exp(-x / 4)"])
@seeded(1)
def test_each_estimate_has_the_least_risk(likelihood, seed, of, loss, typed, function):
    problem = Problem(likelihood, seed)
    study = EstimateStudy(quantity=problem.quantity, loss=loss, of=of)
    found = estimate(study, SCOPE)
    for d in (found.value, found.value * 1.1):
        risk = problem.mean(
            lambda x, d=d: function(x, np.exp(-x / 4) if of else x, d), -4 * np.log(d) if of else d
        )
        assert found.risk_of(d) == approx(risk)
    searched = estimate(replace(study, loss=Loss("formula", formula=typed)), SCOPE)
    assert (found.value, found.risk) == approx((searched.value, searched.risk), rel=1e-5)


@seeded(2)
def test_the_mode_is_the_peak_of_the_density(likelihood, seed):
    problem = Problem(likelihood, seed)
    found = estimate(EstimateStudy(quantity=problem.quantity, loss=Loss("zero-one")), SCOPE)
    grid = np.linspace(*interval(found.target.posterior, 1 - 1e-6), 20_001)
    assert found.value == approx(grid[problem.joint(grid).argmax()], abs=grid[1] - grid[0])


def test_functions_that_turn_or_stretch_have_their_own_median_and_mode():
    standard = replace(Problem("normal", 0).quantity, prior=Prior("parameters", [0, 1]), data="")
    square = EstimateStudy(quantity=standard, loss=Loss("absolute"), of="x^2")
    assert estimate(square, SCOPE).value == approx(stats.chi2.median(1))
    growth = EstimateStudy(quantity=standard, loss=Loss("zero-one"), of="exp(x)")
    assert estimate(growth, SCOPE).value == approx(np.exp(-1), rel=1e-5)
