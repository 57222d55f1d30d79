import pytest
from pytest import approx

from decisiontree import Variable, build, chance, decision, end, solve
from decisiontree.analysis.interest import Factor, Payment, by_tables, payments
from tests import exam

PRINTED = {4: (2.4869, 4.8684, 6.1446, 0.7513), 3: (2.487, 4.868, 6.145, 0.751)}


@pytest.mark.parametrize("model", [exam.in_factors, exam.in_years])
@pytest.mark.parametrize("decimals", PRINTED)
def test_rounded_factors_give_the_students_answer(model, decimals):
    solution = solve(model())
    rounded = by_tables(solution, decimals)
    values = [rounded.at(solution.place_of(name)).value for name in ("large", "small")]
    assert values == approx(exam.by_hand(*PRINTED[decimals]), abs=1e-9)


def paid(header=(), **fields):
    return payments(solve(build(decision("", end("a", **fields)), **dict(header))), 1)


def test_a_formula_is_multiplied_out():
    three, later = Factor("P/A", 0.1, 3), Factor("P/F", 0.1, 2)
    found = paid({"variables": {"i": Variable("10%")}}, payoff="-(8 - (5+1)(P/A,i,3))(P/F,i,2)/2")
    assert found == [Payment(-4, (later,)), Payment(3, (three, later))]


def test_equal_years_of_a_list_share_a_factor():
    assert paid({"discount_rate": 0.1}, yearly=[0, 5, 5, 9]) == [
        Payment(5, (Factor("P/A", 0.1, 2), Factor("P/F", 0.1, 1))),
        Payment(9, (Factor("P/F", 0.1, 4),)),
    ]


@pytest.mark.parametrize(
    ("header", "fields"),
    [
        ({}, {"payoff": "max(0, 5(P/A,10%,3))"}),
        ({}, {"payoff": "5/(P/A,10%,3)"}),
        ({"discount_rate": 0.1}, {"yearly": 5, "years": 2.5}),
        ({"discount_rate": 0.1, "horizon": 2}, {"yearly": 5, "years": 3}),
    ],
)
def test_money_that_factors_do_not_give_has_no_payments(header, fields):
    assert paid(header, **fields) is None


def test_forced_and_unreached_branches_keep_their_meaning():
    late = chance("late", end("x", 9, probability=0.5), end("y", 1, probability=0.5), years=5)
    options = end("a", "1(P/A,10%,3)", forced=True), end("b", 50), end("c", 99, when=0), late
    solution = solve(build(decision("", *options), horizon=4))
    assert by_tables(solution, 2).value == 2.49
