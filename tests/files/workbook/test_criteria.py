"""Random trees under each attitude to risk, for payoffs and for costs."""

import random

import pytest

from decisiontree import Utility

from ...building import random_model
from ...office import needs
from .recalculating import assert_agrees

ATTITUDES = [
    {},
    {"criterion": "worst"},
    {"criterion": "best"},
    {"utility": Utility("exponential", 15)},
    {"utility": Utility("logarithmic", wealth=100)},
    {"utility": Utility("power", wealth=100, exponent=-0.5)},
]


def random_case(seed):
    model = random_model(random.Random(seed), 4, **ATTITUDES[seed % 6])
    if seed % 5 == 0:
        model.update("do1", forced=True)
    if seed % 7 == 0:
        points = [(-90, 0), (-5, 0.6), (20, 0.9), (90, 1)]
        points = [(model.header.sign * x, u) for x, u in points]
        model.configure(utility=Utility("points", points=points))
    return model


CASES = {f"random{seed}": random_case(seed) for seed in range(36)}


@needs("soffice")
@pytest.mark.parametrize("name", CASES)
def test_every_formula_comes_to_the_engines_figure(recalculated, name):
    assert_agrees(recalculated[name], CASES[name])
