from pytest import approx

from decisiontree import solve
from decisiontree.editing import quantities

from ..building import build, chance, decision, end

PRICE = [(-10, 0.5), (30, 0.5)]


def fixed(top, variables=None):
    model = build(top, variables)
    quantities.define(model, "price", PRICE)
    solve(model).problems[0].fix.apply(model)
    solution = solve(model)
    assert not solution.problems
    return solution


def test_an_option_that_pays_it_is_chosen_without_knowing_it():
    top = decision("", end("small", "profit"), end("large", "2 * price - 12"), end("stay", 9))
    solution = fixed(top, {"profit": "price"})
    assert (solution.value, solution["root"].best) == (approx(10), ["small"])
    assert solution["root"].information == {"price": approx(0.5 * 9 + 0.5 * 48 - 10)}


def test_amounts_keep_their_time_and_what_is_set_from_it_moves_too():
    later = decision("go", end("sell", "x"), end("keep"), set={"x": "price"}, years=2, yearly=1)
    assert fixed(decision("", later)).value == approx(2 + 0.5 * 30)


def test_a_payoff_that_does_not_need_it_stays_on_its_option():
    solution = fixed(decision("", decision("go", end("sell", "x"), payoff=-3, set={"x": "price"})))
    assert (solution.value, solution.at(1).payoff) == (approx(7), -3)


def test_a_condition_or_a_probability_needs_it_beforehand():
    assert fixed(decision("", end("go", 8, when="price > 0"), end("stay"))).value == approx(4)
    top = chance("", end("win", 10, probability="(price + 10) / 80"), end("lose", probability="#"))
    assert fixed(top).value == approx(2.5)


def test_a_branch_that_sets_the_name_itself_is_left_alone():
    solution = fixed(decision("", end("hedge", "price", set={"price": 11}), end("go", "price")))
    assert (solution.value, len(solution.tree)) == (approx(11), 5)
