"""Zero-one loss with an ε, against a search over a fine grid."""

import numpy as np
import pytest
from scipy import stats

from decisiontree import DecisionTreeError
from decisiontree.continuous.estimates import estimate
from decisiontree.formula.scope import Scope
from decisiontree.model.studies import EstimateStudy, Loss, Prior, Quantity


def estimated(likelihood, parameters, epsilon, of=""):
    quantity = Quantity(likelihood, Prior("parameters", parameters))
    loss = Loss("zero-one", epsilon=epsilon)
    return estimate(EstimateStudy(quantity=quantity, loss=loss, of=of), Scope({}))


@pytest.mark.parametrize(
    ("likelihood", "parameters", "epsilon", "frozen"),
    [
        ("binomial", [3, 9], 0.1, stats.beta(3, 9)),
        ("binomial", [1.2, 9], 0.1, stats.beta(1.2, 9)),
        ("binomial", [9, 1], 0.1, stats.beta(9, 1)),
        ("binomial", [0.3, 0.6], 0.1, stats.beta(0.3, 0.6)),
        ("poisson", [3, 2], 0.7, stats.gamma(3, scale=0.5)),
        ("poisson", [0.5, 2], 0.7, stats.gamma(0.5, scale=0.5)),
        ("uniform", [3, 2], 0.5, stats.pareto(3, scale=2)),
        ("normal", [2, 1], 0.5, stats.norm(2, 1)),
    ],
)
def test_the_window_is_the_likeliest(likelihood, parameters, epsilon, frozen):
    d = np.linspace(0, 4, 40_001)
    inside = frozen.cdf(d + epsilon) - frozen.cdf(d - epsilon)
    found = estimated(likelihood, parameters, epsilon)
    assert found.value == pytest.approx(d[inside.argmax()], abs=2e-4)
    assert found.risk == pytest.approx(1 - inside.max(), abs=1e-4)


def test_a_gamma_has_a_closed_form():
    """Equal densities at d ± ε give d = ε·coth(λε / (α − 1))."""
    assert estimated("poisson", [3, 2], 0.7).value == pytest.approx(0.7 / np.tanh(0.7), rel=1e-12)


def test_a_falling_function_of_theta():
    y = np.linspace(0.06, 0.94, 88_001)
    below = stats.gamma(5, scale=1 / 500).cdf
    inside = below(-np.log(y - 0.05) / 50) - below(-np.log(y + 0.05) / 50)
    found = estimated("exponential", [5, 500], 0.05, "exp(-50 * θ)")
    assert found.value == pytest.approx(y[inside.argmax()], abs=2e-5)
    assert found.risk == pytest.approx(1 - inside.max(), abs=1e-7)


def test_a_level_density_has_no_best_window_unless_it_covers_all():
    assert estimated("binomial", [1, 1], 0.5).risk == 0
    with pytest.raises(DecisionTreeError, match="no single mode"):
        estimated("binomial", [1, 1], 0.1)
