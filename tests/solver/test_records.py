import json

import pytest
from pytest import approx

from decisiontree import DecisionTreeError, Model, solve

from ..building import build, decision, end, gamble
from ..editing.trees import surveyed


def test_a_row_for_each_node():
    root, play, win, _, skip = solve(gamble()).node_records()
    assert win == {
        "id": "win", "parent": "play", "branch": "win", "kind": "end", "name": "", "payoff": 100,
        "probability": 0.5, "value": 100, "value_ahead": 0, "reach": 0.5, "best": None,
    }  # fmt: skip
    assert (root["parent"], root["name"], root["value"]) == (None, "Play?", 25)
    assert (play["best"], skip["best"]) == (True, False)


def test_the_paths_of_each_plan_average_to_its_value():
    paths = solve(surveyed()).path_records()
    assert sum(row["total"] * row["reach"] for row in paths) == approx(2.31)
    blind = [row for row in paths if row["path"].startswith("Without Survey › make › ")]
    assert [row["probability"] for row in blind] == approx([0.25, 0.3, 0.45])
    assert [(row["total"], row["reach"]) for row in blind] == [(15, 0), (1, 0), (-6, 0)]
    first = next(row for row in paths if row["path"] == "Survey › + › make › good")
    assert (first["probability"], first["total"]) == approx((0.25 * 0.65, 15 - 0.6))


def test_the_value_of_information_leaves_out_what_is_known():
    rows = solve(surveyed()).information_records()
    at_root = {row["uncertainty"]: row["value"] for row in rows if row["decision"] == "root"}
    assert at_root == approx({"Demand": 2.7, "Survey": 1.56})
    assert [row["uncertainty"] for row in rows[-3:]] == ["Demand"] * 3
    assert solve(gamble()).information_records() == [
        {
            "decision": "root",
            "name": "Play?",
            "uncertainty": "Toss",
            "chance_node": "play",
            "value": 25,
        }
    ]


@pytest.mark.parametrize("model", [Model(), build(end()), gamble(q=0.1), surveyed()])
def test_values_are_plain_even_for_a_faulty_model(model):
    solution = solve(model)
    rows = solution.node_records() + solution.path_records() + solution.information_records()
    assert json.loads(json.dumps(rows, allow_nan=False)) == rows
    assert {type(v) for row in rows for v in row.values()} <= {str, float, bool, type(None)}


def test_paths_too_long_to_write_out_are_refused(monkeypatch):
    monkeypatch.setattr("decisiontree.common.limits.PATH_STEPS", 4)
    with pytest.raises(DecisionTreeError, match="more than 4 steps"):
        solve(gamble()).path_records()


def test_the_repr_lists_the_best_options_first():
    options = (end(f"Plan {n}", n) for n in range(12, 0, -1))
    lines = repr(solve(build(decision("", *options), objective="minimize", unit="$"))).split("\n")
    assert lines[:3] == ["<Solution. Value: $1. Nodes: 13", "  => Plan 1: $1", "  // Plan 2: $2"]
    assert lines[11:] == ["  … and 2 more.>"]
