"""Correlations, against the closed forms of normal variables and against plain sampling."""

import math

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from decisiontree import EditError, Model, Variable, dumps, loads, solve
from decisiontree.analysis.risk import risk_profile
from decisiontree.analysis.simulation import simulate
from decisiontree.checked_editing.correlating import correlate, correlations
from decisiontree.editing import clips, quantities, variables

from ..building import build, chance, decision, end

RANK = 0.6
R = 2 * math.sin(math.pi * RANK / 6)


def drawn(**points):
    model = Model()
    quantities.draw(model, [quantities.define(model, *each) for each in points.items()])
    return model


def joint_of(model, first, second):
    """By the paths of the solved tree."""
    solution = solve(model)
    ends = [solution.at(place) for place in solution.tree.of_kind("end")]
    return np.array([(e.scope.number(first), e.scope.number(second), e.reach) for e in ends]).T


PRICE, VOLUME = [(740, 0.3), (900, 0.4), (1050, 0.3)], [(60, 0.2), (100, 0.7), (150, 0.1)]


@pytest.mark.parametrize("rank", [0.5, -0.4])
def test_two_quantities_keep_their_chances_and_have_the_rank_correlation(rank):
    model = drawn(price=PRICE, volume=VOLUME)
    before = dumps(model)
    correlate(model, "volume", "price", 0.2)
    correlate(model, "price", "volume", rank)
    x, y, p = joint_of(model, "price", "volume")
    assert [(v, approx(p[x == v].sum(), abs=1e-11)) for v, _ in PRICE] == PRICE
    assert [(v, approx(p[y == v].sum(), abs=1e-11)) for v, _ in VOLUME] == VOLUME
    counts = np.rint(p * 200_000).astype(int)
    assert stats.spearmanr(x.repeat(counts), y.repeat(counts)).statistic == approx(rank, abs=3e-4)
    assert [each.rank for each in correlations(model.header)] == [approx(rank, abs=3e-4)]
    correlate(model, "price", "volume", 0)
    assert dumps(model) == before


def test_alike_quantities_can_move_as_one():
    model = drawn(a=PRICE, b=PRICE)
    correlate(model, "a", "b", -1)
    assert model.header.events["b"].probabilities == [[0, 0, 1], [0, 1, 0], [1, 0, 0]]


def test_what_the_probabilities_cannot_reach_is_refused():
    model = drawn(a=[(0, 0.5), (1, 0.5)], b=[(0, 0.9), (1, 0.1)])
    # For two coins, the most is √(0.5 × 0.1 ÷ (0.5 × 0.9)) = 1/3.
    with pytest.raises(EditError, match=r"between −0\.33 and 0\.33"):
        correlate(model, "a", "b", 0.4)


def test_a_chain_keeps_every_pair_and_a_ring_is_refused():
    model = drawn(a=PRICE, b=VOLUME, c=PRICE)
    correlate(model, "a", "b", 0.5)
    correlate(model, "c", "b", -0.3)
    assert [each.rank for each in correlations(model.header)] == approx([0.5, -0.3], abs=3e-4)
    with pytest.raises(EditError, match="tied to other"):
        correlate(model, "a", "c", 0.1)


def normals(top, **more):
    known = {name: Variable(0, distribution="normal(0, 1)") for name in "xyz"}
    model = build(top, known | more)
    correlate(model, "x", "y", RANK)
    return model


def test_a_product_and_the_spread_of_a_sum():
    assert solve(normals(decision("", end("go", "x * y + z")))).value == approx(R, abs=2e-3)
    profile = risk_profile(solve(normals(decision("", end("go", "x + y")))))
    assert (profile.mean, profile.sd) == approx((0, math.sqrt(2 + 2 * R)), abs=3e-3)


def test_skewed_variables_agree_with_plain_sampling():
    model = normals(decision("", end("go", "max(x - y, 0) * x")))
    variables.describe(model, "x", distribution="lognormal(10, 6)")
    variables.describe(model, "y", distribution="triangular(2, 5, 20)")
    scores = np.random.default_rng(1).multivariate_normal([0, 0], [[1, R], [R, 1]], 2_000_000)
    s = math.sqrt(math.log(1.36))
    x = 10 * np.exp(s * scores[:, 0] - s * s / 2)
    y = stats.triang(1 / 6, 2, 18).ppf(stats.norm.cdf(scores[:, 1]))
    assert solve(model).value == approx((np.maximum(x - y, 0) * x).mean(), rel=0.01)


def signal(then):
    """It shows whether x is above 0. E[y | x > 0] = R·√(2/π)."""
    return chance(
        "", then("up", probability="if(x > 0, 1, 0)"), then("down", probability="#"), name="Sign"
    )


def choice(label, **fields):
    return decision(label, end("go", "y"), end("stay"), **fields)


def test_what_a_path_reveals_of_one_revises_the_other():
    assert solve(normals(signal(choice))).value == approx(R / math.sqrt(2 * math.pi), abs=2e-3)


def test_the_value_of_an_outcome_counts_what_it_tells_of_the_other():
    def paid(label, **fields):
        return end(label, "y", **fields)

    go = chance("go", paid("up", probability="if(x > 0, 1, 0)"), paid("down", probability="#"))
    solution = solve(normals(decision("", go, end("stay"))))
    assert solution.at(1).outcome_information == approx(R / math.sqrt(2 * math.pi), abs=2e-3)


@pytest.mark.parametrize("looping", [False, True])
def test_simulation_values_each_variable_with_what_it_tells_of_the_other(looping):
    model = normals(decision("", end("go", "x + y"), end("stay"), end("wait", years=1)))
    if looping:  # such a tree is not written out, and is valued in another way
        model.update("wait", kind="decision", link="root", payoff=-9)
        model.configure(horizon=2)
    found, half = simulate(solve(model), 40_000, 1), 1 / math.sqrt(2 * math.pi)
    assert found.evpi.value == approx(math.sqrt(2 + 2 * R) * half, abs=0.02)
    assert found.each["x"].value == approx((1 + R) * half, abs=0.02)


def test_correlations_that_contradict_are_refused_and_are_a_problem_in_a_file():
    model = normals(decision("", end("go", "x * y * z")))
    with pytest.raises(EditError, match=r"between −0\.77 and 0\.77"):
        correlate(model, "x", "z", 0.9)
    correlate(model, "x", "z", 0.7)
    (problem,) = solve(loads(dumps(model).replace(b"0.7", b"0.9"))).problems
    assert "cannot all hold" in problem.message


def test_a_correlation_follows_a_new_name_and_a_copy_and_ends_with_its_distribution():
    model, other = normals(decision("", end("go", "x * y"))), build(decision("", end("no", -1)))
    variables.rename(model, "x", "price")
    clips.graft(other, model, "root")
    assert solve(other).value == approx(R, abs=2e-3)
    variables.fix(model, "price", 2)
    assert (solve(model).value, correlations(model.header)) == (approx(0), [])


def test_a_quantity_and_a_variable_are_refused():
    model = drawn(a=PRICE)
    variables.give_distribution(model, "x", "normal(0, 1)")
    with pytest.raises(EditError, match="the same way"):
        correlate(model, "a", "x", 0.5)
