"""Risk profiles, attitudes to risk, sensitivity and simulation."""

import math
import random

import numpy as np
import pytest
from pytest import approx
from scipy import optimize, stats

from decisiontree import DecisionTreeError, Event, Model, Utility, solve
from decisiontree.analysis.advice import advise
from decisiontree.analysis.dial import turn_together
from decisiontree.analysis.dials import (
    all_dials,
    payoff_dial,
    probability_dial,
    variable_dial,
)
from decisiontree.analysis.highlights import Highlights
from decisiontree.analysis.risk import dominance, risk_profile
from decisiontree.analysis.scenarios import Scenarios
from decisiontree.analysis.sensitivity import one_way, tornado, two_way
from decisiontree.analysis.simulation import simulate
from decisiontree.continuous.families import discretise, read_call
from decisiontree.editing import branches, subtrees, variables
from decisiontree.editing.quantities import add_quantity
from decisiontree.formula.scope import Scope

from ..building import build, chance, decision, end, example, gamble, random_model

LOG = Utility("logarithmic")


def even(label, *payoffs):
    return chance(
        label,
        *(end(f"{label}{n}", x, probability="#") for n, x in enumerate(payoffs)),
        separate=True,
    )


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


def test_a_forced_branch_shows_what_another_plan_costs():
    model = example("new_product")
    branches.force(model, "untested")
    solution = solve(model)
    assert (solution.value, solution["root"].best) == (approx(1.35), ["untested"])
    assert solution["root"].information["state"] == approx(2.7)
    assert "costs 0.96" in advise(Highlights(solution)).summary


def test_a_logarithm_prefers_the_sure_220():
    solution = solve(build(decision("", even("bet", 100, 400), end("sure", 220)), utility=LOG))
    assert (solution["bet"].value, solution["root"].best) == (approx(200), ["sure"])
    price = optimize.brentq(lambda c: (220 - c) * (400 - c) - 220**2, 0, 200)
    assert solution["bet"].outcome_information == approx(price)


@pytest.mark.parametrize(
    ("utility", "u"),
    [
        (Utility("logarithmic", wealth=10), lambda x: math.log(10 + x)),
        (Utility("power", wealth=10, exponent=0.5), lambda x: math.sqrt(10 + x)),
        (Utility("power", wealth=10, exponent=-2), lambda x: -((10 + x) ** -2)),
        (
            Utility("points", points=[(-10, 0), (0, 0.6), (20, 1)]),
            lambda x: np.interp(x, [-10, 0, 20], [0, 0.6, 1]),
        ),
    ],
)
def test_curves_apply_to_path_totals_and_information_is_an_indifference_price(utility, u):
    model = example("new_product")
    model.configure(utility=utility)
    solution = solve(model)
    posterior = np.array([0.1625, 0.075, 0.045]) / 0.2825
    best = max(u(-0.6), sum(p * u(x) for p, x in zip(posterior, (14.4, 0.4, -6.6), strict=True)))
    assert u(solution["after0"].value) == approx(best)
    price = solution["after0"].information["state"]
    informed = sum(p * u(x - price) for p, x in zip(posterior, (14.4, 0.4, -0.6), strict=True))
    assert informed == approx(best)


def test_a_total_outside_the_curve_is_a_named_problem():
    solution = solve(gamble(utility=Utility("logarithmic", wealth=50)))
    assert [(p.node, "-50" in p.message.replace("−", "-")) for p in solution.problems] == [
        ("lose", True)
    ]
    assert solution.value is None


@pytest.mark.parametrize(("criterion", "value"), [("worst", 1), ("best", 5)])
def test_worst_and_best_cases_ignore_what_cannot_occur(criterion, value):
    ends = [end(str(x), x, probability=p) for x, p in ((-9, 0), (1, 0.5), (5, 0.5), (9, 0))]
    assert solve(build(chance("", *ends), criterion=criterion)).value == value


@pytest.mark.parametrize("seed", range(25))
def test_a_scenario_equals_the_model_edited_and_solved(seed):
    rng = random.Random(seed)
    model = random_model(rng, variables={"a": 1, "b": "2*a", "c": 3})
    for node in model.nodes()[1:]:
        model.update(
            node.id,
            payoff=rng.choice([node.payoff, "b + 2*c", "a"]),
            set=rng.choice([{}, {}, {"c": "b * c"}]),
        )
    solution = solve(model)
    dials = rng.sample(found := all_dials(solution), min(len(found), 5))
    for dial in dials:
        values = np.array([0, 0.3, 1])
        swept = Scenarios(solution, dials).values({dial: values}, [0])[0] * solution.strategy.sign
        for value, result in zip(values.tolist(), swept, strict=True):
            edited = Model(model.nodes(), model.header)
            turn_together(edited, {dial: value})
            assert result == approx(solve(edited).value, abs=1e-8)


def switches(model, name, low, high):
    solution = solve(model)
    return [
        each.at for each in one_way(solution, 0, variable_dial(solution, name), low, high).switches
    ]


def test_switching_values_are_exact():
    assert switches(example("new_product"), "调查费", 0, 3) == [1.56]
    assert switches(example("shared_market"), "p", 0, 1) == approx([7 / 12], rel=1e-10)
    assert switches(example("shale_gas"), "p_gas", 0, 1) == approx([52 / 171, 58 / 79], rel=1e-10)


def test_a_window_narrower_than_the_grid_is_found():
    model = build(decision("", end("a"), end("b", "1e-8 - (x - 0.7013)^2")), {"x": 0})
    assert switches(model, "x", 0, 1) == approx([0.7012, 0.7014])


def test_derived_variables_follow_and_siblings_rescale():
    solution = solve(build(decision("", end("only", "b")), {"a": 1, "b": "2*a"}))
    assert one_way(solution, 0, variable_dial(solution, "a"), 1, 3).root[::200] == approx([2, 4, 6])
    solution = solve(example("new_product"))
    dial = probability_dial(solution, solution.place_of("n3"))
    found = one_way(solution, solution.place_of("untested"), dial)
    assert found.switches[0].at == approx(3.2 / 18.2)  # 15p + (1 - p)(0.4 × 1 - 0.6 × 6) = 0
    with pytest.raises(DecisionTreeError, match="calculated"):
        probability_dial(solution, solution.place_of("n10"))


def test_the_risk_tolerance_can_be_varied():
    model = gamble(variables={"R": 500}, utility=Utility("exponential", "R"))
    assert switches(model, "R", 50, 500) == approx([100 / (2 * math.log((1 + 5**0.5) / 2))])


def test_an_invalid_range_is_refused_and_a_default_one_is_cut_back():
    solution = solve(gamble(p="p", variables={"p": 0.9}))
    with pytest.raises(DecisionTreeError, match="not between 0 and 1"):
        one_way(solution, 0, variable_dial(solution, "p"), 0, 2)
    widest = tornado(solution, 0, all_dials(solution))[0]
    assert (widest.dial.key, *widest.x[[0, -1]], widest.swing) == (
        "p",
        approx(0.675),
        approx(1),
        approx(48.75),
    )


def test_two_way_boundary():
    top = decision(
        "",
        chance("bet", end("win", 80, probability="p"), end("lose", probability="#")),
        end("sure", 50),
    )
    solution = solve(build(top, {"p": 0.5}))
    found = two_way(
        solution, 0, payoff_dial(solution, 2), variable_dial(solution, "p"), [(51, 200), (0, 1.2)]
    )
    p, v = found.y[:, None], found.x
    assert (found.winners == np.where(p > 1, -1, np.where(p * v >= 50, 0, 1))).all()


def uncertain(model, **distributions):
    for name, text in distributions.items():
        variables.describe(model, name, distribution=text)
    return solve(model)


def near(estimate, value):
    return abs(estimate.value - value) <= 4 * estimate.error + 0.02 * abs(value)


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


def test_the_value_of_each_variable_alone():
    model = build(decision("", end("go", "x + y + 0*z"), end("stay")), {"x": 0, "y": 0, "z": 0})
    found = simulate(
        uncertain(model, x="normal(0, 4)", y="normal(0, 3)", z="uniform(0, 1)"), 100_000, 3
    )
    peak = stats.norm.pdf(0)
    assert near(found.evpi, 5 * peak)
    assert all(near(found.each[name], sd * peak) for name, sd in (("x", 4), ("y", 3), ("z", 0)))


def test_simulated_information_under_a_logarithm_is_a_price():
    model = build(
        decision("", end("bet", "if(x < 0.5, 100, 400)"), end("sure", 220)), {"x": 0}, utility=LOG
    )
    found = simulate(uncertain(model, x="uniform(0, 1)"), 20_000, 1)
    assert near(found.evpi, optimize.brentq(lambda c: (220 - c) * (400 - c) - 220**2, 0, 200))


def test_a_drawn_prior_is_revised_by_bayes():
    known = {
        "s": Event(["up", "down"], [], [["p", "#"]]),
        "t": Event(["+", "-"], ["s"], [[0.8, "#"], [0.2, "#"]]),
    }
    act = (chance("go", end("up", 10), end("down", -10), event="s"), end("stop"))
    model = build(
        chance("", decision("+", *act), decision("-", *act), event="t"), {"p": 0.5}, events=known
    )
    assert near(simulate(uncertain(model, p="beta(2, 2)"), 20_000, 1).mean, 3)


@pytest.mark.parametrize(
    ("p", "win", "words"), [("x", 1, "not between 0 and 1"), (0.5, "sqrt(x)", "no value")]
)
def test_an_invalid_draw_is_reported(p, win, words):
    solution = uncertain(gamble(win=win, p=p, variables={"x": 0.5}), x="normal(0.5, 0.3)")
    with pytest.raises(DecisionTreeError, match=f"of 1,000 draws.*{words}"):
        simulate(solution, 1000, 1)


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
    add_quantity(model, "root", "x", discretise(distribution, 5))
    assert solve(model).value == approx(2 * mean)


def test_a_number_inside_a_formula_is_an_input_and_linked_copies_move_together():
    model = build(
        chance(
            "",
            decision("a", end("go", "10 * x"), probability="#", set={"x": 1}),
            end("b", probability="#", set={"x": 3}),
        )
    )
    subtrees.link(model, "a", "b")
    solution = solve(model)
    (found,) = tornado(solution, None, all_dials(solution))
    assert found.root[[0, -1]] == approx([17.5, 22.5])


def test_under_a_curve_a_test_is_worth_the_cost_at_which_buying_it_ties():
    model = example("new_product")
    model.configure(utility=Utility("logarithmic", wealth=10))
    (purchase,) = Highlights(solve(model)).purchases.values()
    variables.define(model, "调查费", purchase.evsi)
    assert solve(model)["tested"].value == approx(solve(model)["untested"].value, abs=1e-9)


@pytest.mark.parametrize("count", [5, 6000], ids=["in bulk", "one by one"])
def test_many_formulas_of_one_shape_follow_each_scenario(count):
    """Numbers and names share slots, and one scenario divides by zero in one formula."""
    texts = [f"if(a > {n % 3}, {n or 'b'} / (a - 7), 2.5 * b)" for n in range(9)] + ["1e1 * a"] * 7
    model = build(decision("", *(end(f"o{n}", t) for n, t in enumerate(texts))), {"a": 1, "b": 4})
    dial = variable_dial(solution := solve(model), "a")
    values = np.resize([0, 1.5, 7, 9, np.nan], count)
    found = Scenarios(solution, [dial]).values({dial: values}, list(range(1, 17)))
    for column, a in ((0, 0), (1, 1.5), (3, 9), (4, 1)):
        expected = [(n or 4) / (a - 7) if a > n % 3 else 10 for n in range(9)] + [10 * a] * 7
        assert found[:, column] == approx(expected)
    assert np.isnan(found[:, 2]).all()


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
        solution.values[found.options], abs=0.02
    )
