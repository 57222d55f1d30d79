"""Standard errors, against scipy."""

import numpy as np
from pytest import approx
from scipy import stats

from decisiontree.analysis.standard_errors import SimulatedFigure, from_folds, mean_of

VALUES = np.array([2.0, 4, 4, 5, 9])


def test_equal_weights_give_the_usual_standard_error():
    assert mean_of(VALUES) == approx((4.8, stats.sem(VALUES)))
    assert mean_of(np.full(7, 0.1)) == (0.1, 0)


def test_a_value_of_no_weight_is_ignored():
    assert mean_of(np.array([1, 5, np.nan]), np.array([3.0, 1, 0])).value == 2


def test_the_figure_is_that_of_all_the_draws_and_its_error_that_of_the_folds():
    assert from_folds(np.r_[5, VALUES]) == approx((5, stats.sem(VALUES)))


def test_a_figure_is_clearly_positive_beyond_two_errors():
    assert [SimulatedFigure(x, 1).is_clearly_positive for x in (1.9, 2.1)] == [False, True]
