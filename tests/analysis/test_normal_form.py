"""Payoff tables and decision rules: the course's examples, and agreement with the rollback."""

import itertools
import random

import numpy as np
import pytest
from pytest import approx

from decisiontree import DecisionTreeError, Event, Sample, solve
from decisiontree.analysis.normal_form import (
    bayes_risk_by_rollback,
    decision_rules,
    payoff_table,
    winners,
)
from decisiontree.editing import events

from ..building import build, chance, decision, end, example, random_distribution
from .course import at_untested


def test_boxes():
    one = decision_rules(*at_untested(example("boxes_1")), "state", "test")
    assert one.bayes_risks == approx([0.2, 0.25, 0.75, 0.8])
    two = decision_rules(*at_untested(example("boxes_2")), "state", "test")
    assert (two.count, two.bayes_risks[0], two.choices[0].tolist()) == (
        "8",
        approx(0.12),
        [1, 1, 0],
    )


def test_choices_that_need_no_probabilities():
    scores = payoff_table(solve(example("shared_market")), 0, "market").criteria(0.75)
    assert {name: row.tolist() for name, row in scores.items()} == (
        {
            "maximax": [100, 50],
            "maximin": [-60, 10],
            "minimax_regret": [-70, -50],
            "hurwicz": [60, 40],
            "laplace": [20, 30],
        }
    )


def one_stage(rng, results):
    states = ["a", "b", "c"]
    known = {
        "state": Event(states, [], [random_distribution(rng, 3)]),
        "test": Event(
            [str(n) for n in range(results)],
            ["state"],
            [random_distribution(rng, results) for _ in states],
        ),
    }
    actions = [
        chance(f"act{n}", *(end(s, rng.randint(-50, 50)) for s in states), event="state")
        for n in range(3)
    ]
    return build(
        decision("", *actions), events=known, objective=rng.choice(["maximize", "minimize"])
    )


@pytest.mark.parametrize("seed", range(40))
def test_forward_and_reverse_analysis_agree(seed):
    solution = solve(one_stage(random.Random(seed), 2 + seed % 6))
    rules, worth = decision_rules(solution, 0, "state", "test"), solution["root"].information
    assert rules.bayes_risks[0] == approx(worth["state"] - worth["test"], abs=1e-9)
    shares = np.nan_to_num(rules.table.regrets) @ rules.revision.joint
    every = sorted(map(sum, itertools.product(*shares.T)))
    assert rules.bayes_risks == approx(every[: len(rules.bayes_risks)], abs=1e-9)


def test_the_best_few_of_very_many_rules():
    model = example("lot_inspection")
    events.set_sample(model, "test", Sample("binomial", 200, [0.05, 0.1, 0.15]))
    solution, place = at_untested(model)
    rules = decision_rules(solution, place, "state", "test")
    assert (rules.count, len(rules.choices)) == ("2^201", 12)
    assert rules.bayes_risks[0] == approx(16.25 - solution["untested"].information["test"])


def test_rules_are_refused_where_a_table_would_mislead():
    with pytest.raises(DecisionTreeError, match="Other decisions follow"):
        decision_rules(solve(example("new_product")), 0, "state", "test")
    model = example("bid")
    events.create(
        model, "spy", Event(["low", "high"], ["cost"], [[0.9, "#"], [0.5, "#"], [0.1, "#"]])
    )
    with pytest.raises(DecisionTreeError, match="also tells of other"):
        decision_rules(solve(model), 0, "rival", "spy")


def test_a_decision_that_cannot_be_reached_has_no_payoff_table():
    top = chance("", end("up"), decision("down", end("a", 1), end("b", 2)), event="e")
    solution = solve(build(top, events={"e": Event(["up", "down"], [], [[1, 0]])}))
    with pytest.raises(DecisionTreeError, match="cannot occur"):
        payoff_table(solution, solution.place_of("down"), "e")


def test_three_ways_give_the_least_bayes_risk():
    solution, place = at_untested(example("new_product"))
    rules = decision_rules(solution, place, "state", "test")
    found = rules.bayes_risks[0], rules.mean_least_loss, bayes_risk_by_rollback(solution, rules)
    assert found == approx([2.7 - 1.56] * 3)
    assert (rules.table.least_expected_regret, rules.tied_for_best) == (approx(2.7), 1)


def test_scores_that_differ_only_by_rounding_tie():
    assert winners(np.array([0.1 + 0.2, 0.3, 0.2999])).tolist() == [True, True, False]


def test_where_both_are_known_already_the_error_names_the_state():
    solution = solve(example("machine"))
    with pytest.raises(DecisionTreeError, match="“second” is known already"):
        decision_rules(solution, solution.place_of("good-good"), "second", "first")
