"""What keeps situations apart, and what must not."""

import pytest
from pytest import approx

from decisiontree import Utility, solve

from ...large_models import Point, drawn
from ...written_out import WrittenOut
from .merging import close, solved, write_out_little


def walk(rounds, up, down, payoff, variables, **header):
    """A fair toss each year, whose branches have these fields, and then one payoff."""
    top, toss = Point("decision"), Point("chance")
    toss.to("up", top, probability=0.5, years=1, **up)
    toss.to("down", top, probability=0.5, years=1, **down)
    top.to("on", toss, when=f"time() < {rounds}")
    top.to("done", when=f"time() >= {rounds}", payoff=payoff)
    return drawn(top, variables, **header)


def test_sums_that_differ_only_by_rounding_merge_even_at_zero():
    """The mean square of a walk is its steps times the square of one."""
    model = walk(200, {"set": {"x": "x + 0.1"}}, {"set": {"x": "x - 0.1"}}, "x^2", {"x": 0})
    assert solve(model).value == approx(2)


def test_a_variable_that_nothing_ahead_reads_keeps_nothing_apart():
    up, down = {"set": {"x": "2*x + 1"}, "payoff": 1}, {"set": {"x": "2*x"}}
    assert solve(walk(60, up, down, 0, {"x": 0})).value == approx(30)


@pytest.mark.parametrize(("start", "step"), [(1e9, 1), (0, 1e-15), (1, 1e-9)])
def test_values_that_are_close_but_differ_stay_apart(start, step, monkeypatch):
    write_out_little(monkeypatch)
    up = {"set": {"x": f"x + {step}"}}
    model = walk(6, up, {}, f"round((x - {start}) / {step}, 0)^2", {"x": start})
    assert solved(model).value == approx(10.5)  # the binomial's variance, and its mean squared


@pytest.mark.parametrize("utility", [Utility("logarithmic", wealth=40), Utility("exponential", 9)])
def test_the_total_so_far_bears_on_a_curved_utility(utility, monkeypatch):
    write_out_little(monkeypatch)
    model = walk(6, {"payoff": 7}, {"payoff": -5}, 0, {}, utility=utility, discount_rate=0.1)
    model.update("n2", when=None)
    assert solved(model).value == close(WrittenOut(model).value)


def test_paths_that_were_discounted_at_other_rates_keep_their_own_factors(monkeypatch):
    write_out_little(monkeypatch)
    up, down = {"set": {"rate": 0.25}}, {"set": {"rate": 0}}
    model = walk(40, up, down, 100, {"rate": 0}, discount_rate="rate")
    assert solved(model).value == approx(100 * 0.9**40)
