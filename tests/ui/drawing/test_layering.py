"""Boxes in columns, on random graphs with cycles."""

import itertools
import random

import pytest

from ui.drawing.layering import layered


@pytest.mark.parametrize("seed", range(12))
def test_no_box_overlaps_another_or_an_arrow(seed):
    rng = random.Random(seed)
    sizes = [(rng.randint(40, 150), rng.randint(20, 70)) for _ in range(12)]
    pairs = rng.sample(list(itertools.permutations(range(12), 2)), 22)
    centres, routes = layered(sizes, [(a, b, rng.random() < 0.3) for a, b in pairs])

    def covers(box, x, y, width=0, height=0):
        (across, down), (wide, tall) = centres[box], sizes[box]
        return abs(x - across) < (wide + width) / 2 - 1e-6 and abs(y - down) < (tall + height) / 2

    for a, b in itertools.combinations(range(12), 2):
        assert not covers(a, *centres[b], *sizes[b])
    for route in routes:
        for (left, y), (right, _) in zip(route[1:-1:2], route[2:-1:2], strict=True):
            assert not any(covers(box, (left + right) / 2, y) for box in range(12))


def test_arrows_that_need_not_cross_do_not():
    centres, _ = layered([(50, 20)] * 4, [(0, 3, ""), (1, 2, "")])
    assert (centres[0][1] < centres[1][1]) == (centres[3][1] < centres[2][1])
    assert centres[0][0] < centres[3][0]
