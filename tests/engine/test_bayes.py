"""The course's worked examples, and the agreement of its methods."""

import itertools
import random

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from decisiontree import DecisionTreeError, EditError, Event, Sample, solve
from decisiontree.analysis.knowing import Knowing, posterior_evpi
from decisiontree.analysis.net_gain import Costs
from decisiontree.analysis.normal_form import decision_rules, payoff_table
from decisiontree.analysis.revision import revise
from decisiontree.analysis.sample_size import best_sample
from decisiontree.editing import events, priors, structure, variables
from decisiontree.editing.flip import flip
from decisiontree.editing.sampling import put_sample
from decisiontree.formula.scope import Scope

from .. import brute_force
from ..building import build, chance, decision, end, example, random_distribution, random_model


def at_untested(model):
    solution = solve(model)
    return solution, solution.place_of("untested")


def test_machine():
    model = example("machine")
    assert revise(solve(model), "state", "first").posterior[:, 0] == approx(
        [0.727, 0.222], abs=5e-4
    )
    after = [
        revise(solve(model, {"first": seen}), "state", "second").posterior[:, 0]
        for seen in ("good", "bad")
    ]
    assert np.ravel(after) == approx([0.877, 0.432, 0.432, 0.075], abs=5e-4)


def test_boxes():
    one = decision_rules(*at_untested(example("boxes_1")), "state", "test")
    assert one.bayes_risks == approx([0.2, 0.25, 0.75, 0.8])
    two = decision_rules(*at_untested(example("boxes_2")), "state", "test")
    assert (two.count, two.bayes_risks[0], two.choices[0].tolist()) == (
        "8",
        approx(0.12),
        [1, 1, 0],
    )


def test_lot_inspection():
    solution, place = at_untested(example("lot_inspection"))
    rules = decision_rules(solution, place, "state", "test")
    assert -rules.revision.posterior @ rules.table.gains[1] == approx(
        [90.77, 110.58, 131.94], abs=5e-3
    )
    plan = best_sample(solution, place, "test", Costs(0, 0.1))
    assert (plan.evpi, plan.curve.evsi[2], plan.size) == (approx(16.25), approx(1.659375), 38)
    engs = plan.curve.engs
    assert [n for n in range(1, 62) if engs[n - 1] < engs[n] > engs[n + 1]] == [
        6,
        17,
        27,
        38,
        48,
        59,
    ]
    assert best_sample(solution, place, "test", Costs(20, 0.1)).size == 0


def test_new_product_and_the_bid():
    solution, place = at_untested(example("new_product"))
    after = posterior_evpi(solution, place, "state", "test")
    assert 2.7 - after @ [0.2825, 0.265, 0.4525] == approx(1.56)
    assert solution["tested"].value_ahead == approx(2.91)
    assert Knowing(solve(example("bid")), 0, ["rival", "cost"]).value() == approx(51.25)


def test_choices_that_need_no_probabilities():
    scores = payoff_table(solve(example("shared_market")), 0, "market").criteria(0.75)
    assert {name: row.tolist() for name, row in scores.items()} == (
        {
            "maximax": [100, 50],
            "maximin": [-60, 10],
            "minimax_regret": [-70, -50],
            "hurwicz": [60, 40],
            "laplace": [20, 30],
        }
    )


def one_stage(rng, results):
    states = ["a", "b", "c"]
    known = {
        "state": Event(states, [], [random_distribution(rng, 3)]),
        "test": Event(
            [str(n) for n in range(results)],
            ["state"],
            [random_distribution(rng, results) for _ in states],
        ),
    }
    actions = [
        chance(f"act{n}", *(end(s, rng.randint(-50, 50)) for s in states), event="state")
        for n in range(3)
    ]
    return build(
        decision("", *actions), events=known, objective=rng.choice(["maximize", "minimize"])
    )


@pytest.mark.parametrize("seed", range(40))
def test_forward_and_reverse_analysis_agree(seed):
    solution = solve(one_stage(random.Random(seed), 2 + seed % 6))
    rules, worth = decision_rules(solution, 0, "state", "test"), solution["root"].information
    assert rules.bayes_risks[0] == approx(worth["state"] - worth["test"], abs=1e-9)
    shares = np.nan_to_num(rules.table.regrets) @ rules.revision.joint
    every = sorted(map(sum, itertools.product(*shares.T)))
    assert rules.bayes_risks == approx(every[: len(rules.bayes_risks)], abs=1e-9)


def test_the_best_few_of_very_many_rules():
    model = example("lot_inspection")
    events.set_sample(model, "test", Sample("binomial", 200, [0.05, 0.1, 0.15]))
    solution, place = at_untested(model)
    rules = decision_rules(solution, place, "state", "test")
    assert (rules.count, len(rules.choices)) == ("2^201", 12)
    assert rules.bayes_risks[0] == approx(16.25 - solution["untested"].information["test"])


@pytest.mark.parametrize("seed", range(25))
def test_the_joint_value_agrees_with_brute_force(seed):
    model = random_model(random.Random(seed))
    names, cases = list(model.header.events), list(brute_force.worlds(model))
    for world, _ in cases:
        world["all"] = tuple(world[name] for name in names)
    gain = brute_force.value_ahead(model, "root", cases, "all") - brute_force.value_ahead(
        model, "root", cases
    )
    assert Knowing(solve(model), 0, names).value() == approx(abs(gain), abs=1e-9)


def test_rules_are_refused_where_a_table_would_mislead():
    with pytest.raises(DecisionTreeError, match="Other decisions follow"):
        decision_rules(solve(example("new_product")), 0, "state", "test")
    model = example("bid")
    events.create(
        model, "spy", Event(["low", "high"], ["cost"], [[0.9, "#"], [0.5, "#"], [0.1, "#"]])
    )
    with pytest.raises(DecisionTreeError, match="also tells of other"):
        decision_rules(solve(model), 0, "rival", "spy")


@pytest.mark.parametrize(
    ("sample", "pmf"),
    [
        (Sample("binomial", 1, [0.05, 0.1, 0.15]), lambda x, n, p: stats.binom.pmf(x, n, p)),
        (
            Sample("hypergeometric", 1, [0.05, 0.1, 0.15], 200),
            lambda x, n, p: stats.hypergeom.pmf(x, 200, round(200 * p), n),
        ),
        (
            Sample("poisson", 1, [0.05, 0.1, 0.15], cuts=[1]),
            lambda x, n, p: stats.poisson.pmf(x, n * p),
        ),
    ],
)
def test_the_best_sample_follows_scipy_and_goes_into_the_tree(sample, pmf):
    model = example("lot_inspection")
    events.set_sample(model, "test", sample)
    plan = best_sample(*at_untested(model), "test", Costs(0.5, 0.1))

    def net_gain(n):
        joint = np.array(
            [w * pmf(np.arange(200), n, p) for w, p in [(0.6, 0.05), (0.3, 0.1), (0.1, 0.15)]]
        )
        return (
            93.75
            - np.minimum(100 * joint.sum(axis=0), [62.5, 125, 187.5] @ joint).sum()
            - 0.5
            - 0.1 * n
        )

    assert plan.size == max(range(1, 158), key=net_gain)
    put_sample(model, "untested", "test", plan.size, 0.5 + 0.1 * plan.size)
    assert solve(model).value == approx(93.75 - net_gain(plan.size))


def screening():
    def result(label, found, missed, **fields):
        return chance(
            label,
            end("+", 10, probability=found),
            end("-", -1, probability=missed),
            name="Test",
            **fields,
        )

    top = chance(
        "",
        result("ill", 0.9, "#", probability="prior", payoff=-100),
        result("well", "#", 0.95, probability="#"),
        name="Health",
    )
    return build(top, {"prior": 0.01})


def test_a_flip_keeps_the_value_and_the_formulas():
    model = screening()
    before = solve(model).value
    flip(model, "root")
    assert structure.labels(model, "root") == ["+", "-"]
    ill_if_positive = model.children(model.children("root")[0])[0]
    assert (solve(model).value, solve(model)[ill_if_positive].probability) == approx(
        (before, 2 / 13)
    )
    variables.define(model, "prior", 0.1)
    assert solve(model)[ill_if_positive].probability == approx(2 / 3)


@pytest.mark.parametrize(
    ("name", "node"), [("machine", "root"), ("bid", "n14"), ("plant_expansion", "n1")]
)
def test_flipping_changes_no_figure_above_it(name, node):
    model = example(name)
    before = solve(model)
    for _ in range(2):
        flip(model, node)
        assert solve(model)[node].value == approx(before[node].value)
        assert solve(model)["root"].information == approx(before["root"].information)


def test_a_flip_that_cannot_be_done_says_why():
    with pytest.raises(EditError, match="another chance node"):
        flip(example("plant_expansion"), "n8")
    model = screening()
    model.update("ill", set={"prior": 0.5})
    with pytest.raises(EditError, match="set “prior”"):
        flip(model, "root")


def test_priors_from_counts_weights_and_odds():
    scope = Scope({})
    assert [scope.number(e) for e in priors.from_weights([1, "1+1", 5], scope)] == approx(
        [1 / 8, 1 / 4, 5 / 8]
    )
    assert priors.from_odds(["1：3", ""], scope) == ["1/4", "#"]
    with pytest.raises(EditError, match="all zero"):
        priors.from_weights([0, 0], scope)


def test_a_test_given_by_marginals_and_posteriors():
    model = example("boxes_1")
    events.set_sample(model, "test", None)
    priors.set_from_posteriors(model, "test", [0.65, "#"], [["1/13", "#"], ["4/7", "#"]])
    found = revise(solve(model), "state", "test")
    assert (*found.prior, *found.likelihood[:, 1]) == approx((0.25, 0.75, 0.8, 0.2))


def test_a_decision_that_cannot_be_reached_has_no_payoff_table():
    top = chance("", end("up"), decision("down", end("a", 1), end("b", 2)), event="e")
    solution = solve(build(top, events={"e": Event(["up", "down"], [], [[1, 0]])}))
    with pytest.raises(DecisionTreeError, match="cannot occur"):
        payoff_table(solution, solution.place_of("down"), "e")
