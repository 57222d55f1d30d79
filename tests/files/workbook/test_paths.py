"""The Paths sheet."""

from decisiontree import solve
from decisiontree.files.workbook import workbook

from ...building import build, decision, end, gamble
from .recalculating import sheets


def test_each_end_has_its_path_its_total_and_its_chance_under_the_plan():
    assert sheets(workbook(solve(gamble(p=0.75))))["Paths"][1:] == [
        ["play → win", 100, 0.75],
        ["play → lose", -50, 0.25],
        ["pass", 0, 0],
    ]


def test_a_long_path_keeps_its_last_part():
    model = build(decision("", decision("x" * 600, end("last"))))
    path = sheets(workbook(solve(model)))["Paths"][1][0]
    assert (len(path), path[0], path[-7:]) == (501, "…", " → last")
