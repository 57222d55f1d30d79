"""Which events depend on which."""

import pytest

from decisiontree import DecisionTreeError, Event, solve
from decisiontree.common import limits

from ..building import build, end, example


def test_related_events_form_a_group_and_dependence_runs_one_way():
    def coin(*given):
        return Event(["h", "t"], list(given), [[0.5, 0.5]] * 2 ** len(given))

    known = {"a": coin(), "lone": coin(), "b": coin("a"), "c": coin("b")}
    graph = solve(build(end(), events=known)).event_graph
    assert (graph.around(["c"]), graph.around(["lone"])) == (["a", "b", "c"], ["lone"])
    assert graph.later("b") == {"b", "c"}
    with pytest.raises(DecisionTreeError, match="no uncertainty “d”"):
        graph.require("d")


def test_only_the_events_in_a_circle_are_marked():
    def coin(given):
        return Event(["h", "t"], [given], [[0.5, 0.5]] * 2)

    graph = solve(build(end(), events={"a": coin("b"), "b": coin("a"), "c": coin("a")})).event_graph
    assert set(graph.circles) == {"a", "b"}


def test_tables_that_are_too_large_together_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "ALL_TABLES_CELLS", 11)  # these have 3 and 9 cells
    with pytest.raises(DecisionTreeError, match="more than 11 cells"):
        solve(example("new_product"))
