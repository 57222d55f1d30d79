"""Many values of the inputs are solved at once, each as if it had been typed."""

import numpy as np
import pytest
from pytest import approx

from decisiontree import Event, solve
from decisiontree.analysis.dials import all_dials, variable_dial
from decisiontree.solver.scenarios import Scenarios, why_invalid

from ..building import build, decision, end, gamble, uncertain
from ..large_models import Point, drawn
from .situations.merging import write_out_little


@pytest.mark.parametrize("count", [5, 6000], ids=["in bulk", "one by one"])
def test_many_formulas_of_one_shape_follow_each_scenario(count):
    """Numbers and names share slots, and one scenario divides by zero in one formula."""
    texts = [f"if(a > {n % 3}, {n or 'b'} / (a - 7), 2.5 * b)" for n in range(9)] + ["1e1 * a"] * 7
    model = build(decision("", *(end(f"o{n}", t) for n, t in enumerate(texts))), {"a": 1, "b": 4})
    dial = variable_dial(solution := solve(model), "a")
    values = np.resize([0, 1.5, 7, 9, np.nan], count)
    found = Scenarios(solution).values({dial: values}, list(range(1, 17)))
    for column, a in ((0, 0), (1, 1.5), (3, 9), (4, 1)):
        expected = [(n or 4) / (a - 7) if a > n % 3 else 10 for n in range(9)] + [10 * a] * 7
        assert found[:, column] == approx(expected)
    assert np.isnan(found[:, 2]).all()


def test_a_distribution_s_parameter_moves_its_draws():
    """The mean of x² is the square of the mean plus the variance."""
    solution = uncertain(build(decision("", end("go", "x^2")), {"x": 0, "m": 1}), x="normal(m, 2)")
    found = Scenarios(solution).values(
        {variable_dial(solution, "m"): np.array([0, 3, np.nan])}, [0]
    )
    assert found[0] == approx([4, 13, 5], rel=1e-4)


def test_a_place_s_gain_includes_the_payoffs_on_the_way_and_an_invalid_value_has_a_reason():
    model = gamble(p="p", variables={"p": 0.5})
    model.update("play", payoff=-5)
    dial = variable_dial(solution := solve(model), "p")
    found = Scenarios(solution).values({dial: np.array([1.0, 2.0])}, [1])
    assert found[0] == approx([95, np.nan], nan_ok=True)
    assert "With p = 2" in why_invalid(solution, {dial: 2})


def test_like_tests_stop_merging_once_one_of_their_tables_is_varied(monkeypatch):
    """As typed, + then − tells the same as − then +. The bet pays 1 if right and −1 if wrong."""
    write_out_little(monkeypatch, 0)
    test = Event(["+", "-"], ["state"], [[0.7, 0.3], [0.3, 0.7]])
    events = {"state": Event(["up", "down"], [], [[0.5, 0.5]]), "a": test, "b": test}
    after = Point("decision")
    for bet, gain in (("on up", 1), ("on down", -1)):
        after.to(bet, Point("chance", event="state").to("up", payoff=gain).to("down", payoff=-gain))
    for name in "ba":
        after = Point("chance", event=name).to("+", after).to("-", after)
    solution = solve(drawn(after, events=events))
    assert not solution.tree.is_whole
    dial = next(d for d in all_dials(solution) if (d.key, d.cell) == ("a", (0, 0)))
    hits = [0.4, 0.7, 0.95]
    expected = [
        sum(
            abs(a_up * b_up - a_down * (1 - b_up)) / 2
            for a_up, a_down in ((hit, 0.3), (1 - hit, 0.7))
            for b_up in (0.7, 0.3)
        )
        for hit in hits
    ]
    assert Scenarios(solution).values({dial: np.array(hits)}, [0])[0] == approx(expected)
