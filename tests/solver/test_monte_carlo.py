"""Playing the best plan on each draw."""

import random

import pytest
from pytest import approx
from scipy import optimize

from decisiontree import solve
from decisiontree.analysis.simulation import simulate
from decisiontree.editing import variables

from ..analysis.near import near
from ..building import LOG, build, chance, decision, end, example, gamble, random_model, uncertain


def test_later_decisions_do_not_see_the_draw():
    found = simulate(solve(example("later_choice")), 40_000, 1)
    assert found.mean.value == approx(10.6)
    assert near(found.evpi, 0.08)
    assert near(found.wins[0], 0.4)
    assert simulate(solve(example("later_choice")), 40_000, 1).evpi == found.evpi


def test_a_later_decision_learns_of_the_draw_from_what_its_path_reveals():
    def toss(label):
        return chance(label, end("heads", 1, probability="p"), end("tails", -1, probability="#"))

    top = chance(
        "",
        *(
            decision(label, toss("bet"), end("pass"), probability=p)
            for label, p in (("H", "p"), ("T", "#"))
        ),
    )
    found = simulate(uncertain(build(top, {"p": 0.5}), p="uniform(0, 1)"), 60_000, 2)
    assert near(found.mean, 1 / 6)  # after heads, the chance of another is 2/3
    assert found.results.mean == approx(1 / 6, abs=0.02)


@pytest.mark.parametrize("seed", range(6))
def test_each_option_is_simulated_under_its_own_best_plan(seed):
    """Payoffs are linear in the draws, so each option's mean is its value at their means."""
    rng = random.Random(seed)
    model = random_model(rng, 4)
    variables.define(model, "v", 1)
    variables.describe(model, "v", distribution="uniform(0.99, 1.01)")
    for node in model.nodes()[1:]:
        model.update(node.id, payoff=f"{node.payoff} * v + {rng.random():.3f}")
    found = simulate(solution := solve(model), 2000, seed)
    assert [each.value for each in found.option_means] == approx(
        solution.at_each(found.options).value, abs=0.02
    )


def test_the_path_to_a_decision_revises_its_options():
    found = simulate(solve(example("advice/unknown_chance")), 40_000, 1)
    assert near(found.option_means[0], 20 / 3)
    assert near(found.wins[0], 1 - 0.6**2)


def test_chance_picks_each_path_as_often_as_it_should():
    solution = uncertain(gamble(win="x", p=0.8, variables={"x": 0}), x="uniform(90, 110)")
    assert simulate(solution, 10_000, 1).results.chance_of_loss == approx(0.2, abs=0.015)


def test_a_price_comes_off_what_the_informed_plan_gets():
    top = decision("", end("bet", "if(x < 0.5, 100, 400)"), end("sure", 250))
    found = simulate(uncertain(build(top, {"x": 0}, utility=LOG), x="uniform(0, 1)"), 20_000, 1)
    price = optimize.brentq(lambda c: (250 - c) * (400 - c) - 250**2, 0, 200)
    assert found.evpi.value == approx(price, rel=0.05)


def test_every_draw_counts_once_where_there_are_several_batches():
    options = (end(f"o{n}", f"x - {n}") for n in range(300))
    solution = uncertain(build(decision("", *options), {"x": 0}), x="normal(5, 1)")
    found = simulate(solution, 40_000, 1)
    assert found.mean == approx((5, 1 / 200), rel=0.02)
