"""Each case's answer, by direct arithmetic or a few bare lines."""

from functools import cache
from itertools import pairwise, product

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from decisiontree import load, solve
from decisiontree.editing.lookalikes import open_questions
from ui.common.resources import RESOURCES


def slices(distribution, count):
    edges = distribution.ppf(np.linspace(0, 1, count + 1))
    return np.array([count * distribution.expect(lb=a, ub=b) for a, b in pairwise(edges)])


def small_plant():
    def profit(capacity, volume, margin, years):
        return min(capacity, volume) * margin / 1000 * sum(1.09**-year for year in years)

    total, odds, later = -110, [0.3, 0.4, 0.3], range(4, 11)
    for (volume, p), (price, q) in product(
        zip([60, 100, 150], odds, strict=True), zip([740, 900, 1050], odds, strict=True)
    ):
        hold, expand = (profit(size, 1.4 * volume, price - 569, later) for size in (80, 140))
        early = profit(80, volume, price - 560, range(1, 4))
        total += p * q * (early + max(hold, expand - 110 / 1.09**3))
    return total


@cache
def mine(quarters=0, rises=0):
    if quarters > 16:
        return 0
    waiting = 0.48 * mine(quarters + 1, rises + 1) + 0.52 * mine(quarters + 1, rises - 1)
    return max(200 * 1.15**rises - 180, waiting / 1.1**0.25)


def wells(weights, left):
    values = [0]
    for cost, pays, chances in left:
        oil, rest = weights * chances, left - {(cost, pays, chances)}
        onward = wells(oil, rest) + wells(weights - oil, rest)
        values.append(pays * oil.sum() - cost * weights.sum() + onward)
    return max(values)


def press():
    good = worn = bad = 0
    for _ in range(12):
        good, worn, bad = (
            (10 + 0.65 * good + 0.35 * worn) / 1.08,
            (16 + 0.6 * worn + 0.4 * bad) / 1.08,
            (26 + 0.7 * bad + 0.3 * (70 + good)) / 1.08,
        )
        worn, bad = min(worn, 40 + good), min(bad, 40 + good)
    return worn


@cache
def lot(good, bad):
    rates = np.array([0.05, 0.1, 0.15])
    weights = [0.6, 0.3, 0.1] * rates**bad * (1 - rates) ** good
    rate = weights @ rates / weights.sum()
    if good + bad == 60:
        return min(100, 1250 * rate)
    return min(100, 1250 * rate, 0.1 + rate * lot(good, bad + 1) + (1 - rate) * lot(good + 1, bad))


def small_cold_store():
    total, odds = 0, [0.3, 0.4, 0.3]
    levels = [6, 10, 16], [220, 250, 280], [0.09, 0.12, 0.18]
    for (demand, p), (fee, q), (power, r) in product(*(zip(x, odds, strict=True) for x in levels)):
        margins = np.minimum(10, demand * 1.04 ** np.arange(10)) * fee - 3000 * power - 450
        flows = margins - 0.25 * np.maximum(0, margins - 630)
        total += p * q * r * (flows @ 1.09 ** -np.arange(1, 11) + 2700 / 1.09**10 - 9000)
    return total


WELLS = {(20, 45, (0.8, 0.1)), (25, 60, (0.7, 0.15)), (25, 70, (0.6, 0.1)), (45, 130, (0.6, 0.05))}
EARLY = sum(1.08**-year for year in range(1, 4))
LATE = sum(1.08**-year for year in range(4, 11))
EXPANDED = (0.9 * 210 - 0.1 * 40) * LATE - 400 / 1.08**3
SALES = sum(min(1, year / 4) / 1.1 ** (5 + year) for year in range(1, 13))
PHASE_III = 90 / 1.1**3 + 140 / 1.1**4 + 120 / 1.1**5
FIRST_FIVE, NEXT_TEN = (sum(1.06**-year for year in years) for years in (range(1, 6), range(6, 16)))
REFITTED = 55 / 1.06**5 + 9 * NEXT_TEN + 0.08 * 40
ANSWERS = {
    "drug_licence": -40 + 0.2 * (0.7 * 0.5 * (60 + 200 + 330) * SALES - PHASE_III),
    "cost_against_carbon": 30
    + sum(
        chance * (gas * FIRST_FIVE + 0.08 * 100 + min(REFITTED, gas * NEXT_TEN + 0.08 * 200))
        for chance, gas in ((0.3, 7), (0.4, 11), (0.3, 19))
    ),
    "cold_store": small_cold_store(),
    "new_product": 2.31,
    "lot_inspection": 93.75 - 1.659375,
    "machine": 0.32 + 0.105 + 0.105 + 0.245,
    "boxes": 0.88,
    "oil_drilling": 22.5,
    "plant_expansion": -300 + 0.7 * (90 * EARLY + EXPANDED) + 0.3 * 60 * (EARLY + LATE),
    "staged_research": -2 + 0.4 * (-8 + 0.7 * (0.4 * 50 + 0.6 * 15)),
    "sealed_bid": 0.65 * (500 - 400),
    "settle_or_litigate": -120 + 0.6 * (0.3 * 1600 + 0.7 * 700) + 0.4 * (0.2 * 700 - 60),
    "make_or_buy": 200 + 6 * (0.3 * 20 + 0.5 * 40 + 0.2 * 80),
    "due_diligence": -1.5 + 0.75 * 0.9 * 15 - 0.25 * 0.2 * 25,
    "flood_insurance": 9 + 0.01 * 2000,
    "seasonal_order": 0.3 * (100 * 40 - 100 * 30) + 0.7 * 200 * 40,
    "land_option": -1 + 0.45 * 8,
    "market_share": 1000 * 18 / 60 - 260,
    "reliability": 900 * (1 - np.exp(-50 * slices(stats.gamma(5, scale=1 / 500), 3)).mean()),
    "test_score": np.maximum(0, 110 - slices(stats.norm(1435 / 13, 30 / 13**0.5), 4)).mean(),
    "investment": 0,
    "capacity": small_plant(),
    "option_to_wait": mine(),
    "wells": wells(np.array([0.45, 0.55]), WELLS),
    "budget": 0.7 * 90 - 35 + 0.6 * 56 - 20,
    "equipment": press(),
    "sequential_inspection": lot(0, 0),
}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_case_has_a_story_and_its_answer(language):
    models = {path.stem[3:]: load(path) for path in (RESOURCES / "cases" / language).iterdir()}
    solutions = {name: solve(model) for name, model in models.items()}
    assert {name: solution.value for name, solution in solutions.items()} == approx(ANSWERS)
    for solution in solutions.values():
        assert len(solution.tree.header.description) > 30
        assert not open_questions(solution.tree)
