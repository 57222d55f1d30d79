import pytest

from decisiontree.editing import assumptions, scenarios
from decisiontree.editing.renumbering import follow_numbers
from decisiontree.model.addresses import Address, entry_at, holder_of

from ..building import gamble


@pytest.mark.parametrize(
    "whole", [Address("node", "win", "payoff"), Address("model", "", "value", "y")]
)
@pytest.mark.parametrize(
    ("retyped", "described"),
    [
        ("7 + 5 * x - 60", ["60"]),
        ("x - 60", ["60"]),
        ("5 * x - 65", ["65"]),
        ("-60 + 5 * x", ["60"]),
        ("5 * x", []),
    ],
)
def test_a_source_stays_with_its_number(whole, retyped, described):
    model = gamble(win="5 * x - 60", variables={"x": 1, "y": "5 * x - 60"})
    assumptions.describe(model, whole._replace(number=1), source="A quote")
    with model.recording() as undo:
        assumptions.retype(model, whole, retyped)
        follow_numbers(model, undo)
    said = holder_of(model, whole).assumptions
    assert [entry_at(model, whole._replace(number=each.number)) for each in said] == described


def test_a_scenario_that_lacks_the_number_does_not_lose_its_source():
    model, whole = gamble(win="5 * x - 60", variables={"x": 1}), Address("node", "win", "payoff")
    assumptions.describe(model, whole._replace(number=1), source="A quote")
    with model.recording() as undo:
        scenarios.add(model, "Free")
        assumptions.retype(model, whole, "5 * x")
        follow_numbers(model, undo)
    assert [each.source for each in model["win"].assumptions] == ["A quote"]
