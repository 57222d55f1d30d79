import numpy as np
import pytest
from pytest import approx

from decisiontree.analysis.returns import rates_of_return


@pytest.mark.parametrize("seed", range(30))
def test_every_root_of_the_polynomial_is_found(seed):
    amounts = np.random.default_rng(seed).normal(size=3 + seed)
    roots = sorted(r.real - 1 for r in np.roots(amounts) if abs(r.imag) < 1e-9 and r.real > 0)
    assert rates_of_return(np.arange(len(amounts), dtype=float), amounts) == approx(roots)


@pytest.mark.parametrize(
    ("times", "amounts", "rates"),
    [
        ([0, 0.5], [-100, 110], [0.21]),
        ([0, 1, 2], [-100, 220, -121], [0.1]),  # it only touches 0
        ([0, 1, 2], [-1, 2.2001, -1.1 * 1.1001], [0.1, 0.1001]),
        ([0, 1, 2], [-100, 50, -100], []),
        ([0, 1], [5, 5], []),
        ([], [], []),
    ],
)
def test_awkward_flows(times, amounts, rates):
    assert rates_of_return(np.array(times, float), np.array(amounts, float)) == approx(rates)
