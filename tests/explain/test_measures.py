from decisiontree import solve
from decisiontree.analysis.frontier import frontier
from decisiontree.editing import measures
from decisiontree.explain.measures import frontier_findings

from ..building import example, words


def said(model):
    return words(frontier_findings(solution := solve(model), frontier(solution, "CO2")))


def test_each_trade_and_each_option_that_never_wins():
    model = example("large/carbon")
    assert "“Keep” at “Refit?” after “high”, wins once 1 kt of CO2 is worth" in said(model)
    measures.describe(model, "CO2", better="less")
    text = said(model)
    assert "On money alone, “Gas” is best." in text and "is worth more" not in text
    assert "“Heat pump” wins once 1 kt of CO2 costs more than 0.693." in text
    assert "“Biomass” is dominated: “Heat pump” does" in text
    assert "“Hybrid” is dominated: “Gas (3)” does" in text
