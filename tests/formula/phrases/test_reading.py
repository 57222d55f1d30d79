import re

import pytest

from decisiontree import FormulaError
from decisiontree.formula.phrases.reading import is_phrase, read_phrase
from ui.common.resources import MANUAL

GROWING = "210 * (1 + 3%)^(year() - 1)"


def names():
    return ["cost", "price", "life", "每年收入", "投资2024"]


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("costs 700 now, then earns 210 a year for 3 years", (-700, 3, 210)),
        ("Invest $1,700 up front and earn 210/yr for three years.", (-1700, 3, 210)),
        ("-700 now, then 210 per year for 2.5 years", (-700, 2.5, 210)),
        ("costs 700", (-700, None, None)),
        ("loses 40 a year for 18 months", (0, 1.5, -40)),
        ("210 a year for 3 years, growing 3% a year", (0, 3, GROWING)),
        ("for 3 years, earns 210 a year growing by 3%", (0, 3, GROWING)),
        ("costs 9 a year for a year, falling 5%", (0, 1, "-9 * (1 - 5%)^(year() - 1)")),
        ("earns price - cost a year for life years", (0, "life", "price - cost")),
        ("cost * 2 a year for 4 years", (0, 4, "cost * 2")),
        ("costs cost + 1 now", ("-(cost + 1)", None, None)),
        ("earns max(price, 5) a year for (life + 1) years", (0, "life + 1", "max(price, 5)")),
        ("earns 300 a year and costs 90 a year for 5 years", (0, 5, 210)),
        ("costs 40 now and takes 2 years", (-40, 2, None)),
        ("wait 2 years, then earns 5 a year for 2 years", (0, None, [0, 0, 5, 5])),
        ("costs 9 a year for 2 years, then earns 20 a year for 1 year", (0, None, [-9, -9, 20])),
        ("earns 5 a year in years 2 to 3", (0, None, [0, 5, 5])),
        ("costs 100 now, earns 150 after 3 years", (-100, None, [0, 0, 150])),
        ("earns 5 a year for 2 years, then sells for 50", (0, None, [5, 55])),
        ("earns 5 a year for 3 years and costs 7 in year 2", (0, None, [5, -2, 5])),
        ("-700; 210; price", (-700, None, [210, "price"])),
        ("Cash flow\t(700)\t$1,210.50\t\t-\t5\r\n", (-700, None, [1210.5, 0, 0, 5])),
        ("-1.200\n300,5\n", (-1200, None, [300.5])),
        ("costs 7 now, then year by year: 1; 2", (-7, None, [1, 2])),
        ("现在投资700，此后每年收入210，持续3年", (-700, 3, 210)),
        ("先投入 700 万，然后连续三年每年赚 210 万。", (-7_000_000, 3, 2_100_000)),
        ("期初支出700，此后3年，每年收入210，每年增长3%", (-700, 3, GROWING)),
        ("每年亏损40共7年", (0, 7, -40)),
        ("年收入210，持续3年", (0, 3, 210)),
        ("投资700", (-700, None, None)),
        ("每年收入210，为期十五年，逐年递减5%", (0, 15, "210 * (1 - 5%)^(year() - 1)")),
        ("投入100，两年后收回150", (-100, None, [0, 150])),
        ("第2年至第3年每年收入5，第3年末残值50", (0, None, [0, 5, 55])),
        ("等待2年，之后每年收入5，持续1年", (0, None, [0, 0, 5])),
        ("每年收入(每年收入*2)，持续(life)年", (0, "life", "每年收入*2")),
    ],
)
def test_what_is_said(text, terms):
    assert is_phrase(text, names)
    assert read_phrase(text, 1, "", names) == terms


def test_where_payoffs_are_costs():
    assert read_phrase("costs 30 now, then 7 a year for 5 years", -1) == (30, 5, 7)
    assert read_phrase("costs 30 now, then saves 7 a year for 5 years", -1) == (30, 5, -7)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("costs 700 now, then 210 a year for 3 years", "earned or paid"),
        ("投资700，此后每年210，持续3年", "earned or paid"),
        ("earns 210 for 3 years", "each year, or in all"),
        ("earns 210 a year", "for how many years"),
        ("pays 210 a year for 3 years", "either way"),
        ("costs -700 now", "minus"),
        ("earns 20 a month for 3 years", "by the year"),
        ("earns 20 a year for ever", "number of years"),
        ("earns 20 a year for 3 years, growing 3", "percentage"),
        ("costs 700 now, then earns 900", "when does it fall"),
        ("earns 5 a year for 2 years, earns 9 a year for 3 years", "when does it begin"),
        ("sells for 9 in year 3 and earns 5 a year for 3 years", "when does it begin"),
        ("takes 2 years and costs 5 a year for 2 years", "when does it begin"),
        ("costs 90 and earns 300 a year for 5 years", "once, or each year"),
        ("earns 1,5 a year for 3 years", "not an amount"),
        ("收入1，200", "when does it fall"),
        ("earns 5 a year for 2 years, then earns 9 after 1 year", "from when"),
        ("wait 1.5 years, then earns 9 a year for 3 years", "whole numbers"),
        ("earns 5 in year 99999999", "up to 1,000 years"),
        ("costs 700万 now", "already in"),
        ("earns lots of money a year for 3 years", "not an amount"),
        ("0\t1\n-5\t9", "one row"),
        ("5\t#REF!", "#REF!"),
    ],
)
def test_an_ambiguous_phrase_is_refused_with_the_cause(text, cause):
    assert is_phrase(text, names)
    with pytest.raises(FormulaError, match=cause):
        read_phrase(text, 1, "万元", names)


@pytest.mark.parametrize(
    "text",
    [
        "-700",
        "cost - 5",
        "210/year",
        "max(1; 2)",
        "每年收入*2",
        "投资2024",
        "成本1+成本2",
        "3 +",
        "",
    ],
)
def test_a_formula_is_no_phrase(text):
    assert not is_phrase(text, names)


@pytest.mark.parametrize("page", ["money.md", "zh/money.md"])
def test_the_manuals_phrases_can_be_read(page):
    examples = re.findall(r"^\| `(.*?)` \|", (MANUAL / page).read_text("utf-8"), re.MULTILINE)
    spans = [read_phrase(text) for text in examples]
    lengths = [len(each.yearly) if each.years is None else each.years for each in spans]
    assert lengths == [3, 7, 2, 10, 5, 10, "寿命" if "zh" in page else "life", 3]
