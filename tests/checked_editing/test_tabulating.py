from pytest import approx

from decisiontree import Sample, solve
from decisiontree.checked_editing.tabulating import tabulate
from decisiontree.editing import events

from ..building import example


def test_a_sample_made_a_table_keeps_its_probabilities():
    model = example("boxes_1")
    events.set_sample(model, "test", Sample("binomial", 2, [0.8, 0.2]))
    value = solve(model).value
    tabulate(model, "test")
    assert model.header.events["test"].probabilities == [[0.04, 0.32, 0.64], [0.64, 0.32, 0.04]]
    assert solve(model).value == approx(value)
