"""A fault that occurs only far down a loop is a problem that names its node."""

import pytest

from decisiontree import Event, FormulaError, Utility, solve

from ...large_models import Point, drawn, every_feature
from ...written_out import WrittenOut
from .merging import seeds, some, write_out_little


def counting(fields, *, event=None, **header):
    """Sixty rounds, of which the first levels show few. `fields` go on the branch “Odd one”."""
    top, toss = Point("decision", "Go on?"), Point("chance", "Toss", event and "Coin")
    half, rest = ({}, {}) if event else ({"probability": 0.5}, {"probability": "#"})
    toss.to("Odd one", top, **half | fields).to("Other", top, **rest)
    top.to("Play", toss, when="n < 60", set={"n": "n + 1"}).to("Stop")
    return drawn(top, {"n": 0}, events={"Coin": event} if event else {}, **header)


def messages(model):
    solution = solve(model)
    assert solution.value is None
    assert 0 < len(solution.problems) <= 3
    return "\n".join(problem.message for problem in solution.problems)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"payoff": "1 / (n - 50)"}, ["Odd one", "divides by zero"]),
        ({"payoff": "x", "set": {"x": "sqrt(50 - n)"}}, ["Odd one", "no value"]),
        ({"probability": "n / 50"}, ["Toss", "between 0 and 1"]),
        ({"years": "50 - n"}, ["Odd one"]),
        ({"years": "1 + (n > 50)", "yearly": [1]}, ["Odd one"]),
        ({"years": 1, "yearly": "ln(50 - n)"}, ["Odd one", "no value"]),
    ],
)
def test_a_branch_that_fails_in_a_late_round(fields, words):
    found = messages(counting(fields))
    assert [word for word in words if word not in found] == [], found


def test_a_table_that_fails_in_a_late_round():
    coin = Event(["Odd one", "Other"], [], [["n / 50", "#"]], repeated=True)
    assert "Coin" in messages(counting({}, event=coin))


def test_a_condition_that_fails_in_a_late_round():
    model = counting({})
    model.update("n2", when="1 / (n - 50)")
    assert "Stop" in messages(model)


def test_nothing_on_offer_in_the_last_round():
    model = counting({})
    model.update("n2", when="n < 60")
    assert "Go on?" in messages(model)


def test_a_total_that_leaves_the_utility_s_curve_in_a_late_round():
    assert messages(counting({"payoff": -1}, utility=Utility("logarithmic", wealth=50)))


@pytest.mark.parametrize(
    "fields",
    [
        {"payoff": "1 / (n - 61)"},
        {"payoff": "if(n = 50, 0, 0 / (n - 50))"},
        {"probability": "0.5 * (n <> 50)", "payoff": "-1 / (n - 51.5)^2"},
    ],
)
def test_a_fault_in_a_situation_that_no_path_reaches_is_none(fields):
    solution = solve(counting(fields))
    assert (solution.problems, solution.value) == ([], 0)


@seeds(15)
def test_a_fault_on_any_path_that_can_occur_is_a_problem(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=200)
    (path,) = some(list(WrittenOut(model).paths())[1:], 1, seed)
    whole, names = path.whole, path.parent.names
    there = [
        f"abs({name} - {whole.number(name, names)}) > 1e-6" for name in ("c", "price", "time()")
    ]
    fails_there = f"0 / or({', '.join(there)})"
    model.update(path.node.id, set={"zero": fails_there} | path.node.set, payoff="zero")
    with pytest.raises(FormulaError):
        list(WrittenOut(model).paths())
    assert "divides by zero" in solve(model).problems[0].message


def test_a_table_that_tells_of_another_event_may_not_change_between_draws():
    model = counting({}, event=Event(["Odd one", "Other"], [], [[0.5, 0.5]], repeated=True))
    rows = [["if(n < 50, 0.9, 0.6)", "#"], [0.5, 0.5]]
    coin = Event(["Odd one", "Other"], ["Mint"], rows, repeated=True)
    model.configure(events={"Mint": Event(["bent", "fair"], [], [[0.5, 0.5]]), "Coin": coin})
    assert "table of “Coin”" in messages(model)
