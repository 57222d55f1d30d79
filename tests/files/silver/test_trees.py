import json
import math
import random

import pytest

from decisiontree import FileError, dumps, loads, solve
from decisiontree.files.silver.trees import SilverFile

from .samples import edge, gamble, imported, node, saved


@pytest.mark.parametrize(
    ("rule", "value"),
    {
        "expected-value-maximization": 4, "expected-value-minimization": 2,
        "maxi-min": 3, "maxi-max": 20, "mini-min": -4, "mini-max": 7,
    }.items(),
)  # fmt: skip
def test_rules(rule, value):
    root = node("decision", edge(0, gamble(20, -4)), edge(0, gamble(7, 3)))
    assert solve(imported(root, rule=rule).model).value == value


@pytest.mark.parametrize("rule", ["min-max", "max-min", "min-min", "max-max"])
@pytest.mark.parametrize("weight", [0, 1, "2.5", 20, "Infinity"])
def test_two_criteria_are_weighed_as_the_file_says(rule, weight):
    pairs = [[1, 30], [2, 41], [9, 47], [12, 8], [4, 3]]
    data = json.loads(saved(node("decision", *map(edge, pairs)), viewMode="twoCriteria", rule=rule))
    data["data"] |= {"defaultCriterion1Weight": weight, "payoffNames": ["Cost", "Effect"]}
    first, second = (1 if way == "max" else -1 for way in rule.split("-"))
    best = max(pairs, key=lambda pair: first * min(float(weight), 1e9) * pair[0] + second * pair[1])
    totals = solve(SilverFile(json.dumps(data).encode()).tree().model).totals()
    wanted = ("payoff", "Effect") if weight else ("Cost", "payoff")
    assert totals == dict(zip(wanted, best, strict=True))


def test_a_criterion_that_is_not_weighed_is_only_reported():
    root = node("decision", edge([1, 30]), edge([2, 40]))
    file = SilverFile(saved(root, viewMode="twoCriteria", rule="min-max"))
    assert [solve(file.tree(1, n).model).value for n in (1, 2)] == [1, 40]
    second = solve(imported(root, viewMode="criterion2").model)
    assert (second.value, second.totals()) == (40, {"payoff": 40, "Payoff 1": 2})


def test_a_branch_that_cannot_occur_is_named_under_a_rule_that_counts_it():
    assert "probability 0" in imported(gamble(-5, 1, "0"), rule="maxi-min").notes[0]


def test_an_unfinished_tree_opens_with_its_problems():
    model = imported(node("decision", edge(1, node("chance")), edge(0, gamble(1, 2, "")))).model
    assert len(solve(model).problems) == 2
    assert len(imported().model) == 0


def test_damaged_files_give_a_result_or_a_message():
    rng = random.Random(6)
    root = node("decision", edge("f(a)", gamble("2b", "1 1/2")), edge(3), code="a = b > 1 ? 2 : 3")
    whole = saved(root, code="a = 1; b = a + 5%\nf(x) = x^2\nr = random()", scope={"r": 0.5})
    scraps = [
        *'()=,?:#%!^-/"[]{}ab0é',
        "null",
        "1e999",
        "9" * 400,
        "(" * 900,
        "\\n",
        "\\ud800",
        "f(",
    ]
    solved = 0
    for _ in range(2500):
        at = rng.randrange(len(whole))
        data = whole[:at] + rng.choice(scraps).encode() + whole[at + rng.randrange(3) :]
        try:
            model = SilverFile(data).tree().model
        except FileError:
            continue
        solution = solve(loads(dumps(model)))
        assert solution.problems or math.isfinite(solution.value), data
        solved += not solution.problems
    assert solved > 100
