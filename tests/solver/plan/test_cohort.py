"""The states of a cohort over time, against powers of its matrix."""

import numpy as np
from pytest import approx

from decisiontree import solve
from decisiontree.solver.plan.cohort import trace

from ...building import example, gamble
from ...large_models import Point, cohort, drawn, option


def powers(moves, years):
    return np.array([np.linalg.matrix_power(moves, year)[0] for year in range(years + 1)]).T


def test_chancellor_s_trace():
    counts = [[1251, 350, 116, 17], [0, 731, 512, 15], [0, 0, 1312, 437], [0, 0, 0, 1]]
    found = trace(solve(example("large/cohort")))
    assert (found.times.tolist(), list(found.shares)) == (list(range(21)), ["A", "B", "C", "dead"])
    moves = np.array(counts) / np.sum(counts, axis=1, keepdims=True)
    assert np.array(list(found.shares.values())) == approx(powers(moves, 20))


def test_each_way_out_has_its_share():
    moves = [[0.7, 0.2, 0.1, 0], [0, 0.6, 0, 0.4], [0, 0, 1, 0], [0, 0, 0, 1]]
    shares = trace(solve(cohort())).shares
    found = [shares[name] for name in ("Well", "Ill", "dies", "succumbs")]
    assert np.array(found) == approx(powers(np.array(moves), 10))


def test_a_path_stays_in_its_state_until_a_long_branch_ends():
    idle, busy = Point("chance", "Idle"), Point("chance", "Busy")
    idle.to("waits", idle, probability=0.5, years=1).to("starts", busy, probability="#", years=1)
    busy.to("finishes", idle, probability=1, years=2)
    idle.to("never", busy, probability=0, years=1)
    halves = powers(np.array([[0.5, 0.5, 0], [0, 0, 1], [1, 0, 0]]), 6)
    assert trace(solve(drawn(idle, horizon=6))).shares["Busy"] == approx(halves[1] + halves[2])


def test_other_models_have_none():
    assert trace(solve(gamble())) is trace(solve(option(5))) is None


def test_a_path_that_goes_on_to_another_loop_is_counted_once():
    first, between, second = Point("chance", "A"), Point("chance"), Point("chance", "B")
    first.to("stays", first, probability=0.5, years=1).to("moves", between, probability="#")
    between.to("arrives", second.to("stays", second, probability=1, years=1), probability=1)
    shares = trace(solve(drawn(first, horizon=2))).shares
    assert (list(shares), sum(shares.values())) == (["A", "B"], approx([1, 1, 1]))
