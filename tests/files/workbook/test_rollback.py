"""The Rollback sheet, with distributions, ties, a forced branch and a spent fee."""

import random

import pytest

from ...building import build, decision, end, example, gamble, tangled_model
from ...office import needs
from .recalculating import assert_agrees

CASES = {
    name: example(f"advice/{name}") for name in ("unknown_chance", "skewed_cost", "sunk_pilot")
}
CASES["sunk_pilot"].configure(observed={"Pilot": "pass"})
CASES |= {f"drawn{n}": tangled_model(random.Random(n), distributions=True) for n in range(4)}
CASES["tie"] = gamble(win=50)
CASES["forced"] = build(decision("", end("a", 9), end("b", 1, forced=True)))


@needs("soffice")
@pytest.mark.parametrize("name", CASES)
def test_every_formula_comes_to_the_engines_figure(recalculated, name):
    assert_agrees(recalculated[name], CASES[name])
