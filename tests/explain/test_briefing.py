"""The findings that only a report has."""

from pytest import approx

from decisiontree import Utility, solve
from decisiontree.explain import briefing
from decisiontree.explain.findings import Table

from ..building import example, gamble, words
from .reading import figures, tables


def test_the_options_are_listed_best_first_with_their_risks():
    (table,) = briefing.options(solve(example("shared_market")))
    assert list(figures(table).items()) == [
        ("small", [30, 10, 50, 0]),
        ("large", [20, -60, 100, 0.5]),
    ]
    assert {row for row, _ in table.strong} == {0}


def test_a_long_table_says_how_many_rows_are_left_out():
    table = Table("", ["n"], [[str(n)] for n in range(5)])
    first, more = briefing.capped(table, 3)
    assert (len(first.rows), more.text) == (3, "… and 2 more.")
    assert briefing.capped(table, 5) == [table]


def test_the_assumptions_give_the_aim_the_utility_and_each_formula():
    utility = Utility("logarithmic", wealth=500)
    model = gamble(win="2 * x", variables={"x": 50}, utility=utility, objective="minimize")
    blocks = briefing.assumptions(solve(model))
    assert "Aim: Lowest cost" in words(blocks)
    assert "ln(500 − x)" in words(blocks)
    assert [getattr(cell, "value", cell) for cell in tables(blocks)[-1].rows[0][1:]] == [
        "win",
        0.5,
        100,
        "2 * x",
    ]


def test_each_node_has_its_working_under_its_path():
    (table,) = briefing.workings(solve(gamble()))
    assert figures(table)["play"] == ["0.5 × 100 + 0.5 × (−50) = 25"]


def test_a_small_model_has_all_its_tables_in_full():
    solution = solve(example("machine"))
    revised, assumed = briefing.bayes_tables(solution), briefing.assumptions(solution)
    assert len(tables(revised)) == 2
    assert figures(tables(assumed)[1]) == {
        "normal": approx([0.8, 0.2]),
        "faulty": approx([0.3, 0.7]),
    }
    assert "… and" not in words(revised + assumed)
