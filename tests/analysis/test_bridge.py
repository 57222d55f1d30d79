"""The steps from an old value to a new one, against editing and solving."""

import random

import pytest
from pytest import approx

from decisiontree import Node, solve
from decisiontree.analysis.bridge import bridge
from decisiontree.analysis.dials import all_dials
from decisiontree.editing import events, variables
from decisiontree.explain.bridge import bridge_findings, step_in_words
from decisiontree.solver.dial import turn_together

from ..building import case, gamble, tangled_model, words
from ..large_models import every_feature


def steps(found):
    return [(step_in_words(found, step), approx(step.change)) for step in found.steps]


def test_each_figure_is_a_step_and_one_turns_the_choice():
    found = bridge(gamble(win=100, lose=-50), gamble(win=80, lose=-120))
    assert steps(found) == [
        ("payoff of play › win: 100 → 80", -10),
        ("payoff of play › lose: −50 → −120", -15),
    ]
    text = words(bridge_findings(found))
    assert "fallen by 25, from 25 to 0" in text
    assert "from “play” to “pass”. This change is enough to turn it: payoff of play › lose" in text


def test_a_change_that_needs_another_is_not_called_enough():
    found = bridge(gamble(win=100, lose=-50), gamble(win=70, lose=-80))
    assert (found.turning, found.suffices) == (found.steps[1], False)


def test_the_probabilities_of_a_node_move_together():
    found = bridge(gamble(p=0.5, q=0.5), gamble(p=0.8, q=0.2))
    assert [step.change for step in found.steps] == approx([45])
    assert len(found.differences.nodes()) == 2


def test_a_new_option_and_a_new_name_are_told_apart():
    old, new = gamble(), gamble()
    new.put(Node(id="sell", parent=new.root, branch="sell", payoff=40, kind="end"))
    new.update(new.children(new.root)[1], branch="wait")
    found = bridge(old, new)
    assert steps(found) == [("Added: Branch “sell” of “Play?”", 15)]
    assert [each.change for each in found.differences.shape] == ["added", "renamed"]


def test_models_that_share_nothing_still_bridge():
    found = bridge(case(1), case(5))
    assert sum(s.change for s in found.steps) == approx(solve(case(5)).value - solve(case(1)).value)
    assert "Added" in str(bridge_findings(found))


def test_renaming_moves_no_value():
    old, new = case(1), case(1)
    events.rename(new, "Demand", "Market")
    variables.rename(new, next(iter(new.header.variables)), "fee")
    assert [step.change for step in bridge(old, new).steps] == approx([0])


@pytest.mark.parametrize("seed", range(20))
def test_the_steps_add_up_and_one_edit_is_one_step(seed):
    rng = random.Random(seed)
    old = tangled_model(rng, distributions=False) if seed % 2 else every_feature(seed)
    dials, new = [d for d in all_dials(solve(old)) if d.constant is None], old.copy()
    for count, dial in enumerate(rng.sample(dials, min(3, len(dials))), 1):
        turn_together(new, {dial: (dial.base + dial.range()[0]) / 2})
        if (value := solve(new).value) is None:
            break
        found = bridge(old, new)
        assert len(found.steps) <= count
        assert sum(step.change for step in found.steps) == approx(
            value - solve(old).value, abs=1e-9
        )
