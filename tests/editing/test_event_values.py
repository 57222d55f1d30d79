import pytest

from decisiontree import EditError, Event, Model, Sample, solve
from decisiontree.editing import events, sampling, variables
from decisiontree.editing.event_values import set_repeated, set_value, set_variable

from . import loops


def values(model, name="E"):
    return model.header.events[name].values


def test_values_start_from_labels_and_stay_with_their_outcomes():
    events.create(model := Model(), "E", Event(["5%", "1–3", "20"], [], [["#"] * 3]))
    set_variable(model, "E", "unit cost")
    assert (model.header.events["E"].variable, values(model)) == ("unit_cost", ["5%", "", 20])
    events.remove_outcome(model, "E", "5%")
    events.add_outcome(model, "E", "30")
    events.rename_outcomes(model, "E", {"1–3": "2", "20": "25"})
    set_value(model, "E", 2, "x")
    assert values(model) == [2, 20, "x"]
    set_variable(model, "E", None)
    assert values(model) == []


def test_a_sample_has_a_value_for_each_count():
    events.create(model := Model(), "E", Event(sample=Sample("binomial", 2, [0.5], cuts=[1])))
    set_variable(model, "E", "hits")
    set_value(model, "E", 1, 9)
    sampling.keep_every_count(model, ["E"])
    events.set_sample(model, "E", Sample("binomial", 3, [0.5]))
    assert values(model) == [0, 9, 9, 3]


def test_a_new_name_reaches_the_formulas():
    set_variable(model := loops.heating(), "Price", "fuel")
    assert model["Keep"].yearly == "-fuel"
    assert solve(model).value == solve(loops.heating()).value


def test_the_name_is_never_a_model_variable_too():
    model = loops.heating()
    for edit in (
        lambda: set_variable(model, "Price", "tax"),
        lambda: variables.rename(model, "tax", "gas"),
        lambda: variables.define(model, "gas", 1),
    ):
        with pytest.raises(EditError, match=r"“(tax|gas)”"):
            edit()


def test_nothing_is_given_a_repeated_event():
    model = loops.sampling()
    with pytest.raises(EditError, match="needed by “Item”"):
        set_repeated(model, "Rate", True)
    with pytest.raises(EditError, match="nothing can depend on it"):
        events.set_given(model, events.create(model, "New"), ["Item"])
    with pytest.raises(EditError, match="nothing can depend on it"):
        events.create(model, "Test", Event(["+"], ["Item"]))
