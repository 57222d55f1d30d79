import numpy as np
import pytest

from decisiontree.model.tree import Tree

from ..benchmarks.shapes import tree as shaped
from ..building import gamble


def test_within_and_holding_end_with_the_subtree():
    shape, play = Tree(gamble()).flat.shape, np.arange(5) == 1
    assert shape.within(play).tolist() == [False, True, True, True, False]
    assert shape.holding(play).tolist() == [True, True, False, False, False]


@pytest.mark.parametrize(("kind", "width"), [("bushy", 1), ("deep", 1), ("bushy", 600)])
def test_sums_along_paths_against_walking_each_path(kind, width):
    tree = Tree(shaped(kind, 250))
    branches = np.random.default_rng(1).integers(9, size=(len(tree), width))
    expected = [branches[[place, *tree.above(place)]].sum(axis=0) for place in tree.subtree()]
    assert (tree.flat.shape.along_paths(np.add, branches) == expected).all()
