import math

import pytest
from pytest import approx

from decisiontree import Variable, solve
from decisiontree.distributions.families import read_call
from decisiontree.editing import variables
from decisiontree.formula.scope import Scope

from .samples import edge, gamble, imported, node


def worth(formula, code="a = 3; b = 5"):
    return solve(imported(node("decision", edge([formula, 0])), code=code).model).value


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
