"""The figures that could move the value most come first."""

from decisiontree import solve
from decisiontree.analysis.dials import all_dials, chosen_dials

from ..building import build, chance, decision, end


def test_a_rare_disaster_is_varied_before_many_small_figures():
    days = [end(f"day {n}", 1 + n % 3, probability="0.999/320") for n in range(320)]
    year = chance("Carry", *days, end("flood", -190_000, probability="#"))
    dials, whole = chosen_dials(solve(build(decision("", year, end("Insure", -200)))), 10)
    assert {"payoff of Carry › flood", "P(Carry › flood)"} <= {dial.label for dial in dials}
    assert not whole


def test_a_payoff_counts_by_its_size_times_its_chance():
    ends = end("large", 100, probability=0.01), end("likely", 10, probability=0.9)
    solution = solve(build(chance("", *ends, end("middling", -40, probability=0.09))))
    payoffs = [dial.key for dial in all_dials(solution) if dial.kind == "payoff"]
    assert payoffs == ["likely", "middling", "large"]


def test_a_value_that_is_set_counts_by_all_that_follows_it():
    small = chance("small", end("a", "x", probability=1), set={"x": 1}, probability=0.5)
    large = chance("large", end("b", "x", probability=1), set={"x": 100}, probability=0.5)
    dials = all_dials(solve(build(chance("", small, large))))
    assert [dial.key for dial in dials if dial.kind == "set"] == ["large", "small"]
