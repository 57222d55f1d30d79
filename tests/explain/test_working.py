"""Shown working comes out on a calculator."""

import pytest

from decisiontree import solve
from decisiontree.explain.working import rollback_order, step_in_words, working
from decisiontree.model.records import Display
from tests import exam

from ..building import build, case, decision, end, even, example, gamble


@pytest.mark.parametrize(
    "display", [Display(), Display(0), Display(3, "percent"), Display(ahead=True)]
)
@pytest.mark.parametrize("number", range(1, 15))
def test_each_line_adds_up(number, display):
    model = case(number)
    model.configure(display=display, utility=None)
    solution = solve(model)
    lines = [working(solution, place, ahead=display.ahead) for place in range(len(solution.tree))]
    sums = [line for line in lines if "+" in line and "…" not in line and line[:1] != "m"]
    for line in sums:
        spelled = line.translate(
            {ord(a): b for a, b in zip("−×,%", ("-", "*", "", "/100"), strict=True)}
        )
        left, right = spelled.split(" = ")
        assert abs(eval(left) - float(right)) <= 0.5001 * 10.0 ** -len(right.partition(".")[2]), (
            line
        )
    assert sums


def test_the_lines_of_the_course_s_example():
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
    assert working(solve(model), 1) == "7/11 × 117,000 + 4/11 × 0 = 74,454.55"


def test_working_is_approximate_before_it_is_long():
    model = gamble(win=117_000, lose=0, p="1/pi()")
    assert working(solve(model), 1) == "0.318 × 117,000 + 0.682 × 0 ≈ 37,242.26"


@pytest.mark.parametrize(
    ("objective", "line"), [("maximize", "max(1, 9) = 9"), ("minimize", "min(1, 9) = 1")]
)
def test_a_decision_takes_the_greatest_payoff_or_the_least_cost(objective, line):
    assert (
        working(solve(build(decision("", end("a", 1), end("b", 9)), objective=objective)), 0)
        == line
    )


def test_the_worst_case_of_a_cost_is_the_greatest():
    solution = solve(build(even("", 1, 9), objective="minimize", criterion="worst"))
    assert working(solution, 0) == "max(1, 9) = 9"


def test_the_steps_go_from_right_to_left_and_say_what_is_pruned():
    solution = solve(gamble())
    assert rollback_order(solution.tree) == [1, 0]
    assert step_in_words(solution, 0).endswith("Keep “play”. Prune “pass”.")


def test_in_textbook_style_an_option_is_worked_out_net_of_its_investment():
    shown = Display(textbook=True, ahead=True)
    solution = solve(exam.in_years(display=shown))
    assert step_in_words(solution, solution.place_of("large")).splitlines()[1:] == [
        "0.7 × (100(P/A,10%,3) + 321.88) + 0.3 × (−20(P/A,10%,10)) − 300",
        "= 0.7 × (248.69 + 321.88) + 0.3 × (−122.89) − 300 = 62.53",
    ]
    assert working(solution, 0, ahead=True) == "max(62.53, 105.1) = 105.1"
