import math

import pytest
from pytest import approx
from scipy import stats

from decisiontree import DecisionTreeError, Event, Model, Node, Sample, Utility, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.editing import events, variables
from decisiontree.explain.advice import advise
from decisiontree.explain.working import working

from ..building import build, chance, decision, end, example, gamble


@pytest.mark.parametrize(
    ("name", "node", "value", "information"),
    [
        ("new_product", "untested", 1.35, {"state": 2.7, "test": 1.56}),
        ("new_product", "root", 2.31, {"state": 1.74, "test": 0.6}),
        ("lot_inspection", "untested", 93.75, {"state": 16.25, "test": 1.659375}),
        ("shared_market", "root", 30, {"market": 25}),
        ("shale_gas", "root", 1477, {"gas": 303, "test": 106}),
        ("bid", "root", 65, {"rival": 30, "cost": 20}),
        ("plant_expansion", "root", 695.5, {"early": 252, "late": 303.8}),
        ("wildcatter", "untested", 20, {"state": 35, "test": 12.5}),
    ],
)
def test_published_answers(name, node, value, information):
    result = solve(example(name))[node]
    assert result.value == approx(value)
    assert result.information == approx(information)


def test_one_prior_drives_every_posterior():
    model = example("shale_gas")
    variables.fix(model, "p_gas", 0.01)
    variables.fix(model, "specificity", 0.95)
    assert solve(model)["n9"].probability == approx(2 / 13)


def test_rounding_ties_and_real_differences_do_not():
    thirds = [end(str(n), "0.1+0.2", probability=p) for n, p in enumerate([0.7, 0.2, 0.1])]
    solution = solve(build(decision("", chance("a", *thirds), end("b", 0.3))))
    assert solution["root"].best == ["a", "b"]
    assert (solution["a"].reach, solution["b"].reach) == (1, 0)
    assert solve(build(decision("", end("a", 1e11), end("b", 1e11 + 0.1))))["root"].best == ["b"]


def test_a_huge_penalty_that_is_avoided_blurs_nothing():
    model = build(decision("", decision("a", end("no", -1e99), end("yes", 1)), end("b", 1.001)))
    assert solve(model)["root"].best == ["b"]


def test_an_even_bet_is_worth_exactly_nothing():
    assert solve(gamble(win=7, lose=-3, p=0.3))["play"].value == 0


def test_a_chain_ten_thousand_deep():
    nodes = [Node(id="0", kind="decision")]
    nodes += [
        Node(id=str(n), parent=str(n - 1), payoff=1, kind="decision") for n in range(1, 10_000)
    ]
    assert solve(Model([*nodes, Node(id="end", parent="9999", kind="end")])).value == 9_999


def test_set_is_worked_out_once_in_order_and_variables_follow_it():
    top = decision(
        "", end("a", "x + double + y", set={"x": "x + 1", "y": "double * 10"}), end("b", "double")
    )
    solution = solve(build(top, {"double": "2*x", "x": 1}))
    assert (solution["a"].value, solution["b"].value) == (2 + 4 + 40, 2)


def test_a_probability_is_read_before_its_own_branch_sets():
    top = chance("", end("a", "p", probability="p", set={"p": 1}), end("b", probability="#"))
    assert solve(build(top, {"p": 0.25})).value == 0.25


def test_set_reaches_an_events_table_and_that_event_cannot_be_known_sooner():
    market = (end("up", 100), end("down"))
    top = decision(
        "",
        chance("advertise", *market, event="m", set={"p": 0.8}),
        chance("wait", *market, event="m"),
    )
    solution = solve(build(top, {"p": 0.5}, events={"m": Event(["up", "down"], [], [["p", "#"]])}))
    assert (solution["advertise"].value, solution["wait"].value) == approx((80, 50))
    assert solution["root"].information == {"m": None}


def test_set_may_choose_a_tests_accuracy_but_not_rewrite_its_result():
    model = example("shale_gas")
    model.update("n5", set={"sensitivity": 1, "specificity": 1})
    solution = solve(model)
    assert solution.value == approx(0.7 * 2150 + 0.3 * 550)
    assert solution["root"].information["gas"] == approx(0.7 * 2200 + 0.3 * 800 - solution.value)
    model.update("n8", set={"sensitivity": 0.5})
    assert "after its outcome is known" in solve(model).problems[0].message


@pytest.mark.parametrize("lot", [None, 1000])
def test_samples_follow_scipy(lot):
    model = example("lot_inspection")
    kind = "hypergeometric" if lot else "binomial"
    events.set_sample(model, "test", Sample(kind, 40, [0.05, 0.1, 0.15], lot))
    found = solve(model, {"state": "10%"}).chances_of("test")
    counts = range(41)
    expected = (
        stats.hypergeom.pmf(counts, 1000, 100, 40) if lot else stats.binom.pmf(counts, 40, 0.1)
    )
    assert found == approx(expected, rel=1e-10)


def test_a_very_unlikely_count_still_has_a_posterior():
    known = {
        "state": Event(["low", "high"], [], [[0.5, 0.5]]),
        "count": Event(given=["state"], sample=Sample("binomial", 2000, [0.05, 0.05005])),
    }
    model = build(chance("", end("low"), end("high", 1), event="state"), events=known)
    assert solve(model, {"count": "2000"}).value == approx(1 / (1 + 1.001**-2000))


def test_an_impossible_result_has_no_figures_and_spoils_nothing():
    solution = solve(example("impossible_result"))
    assert (solution.value, solution["after2"].value, solution["after2"].reach) == (
        approx(34),
        None,
        0,
    )
    with pytest.raises(DecisionTreeError, match="never"):
        solve(example("impossible_result"), {"test": "never"}).require_sound()


@pytest.mark.parametrize("stake", [100, 1e9])
def test_exponential_utility_does_not_overflow(stake):
    model = gamble(win=stake, lose=-stake, utility=Utility("exponential", 100))
    expected = -stake - 100 * math.log(0.5 + 0.5 * math.exp(-2 * stake / 100))
    assert solve(model)["play"].value == approx(expected, rel=1e-12)


def test_the_recommendation_names_its_baselines():
    advice = advise(Annotations(solve(example("wildcatter"))))
    assert advice.headline == "test"
    assert "$2.5k more than “no test”" in advice.summary
    assert advice.plan == ["If “closed”: drill", "If “open”: drill", "If “diffuse”: leave"]
    assert "worth up to $12.5k, compared with “no test”" in advice.information[0]


def test_a_bought_test_is_shown_on_its_branch_and_not_above_it():
    solution = solve(example("new_product"))
    annotations, place_of = Annotations(solution), solution.place_of
    purchase = annotations.purchases[place_of("tested")]
    assert (purchase.evsi, purchase.cost, purchase.net_gain) == approx((1.56, 0.6, 0.96))
    assert [worth.event for worth in annotations.at_decision(0)] == ["state"]
    assert [worth.is_test for worth in annotations.at_decision(place_of("untested"))] == [
        False,
        True,
    ]


def test_working():
    solution = solve(example("new_product"))
    place_of = solution.place_of
    assert working(solution, place_of("n2")) == "0.25 × 15 + 0.3 × 1 + 0.45 × (−6) = 1.35"
    assert (
        working(solution, place_of("tested"))
        == "0.2825 × 7.34 + 0.265 × 1.92 + 0.4525 × (−0.6) = 2.31"
    )
    assert working(solution, 0, ahead=True) == "max(1.35, −0.6 + 2.91) = 2.31"
    assert working(solution, place_of("n10")) == "(−0.6) + 15 = 14.4"


def test_working_has_the_digits_that_a_calculator_needs():
    model = gamble(win=117_000, lose=0, p="7/11")
    assert working(solve(model), 1) == "0.63636364 × 117,000 + 0.36363636 × 0 = 74,454.55"
