"""Which options win, and what only rounding separates."""

from pytest import approx

from decisiontree import solve

from ..building import build, chance, decision, end, example, gamble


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


def test_the_chance_of_a_path_is_the_product_of_its_branches_under_the_plan():
    solution = solve(example("new_product"))
    assert (solution["n10"].reach, solution["n13"].reach) == approx((0.25 * 0.65, 0))


def test_a_tie_is_judged_by_the_size_of_the_options_own_payoffs_too():
    assert solve(
        build(
            decision("", end("a", 0), chance("b", end("c", -0.3, probability=1), payoff=0.1 + 0.2))
        )
    )["root"].best == ["a", "b"]
    assert solve(
        build(
            decision("", end("a", 0), chance("b", end("c", 0.3, probability=1), payoff=-0.1 - 0.2))
        )
    )["root"].best == ["a", "b"]
