import numpy as np
from pytest import approx
from scipy import optimize

from decisiontree.continuous.vectors import estimate_vector
from decisiontree.model.studies import (
    VectorStudy,
)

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
