import numpy as np
import pytest
from pytest import approx
from scipy import stats

from decisiontree.solver.samples import Trials, log_counts, log_outcomes


@pytest.mark.parametrize(
    ("poisson", "lot", "known"),
    [
        (False, None, stats.binom(8, 0.25)),
        (False, 20.0, stats.hypergeom(20, 5, 8)),
        (True, None, stats.poisson(2)),
    ],
)
def test_counts_and_their_groups_have_the_standard_distributions(poisson, lot, known):
    trials = Trials(poisson, np.array([0.25]), lot)
    (chances,) = np.exp(log_counts(trials, 8))
    assert chances == approx(known.pmf(np.arange(len(chances))))
    (grouped,) = np.exp(log_outcomes(trials, 8, [1, 3]))
    assert grouped == approx([known.pmf(0), known.pmf([1, 2]).sum(), known.sf(2)])
