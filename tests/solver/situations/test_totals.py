"""Risk profiles and the totals of measures, carried over merged situations."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from decisiontree import solve
from decisiontree.analysis.risk import risk_profile

from ...large_models import Point, drawn, every_feature, uncertainties
from ...written_out import CLOSE, WrittenOut
from .merging import close, seeds, solved, some, write_out_little, written


def tops(solution, reference, seed):
    """The root, its branches, and two more places."""
    places = written(solution, reference)
    first = [(path, place) for path, place in places if path.parent in (None, reference.root)]
    return first + some(places, 2, seed)


@seeds(25)
def test_a_risk_profile_lists_the_totals_of_the_paths(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed)
    solution = solved(model)
    for path, place in tops(solution, WrittenOut(model), seed):
        found, (totals, chances) = risk_profile(solution, place), path.profile()
        assert found.totals == close(totals), path.id
        assert found.chances == close(chances, 1e-12), path.id


@seeds(15)
def test_grouping_the_totals_keeps_the_mean_and_nearly_the_rest(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    monkeypatch.setattr("decisiontree.solver.situations.totals._MOST_CARRIED", 10)
    monkeypatch.setattr("decisiontree.solver.situations.totals._MOST_LISTED", 4)
    monkeypatch.setattr("decisiontree.solver.situations.totals._GROUPS", 50)
    model = every_feature(seed, most=1500)
    solution = solved(model)
    for path, place in tops(solution, WrittenOut(model), seed):
        found, (totals, chances) = risk_profile(solution, place), path.profile()
        mean, losses = totals @ chances, model.header.sign * totals < -CLOSE
        assert (found.chances.sum(), found.mean) == close((1, mean)), path.id
        assert found.sd == approx(np.sqrt((totals - mean) ** 2 @ chances), 0.05, 1e-7), path.id
        assert found.chance_of_loss == approx(chances[losses].sum(), abs=0.05), path.id


@seeds(30)
def test_each_measure_is_expected_under_the_best_strategy(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed)
    assert solved(model).totals() == close(WrittenOut(model).totals())


def test_two_hundred_tosses_have_a_binomial_profile():
    toss = Point("chance")
    toss.to("heads", toss, probability=0.3, payoff=1, years=1)
    toss.to("tails", toss, probability="#", years=1)
    found = risk_profile(solve(drawn(toss, horizon=199)))
    assert found.totals == close(np.arange(201))
    assert found.chances == approx(stats.binom.pmf(np.arange(201), 200, 0.3), rel=1e-9)


@pytest.mark.parametrize(("chance", "loss"), [(0.5, -9), (0.05, -100), (0.97, -0.3)])
def test_two_million_totals_are_grouped_within_a_fifth_of_a_percent(chance, loss):
    """Discounting gives each path of 21 tosses a total of its own."""
    toss = Point("chance")
    toss.to("loses", toss, probability=chance, payoff=loss, years=1)
    toss.to("wins", toss, probability="#", payoff=10, years=1)
    found = risk_profile(solve(drawn(toss, horizon=20, discount_rate=0.07)))
    totals, chances = np.zeros(1), np.ones(1)
    for year in range(21):
        totals = np.add.outer(totals, np.array([loss, 10]) / 1.07**year).ravel()
        chances = np.outer(chances, [chance, 1 - chance]).ravel()
    mean = totals @ chances
    assert len(found.totals) < len(totals) / 10
    assert found.mean == close(mean)
    assert found.sd == approx(np.sqrt((totals - mean) ** 2 @ chances), rel=0.002)
    assert found.chance_of_loss == approx(chances[totals < 0].sum(), rel=0.002)


def test_the_profile_of_three_million_paths():
    found = risk_profile(solve(uncertainties(12)))
    assert found.mean == close(85.3967190213)
    assert (found.sd, found.chance_of_loss) == approx((190.27525167, 0.401173699836), rel=0.002)
