"""Tests in any order, against a bare recursion."""

import numpy as np
import pytest
from pytest import approx

from decisiontree import EditError, Event, Header, Model, solve
from decisiontree.editing.patterns.any_order import Attempt, offer_in_any_order

from ...building import build, chance, decision, end


def best(weights, attempts, stop):
    """`weights` are the states' chances, times that of all results so far."""
    values = [stop(weights)]
    for n, (_, cost, chances, pays) in enumerate(attempts):
        rest, good = attempts[:n] + attempts[n + 1 :], weights * chances
        onward = best(good, rest, stop) + best(weights - good, rest, stop)
        values.append(pays * good.sum() - cost * weights.sum() + onward)
    return max(values)


@pytest.mark.parametrize(("objective", "sign"), [("maximize", 1), ("minimize", -1)])
def test_wells_in_an_empty_model(objective, sign):
    wells = [Attempt(f"Well {n}", 30, [0.8 - 0.05 * n, 0.1], 55 + 4 * n) for n in range(4)]
    rock = Event(["good", "poor"], [], [[0.5, 0.5]])
    model = Model(header=Header(events={"Rock": rock}, objective=objective))
    offer_in_any_order(model, None, ["Rock"], wells)
    assert sign * solve(model).value == approx(best(np.array([0.5, 0.5]), wells, lambda _: 0))
    assert solve(model).value


def launch():
    go = chance("go", end("high", 100), end("fair", 10), end("low", -120), event="Demand")
    demand = {"high": 0.3, "fair": 0.3, "low": 0.4}
    return build(decision("", go, end("drop")), events={"Demand": demand})


def test_tests_before_a_decision():
    tests = [Attempt("Survey", 2, [0.8, 0.5, 0.3]), Attempt("Pilot", 6, [0.95, 0.6, 0.1])]
    offer_in_any_order(model := launch(), "root", ["Demand"], tests)
    value = best(np.array([0.3, 0.3, 0.4]), tests, lambda w: max(0, w @ [100, 10, -120]))
    assert solve(model).value == approx(value)


@pytest.mark.parametrize(
    ("tests", "said"),
    [
        ([], "from 1 to 12 rows"),
        ([Attempt("A", 1, [0.5] * 3)] * 2, "already in use"),
        ([Attempt("A", 1, [0.5, 80, 0])], "Chance for “A”: it cannot be above 1"),
        ([Attempt("A", -1, [0.5] * 3)], "cost of A: it cannot be below 0"),
        ([Attempt("A", 1, [0.5])], "a chance for each outcome"),
    ],
)
def test_bad_rows_are_refused(tests, said):
    with pytest.raises(EditError, match=said):
        offer_in_any_order(launch(), "root", ["Demand"], tests)
