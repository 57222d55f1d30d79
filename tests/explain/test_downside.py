from decisiontree import solve
from decisiontree.editing import measures
from decisiontree.explain.downside import downside_findings

from ..building import example, gamble, words


def test_the_tail_takes_only_part_of_the_total_at_its_edge():
    # 2% of −50, and 3% of 100.
    text = words(downside_findings(solve(gamble(p=0.98)), target=100))
    assert "the worst 5% of cases average 40. The chance of less than 100 is 2%." in text


def test_a_measure_of_which_less_is_better():
    measures.describe(model := example("large/carbon"), "CO2", better="less")
    text = words(downside_findings(solve(model), 0, 200, "CO2"))
    assert "“Gas”, the worst 5% of cases average 300 kt." in text
    assert "more than 200 kt is 70%" in text
