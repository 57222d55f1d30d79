"""Sampling until sure, against the lot inspection's known value."""

import pytest
from pytest import approx

from decisiontree import EditError, Header, Model, solve
from decisiontree.editing.patterns.sequential import Possibility, add_acceptance, sample_until_sure

LOTS = [Possibility("5%", 0.6, 62.5), Possibility("10%", 0.3, 125), Possibility("15%", "#", 187.5)]


def test_the_lot_inspection_one_item_at_a_time():
    model = Model(header=Header(objective="minimize"))
    top, rate = add_acceptance(model, None, "Rate", LOTS, 100)
    assert solve(model).value == approx(93.75)
    sample_until_sure(model, top, rate, ["5%", "10%", "15%"], 0.1, 300)
    assert solve(model).value == approx(86.99, abs=0.005)


def test_chances_that_do_not_add_up_are_refused():
    with pytest.raises(EditError, match="add up to 90%"):
        add_acceptance(Model(), None, "Rate", LOTS[:2], 100)
