"""The value of information, in words."""

from msgspec.structs import replace
from pytest import approx

from decisiontree import Event, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.analysis.net_gain import Costs
from decisiontree.analysis.sample_size import best_sample
from decisiontree.explain.findings import Table
from decisiontree.explain.information import (
    information_findings,
    likely_signals,
    likely_states,
    ranked_by_value,
    sample_findings,
)

from ..building import build, chance, end, example, gamble, words
from .reading import figures, tables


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


def test_the_most_valuable_uncertainty_is_listed_first():
    assert ranked_by_value(Annotations(solve(example("bid"))), 0) == [
        ("rival", approx(30)),
        ("cost", approx(20)),
    ]


def test_the_course_s_survey():
    solution = solve(example("new_product"))
    blocks = information_findings(solution, solution.place_of("untested"), "state", "test")
    found = {name: value for name, (value,) in figures(tables(blocks)[0]).items()}
    assert found == approx(
        {
            "EVPI of “state”": 2.7,
            "Expected regret of the best action": 2.7,
            "EVSI of “test”": 1.56,
            "Efficiency, EVSI ÷ EVPI": 1.56 / 2.7,
            "Cost": 0.6,
            "Net gain (ENGS)": 0.96,
        }
    )


def test_a_sampling_plan_names_its_size_and_its_rule():
    solution = solve(example("lot_inspection"))
    plan = best_sample(solution, solution.place_of("untested"), "test", Costs(0, 0.1))
    said = words(sample_findings(solution, plan))
    assert (
        "Sample 38\nBy the count X in the sample:\nIf X = 0–3: ship\nIf X = 4–38: inspect all"
        in said
    )


def test_a_chance_node_is_listed_by_its_name():
    assert ranked_by_value(Annotations(solve(gamble())), 0) == [("Toss", approx(25))]
