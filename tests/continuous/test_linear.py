import numpy as np
import pytest
from msgspec.structs import replace
from pytest import approx
from scipy import integrate, stats

from decisiontree.continuous.belief import revise
from decisiontree.continuous.linear import evsi_by_sample_size, solve_linear
from decisiontree.continuous.summaries import mean_of
from decisiontree.distributions.families import Distribution
from decisiontree.model.studies import (
    LinearAction,
    LinearStudy,
    Prior,
    Quantity,
    Sampling,
)

from .problems import LIKELIHOODS, SCOPE, Problem, seeded


def linear_study(problem, cut, **more):
    actions = (LinearAction("", 5 - 7 * cut, 9), LinearAction("", 5, 2))
    return LinearStudy(quantity=problem.quantity, actions=actions, **more)


@pytest.mark.parametrize(("sign", "pick"), [(1, np.max), (-1, np.min)])
@seeded(2)
def test_evpi_is_the_mean_gain_from_knowing_theta(likelihood, seed, sign, pick):
    problem = Problem(likelihood, seed)
    cut = problem.mean(lambda x: x) * (0.93, 1.1)[seed]
    found = solve_linear(linear_study(problem, cut), SCOPE, sign)

    def payoffs(x):
        return np.array([5 - 7 * cut + 9 * x, 5 + 2 * x])

    blind = pick(payoffs(problem.mean(lambda x: x)))
    assert found.lines.break_even == approx(cut)
    assert found.now.payoffs[found.now.best[0]] == approx(blind)
    informed = problem.mean(lambda x: pick(payoffs(x), axis=0), cut)
    assert found.now.evpi == approx(abs(informed - blind))
    before = problem.prior.expect(lambda x: x - cut, lb=cut) - max(0, problem.prior.mean() - cut)
    assert found.prior.evpi == approx(7 * before, abs=1e-7)


@seeded(2, LIKELIHOODS[:4])
def test_evsi_is_the_mean_gain_over_every_sample(likelihood, seed):
    problem = Problem(likelihood, seed)
    belief = revise(replace(problem.quantity, data=""), SCOPE)
    (a, b), mean = belief.prior.parameters, problem.prior.mean()
    cut = mean * (0.85, 1.1)[seed]
    found = evsi_by_sample_size(belief, cut, 40)
    for n in (1, 2, 7, 40):
        statistic = {
            "binomial": stats.betabinom(n, a, b),
            "poisson": stats.nbinom(a, b / (b + n)),
            "normal": stats.norm(a, np.sqrt(b * b + problem.quantity.sd**2 / n)),
            "exponential": stats.betaprime(n, a, scale=b),
        }[likelihood]

        def gain(t, n=n):
            after = Distribution(belief.prior.family, belief.pair.revise((a, b), n, t))
            return mean_of(after) - cut

        if belief.pair.counts:
            t = np.arange(n + 1 if likelihood == "binomial" else 5000)
            value = statistic.pmf(t) @ np.maximum(0, gain(t))
        else:
            t = np.linspace(*statistic.ppf([1e-12, 1 - 1e-12]), 400_001)
            value = integrate.trapezoid(statistic.pdf(t) * np.maximum(0, gain(t)), t)
        assert found[n - 1] == approx(value - max(0, mean - cut), abs=2e-5)


@seeded(3, LIKELIHOODS[:4])
def test_the_best_size_beats_every_other_that_could_pay(likelihood, seed):
    problem = Problem(likelihood, seed)
    study = linear_study(problem, problem.mean(lambda x: x) * 1.05)
    evpi = solve_linear(study, SCOPE).now.evpi
    fixed, unit = evpi / 20, evpi / (30, 900, 9000)[seed]
    found = solve_linear(replace(study, sampling=Sampling(fixed, unit)), SCOPE)
    sizes = np.arange(1, 9001)
    gains = (
        7 * evsi_by_sample_size(found.belief, found.lines.break_even, 9000) - fixed - unit * sizes
    )
    assert found.gain.answer()["best_n"] == np.argmax([0, *gains])


def test_the_search_goes_on_past_small_samples_that_are_worth_nothing():
    """No sample under 45 can take the mean of beta(200, 200) over 0.55."""
    study = LinearStudy(
        quantity=Quantity("binomial", Prior("parameters", [200, 200])),
        actions=(LinearAction("", -550_000, 1_000_000), LinearAction("", 0, 0)),
        sampling=Sampling(0, 0.05),
    )

    def net_gain(n):
        hits = np.arange(n + 1)
        gains = np.maximum(0, 1e6 * (200 + hits) / (400 + n) - 550_000)
        return stats.betabinom.pmf(hits, n, 200, 200) @ gains - 0.05 * n

    best = max(range(1, 2000), key=net_gain)
    assert solve_linear(study, SCOPE).gain.answer()["best_n"] == best
