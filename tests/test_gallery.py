"""Each case's answer, worked by hand."""

from itertools import pairwise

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


EARLY = sum(1.08**-year for year in range(1, 4))
LATE = sum(1.08**-year for year in range(4, 11))
EXPANDED = (0.9 * 210 - 0.1 * 40) * LATE - 400 / 1.08**3
ANSWERS = {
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
}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_case_has_a_story_and_its_answer(language):
    models = {path.stem[3:]: load(path) for path in (RESOURCES / "cases" / language).iterdir()}
    solutions = {name: solve(model) for name, model in models.items()}
    assert {name: solution.value for name, solution in solutions.items()} == approx(ANSWERS)
    for solution in solutions.values():
        assert len(solution.tree.header.description) > 30
        assert not open_questions(solution.tree)
