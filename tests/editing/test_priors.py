"""Ways to give a prior, or a test."""

import pytest
from pytest import approx

from decisiontree import EditError, solve
from decisiontree.analysis.revision import revise
from decisiontree.editing import events, priors
from decisiontree.formula.scope import Scope

from ..building import example
from .trees import JOINT, LIKELIHOOD, PRIOR


def test_priors_from_counts_weights_and_odds():
    scope = Scope({})
    assert [scope.number(e) for e in priors.from_weights([1, "1+1", 5], scope)] == approx(
        [1 / 8, 1 / 4, 5 / 8]
    )
    assert priors.from_odds(["1：3", ""], scope) == ["1/4", "#"]
    with pytest.raises(EditError, match="all zero"):
        priors.from_weights([0, 0], scope)


def test_a_test_given_by_marginals_and_posteriors():
    model = example("boxes_1")
    events.set_sample(model, "test", None)
    priors.set_from_posteriors(model, "test", [0.65, "#"], [["1/13", "#"], ["4/7", "#"]])
    found = revise(solve(model), "state", "test")
    assert (*found.prior, *found.likelihood[:, 1]) == approx((0.25, 0.75, 0.8, 0.2))


def test_raiffas_posteriors_give_back_his_prior_and_likelihoods():
    marginal, number = JOINT.sum(axis=1), Scope({}).number
    posterior = (JOINT / marginal[:, None]).tolist()
    prior, table = priors.reversed_by_bayes(marginal.tolist(), posterior, Scope({}))
    assert list(map(number, prior)) == approx(PRIOR)
    assert [number(cell) for row in table for cell in row] == approx(LIKELIHOOD.ravel())
