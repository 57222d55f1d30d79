import pytest

from decisiontree import EditError, dumps, solve
from decisiontree.editing import measures, timing

from ..building import gamble


def test_a_measure_is_priced_renamed_and_removed_on_every_branch():
    model = gamble()
    timing.set_measure_payoff(model, "win", measures.add(model, " CO2 "), 4)
    measures.describe(model, "CO2", price=-5, unit="t")
    measures.rename(model, "CO2", "Carbon")
    assert (list(model["win"].measures), solve(model).value) == (["Carbon"], (80 - 50) / 2)
    measures.remove(model, "Carbon")
    assert dumps(model) == dumps(gamble())


@pytest.mark.parametrize(("name", "words"), [(" ", "cannot be empty"), ("a", "already in use")])
def test_a_name_must_be_new(name, words):
    model = gamble(measures={"a": {}, "b": {}})
    with pytest.raises(EditError, match=words):
        measures.add(model, name)
    with pytest.raises(EditError, match=words):
        measures.rename(model, "b", name)
