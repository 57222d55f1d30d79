"""Each input has a label of its own."""

import pytest

from decisiontree import Event, solve
from decisiontree.analysis.dials import all_dials

from ..building import case, example, gamble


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
    assert any(each.endswith("Stay small › Next 7 years = Poor") for each in labels)


@pytest.mark.parametrize(("objective", "word"), [("maximize", "payoff"), ("minimize", "cost")])
def test_labels_of_a_plain_gamble(objective, word):
    labels = {dial.label for dial in all_dials(solve(gamble(objective=objective)))}
    assert labels == {f"{word} of play › win", f"{word} of play › lose", "P(play › win)"}


def test_an_outcome_that_only_one_event_has_is_named_alone():
    known = {
        "Well": Event(["oil", "water"], [], [[0.5, 0.5]]),
        "Survey": Event(["dome", "basin"], ["Well"], [[0.8, "#"], [0.3, "#"]]),
    }
    labels = {dial.label for dial in all_dials(solve(gamble(events=known)))}
    assert "P(dome | water)" in labels
