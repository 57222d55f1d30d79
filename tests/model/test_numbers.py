import random
from decimal import Decimal

import pytest

from decisiontree.model.numbers import amount, money, money_apart, money_difference, probability
from decisiontree.model.records import Display


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.012345, "0.0123"),
        (0.2825, "0.283"),
        (2.675, "2.68"),
        (-1234.5, "−1,234.5"),
        (1e20, "1e20"),
    ],
)
def test_an_amount_keeps_three_digits_and_rounds_half_up(value, text):
    assert amount(value) == text


def test_a_near_certainty_is_not_shown_as_one():
    assert (probability(0.99996), probability(0.99996, "percent")) == ("0.99996", "99.996%")


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.2825, "0.283"), (0.28249999999999997, "0.283"), (-0.2825, "−0.283"), (2.675, "2.68"),
        (1234567.891, "1,234,567.89"), (100, "100"), (0, "0"), (-0.0, "0"), (0.0012345, "0.00123"),
        (1e-9, "1e-9"), (-2e11, "−200,000,000,000"), (1.5e30, "1.5e30"), (999.999, "1,000"),
    ],
)  # fmt: skip
def test_amounts_of_every_size(value, text):
    assert amount(value) == text


def test_a_near_certainty_is_not_rounded_to_one():
    assert [probability(p) for p in (1, 1 - 1e-15, 0.9999, 0.9995)] == [
        "1",
        "1",
        "0.9999",
        "0.9995",
    ]


@pytest.mark.parametrize(
    ("value", "unit", "text"),
    [
        (296.09, "$ thousand", "$296,000"), (0.6, "$ million", "$600,000"),
        (1.7449, "$ million", "$1.74 million"), (2500, "$ million", "$2.5 billion"),
        (999.7, "$ thousand", "$1 million"), (-8.884, "$m", "−$8.88m"), (12.5, "$k", "$12,500"),
        (-0.0000004, "$ million", "−$0.40"), (0, "$ million", "$0"), (144.594, "$", "$144.59"),
        (1234.56, "$", "$1,235"), (1_744_900, "$", "$1.74 million"), (0.6, "M€", "€600,000"),
        (0.6, "USD million", "600,000 USD"), (2.5, "millions of euros", "2.5 million euros"),
        (0.6, "万元", "6,000 元"), (296.09, "万元", "296 万元"), (23_456, "万美元", "2.35 亿美元"),
        (0.35, "亿元", "3,500 万元"), (45_678, "元", "4.57 万元"), (0.5, "万吨", "5,000 吨"),
        (0.5, "千克", "0.5 千克"), (0.5, "m", "0.5 m"), (1_744_900, "", "1,740,000"),
        (0.012345, "", "0.0123"), (1e300, "", "1e300"), (float("nan"), "$", "–"),
    ],
)  # fmt: skip
def test_a_sentence_rounds_as_people_do(value, unit, text):
    assert money(value, Display(), unit) == text


def test_chosen_decimals_count_in_the_unit_as_typed():
    two = Display(decimals=2)
    assert money(296.0934, two, "$ thousand") == "$296.09 thousand"
    assert (money(0.6, two, "万元"), money(3, two, "$k")) == ("0.60 万元", "$3.00k")
    assert (money(-0.0004, two, "$"), money(1e-15, two, "$")) == ("−$0.0004", "$0.00")


def test_amounts_that_differ_never_read_as_equal():
    assert money_apart([1.0004, 1.0001, 7], Display(), "$ million") == [
        "$1.0004 million",
        "$1.0001 million",
        "$7 million",
    ]
    assert money_apart([0.1 + 0.2, 0.3], Display(), "$ million") == ["$300,000"] * 2


@pytest.mark.parametrize("decimals", [None, 0, 2])
def test_a_stated_difference_is_that_of_the_figures_as_written(decimals):
    draw = random.Random(1)
    for _ in range(300):
        first, second = (draw.uniform(-1, 1) * 10 ** draw.randint(-2, 6) for _ in range(2))
        texts = money_difference(first, second, Display(decimals=decimals))
        a, b, c = (Decimal(text.replace("−", "-").replace(",", "")) for text in texts)
        assert a - b == c
        assert all((a, b, c))
        assert float(a) == pytest.approx(first, rel=0.005, abs=0 if decimals is None else 0.5)
