"""An input's range, and the edit that gives it another value."""

import pytest
from pytest import approx

from decisiontree import solve
from decisiontree.analysis.dials import payoff_dial, probability_dial, variable_dial
from decisiontree.solver.dial import turn_together

from ..building import build, chance, end, gamble


def test_a_slider_keeps_the_remainder_and_the_formulas():
    top = chance(
        "", end("a", 1, probability=0.2), end("b", 2, probability="p"), end("c", probability="#")
    )
    model = build(top, {"p": 0.5})
    turn_together(model, {probability_dial(solve(model), 1): 0.3})
    assert [model[each].probability for each in "abc"] == [0.3, "p", "#"]


@pytest.mark.parametrize(("p", "ends"), [(0.2, (0.15, 0.25)), (0.8, (0.75, 0.85))])
def test_a_probability_ranges_by_a_share_of_itself_or_of_the_rest_whichever_is_less(p, ends):
    assert probability_dial(solve(gamble(p=p)), 2).range() == approx(ends)


@pytest.mark.parametrize(("win", "ends"), [(100, (75, 125)), (-100, (-125, -75)), (0, (-1, 1))])
def test_an_amount_ranges_by_a_share_of_itself(win, ends):
    assert payoff_dial(solve(gamble(win=win)), 2).range() == approx(ends)


def test_a_wide_range_stays_on_one_side_of_zero():
    dial = payoff_dial(solve(gamble()), 2)
    assert (dial.between(None, None), dial.between(-5, None)) == ((0, 300), (-5, 300))


def test_the_other_probabilities_keep_their_proportions():
    model = build(
        chance("", *(end(n, probability=p) for n, p in zip("abc", (0.2, 0.2, 0.6), strict=True)))
    )
    turn_together(model, {probability_dial(solve(model), 1): 0.6})
    assert [model[each].probability for each in "abc"] == approx([0.6, 0.1, 0.3])


def test_a_percentage_is_typed_back_as_one():
    model = gamble(win="100 * rate", variables={"rate": "5%"})
    turn_together(model, {variable_dial(solve(model), "rate"): 0.07})
    assert model.header.variables["rate"].value == "7%"
