from msgspec.structs import replace
from pytest import approx

from decisiontree.continuous.belief import revise
from decisiontree.model.studies import (
    Prior,
)

from .problems import SCOPE, Problem, seeded


@seeded(3)
def test_a_prior_is_recovered_from_its_moments_or_two_quantiles(likelihood, seed):
    problem = Problem(likelihood, seed)
    known, p, q = problem.prior, problem.rng.uniform(0.01, 0.4), problem.rng.uniform(0.5, 0.99)
    for prior in (
        Prior("moments", [known.mean(), known.std()]),
        Prior("quantiles", [q, known.ppf(q), p, known.ppf(p)]),
    ):
        found = revise(replace(problem.quantity, prior=prior), SCOPE).prior
        assert found.parameters == approx(problem.quantity.prior.values)
