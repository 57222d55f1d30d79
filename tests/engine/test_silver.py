import json
import math
import random

import pytest
from pytest import approx

from decisiontree import FileError, Variable, dumps, loads, solve
from decisiontree.distributions.families import read_call
from decisiontree.editing import variables
from decisiontree.files.silver.trees import SilverFile
from decisiontree.formula.scope import Scope

END = {"type": "terminal"}


def node(kind, *edges, **fields):
    return {"type": kind, "childEdges": list(edges), **fields}


def edge(payoff=0, to=END, probability=None, name=""):
    return {"name": name, "payoff": payoff, "probability": probability, "childNode": to}


def gamble(win, lose, chance="0.25"):
    return node("chance", edge(win, END, chance, "Up"), edge(lose, END, "#", "Down"))


def saved(*trees, code="", scope=None, texts=(), **top):
    data = {"code": code, "expressionScope": scope, "trees": trees, "texts": texts}
    return json.dumps({"SilverDecisions": "1.2.1", "data": data, **top}).encode()


def imported(*trees, **fields):
    result = SilverFile(saved(*trees, **fields)).tree()
    assert loads(dumps(result.model)).nodes() == result.model.nodes()
    return result


def worth(formula, code="a = 3; b = 5"):
    return solve(imported(node("decision", edge([formula, 0])), code=code).model).value


# The answers are those of SilverDecisions' own engine.
@pytest.mark.parametrize(
    ("formula", "value"),
    {
        "2a^2": 18, "1/2a": 1.5, "a/2b": 0.3, "-1/2a": -1 / 6, "(a)(b)": 15, "2e": 2 * math.e,
        "-2^2": -4, "2^-1": 0.5, "a - (b - 1)": -1, "50% * a": 1.5, "100 + 10%": 110,
        "7 % 4": 3, "-7 mod 4": 1, "-2 3/4": -2.75, "0.1(6)": 1 / 6, "a!": 6,
        "a > 4 ? 1 : b > 4 ? 2 : 3": 2, "a > 1 and not b ? 1 : 2": 2, "log(e^2)": 2,
        "log(8, 2)": 3, "sin(pi/6)": 0.5, "fix(-2.5)": -2, "max(1,200)": 200, "mean(a, b)": 4,
        "median(a, b, 100)": 5, "combinations(b, 2)": 10, "cbrt(-8)": -2, "a # or b": 3,
    }.items(),
)  # fmt: skip
def test_expressions_keep_their_meaning(formula, value):
    assert worth(formula) == approx(value)


@pytest.mark.parametrize(
    ("code", "value"),
    [
        ("a = 1\nx = 2a\na = 10", 2),
        ("x = 1\nx = x + 1 # again\nx = x *\n 5", 10),
        ("x = e; e = 7; x = x + e", math.e + 7),
        ("a = 1\nf(p) = p^2 + a\na = 2\nx = f(1 + 2)", 11),
    ],
)
def test_code_runs_from_top_to_bottom(code, value):
    assert worth("x", code) == approx(value)


def test_a_node_s_code_holds_only_below_it():
    inner = node("decision", edge("a + b + f(0)"), code="a = 100\nc = 1000")
    root = node("decision", edge("a + c", inner), edge("a"), code="c = 10")
    model = imported(root, code="a = 1\nb = 2a\nf(x) = a + c\nc = 5").model
    assert [solve(model)[each].value for each in model.children("root")] == [11 + 108, 1]
    variables.fix(model, "a", 2)
    assert solve(model).value == 12 + 111


def test_a_random_variable_keeps_its_saved_value_and_others_stay_live():
    code, scope = "p = random(0.1, 0.9)\nq = p/2", {"p": 0.5, "q": 99}
    sweep = {"sensitivity-analysis": {"variables": [{"name": "q", "min": 0, "max": 1}]}}
    result = imported(gamble(8, 0, "q"), code=code, scope=scope, sensitivityAnalysis=sweep)
    assert result.model.header.variables == {
        "p": Variable(0.5, distribution="uniform(0.1, 0.9)"),
        "q": Variable("p / 2", 0, 1),
    }
    assert "random" in result.notes[0]
    assert result.model.header.typed_values
    twice = imported(gamble("x", "x"), code="x = Normal(0, 1)\nx = 2x", scope={"x": 3})
    assert solve(twice.model).value == 3


@pytest.mark.parametrize(
    ("draw", "median"),
    [("random(10)", 5), ("Triangular(0, 8, 0)", 8 - 32**0.5), ("LogNormal(1, 0.5)", math.e)],
)
def test_a_distribution_keeps_its_meaning(draw, median):
    model = imported(gamble("x", 0), code=f"x = {draw}", scope={"x": 1}).model
    spread = read_call(model.header.variables["x"].distribution, Scope({}))
    assert spread.frozen().median() == approx(median)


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


def test_the_oldest_files_have_no_data_key():
    old = {"trees": [{**gamble("8", "0"), "folded": True}], "texts": [{"value": "<b>${a}"}]}
    model = SilverFile(json.dumps(old).encode(), "old").tree().model
    assert (solve(model).value, model["root"].folded) == (2, True)
    assert (model.header.title, model.header.texts[0].text) == ("old", "<b>${a}")


def test_two_criteria_are_never_solved_as_one():
    root = node("decision", edge([1, 30]), edge([2, 40]))
    file = SilverFile(saved(root, viewMode="twoCriteria", rule="min-max"))
    with pytest.raises(FileError, match="two criteria"):
        file.tree()
    assert [solve(file.tree(1, n).model).value for n in (1, 2)] == [1, 40]
    second = imported(root, viewMode="criterion2")
    assert solve(second.model).value == 40
    assert "“Payoff 1”, is left out" in second.notes[0]


@pytest.mark.parametrize("formula", ["annuity(0, 2)", "random()", "m", "f(1)", "g(1)", "a = 1"])
def test_what_cannot_be_translated_is_named_and_left_unsolved(formula):
    doubling = "".join(f"g{n + 1}(x) = g{n}(g{n}(x))\n" for n in range(40))
    code = f"a = 1\nm = [1, 2]\nf(x) = f(x)\ng0(x) = x\n{doubling}g(x) = g40(x)"
    result = imported(node("decision", edge(formula)), code=code)
    assert solve(result.model).value is None
    assert f"“{formula}” cannot be carried over" in result.notes[-1]


def test_a_branch_that_cannot_occur_is_named_under_a_rule_that_counts_it():
    assert "probability 0" in imported(gamble(-5, 1, "0"), rule="maxi-min").notes[0]


def test_an_unfinished_tree_opens_with_its_problems():
    model = imported(node("decision", edge(1, node("chance")), edge(0, gamble(1, 2, "")))).model
    assert len(solve(model).problems) == 2
    assert len(imported().model) == 0


def test_depth():
    def chain(depth):
        link = '{"type": "decision", "childEdges": [{"payoff": 1, "childNode": '
        return f'{{"trees": [{link * depth}{json.dumps(END)}{"}]}" * depth}]}}'.encode()

    assert solve(SilverFile(chain(250)).tree().model).value == 250
    for depth in (251, 50_000):
        with pytest.raises(FileError, match="250 branches deep"):
            SilverFile(chain(depth)).tree()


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
