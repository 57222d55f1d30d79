"""The value of one event after another, and of several together."""

import math

from pytest import approx

from decisiontree import solve
from decisiontree.analysis.knowing import (
    Knowing,
    efficiency,
    posterior_evpi,
    sum_of_separate_values,
)
from decisiontree.analysis.revision import revise

from ..building import example
from .course import at_untested


def test_new_product_and_the_bid():
    solution, place = at_untested(example("new_product"))
    after = posterior_evpi(solution, place, "state", "test")
    assert 2.7 - after @ [0.2825, 0.265, 0.4525] == approx(1.56)
    assert solution["tested"].value_ahead == approx(2.91)
    assert Knowing(solve(example("bid")), 0, ["rival", "cost"]).value() == approx(51.25)


def test_separate_values_and_efficiency():
    assert sum_of_separate_values(solve(example("bid")), 0, ["rival", "cost"]) == approx(30 + 20)
    assert efficiency(1.5, 6) == 0.25
    assert math.isnan(efficiency(0, 0))


def test_a_posterior_evpi_of_costs_is_positive():
    solution, place = at_untested(example("lot_inspection"))
    after = posterior_evpi(solution, place, "state", "test")
    assert after @ revise(solution, "state", "test").marginal == approx(16.25 - 1.659375)
