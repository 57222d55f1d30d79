import itertools
import random

import numpy as np
import pytest
from pytest import approx
from scipy.spatial import ConvexHull

from decisiontree import Flows, Measure, solve
from decisiontree.analysis.frontier import frontier

from ..building import example
from ..large_models import Point, drawn


def test_the_second_drug_adds_life_years_at_the_published_price():
    found = frontier(solve(example("large/cohort")), "Life years")
    assert found.slopes == approx([6276], abs=0.5)


@pytest.mark.parametrize("seed", range(6))
def test_the_points_are_the_corners_of_all_strategies(seed):
    rng, after, stages = random.Random(seed), None, []
    for _ in range(5):  # small whole numbers, so that many strategies tie
        stages.append([(rng.randint(-4, 4), rng.randint(-4, 4), rng.randint(0, 1)) for _ in "abc"])
        point = Point("decision")
        for n, (jobs, money, risk) in enumerate(stages[-1]):
            measures = {"Jobs": Flows(jobs), "Risk": Flows(risk)}
            point.to(str(n), after, payoff=money, measures=measures)
        after = point
    model = drawn(after, measures={"Jobs": Measure(price=7), "Risk": Measure(price=-2)})
    points = np.array([np.sum(each, axis=0) for each in itertools.product(*stages)])
    points = np.column_stack([points[:, 0], points[:, 1] - 2 * points[:, 2]])
    floor = [[x, -1000] for x in (points[:, 0].min(), points[:, 0].max())]
    hull = ConvexHull([*points, *floor])
    corners = sorted(each for each in hull.points[hull.vertices].tolist() if each[1] > -1000)
    found = frontier(solve(model), "Jobs")
    assert found.complete and [list(each.point) for each in found.strategies] == corners
