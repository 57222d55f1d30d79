"""A branch that is said to be taken at most once is so on every path."""

from collections import Counter

import pytest

from decisiontree.analysis.repeats import repeatable
from decisiontree.model.stages import StageGraph

from .. import large_models
from ..written_out import WrittenOut


def said_to_repeat(model):
    return repeatable(StageGraph(model.nodes()), model.header)


def repeated(model):
    found = set()
    for path in WrittenOut(model).paths():
        taken = Counter()
        while path:
            taken[path.node.id] += 1
            path = path.parent
        found |= {branch for branch, count in taken.items() if count > 1}
    return found


@pytest.mark.parametrize("model", [large_models.wells(3), large_models.sequential(3)])
def test_it_finds_just_those_that_repeat(model):
    assert said_to_repeat(model) == repeated(model)


def test_an_option_repeats_if_another_puts_it_back_on_offer():
    model = large_models.wells(2)
    _, first, second = model.children("root")
    model.update(second, set=model[second].set | dict.fromkeys(model[first].set, 0))
    assert first in repeated(model) and repeated(model) <= said_to_repeat(model)
    assert second not in said_to_repeat(model)


@pytest.mark.parametrize("seed", range(15))
def test_it_misses_none(seed):
    model = large_models.every_feature(seed, most=100)
    assert repeated(model) <= said_to_repeat(model)
