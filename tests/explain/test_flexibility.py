"""What is said of leaving a decision open."""

from decisiontree import link, solve
from decisiontree.analysis.flexibility import flexibilities
from decisiontree.explain.flexibility import flexibility_findings

from ..building import build, chance, decision, end, words


def test_a_nameless_decision_goes_by_its_options_and_a_new_first_choice_is_told():
    # Free, the pilot is worth 50. Committed, it is worth 20 or 0, and so selling wins with 35.
    high = decision("high", end("grow", "x"), end("stop"), probability=0.5, set={"x": 100})
    pilot = chance("pilot", high, link("low", high, probability=0.5, set={"x": -60}))
    solution = solve(build(decision("", pilot, end("sell", 35)), {"x": 0}))
    assert words(flexibility_findings(solution, *flexibilities(solution))).split("\n")[:2] == [
        "Leaving the choice of “grow” or “stop” open adds 15, over committing to “grow” now.",
        "With that commitment, “sell” would be best.",
    ]


def test_where_amounts_are_costs_freedom_adds_a_saving():
    high = decision("high", end("hedge", "x"), end("stay"), probability=0.5, set={"x": 100})
    wait = chance("", high, link("low", high, probability=0.5, set={"x": -60}))
    solution = solve(build(wait, {"x": 0}, objective="minimize"))
    assert "adds a saving of 30," in words(flexibility_findings(solution, *flexibilities(solution)))
