import pytest

from decisiontree import decision, end, solve
from decisiontree.explain.cash_flow import cash_flow_findings

from ..building import build, example, gamble, words


def said(*options, **header):
    return words(cash_flow_findings(solve(build(decision("", *options), **header)), 0))


def test_the_plant():
    text = words(cash_flow_findings(solve(example("large/plant_in_time")), 0))
    assert "pays back at year 6" in text and "(IRR) of 21.1%" in text
    assert "is not an expected IRR" in text


@pytest.mark.parametrize(
    ("payoff", "yearly", "wanted"),
    [
        (-1600, [10_000, -10_000], "several internal rates of return: 25%, 400%"),
        (-100, [50, -100], "no internal rate of return"),
        (100, [-110], "a lower rate is better"),
        (0, [0], "no cash flows"),
    ],
)
def test_rates_of_return_that_could_mislead(payoff, yearly, wanted):
    assert wanted in said(end("go", payoff, yearly=yearly))


def test_costs_alone_have_nothing_to_pay_back():
    text = said(end("run", 10, years=3, yearly=5), objective="minimize")
    assert "expected to cost 25" in text and "back" not in text


def test_a_model_without_time():
    assert "all amounts fall at the start" in words(cash_flow_findings(solve(gamble())))
