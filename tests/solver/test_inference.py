"""Posteriors, against the full joint table."""

import itertools
import random

import pytest
from pytest import approx

from decisiontree import Event, Header, Model, Node, Sample, solve

from .. import brute_force
from ..building import build, chance, end, random_events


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


def test_a_very_unlikely_count_still_has_a_posterior():
    known = {
        "state": Event(["low", "high"], [], [[0.5, 0.5]]),
        "count": Event(given=["state"], sample=Sample("binomial", 2000, [0.05, 0.05005])),
    }
    model = build(chance("", end("low"), end("high", 1), event="state"), events=known)
    assert solve(model, {"count": "2000"}).value == approx(1 / (1 + 1.001**-2000))


def test_evidence_that_cannot_occur_together_is_refused():
    known = {
        "a": Event(["x", "y"], [], [[0.5, 0.5]]),
        "b": Event(["x", "y"], ["a"], [[1, 0], [0, 1]]),
    }
    solution = solve(build(end(), events=known), {"a": "x", "b": "y"})
    assert "cannot be observed" in solution.problems[0].message
