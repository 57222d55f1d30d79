import math

import pytest
from pytest import approx

from decisiontree import solve

from .samples import edge, imported, node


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


@pytest.mark.parametrize("formula", ["annuity(0, 2)", "random()", "m", "f(1)", "g(1)", "a = 1"])
def test_what_cannot_be_translated_is_named_and_left_unsolved(formula):
    doubling = "".join(f"g{n + 1}(x) = g{n}(g{n}(x))\n" for n in range(40))
    code = f"a = 1\nm = [1, 2]\nf(x) = f(x)\ng0(x) = x\n{doubling}g(x) = g40(x)"
    result = imported(node("decision", edge(formula)), code=code)
    assert solve(result.model).value is None
    assert f"“{formula}” cannot be carried over" in result.notes[-1]
