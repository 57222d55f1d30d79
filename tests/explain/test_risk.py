"""Risk charts."""

import numpy as np
from pytest import approx
from scipy import stats

from decisiontree import solve
from decisiontree.explain.findings import Chart
from decisiontree.explain.risk import risk_findings

from ..building import example


def chart(model):
    return next(b for b in risk_findings(solve(model), 0) if isinstance(b, Chart))


def test_a_mark_stands_at_its_total():
    (deal,) = [
        each for each in chart(example("advice/drug_deal")).series if each.label == "Out-license"
    ]
    assert (deal.kind, deal.x[0], deal.y[0]) == ("stem", approx(45), approx(76))


def test_many_totals_are_counted_in_bands_that_hold_them():
    lease, plant = chart(example("advice/skewed_cost")).series
    assert (lease.x, lease.y) == ([15], [100])
    costs, cost = 130 - np.array(plant.x), stats.triang(1 / 7, 80, 140)
    wanted = cost.cdf(costs + plant.base / 2) - cost.cdf(costs - plant.base / 2)
    assert plant.y == approx(100 * wanted, abs=0.11)
