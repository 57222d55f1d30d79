import math

import numpy as np
from pytest import approx
from scipy import stats

from decisiontree.distributions.copula import Copula, joint_table, rank_correlation


def test_two_halves_agree_as_sheppards_formula_says():
    halves = np.array([0.5, 0.5])
    assert joint_table(halves, halves, math.asin(0.6))[0, 0] == approx(
        1 / 4 + math.asin(0.6) / (2 * math.pi)
    )


def test_a_table_is_that_of_the_bivariate_normal():
    first, second = np.array([0.2, 0.5, 0.3]), np.array([0.1, 0.0, 0.6, 0.3])
    table = joint_table(first, second, math.asin(-0.7))
    normal = stats.multivariate_normal(cov=[[1, -0.7], [-0.7, 1]])
    assert table[:2, :3].sum() == approx(normal.cdf(stats.norm.ppf([0.7, 0.7])), abs=1e-4)
    assert (table.sum(axis=1), table.sum(axis=0)) == (approx(first), approx(second))


def test_the_rank_correlation_is_spearmans_with_ties():
    counts = np.array([[5, 1, 0], [2, 7, 3], [1, 2, 9]])
    first, second = np.array([3.0, 1, 20]), np.array([0.0, 5, 5])
    pairs = np.repeat([(x, y) for x in first for y in second], counts.ravel(), axis=0)
    assert rank_correlation(counts / counts.sum(), first, second) == approx(
        stats.spearmanr(pairs).statistic
    )


def test_a_third_correlation_is_bounded_by_the_other_two():
    copula = Copula((("a", "b", 0.9), ("a", "c", 0.9), ("b", "c", 0.9)))
    r = 2 * math.sin(math.pi * 0.9 / 6)
    least = 6 / math.pi * math.asin((2 * r * r - 1) / 2)  # the angles between the scores add
    assert copula.reach("b", "c", 0.9) == approx((least, 1), abs=1e-6)
    assert not copula.with_pair("c", "b", 0).is_possible
