"""The value of information, in words."""

from msgspec.structs import replace

from decisiontree import Event, solve
from decisiontree.explain.findings import Table
from decisiontree.explain.information import information_findings, likely_signals, likely_states

from ..building import build, chance, end, example


def with_correlated_cost():
    """Cost moves with the market, and is no test of it. Pilot is."""
    model = example("advice/fee_at_ends")
    known = {"Price": Event(["up", "down"], [], [[0.5, 0.5]])}
    known["Cost"] = Event(["high", "low"], ["Price"], [[0.7, 0.3], [0.3, 0.7]])
    model.configure(events=known | model.header.events)
    for node in build(chance("", end("high", -9), end("low", 7), event="Cost")).nodes()[1:]:
        model.put(replace(node, parent="n5"))
    model.update("n5", kind="chance", event="Cost")
    return solve(model)


def test_the_real_test_comes_first():
    solution = with_correlated_cost()
    assert likely_states(solution, solution.place_of("act"))[0] == "Market"
    assert likely_signals(solution, "Market") == ["Pilot"]


def test_what_is_no_test_has_an_evpi_as_on_the_canvas():
    solution = with_correlated_cost()
    blocks = information_findings(solution, solution.place_of("act"), "Price", "Cost")
    names = [row[0] for row in next(b for b in blocks if isinstance(b, Table)).rows]
    assert "EVPI of “Cost”" in names
    assert "EVSI" not in str(names)
