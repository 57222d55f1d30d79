import numpy as np
import pytest
from msgspec.structs import replace
from pytest import approx
from scipy import optimize, stats

from decisiontree import DecisionTreeError, Header
from decisiontree.continuous.studies import work_out
from decisiontree.continuous.vectors import estimate_vector
from decisiontree.model.studies import Prior, Quantity, VectorStudy

from .problems import LIKELIHOODS, SCOPE, Problem


def test_the_mean_vector_has_the_least_quadratic_risk():
    problems, matrix = [Problem(each, 0) for each in LIKELIHOODS[:2]], [[4, -1.5], [-1.5, 1]]
    means = np.array([each.mean(lambda x: x) for each in problems])
    moments = np.outer(means, means)
    np.fill_diagonal(moments, [each.mean(np.square) for each in problems])
    best = optimize.minimize(
        lambda d: (matrix * (np.outer(d, d - 2 * means) + moments)).sum(), [0, 0], tol=1e-10
    )
    study = VectorStudy(quantities=[each.quantity for each in problems], matrix=matrix)
    found = estimate_vector(study, SCOPE)
    assert [*found.values, found.risks.sum()] == approx([*best.x, best.fun], rel=1e-5)


def test_correlated_means_agree_with_conditioning_a_joint_normal():
    """Only θ₁ is measured. θ₂ moves by its covariance with x̄, over the variance of x̄."""
    first = Quantity("normal", Prior("written", written="N(10, 4)"), sd=2, data="12 14")
    second = Quantity("normal", Prior("parameters", [50, 5]))
    study = VectorStudy(
        quantities=[first, second],
        matrix=[[2, 1], [1, 3]],
        joint="correlated",
        correlations=[[1, 0.6], [0.6, 1]],
    )
    found = estimate_vector(study, SCOPE)
    assert found.values == approx([10 + 4 / 6 * 3, 50 + 6 / 6 * 3])
    variances, covariance = (4 - 16 / 6, 25 - 36 / 6), 6 - 24 / 6
    assert found.risks.sum() == approx(2 * variances[0] + 3 * variances[1] + 2 * covariance)
    assert work_out(study, Header()).findings()
    share = Quantity("binomial", Prior("flat"))
    with pytest.raises(DecisionTreeError, match="θ2: only a mean"):
        estimate_vector(replace(study, quantities=[first, share]), SCOPE)


def test_shares_agree_with_scipys_dirichlet():
    matrix = np.array([[2, 1, 0], [1, 3, 0], [0, 0, 1]])
    study = VectorStudy(
        quantities=[Quantity("binomial", Prior("flat"))] * 3,
        matrix=matrix.tolist(),
        joint="shares",
        shares=[(1, 5), (2, 3), (1, "")],
    )
    found, posterior = estimate_vector(study, SCOPE), stats.dirichlet([6, 5, 1])
    assert found.values == approx(posterior.mean())
    assert found.risks.sum() == approx(np.trace(matrix @ posterior.cov()))
    assert work_out(study, Header()).findings()
