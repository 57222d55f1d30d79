"""What is said of the tornado."""

import dataclasses

import pytest
from pytest import approx

from decisiontree import solve
from decisiontree.analysis.sensitivity import full_tornado
from decisiontree.analysis.simulation import simulate
from decisiontree.explain.simulation import simulation_findings
from decisiontree.explain.tornado import changes_in_words, tornado_findings, what_would_change

from ..building import build, case, decision, end, example, gamble, words


def said(model):
    solution = solve(model)
    return words(tornado_findings(solution, full_tornado(solution, solution.main_decision())))


def test_set_figures_and_the_values_of_a_quantity_can_change_the_choice():
    assert "no effect" in (of_settings := said(example("advice/set_figures")))
    assert "no single input" not in of_settings + said(case(18))


def test_a_steady_choice_is_claimed_only_of_what_was_varied():
    solution = solve(gamble(win=1000))
    found = full_tornado(solution, 0)
    assert "25% either way, no single input" in what_would_change(solution, found).text
    partial = what_would_change(solution, dataclasses.replace(found, whole=False)).text
    assert "no single input" not in partial
    assert "The others were not varied" in partial


def test_a_tie_is_not_called_a_win():
    line = "an item falls from ¥0.10 to below ¥0.0908, “No sample” or “Take a sample” (a tie)"
    assert line in said(case(2))


def test_after_chance_the_likeliest_decision_is_analysed_and_named():
    solution = solve(example("advice/chance_first"))
    named = (
        "This is at “Decision” after “granted”, which the best plan reaches with a chance of 95%."
    )
    assert named in said(example("advice/chance_first"))
    assert named in words(simulation_findings(solution, simulate(solution, 1000, 1)))
    assert "If x were known to lie between 70 and" in said(example("advice/chance_first"))


def test_the_smallest_change_that_turns_the_choice_comes_first():
    solution = solve(build(decision("", end("go", "x - y"), end("stay")), {"x": 100, "y": 90}))
    assert changes_in_words(solution, full_tornado(solution, 0).sweeps) == [
        "If x falls from 100 to below 90, “stay” is best.",
        "If y rises from 90 to above 100, “stay” is best.",
    ]


def test_the_charts_of_a_cost():
    top = decision("", end("make", "x"), end("buy", 110))
    solution = solve(build(top, {"x": 100}, objective="minimize"))
    _, bars, spider, *_ = tornado_findings(solution, full_tornado(solution, 0))
    assert [each.y[0] for each in bars.series] == approx([75, 110, 110])  # low, high, switch
    assert (spider.series[-1].x[0], spider.series[-1].y[0]) == approx((10, 110))


@pytest.mark.parametrize(("sure", "lines"), [(49, 5), (50, 3 + 1)])
def test_fewer_changes_are_listed_where_the_options_tie(sure, lines):
    known = dict.fromkeys("abcd", 12.5)
    solution = solve(build(decision("", end("go", "a + b + c + d"), end("sure", sure)), known))
    assert len(what_would_change(solution, full_tornado(solution, 0)).text.splitlines()) == lines


def test_the_changes_that_are_left_out_are_counted():
    solution = solve(build(decision("", end("go", "x - y"), end("stay")), {"x": 100, "y": 90}))
    assert changes_in_words(solution, full_tornado(solution, 0).sweeps, 1)[-1] == "… and 1 more."


def test_what_an_option_pays_out_is_told_as_its_cost():
    build_it = decision("build", end("run", 100), payoff=-90)
    text = said(build(decision("", build_it, end("wait")), unit="$"))
    assert "If the cost of “build” rises from $90 to above $100, “wait” is best." in text
    assert "the choice at the first decision" in said(build(decision("", end("a", 9), end("b", 1))))
