import numpy as np
import pytest
from pytest import approx

from decisiontree import Event, Header
from decisiontree.formula.scope import Scope
from decisiontree.solver.event_graph import EventGraph
from decisiontree.solver.network import Network


def network(*rows):
    events = {
        "state": Event(["good", "bad"], [], [[0.3, "#"]]),
        "test": Event(["+", "-"], ["state"], list(rows)),
    }
    return Network(EventGraph(Header(events=events)), Scope({}))


def test_a_table_has_a_row_for_each_given_case():
    found = network([0.9, "#"], ["1/5", "80%"]).typed_table("test")
    assert found == approx(np.array([[0.9, 0.1], [0.2, 0.8]]))


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([[0.5, 0.5]] * 3, "should have 2 rows"),
        ([[0.5, 0.5]], "should have 2 rows"),
        ([[0.5, 0.5], [0.5, 0.4]], "row for “bad”, the probabilities add up to 0.9"),
        ([[0.9, 0.2], [0.1, 0.8]], "wrong way round"),
        ([[0.5, 0.5], [0, 0]], "all zeros, but that can occur"),
    ],
)
def test_a_faulty_table_is_named(rows, words):
    found = network(*rows)
    assert words in found.problems["test"].message
    assert found.unusable == {"test"}
