from itertools import pairwise

import pytest

from decisiontree.explain.findings import Chart, Series
from ui.drawing import charts
from ui.drawing.theme import LIGHT

NAMES = [
    "the 210 in the payoff of Build large, if the next years are good",
    "钻井后发现富油的损益值",
]
LINES = Chart(
    "Spider: the value of the best plan as each of the inputs moves through its range",
    "Change in the input (%)",
    "Certainty equivalent ($ thousand)",
    [Series(f"{n}: {NAMES[n % 2]}", [-2e11, -1.9e11], [0, 0.05 * n]) for n in range(6)],
    [(-1.95e11, "The choice changes to building small here")],
)
BARS = Chart(
    "Tornado",
    "Expected value ($)",
    "",
    [Series("Input at its low end", range(6), [1.5e6] * 6, "span", 2e6)],
    [(2e6, "2,000,000")],
    NAMES * 3,
)


@pytest.mark.parametrize("width", [380, 640])
@pytest.mark.parametrize("chart", [LINES, BARS], ids=["lines", "bars"])
def test_at_its_least_height_no_text_is_cropped_and_no_labels_touch(chart, width):
    with charts.drawn(chart, LIGHT, width, charts.least_height(chart, width)) as figure:
        figure.draw_without_rendering()
        page, whole, (axes,) = figure.bbox_inches.padded(0.01), figure.get_tightbbox(), figure.axes
        assert all(page.contains(*corner) for corner in whole.corners())
        for axis in (axes.xaxis, axes.yaxis):
            labels = axis.get_ticklabels()
            boxes = [label.get_window_extent().padded(-0.5) for label in labels]
            assert not any(first.overlaps(second) for first, second in pairwise(boxes))
        assert len({len(each.get_text().partition(".")[2]) for each in labels}) == 1
