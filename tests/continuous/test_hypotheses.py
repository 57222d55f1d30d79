import numpy as np
import pytest
from msgspec.structs import replace
from pytest import approx

from decisiontree.continuous.hypotheses import decide
from decisiontree.model.studies import (
    HypothesisStudy,
    Summary,
)

from .problems import SCOPE, Problem, seeded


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
