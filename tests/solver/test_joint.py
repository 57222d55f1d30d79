"""The joint probabilities of several events."""

import pytest
from pytest import approx

from decisiontree import DecisionTreeError, Event, solve
from decisiontree.analysis.knowing import Knowing

from ..building import example, gamble


def test_the_last_event_varies_fastest():
    chances = Knowing(solve(example("new_product")), 0, ["state", "test"]).chances
    assert chances[:4] == approx([0.25 * 0.65, 0.25 * 0.25, 0.25 * 0.1, 0.3 * 0.25])


def test_too_many_combinations_are_refused():
    coins = {f"c{n}": Event(["h", "t"], [], [[0.5, 0.5]]) for n in range(40)}
    with pytest.raises(DecisionTreeError, match="too many combinations"):
        Knowing(solve(gamble(events=coins)), 0, list(coins))
