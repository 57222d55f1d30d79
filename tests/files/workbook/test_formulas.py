"""A model's formulas come to the same in Excel's spelling."""

import math
import re

import pytest
from pytest import approx

from decisiontree import FileError, solve
from decisiontree.files.workbook import formulas, workbook

from ...building import build, decision, end, gamble
from ...office import needs, parts
from .recalculating import assert_agrees

FORMULAS = {
    "-2^2": -4,
    "2^3^2": 512,
    "2^-x": 0.125,
    "--x - -x": 6,
    "50%^2 + 1,200": 1200.25,
    "(1 < x < 2) + (1 < x <= 3) * 10": 10,
    "if(x <> 3, 1/0, 7)": 7,
    "and(x, 1) + or(0, 0) + not(0) + sum(x > 1, 1)": 4,
    "min(x; 1) + max(x, 1) + average(1, x) + abs(-x)": 9,
    "sqrt(16) + ln(exp(2)) + log10(1e3) + log(8, 2) + power(x, 2)": 21,
    "mod(-7, x) + round(2.5) + round(1.255, 2) + floor(-1.5) + ceiling(-1.5)^2": 5.26,
    "floor(0.3 / 0.1) * pi()": 3 * math.pi,
    "121(P/A,10%,2)(P/F,10%,1) + (F/P,10%,2)": 210 / 1.1 + 1.21,
    "(F/A,10%,2) + 21(A/F,10%,2) + 210(A/P,10%,2)": 2.1 + 10 + 121,
    "discount(10%, 2) + annuity(0, 5)": 1 / 1.21 + 5,
    "annuity(10%, 2) + npv(10%, 11, 121)": 1 / 1.1 + 1 / 1.21 + 110,
    "median(1, x, 9) + sign(-x) + trunc(-2.7) + factorial(x)": 6,
    "sin(asin(0.5)) + cos(acos(0.25)) + tan(atan(x)) + cosh(1) - sinh(1) + tanh(0)": 3.75
    + 1 / math.e,
    "irr(-100, 0, 118 + x) + pmt(10%, 1, 100) + choose(x - 1, 5, 6)": 0.1 - 110 + 6,
    "lookup(x; 0, 12; 3, 10; 4, 9) * interpolate(x; 1, 10; 5, -30)": -100,
    "＝ｘ×1.5万": 45000,
    "ceiling(" * 55 + "x / 2" + ")" * 55: 2,
    "and(" * 50 + "x - 2" + ")" * 50: 1,
}


CASES = {
    "formulas": build(
        decision("", *(end(f"f{n}", each) for n, each in enumerate(FORMULAS))), {"x": 3}
    )
}


@needs("soffice")
@pytest.mark.parametrize("name", CASES)
def test_every_formula_comes_to_the_engines_figure(recalculated, name):
    assert_agrees(recalculated[name], CASES[name])


@needs("soffice")
def test_each_formula_has_its_value(recalculated):
    payoffs = [row[6] for row in recalculated["formulas"]["Rollback"][2:]]
    assert payoffs == approx(list(FORMULAS.values()))


def test_no_formula_is_nested_deeper_than_excel_allows():
    written = re.findall(
        rb"<f>(.*?)</f>", b"".join(parts(workbook(solve(CASES["formulas"]))).values())
    )
    assert 50 < max(formulas.nesting(each.decode()) for each in written) <= 64


def test_a_function_that_excel_lacks_is_refused(monkeypatch):
    monkeypatch.delitem(formulas.SPELLINGS, "sqrt")
    with pytest.raises(FileError, match=r"“sqrt” in “sqrt\(4\)” has no counterpart"):
        workbook(solve(gamble(win="sqrt(4)")))
