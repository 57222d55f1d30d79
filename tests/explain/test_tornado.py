"""What is said of the tornado."""

import dataclasses

import pytest

from decisiontree import solve
from decisiontree.analysis.dials import (
    all_dials,
)
from decisiontree.analysis.sensitivity import full_tornado
from decisiontree.analysis.simulation import simulate
from decisiontree.explain.simulation import simulation_findings
from decisiontree.explain.tornado import tornado_findings, what_would_change

from ..building import (
    case,
    example,
    gamble,
    words,
)


def said(model):
    solution = solve(model)
    return words(tornado_findings(solution, full_tornado(solution, solution.main_decision())))


@pytest.mark.parametrize("model", [example("advice/set_figures"), case(18)])
def test_set_figures_can_change_the_choice(model):
    assert "no single input" not in said(model)
    assert "no effect" in said(model)


def test_a_steady_choice_is_claimed_only_of_what_was_varied():
    solution = solve(gamble(win=1000))
    found = full_tornado(solution, 0)
    assert "25% either way, no single input" in what_would_change(solution, found).text
    partial = what_would_change(solution, dataclasses.replace(found, whole=False)).text
    assert "no single input" not in partial
    assert "The others were not varied" in partial


def test_a_tie_is_not_called_a_win():
    line = "If inspection falls from 0.1 to below 0.0908, “No sample” or “Take a sample” (a tie)"
    assert line in said(case(2))


def test_after_chance_the_likeliest_decision_is_analysed_and_named():
    solution = solve(example("advice/chance_first"))
    named = (
        "This is at “Decision” after “granted”, which the best plan reaches with a chance of 95%."
    )
    assert named in said(example("advice/chance_first"))
    assert named in words(simulation_findings(solution, simulate(solution, 1000, 1)))
    assert "If x were known to lie between 70 and" in said(example("advice/chance_first"))


@pytest.mark.parametrize(
    "model", [*map(case, range(1, 19)), example("advice/drug_deal"), example("advice/capacity")]
)
def test_inputs_and_nodes_have_names_of_their_own(model):
    solution = solve(model)
    labels = [dial.label for dial in all_dials(solution)]
    assert not [label for label in labels if label.endswith("(2)")]
    nodes = [solution.tree.describe(place) for place in range(len(solution.tree))]
    assert len(set(nodes)) == len(nodes)


def test_an_outcome_that_two_events_share_says_whose_it_is():
    labels = {dial.label for dial in all_dials(solve(case(6)))}
    assert "P(Next 7 years = Good | First 3 years = Good)" in labels
    assert "the 60 in payoff of Stay small › Next 7 years = Poor" in labels
