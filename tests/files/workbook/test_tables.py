"""The events' tables: blank rows, rounded rows, and names that only branches set."""

import pytest

from decisiontree import Event
from decisiontree.editing import events

from ...building import build, chance, decision, end, example
from ...office import needs
from .recalculating import assert_agrees

CASES = {name: example("advice/impossible_row") for name in ("impossible_row", "rounded")}
events.update(CASES["rounded"], "Grade", probabilities=[[0.333, 0.666], [0, 0]])
CASES["likelihoods"] = example("machine")
CASES["only_set"] = build(
    decision("", chance("a", end("y", "v"), end("n"), event="e", set={"q": 0.3})),
    {"v": "q * 10"},
    events={"e": Event(["y", "n"], [], [["q", "#"]])},
)


@needs("soffice")
@pytest.mark.parametrize("name", CASES)
def test_every_formula_comes_to_the_engines_figure(recalculated, name):
    assert_agrees(recalculated[name], CASES[name])
