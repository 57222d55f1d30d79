"""Each closed form against numerical integration or minimisation."""

import numpy as np
import pytest
from msgspec.structs import replace
from pytest import approx
from scipy import integrate, optimize, stats

from decisiontree.continuous.actions import compare_actions
from decisiontree.continuous.belief import revise
from decisiontree.continuous.editing import carried_forward
from decisiontree.continuous.estimates import estimate
from decisiontree.continuous.hypotheses import decide
from decisiontree.continuous.linear import sample_values, solve_linear
from decisiontree.continuous.summaries import interval, mean_of, sd_of
from decisiontree.continuous.vectors import estimate_vector
from decisiontree.distributions.families import Distribution
from decisiontree.model.studies import (
    ActionsStudy,
    EstimateStudy,
    HypothesisStudy,
    LinearAction,
    LinearStudy,
    Loss,
    LossAction,
    Prior,
    Sampling,
    Summary,
    VectorStudy,
)

from .drawing import LIKELIHOODS, SCOPE, Problem, seeded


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


LOSSES = [
    (Loss("squared"), "(y - d)^2", lambda x, y, d: (y - d) ** 2),
    (
        Loss("weighted", weight="1 / (1 + x^2)"),
        "(y - d)^2 / (1 + x^2)",
        lambda x, y, d: (y - d) ** 2 / (1 + x * x),
    ),
    (Loss("absolute"), "abs(y - d)", lambda x, y, d: abs(y - d)),
    (
        Loss("linear", too_low=3, too_high=0.5),
        "if(d < y, 3 * (y - d), (d - y) / 2)",
        lambda x, y, d: np.maximum(3 * (y - d), (d - y) / 2),
    ),
]


@pytest.mark.parametrize(("loss", "typed", "function"), LOSSES)
@pytest.mark.parametrize("of", ["", "exp(-x / 4)"])
@seeded(1)
def test_each_estimate_has_the_least_risk(likelihood, seed, of, loss, typed, function):
    problem = Problem(likelihood, seed)
    study = EstimateStudy(quantity=problem.quantity, loss=loss, of=of)
    found = estimate(study, SCOPE)
    for d in (found.value, found.value * 1.1):
        risk = problem.mean(
            lambda x, d=d: function(x, np.exp(-x / 4) if of else x, d), -4 * np.log(d) if of else d
        )
        assert found.risk_of(d) == approx(risk)
    searched = estimate(replace(study, loss=Loss("formula", formula=typed)), SCOPE)
    assert (found.value, found.risk) == approx((searched.value, searched.risk), rel=1e-5)


@seeded(2)
def test_the_mode_is_the_peak_of_the_density(likelihood, seed):
    problem = Problem(likelihood, seed)
    found = estimate(EstimateStudy(quantity=problem.quantity, loss=Loss("zero-one")), SCOPE)
    grid = np.linspace(*interval(found.target.posterior, 1 - 1e-6), 20_001)
    assert found.value == approx(grid[problem.joint(grid).argmax()], abs=grid[1] - grid[0])


def test_functions_that_turn_or_stretch_have_their_own_median_and_mode():
    standard = replace(Problem("normal", 0).quantity, prior=Prior("parameters", [0, 1]), data="")
    square = EstimateStudy(quantity=standard, loss=Loss("absolute"), of="x^2")
    assert estimate(square, SCOPE).value == approx(stats.chi2.median(1))
    growth = EstimateStudy(quantity=standard, loss=Loss("zero-one"), of="exp(x)")
    assert estimate(growth, SCOPE).value == approx(np.exp(-1), rel=1e-5)


def test_the_mean_vector_has_the_least_quadratic_risk():
    problems, matrix = [Problem(each, 0) for each in LIKELIHOODS[:2]], [[4, -1.5], [-1.5, 1]]
    means = np.array([each.mean(lambda x: x) for each in problems])
    moments = np.outer(means, means)
    np.fill_diagonal(moments, [each.mean(np.square) for each in problems])
    best = optimize.minimize(
        lambda d: (matrix * (np.outer(d, d - 2 * means) + moments)).sum(), [0, 0], tol=1e-10
    )
    study = VectorStudy(quantities=[each.quantity for each in problems], matrix=matrix)
    found = estimate_vector(study, SCOPE)
    assert [*found.values, found.risks.sum()] == approx([*best.x, best.fun], rel=1e-5)


@pytest.mark.parametrize("null", ["at_most", "at_least", "between", "equal", "simple"])
@seeded(2)
def test_a_test_follows_bayes_and_its_region_holds_the_data_that_rejects(likelihood, seed, null):
    problem = Problem(likelihood, seed)
    a, b = problem.prior.ppf([0.4, 0.99]).tolist()
    values = {"between": [a, b], "simple": [b, a]}.get(null, [b if null == "equal" else a])
    k0 = problem.rng.uniform(0.5, 2)
    study = HypothesisStudy(
        quantity=problem.quantity, null=null, values=values, chance=0.6, wrong_accept=k0
    )
    verdict = decide(study, SCOPE)
    if null in ("equal", "simple"):
        at_a, at_b = (problem.joint(x) / problem.prior.pdf(x) for x in (a, b))
        other = at_a if null == "simple" else problem.integral(np.ones_like)
        chance = 0.6 * at_b / (0.6 * at_b + 0.4 * other)
    else:
        low, high = {"at_most": (-np.inf, a), "at_least": (a, np.inf), "between": (a, b)}[null]
        chance = problem.mean(lambda x: (low <= x) & (x <= high), a, b)
    assert verdict.after == approx((chance, 1 - chance), abs=1e-8)
    assert verdict.reject == (k0 * (1 - chance) > chance)

    region, (n, seen), counts = verdict.region, verdict.sample, verdict.pair.counts
    edges = [edge for edge in (region.below, region.above) if edge is not None]
    near = [e + step * (1 if counts else 1e-6) for e in edges for step in (-1, 1)] + edges * counts
    low, high = verdict.pair.statistics(n)
    for t in (seen, seen // 3, seen * 3, *near):
        if low <= t <= (b if (likelihood, null) == ("uniform", "simple") else high):
            below = region.below is not None and t <= region.below
            above = region.above is not None and t >= region.above
            other = replace(study, quantity=replace(problem.quantity, data=Summary(n, t)))
            assert decide(other, SCOPE).reject == (region.always or below or above)


@seeded(2)
def test_each_action_has_the_mean_of_its_loss(likelihood, seed):
    problem = Problem(likelihood, seed)
    c = float(problem.mean(lambda x: x))
    losses = {
        f"if(x > {c} * 1.07, 5, 1)": lambda x: np.where(x > c * 1.07, 5, 1),
        f"max(0, {c} - x)": lambda x: np.maximum(0, c - x),
        f"{c} < x < {c + 1e-5}": lambda x: (c < x) & (x < c + 1e-5),
    }
    actions = [LossAction("", text) for text in losses]
    found = compare_actions(ActionsStudy(quantity=problem.quantity, actions=actions), SCOPE)
    risks = [problem.mean(loss, c, c * 1.07, c + 1e-5) for loss in losses.values()]
    assert found.risks == approx(risks)
    assert found.best == [np.argmin(risks)]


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
    found = sample_values(belief, cut, 40)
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
    gains = 7 * sample_values(found.belief, found.lines.break_even, 9000) - fixed - unit * sizes
    assert found.gain.answer()["best_n"] == np.argmax([0, *gains])
