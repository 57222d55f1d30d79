"""One-way and two-way sensitivity, in words and charts."""

from decisiontree import solve
from decisiontree.analysis.dials import payoff_dial, probability_dial, variable_dial
from decisiontree.analysis.sensitivity import one_way, two_way
from decisiontree.explain.sensitivity import one_way_findings, two_way_findings

from ..building import build, decision, end, gamble, words


def three_options():
    options = end("a", "2 - x"), end("b", "y"), end("c", "x - 6")
    return solve(build(decision("", *options), {"x": 4, "y": 0}))


def test_each_stretch_names_its_best_option():
    solution = three_options()
    said, chart, _ = one_way_findings(
        solution, one_way(solution, 0, variable_dial(solution, "x"), 0, 9)
    )
    assert said.text.splitlines() == [
        "“a” while x is less than 2.",
        "“b” while it is between 2 and 6.",
        "“c” once it is more than 6.",
    ]
    assert chart.markers == [(2, "2"), (6, "6"), (4, "now 4")]


def test_a_range_with_no_switch_says_so():
    solution = three_options()
    found = one_way(solution, 0, variable_dial(solution, "x"), 3, 5)
    assert words(one_way_findings(solution, found)) == "“b” stays best for x from 3 to 5."


def test_the_regions_of_two_inputs():
    solution = three_options()
    dials = [variable_dial(solution, name) for name in "xy"]
    (chart,) = two_way_findings(solution, two_way(solution, 0, *dials, [(0, 9), (1, 5)], points=2))
    assert (chart.x_label, chart.regions.winners) == ("x", [[0, 2], [1, 1]])
    assert (chart.series[0].x, chart.series[0].y) == ([4], [0])


def test_each_option_has_a_line_and_the_best_has_the_first_colour():
    solution = three_options()
    chart = one_way_findings(solution, one_way(solution, 0, variable_dial(solution, "x"), 0, 9))[1]
    assert [(each.label, each.y[0], each.colour) for each in chart.series] == [
        ("a", 2, 1),
        ("b", 0, 0),
        ("c", -6, 2),
    ]


def test_only_a_payoff_s_axis_has_the_unit():
    solution = solve(gamble(unit="$"))
    dials = payoff_dial(solution, 2), probability_dial(solution, 2)
    axes = [one_way_findings(solution, one_way(solution, 0, dial))[1].x_label for dial in dials]
    assert axes == ["payoff of play › win ($)", "P(play › win)"]
