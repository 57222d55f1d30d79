"""The cost of a sample, and the size that gains most."""

import numpy as np
import pytest

from decisiontree import DecisionTreeError
from decisiontree.analysis.net_gain import Costs, NetGain, net_gain


def test_no_sample_costs_nothing():
    assert Costs(5, 2).of(np.array([0, 1, 3])).tolist() == [0, 7, 11]


def test_no_sample_that_costs_more_than_perfect_information_can_pay():
    assert [Costs(5, 2).largest_worthwhile(evpi) for evpi in (25, 4)] == [10, 0]
    with pytest.raises(DecisionTreeError, match="cost for each item"):
        Costs(5, 0).largest_worthwhile(25)
    with pytest.raises(DecisionTreeError, match="minus sign"):
        Costs(0, -1)


def test_the_best_size_lies_past_a_lower_peak_and_is_the_smallest_that_ties():
    curve = NetGain(np.arange(5), np.array([0, 3, 3, 7, 8.0]), Costs(0, 1))
    assert curve.answer() == {"best_n": 3, "evsi": 7, "engs": 4}


def test_a_net_gain_has_no_rounding_noise():
    assert (net_gain(0.1 + 0.2, 0.3), net_gain(5, 2)) == (0, 3)
