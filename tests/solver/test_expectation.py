"""Every figure is an expectation over the distributions."""

import os
import random

import numpy as np
import pytest
from msgspec.structs import replace
from pytest import approx

import decisiontree as dt
from decisiontree import Model, Utility, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.analysis.knowing import Knowing
from decisiontree.analysis.revision import revise
from decisiontree.distributions.families import discretise, read_call
from decisiontree.editing import events
from decisiontree.editing.quantities import define, draw
from decisiontree.explain.advice import advise
from decisiontree.formula.scope import Scope

from .. import brute_force
from ..building import build, chance, decision, end, example, random_model, uncertain
from .worth import worth


@pytest.mark.parametrize(
    ("text", "mean", "sd"),
    [
        ("normal(3, 2)", 3, 2), ("lognormal(10, 4)", 10, 4), ("uniform(2, 8)", 5, 3**0.5),
        ("triangular(0, 3, 9)", 4, 3.5**0.5), ("PERT(0, 3, 12)", 4, (32 / 7) ** 0.5),
        ("beta(2, 2)", 0.5, 0.05**0.5), ("gamma(8, 2)", 4, 2**0.5),
    ],
)  # fmt: skip
def test_distributions_and_their_chance_nodes(text, mean, sd):
    distribution = read_call(text, Scope({}))
    assert (distribution.frozen().mean(), distribution.frozen().std()) == approx((mean, sd))
    model = build(decision("", end("go", "2 * x"), end("stay", -100)))
    draw(model, [define(model, "x", discretise(distribution, 5))], ["root"])
    assert solve(model).value == approx(2 * mean)


def test_a_long_tail_changes_the_advice():
    model = example("advice/skewed_cost")
    solution = solve(model)
    assert (solution["build"].value, solution["root"].best) == (approx(-10 / 3), ["lease"])
    model.configure(typed_values=True)
    assert (solve(model).value, solve(model)["root"].best) == (30, ["build"])
    assert "typed values" in advise(Annotations(solve(model))).summary


def test_an_exponential_utility_takes_half_the_variance_over_the_tolerance():
    found = worth("x", Utility("exponential", 50), x="normal(100, 20)").value
    assert found == approx(100 - 20**2 / 2 / 50, rel=1e-5)


def test_a_first_success_makes_a_second_likelier():
    """Laplace's rule of succession."""
    model = example("advice/unknown_chance")
    solution = solve(model)
    assert (solution["n3"].probability, solution.value) == approx((2 / 3, 10 / 3), rel=1e-5)
    assert revise(solution, "Second", "First").posterior[:, 0] == approx([2 / 3, 1 / 3], rel=1e-5)
    seen = solve(model, {"First": "ok"})
    assert (seen.value, *seen.chances_of("Second")) == approx((20 / 3, 2 / 3, 1 / 3), rel=1e-5)
    assert revise(seen, "Second", "First").prior == approx([0.5, 0.5])


def at(model, t):
    """The model with the number t in place of the variable, by Python's own arithmetic."""

    def number(entry):
        return eval(entry, {"t": t}) if isinstance(entry, str) else entry

    nodes = [
        replace(n, payoff=number(n.payoff), probability=number(n.probability))
        for n in model.nodes()
    ]
    tables = {
        name: replace(e, probabilities=[list(map(number, row)) for row in e.probabilities])
        for name, e in model.header.events.items()
    }
    return Model(nodes, replace(model.header, events=tables, variables={}))


def by_brute_force(model, top, u, knowing=None, price=0):
    """The best strategy's expected utility at a node, over Gauss's points for t in (0, 1)."""
    scores, mass, sign = {}, 0, model.header.sign
    plans = list(brute_force.strategies(model, top))
    for x, weight in zip(*np.polynomial.legendre.leggauss(7), strict=True):
        fixed = at(model, (x + 1) / 2)
        behind = sum(fixed[each].payoff for each in fixed.holding([top]))
        for world, chance_of in brute_force.leading_to(fixed, top, list(brute_force.worlds(fixed))):
            totals = np.array(
                [behind + brute_force.total(fixed, top, plan, world) for plan in plans]
            )
            seen, mass = world.get(knowing), mass + weight * chance_of
            scores[seen] = scores.get(seen, 0) + weight * chance_of * u(sign * totals - price)
    return sum(each.max() for each in scores.values()) / mass if mass else None


UTILITIES = [
    (None, lambda x: x),
    (Utility("exponential", 40), lambda x: -40 * np.exp(-x / 40)),
    (Utility("logarithmic", wealth=150), lambda x: 150 * np.log(150 + x)),
]


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 18))))
def test_values_and_information_agree_with_a_brute_force(seed):
    rng, (utility, u) = random.Random(seed), UTILITIES[seed % 3]
    model = random_model(rng, 3, variables={"t": 0.1}, utility=utility)
    for node in model.nodes()[1:]:
        model.update(
            node.id, payoff=rng.choice([node.payoff, f"{node.payoff} * t * t", "20 * t - 9"])
        )
        if node.kind == "chance" and not node.event and rng.random() < 0.7:
            for child, entry in zip(model.children(node.id), ("t", "1 - t"), strict=True):
                model.update(child, probability=entry)
    for name, event in model.header.events.items():
        if rng.random() < 0.6:
            row = ["0.8 * t", *[0.1] * (len(event.outcomes) - 2)]
            row.append(f"1 - 0.8 * t - {0.1 * (len(row) - 1)}")
            events.update(model, name, probabilities=[row, *event.probabilities[1:]])
    solution = uncertain(model, t="uniform(0, 1)")
    tree = solution.tree
    for place in tree.of_kind("decision")[:3]:
        top = tree.id_of(place)
        if (without := by_brute_force(model, top, u)) is None:
            continue
        assert u(model.header.sign * solution[top].value) == approx(without, abs=1e-3)
        prices = dict(solution[top].information)
        for other, body in enumerate(map(tree.body, tree.subtree())):
            if body.kind == "chance" and not body.event and tree.decision_above(other) == place:
                prices[body.id] = solution[body.id].outcome_information
        for name, price in prices.items():
            assert by_brute_force(model, top, u, name, price) == approx(without, abs=1e-3), name
            if name in model.header.events:
                assert Knowing(solution, place, [name]).value() == approx(price, abs=1e-6)


def test_a_branch_that_no_remaining_draw_allows_has_a_probability_of_0():
    """The first branch shows that x > 1/2, which rules out the second."""
    second = chance(
        "high",
        end("low", 8, probability="x < 0.5"),
        end("same", probability="#"),
        probability="x > 0.5",
    )
    model = build(chance("", second, end("other", probability="#")), {"x": 0.7})
    solution = uncertain(model, x="uniform(0, 1)")
    assert (solution["low"].probability, solution.value) == (0, 0)


@pytest.mark.parametrize("criterion", ["expected", "worst", "best"])
def test_a_branch_past_the_horizon_tells_nothing_of_the_draw(criterion):
    later = dt.chance("mends", dt.end("again", probability="p"), dt.end("not", probability="#"),
                      probability="p", years=2, payoff="30 * p")  # fmt: skip
    top = dt.chance("Ill", later, dt.end("leaves", probability="#"))
    variables = {"p": dt.Variable(0.5, distribution="uniform(0, 1)")}
    model = dt.build(top, variables=variables, horizon=1, criterion=criterion)
    # After one success, a uniform chance has a mean of 2/3.
    assert solve(model)["mends"].value == approx(20, abs=0.02)
