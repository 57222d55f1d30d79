"""What is said of the tornado of uncertainties."""

from decisiontree import solve
from decisiontree.analysis.swings import swings
from decisiontree.explain.swings import telling_outcomes, widest_swing

from ..building import build, case, chance, decision, end


def test_outcomes_that_the_plan_would_avoid_alike_are_named_together():
    outcomes = [("good", 90, 0.5), ("fair", 5, 0.3), ("poor", -60, 0.2)]
    go = chance("go", *(end(n, x, probability=p) for n, x, p in outcomes), name="Demand")
    solution = solve(build(decision("", go, end("sell", 10))))
    found = swings(solution)
    assert "from 10 if it is known to be “fair” or “poor”" in widest_swing(solution, found).text
    assert "“fair” (a chance of 30%), “sell” would" in telling_outcomes(solution, found, 3)[0]


def test_it_is_not_said_that_whoever_knew_the_answer_would_buy_no_test():
    solution = solve(case(1))
    assert telling_outcomes(solution, swings(solution), 3) == []
