"""Random draws follow the distributions, as the observations revise them."""

import pytest

from decisiontree import DecisionTreeError, Event, solve
from decisiontree.analysis.simulation import simulate

from ..analysis.near import near
from ..building import build, decision, end, example, uncertain


def test_what_was_observed_revises_the_draws():
    """After one success the chance is beta(2, 1), with a mean of 2/3."""
    found = simulate(solve(example("advice/unknown_chance"), {"First": "ok"}), 40_000, 1)
    assert near(found.mean, 20 / 3)
    assert near(found.wins[0], 1 - 0.6**2)


def test_too_few_draws_are_refused():
    solution = solve(example("advice/skewed_cost"))
    assert simulate(solution, 200, 1).draws == 200
    with pytest.raises(DecisionTreeError, match="from 200"):
        simulate(solution, 199, 1)


def test_an_observation_that_is_unlikely_under_every_draw_still_revises_them():
    """The likelihood is p/10⁶, so the posterior of a uniform p is beta(2, 1)."""
    known = {"rare": Event(["seen", "not"], [], [["p / 1e6", "#"]])}
    model = build(decision("", end("go", "p")), {"p": 0.5}, events=known, observed={"rare": "seen"})
    assert near(simulate(uncertain(model, p="uniform(0, 1)"), 2000, 1).mean, 2 / 3)


def test_progress_is_the_share_of_the_draws_that_are_found():
    solution, shares = solve(example("advice/unknown_chance"), {"First": "ok"}), []
    simulate(solution, 60_000, 1, shares.append)
    assert 0 < shares[1] < 0.1
