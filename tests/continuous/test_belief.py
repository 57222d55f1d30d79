from msgspec.structs import replace
from pytest import approx

from decisiontree.continuous.belief import revise
from decisiontree.continuous.editing import carried_forward
from decisiontree.continuous.summaries import interval, mean_of, sd_of
from decisiontree.model.studies import (
    Summary,
)

from .problems import SCOPE, Problem, seeded


@seeded(3)
def test_the_posterior_is_prior_times_likelihood(likelihood, seed):
    problem = Problem(likelihood, seed)
    posterior = revise(problem.quantity, SCOPE).posterior
    mean, (low, high) = problem.mean(lambda x: x), interval(posterior, 0.9)
    assert mean_of(posterior) == approx(mean)
    assert sd_of(posterior) ** 2 == approx(problem.mean(lambda x: (x - mean) ** 2))
    assert problem.mean(lambda x: x < low, low) == approx(0.05)
    assert problem.mean(lambda x: x > high, high) == approx(0.05)


@seeded(1)
def test_data_in_two_steps_or_summarised_gives_the_same_posterior(likelihood, seed):
    whole = Problem(likelihood, seed).quantity
    belief, (first, rest) = revise(whole, SCOPE), whole.data.split(" ", 1)
    stepped = replace(carried_forward(replace(whole, data=first), SCOPE), data=rest)
    for other in (stepped, replace(whole, data=Summary(*belief.sample))):
        assert revise(other, SCOPE).posterior.parameters == approx(belief.posterior.parameters)
