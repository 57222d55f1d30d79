import numpy as np
import pytest
from pytest import approx
from scipy import integrate, stats

from decisiontree.distributions.partial_means import STANDARD

SHAPES = {"lognorm": [0.7], "triang": [0.3], "beta": [2, 5], "gamma": [3], "pareto": [2.5]}


@pytest.mark.parametrize("name", STANDARD)
@pytest.mark.parametrize("chance", [0.2, 0.9])
def test_a_partial_mean_is_the_integral_of_the_quantile(name, chance):
    shapes = SHAPES.get(name, [])
    expected, _ = integrate.quad(getattr(stats, name)(*shapes).ppf, 0, chance)
    assert STANDARD[name].partial_mean(np.float64(chance), *shapes) == approx(expected)
