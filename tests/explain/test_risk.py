"""Risk charts and tables."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from decisiontree import solve
from decisiontree.explain.findings import Chart
from decisiontree.explain.risk import attitude_findings, risk_findings

from ..building import LOG, build, decision, end, even, example, gamble, words
from .reading import figures, tables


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


@pytest.mark.parametrize(
    ("other", "said"),
    [
        ((1, 2), "“a” dominates “b” in the first"),
        ((0, 4), "“a” dominates “b” in the second"),
        ((0, 9), "No option dominates"),
    ],
)
def test_dominance_names_the_better_option_first(other, said):
    solution = solve(build(decision("", even("a", 1, 3), even("b", *other))))
    assert words(risk_findings(solution, 0)).startswith(said)


def test_the_statistics_of_a_gamble():
    found = figures(tables(risk_findings(solve(gamble(p=0.8))))[0])
    names = "Mean", "Standard deviation", "Worst case", "25th percentile", "Chance of a loss"
    assert [found[name][0] for name in names] == approx([70, 60, -50, 100, 0.2])


def test_each_option_has_its_mean_certainty_equivalent_and_premium():
    solution = solve(build(decision("", even("bet", 100, 400), end("sure", 220)), utility=LOG))
    (table,) = tables(attitude_findings(solution))
    assert figures(table) == {"bet": approx([250, 200, 50]), "sure": approx([220, 220, 0])}
    assert table.strong == {(1, 0)}


def test_the_cumulative_curve_runs_a_little_past_both_ends():
    (curve,) = risk_findings(solve(build(even("", 100, 200))))[-1].series
    assert (curve.x, curve.y) == (approx([94, 100, 200, 206]), approx([0, 50, 100, 100]))
