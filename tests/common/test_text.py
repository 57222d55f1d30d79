"""Filling in a message."""

from decisiontree.common.text import tr


def test_chinese_has_a_space_after_a_figure_but_none_after_its_unit():
    assert tr("从 {a} 降到 {b} 以下", a="500 万元", b="8%") == "从 500 万元降到 8% 以下"
    assert tr("{a} 以下", a="甲 乙") == "甲 乙以下"
