"""Risk profiles."""

import dataclasses
import math

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from decisiontree import solve
from decisiontree.analysis.risk import (
    RiskProfile,
    dominance,
    risk_premiums,
    risk_profile,
    utility_curve,
)

from ..building import LOG, build, chance, decision, end, even, example, uncertain


def test_the_risk_profile():
    profile = risk_profile(solve(example("new_product")))
    assert [*profile.totals, *profile.chances] == approx(
        [-6.6, -0.6, 0.4, 14.4, 0.1125, 0.4525, 0.21, 0.225]
    )
    assert (profile.sd, profile.chance_of_loss, profile.percentile(0.565)) == approx(
        (6.81299493615, 0.565, -0.6)
    )


@pytest.mark.parametrize(
    ("one", "other", "order"),
    [
        ((1, 3), (1, 2), 1),
        ((2, 2), (1, 3), 2),
        ((1, 3), (2, 2), 0),
        ((0, 9), (1, 2), 0),
        ((1, 2), (2, 1), 0),
    ],
)
def test_dominance(one, other, order):
    for sign, objective in ((1, "maximize"), (-1, "minimize")):
        top = decision(
            "", even("a", *(sign * x for x in one)), even("b", *(sign * x for x in other))
        )
        solution = solve(build(top, objective=objective))
        assert dominance(risk_profile(solution, 1), risk_profile(solution, 4)) == order


@pytest.mark.parametrize("objective", ["maximize", "minimize"])
def test_a_total_of_zero_is_no_loss(objective):
    model = build(even("", -1, 0, 0, "0.1 + 0.2 - 0.3", 1), objective=objective)
    assert risk_profile(solve(model)).chance_of_loss == approx(0.2)


def test_the_profile_spreads_over_a_distribution():
    solution = solve(example("advice/skewed_cost"))
    profile, cost = risk_profile(solution, solution.place_of("build")), stats.triang(1 / 7, 80, 140)
    assert profile.mean == approx(130 - 400 / 3)
    assert (profile.chance_of_loss, profile.sd) == approx((cost.sf(130), cost.std()), rel=2e-3)
    assert profile.bad_case == approx(130 - cost.ppf(0.95), abs=0.2)


def test_an_option_that_is_often_left_unused_shows_no_loss():
    solution = uncertain(
        build(chance("", end("a", "max(0, x)", probability=1)), {"x": 0}), x="normal(0, 1)"
    )
    profile = risk_profile(solution)
    assert (profile.chance_of_loss, profile.chances[0]) == approx((0, 0.5))


def hundred(sign):
    return RiskProfile(np.arange(1.0, 101), np.full(100, 0.01), sign)


def test_the_bad_case_of_a_cost_is_a_high_one():
    assert (hundred(1).bad_case, hundred(1).good_case) == (5, 95)
    assert (hundred(-1).bad_case, hundred(-1).good_case) == (95, 5)


def test_a_histogram_and_a_cumulative_curve():
    assert hundred(1).histogram(np.array([0.5, 10.5, 100.5])) == approx([0.1, 0.9])
    totals, chances = hundred(1).cumulative(2, 4.5)
    assert (totals.tolist(), chances) == ([2, 3, 4, 4.5], approx([0.02, 0.03, 0.04, 0.04]))


def test_a_risk_premium_is_positive_for_gains_and_for_costs():
    means = np.array([100.0])
    assert (risk_premiums(means, means - 7, 1), risk_premiums(means, means + 7, -1)) == (7, 7)


def test_the_utility_curve_runs_from_the_worst_total_to_the_best():
    totals, levels = utility_curve(solve(build(even("", 100, 400), utility=LOG)))
    assert totals[[0, 50, 100]] == approx([100, 250, 400])
    assert levels[[0, 50, 100]] == approx([0, math.log(2.5, 4), 1])


@pytest.mark.parametrize(("shift", "order"), [(30, 1), (0.5, 0)])
def test_between_drawn_totals_only_a_clear_lead_is_dominance(shift, order):
    other = dataclasses.replace(hundred(1), drawn=True)
    assert dominance(dataclasses.replace(other, totals=other.totals + shift), other) == order


def test_the_worst_cost_is_the_highest_and_the_worst_gain_the_lowest():
    assert [(hundred(sign).worst, hundred(sign).best) for sign in (1, -1)] == [(1, 100), (100, 1)]
