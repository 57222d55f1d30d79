"""Whole solutions, against published answers and a brute force."""

import random

import pytest
from pytest import approx

from decisiontree import DecisionTreeError, Utility, solve

from .. import brute_force
from ..building import build, chance, decision, end, example, gamble, random_model


@pytest.mark.parametrize(
    ("name", "node", "value", "information"),
    [
        ("new_product", "untested", 1.35, {"state": 2.7, "test": 1.56}),
        ("new_product", "root", 2.31, {"state": 1.74, "test": 0.6}),
        ("lot_inspection", "untested", 93.75, {"state": 16.25, "test": 1.659375}),
        ("shared_market", "root", 30, {"market": 25}),
        ("shale_gas", "root", 1477, {"gas": 303, "test": 106}),
        ("bid", "root", 65, {"rival": 30, "cost": 20}),
        ("plant_expansion", "root", 695.5, {"early": 252, "late": 303.8}),
        ("wildcatter", "untested", 20, {"state": 35, "test": 12.5}),
    ],
)
def test_published_answers(name, node, value, information):
    result = solve(example(name))[node]
    assert result.value == approx(value)
    assert result.information == approx(information)


@pytest.mark.parametrize("seed", range(120))
def test_every_figure_agrees_with_brute_force(seed):
    utility = Utility("exponential", 15) if seed % 3 == 0 else None
    model = random_model(random.Random(seed), utility=utility)
    solution = solve(model)
    assert not solution.problems
    everything = list(brute_force.worlds(model))
    for node in model.nodes():
        result, cases = solution[node.id], brute_force.leading_to(model, node.id, everything)
        if not cases:
            assert result.reach == 0
            continue
        ahead = brute_force.value_ahead(model, node.id, cases)
        assert result.value_ahead == approx(ahead, abs=1e-9)
        if node.parent and model[node.parent].kind == "chance":
            above = brute_force.leading_to(model, node.parent, everything)
            assert result.probability == approx(sum(w for _, w in cases) / sum(w for _, w in above))
        for event, worth in result.information.items():
            informed = brute_force.value_ahead(model, node.id, cases, event)
            assert worth == approx(abs(informed - ahead), abs=1e-9)
        if node.kind == "chance" and not node.event:
            top = node.parent
            while model[top].kind != "decision":
                top = model[top].parent
            cases = brute_force.leading_to(model, top, everything)
            gain = brute_force.value_ahead(model, top, cases, node.id) - solution[top].value_ahead
            assert result.outcome_information == approx(abs(gain), abs=1e-9)
    ends = [solution[node.id] for node in model.nodes() if node.kind == "end"]
    assert sum(result.reach for result in ends) == approx(1)
    if not utility:
        assert sum(r.reach * r.value for r in ends) == approx(solution.value, abs=1e-9)


def test_set_is_worked_out_once_in_order_and_variables_follow_it():
    top = decision(
        "", end("a", "x + double + y", set={"x": "x + 1", "y": "double * 10"}), end("b", "double")
    )
    solution = solve(build(top, {"double": "2*x", "x": 1}))
    assert (solution["a"].value, solution["b"].value) == (2 + 4 + 40, 2)


def test_a_probability_is_read_before_its_own_branch_sets():
    top = chance("", end("a", "p", probability="p", set={"p": 1}), end("b", probability="#"))
    assert solve(build(top, {"p": 0.25})).value == 0.25


def test_a_node_is_found_by_its_id_or_by_a_name_that_only_it_has():
    solution = solve(gamble())
    assert solution.place_of("Toss") == solution.place_of("play", "chance") == 1
    with pytest.raises(DecisionTreeError, match="not of the kind"):
        solution.place_of("Toss", "decision")
    with pytest.raises(DecisionTreeError, match="name of one node"):
        solve(example("shared_market")).place_of("good")


def test_the_main_decision_is_the_likeliest_first_one():
    rare = decision("rare", end("a"), probability=0.1)
    solution = solve(build(chance("", rare, decision("usual", end("b"), probability=0.9))))
    assert solution.main_decision() == solution.place_of("usual")


def test_the_plan_opens_after_a_test_whose_result_is_in():
    solution = solve(example("advice/sunk_pilot"), {"Pilot": "fail"})
    assert solution.opening() == solution.place_of("fail")
