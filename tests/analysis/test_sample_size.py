"""The best size of a sample, against the course and scipy."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from decisiontree import Sample, solve
from decisiontree.analysis.net_gain import Costs
from decisiontree.analysis.normal_form import decision_rules
from decisiontree.analysis.sample_size import best_sample, stated_costs
from decisiontree.editing import events
from decisiontree.editing.sampling import put_sample

from ..building import example
from .course import at_untested


def test_lot_inspection():
    solution, place = at_untested(example("lot_inspection"))
    rules = decision_rules(solution, place, "state", "test")
    assert -rules.revision.posterior @ rules.table.gains[1] == approx(
        [90.77, 110.58, 131.94], abs=5e-3
    )
    plan = best_sample(solution, place, "test", Costs(0, 0.1))
    assert (plan.evpi, plan.curve.evsi[2], plan.size) == (approx(16.25), approx(1.659375), 38)
    engs = plan.curve.engs
    assert [n for n in range(1, 62) if engs[n - 1] < engs[n] > engs[n + 1]] == [
        6,
        17,
        27,
        38,
        48,
        59,
    ]
    assert best_sample(solution, place, "test", Costs(20, 0.1)).size == 0


@pytest.mark.parametrize(
    ("sample", "pmf"),
    [
        (Sample("binomial", 1, [0.05, 0.1, 0.15]), lambda x, n, p: stats.binom.pmf(x, n, p)),
        (
            Sample("hypergeometric", 1, [0.05, 0.1, 0.15], 200),
            lambda x, n, p: stats.hypergeom.pmf(x, 200, round(200 * p), n),
        ),
        (
            Sample("poisson", 1, [0.05, 0.1, 0.15], cuts=[1]),
            lambda x, n, p: stats.poisson.pmf(x, n * p),
        ),
    ],
)
def test_the_best_sample_follows_scipy_and_goes_into_the_tree(sample, pmf):
    model = example("lot_inspection")
    events.set_sample(model, "test", sample)
    plan = best_sample(*at_untested(model), "test", Costs(0.5, 0.1))

    def net_gain(n):
        joint = np.array(
            [w * pmf(np.arange(200), n, p) for w, p in [(0.6, 0.05), (0.3, 0.1), (0.1, 0.15)]]
        )
        return (
            93.75
            - np.minimum(100 * joint.sum(axis=0), [62.5, 125, 187.5] @ joint).sum()
            - 0.5
            - 0.1 * n
        )

    assert plan.size == max(range(1, 158), key=net_gain)
    put_sample(model, "untested", "test", plan.size, 0.5 + 0.1 * plan.size)
    assert solve(model).value == approx(93.75 - net_gain(plan.size))


def test_the_lot_is_shipped_up_to_three_defects_in_38():
    solution, place = at_untested(example("lot_inspection"))
    plan = best_sample(solution, place, "test", Costs(0, 0.1))
    priors, rates = np.array([0.6, 0.3, 0.1]), np.array([0.05, 0.1, 0.15])
    joints = (priors * stats.binom.pmf(count, 38, rates) for count in range(39))
    first = next(n for n, joint in enumerate(joints) if joint @ (1250 * rates - 100) > 0)
    assert plan.cuts == [first] == [4]
    assert list(map(solution.tree.label, plan.actions)) == ["ship", "inspect all"]


def test_a_cost_that_is_given_replaces_the_one_saved_with_the_sample():
    model = example("lot_inspection")
    events.set_sample(
        model, "test", Sample("binomial", 2, [0.05, 0.1, 0.15], fixed_cost=3, unit_cost=2)
    )
    assert stated_costs(solve(model), "test", unit=0) == Costs(3, 0)


def test_the_search_goes_on_until_no_larger_sample_can_win():
    plan = best_sample(*at_untested(example("lot_inspection")), "test", Costs(3, 0.1))
    assert plan.size == 38
    assert plan.evpi - plan.curve.costs.of(plan.curve.sizes)[-1] <= plan.curve.engs.max()
    assert len(plan.curve.sizes) == 3 * 38 + 1  # for the chart
