import itertools
import random

import pytest
from pytest import approx

from decisiontree import Event, Header, Model, Node, Utility, solve

from .. import brute_force
from ..building import (
    build,
    chance,
    decision,
    end,
    random_distribution,
    random_events,
    random_model,
)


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


@pytest.mark.parametrize("seed", range(60))
def test_a_test_is_worth_between_nothing_and_perfect_information(seed):
    rng = random.Random(seed)
    states = ["a", "b", "c"]
    events = {
        "state": Event(states, [], [random_distribution(rng, 3)]),
        "test": Event(["x", "y"], ["state"], [random_distribution(rng, 2) for _ in states]),
    }
    actions = [
        chance(f"act{n}", *(end(state, rng.randint(-50, 50)) for state in states), event="state")
        for n in range(3)
    ]
    objective = rng.choice(["maximize", "minimize"])
    worth = solve(build(decision("", *actions), events=events, objective=objective))[
        "root"
    ].information
    assert 0 <= worth["test"] <= worth["state"] + 1e-12


@pytest.mark.parametrize("seed", range(40))
def test_posteriors_in_networks_with_loops_agree_with_the_joint_table(seed):
    rng = random.Random(seed)
    events = random_events(rng, 6)
    model = Model([Node(id="root", kind="end")], Header(events=events))
    cases = list(brute_force.worlds(model))
    world = rng.choice(cases)[0]
    observed = {name: world[name] for name in rng.sample(sorted(events), rng.randint(0, 3))}
    cases = [case for case in cases if observed.items() <= case[0].items()]
    solution = solve(model, observed)
    for name, event in events.items():
        joint = [sum(w for world, w in cases if world[name] == each) for each in event.outcomes]
        assert solution.chances_of(name) == approx([part / sum(joint) for part in joint], abs=1e-12)


def test_sixty_tests_of_one_state_need_no_joint_table():
    events = {"state": Event(["up", "down"], [], [[0.5, 0.5]])}
    events |= {f"t{n}": Event(["+", "-"], ["state"], [[0.6, 0.4], [0.4, 0.6]]) for n in range(60)}
    observed = dict(zip(list(events)[1:], itertools.chain("+" * 31, "-" * 29), strict=True))
    model = build(chance("", end("up", 1), end("down"), event="state"), events=events)
    assert solve(model, observed).value == approx(1.5**2 / (1 + 1.5**2))
