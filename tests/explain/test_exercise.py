"""Exercises and their answers, against the course's published figures."""

import re

import pytest

from decisiontree import DecisionTreeError, solve
from decisiontree.explain.exercise import Exercise
from decisiontree.explain.findings import Figure, Words
from decisiontree.formula.scope import Scope
from decisiontree.model.numbers import amount

from .. import exam
from ..building import case, example, gamble


def text_of(parts):
    lines = []
    for part in parts:
        lines.append(part.title)
        for block in part.blocks:
            if isinstance(block, Words):
                lines.append(block.text)
            else:
                lines.append(block.title)
                lines += [
                    " | ".join(c.text if isinstance(c, Figure) else c for c in row)
                    for row in (block.columns, *block.rows)
                ]
    return "\n".join(lines)


def test_the_sheet_gives_the_likelihoods_and_nothing_that_is_worked_out():
    sheet = text_of(Exercise(solve(case(1))).sheet())
    assert "Good | 0.65 | 0.25 | 0.10" in sheet
    assert "gains" in sheet
    assert not re.search(r"1\.35|2\.31|0\.575|0\.28", sheet)
    assert "costs: the less" in text_of(Exercise(solve(case(2))).sheet())


@pytest.mark.parametrize("model", [exam.in_factors, exam.in_years])
def test_the_exam_is_answered_right_to_left(model):
    exercise = Exercise(solve(model()))
    sheet, answer = text_of(exercise.sheet()), text_of(exercise.answer())
    assert "(P/A,10%,3) | 2.4869" in sheet
    assert not re.search(r"248\.|365\.|105\.", sheet)
    assert re.findall(r"Node (\S+) =", answer) == [*"③④⑤①Ⅱ②Ⅰ"]
    assert "Node Ⅰ = max(62.53, 105.1) = 105.1. Keep “small”. Prune “large”." in answer


def test_the_rules_are_numbered_with_the_courses_bayes_risks():
    exercise = Exercise(solve(example("boxes_1")))
    risks = re.findall(r"(δ.) \|.*= ([0-9.]+)$", text_of(exercise.answer(["rules"])), re.MULTILINE)
    assert [name for name, _ in risks] == ["δ₁", "δ₂", "δ₃", "δ₄"]
    assert [risk for _, risk in risks] == ["0.75", "0.8", "0.2", "0.25"]


def test_one_posterior_is_the_next_prior():
    answer = text_of(Exercise(solve(case(3))).answer(["bayes"]))
    assert "0.7273 | 0.8 | 0.5818 | 0.8767" in answer
    assert "0.2222 | 0.2 | 0.04444 | 0.07547" in answer


def test_the_information_of_a_problem_in_costs():
    answer = text_of(Exercise(solve(case(2))).answer(["information"]))
    assert "= 16.25" in answer
    assert "93.75 − 92.09 = 1.66" in answer


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_every_sum_comes_out_on_a_calculator(number):
    answer = text_of(Exercise(solve(case(number))).answer())
    sums = re.findall(r"([0-9.]+ × [0-9. ×+−()]+) = (−?[0-9.]*[0-9])", answer)
    assert len(sums) > 10
    assert [amount(Scope({}).number(left)) for left, _ in sums] == [right for _, right in sums]


def test_a_plain_tree_has_one_question_and_it_cannot_be_left_out():
    exercise = Exercise(solve(gamble()))
    assert list(exercise.questions()) == ["tree"]
    with pytest.raises(DecisionTreeError, match="at least one"):
        exercise.sheet([])


def test_a_result_that_cannot_occur_has_no_rows_and_makes_no_rules():
    answer = text_of(Exercise(solve(example("impossible_result"))).answer())
    assert "never" not in answer
    assert "The 4 rules" in answer
    assert "The least Bayes risk is 16, of δ₂." in answer
