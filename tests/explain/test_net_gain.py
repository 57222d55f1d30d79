"""The chart of a sample's value and cost."""

import numpy as np

from decisiontree.analysis.net_gain import Costs, NetGain
from decisiontree.explain.net_gain import net_gain_chart


def test_the_curves_and_the_mark_at_the_best_size():
    chart = net_gain_chart(
        NetGain(np.array([0, 10, 20]), np.array([0, 8, 9.0]), Costs(1, 0.5)), "$"
    )
    assert {each.label: each.y for each in chart.series} == {
        "Net gain (ENGS)": [0, 2, -2],
        "EVSI": [0, 8, 9],
        "Cost": [0, 6, 11],
    }
    assert chart.markers == [(10, "best n = 10")]
